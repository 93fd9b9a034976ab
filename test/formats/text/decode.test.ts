import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { Utf8Decoder, utf8Chunks } from "../../../src/formats/text/decode.js";
import { chunked } from "../csv/support.js";

const LEAD = "plain text\n".repeat(40);

test.each([
  ["utf-8-bom", Buffer.from(`\ufeff${LEAD}é€😀`), "é€😀"],
  ["utf-8", Buffer.from(`${LEAD}😀é`), "😀é"],
  ["utf-8", Buffer.from(`${LEAD}S\ufffdd é`), "S\ufffdd é"],
  ["utf-8-invalid", Buffer.concat([Buffer.from(`${LEAD}é`), Buffer.from([0xe9, 0x21])]), "é\ufffd!"],
  ["utf-16le", Buffer.from(`${LEAD}é😀`, "utf16le"), "é😀"],
  ["utf-16be", Buffer.from(`\ufeff${LEAD}é😀`, "utf16le").swap16(), "é😀"],
  ["windows-1252", Buffer.from(`${LEAD}\xe9\x80\x20\x93\x9f`, "latin1"), "é€ “Ÿ"],
  ["windows-1252", Buffer.from(`${LEAD}M\x81ller`, "latin1"), "M\ufffdller"],
  ["utf-32le", iconv.encode(`\ufeff${LEAD}é😀`, "utf-32le"), "é😀"],
  ...[
    ["windows-1252", "año;niño;preço"],
    ["windows-1252", "sää;pää;€€€;“a”;ação;Größe"],
    ["shift_jis", "名前,年齢\n山田,1"],
    ["euc-jp", "都道府県,人口,面積\nほっかいどう,1,2"],
    ["gb18030", "学号,姓名,年龄,城市\n1,张三,2,北京\n2,李四,3,上海"],
    ["euc-kr", "이름,나이,도시\n홍길동,1,서울\n김철수,2,부산"],
    ["big5", "姓名,年齡,城市\n張三,1,台北\n李四,2,高雄"],
    ["windows-1251", "Дата;Сумма;Валюта"],
    ["windows-1251", "имя;возраст;город\nИван;1;Москва"],
    ["windows-1256", "الاسم,العمر,المدينة"],
    ["windows-1250", "číslo;jméno;příjmení;město;země;počet;částka;měna;přijato;středisko;účet;poznámka;při;že"],
  ].map(([encoding, text]) => [encoding, iconv.encode(LEAD + text, encoding), text]),
  ["windows-1252", Buffer.from(`${LEAD}caf\xe9`, "latin1"), "café"],
])("%s decodes alike for every size of chunk (%#)", async (encoding, bytes, ending) => {
  for (const size of [1, 2, 3, 5, 64, 441, 10_000]) {
    const decoder = new Utf8Decoder();
    const parts = [];
    for await (const part of utf8Chunks(chunked(bytes, [size]).chunks(), decoder)) parts.push(Buffer.from(part));
    expect([decoder.encoding, Buffer.concat(parts).toString()]).toEqual([encoding, LEAD + ending]);
  }
});

const decoded = async (bytes, options) => (await new Utf8Decoder(options).push(bytes, true)).toString();

test("a file keeps the encoding that it had, as long as that decodes it", async () => {
  const bytes = iconv.encode("město;země", "windows-1250");
  expect(await decoded(bytes)).toBe("mìsto;zemì");
  expect(await decoded(bytes, { expected: "windows-1250" })).toBe("město;země");
  expect(await decoded(bytes, { expected: "euc-kr" })).toBe("mìsto;zemì");
});

test.each(["utf-8", "shift_jis"])("a character of %s that the sample's end cuts in two is whole", async (encoding) => {
  for (const shift of ["", "x", "xx"]) {
    const text = `産地${shift}\n${"青森県のりんご\n".repeat(4000)}`;
    expect(await decoded(iconv.encode(text, encoding))).toBe(text);
  }
});
