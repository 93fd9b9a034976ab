import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { classifierFor } from "../../../src/formats/text/classify.js";
import { read } from "../../../src/formats/text/csv/index.js";
import { inferColumns } from "../../../src/formats/text/infer.js";
import { ColumnStats } from "../../../src/formats/text/value-stats.js";
import { fits } from "../../../src/model/values.js";
import { BadFileError } from "../../../src/support/errors.js";
import { chunked, recordsOf, schemaOf } from "./support.js";

const runs = (numRuns) => ({ seed: 20_270_105, numRuns: numRuns * Number(process.env.DRIFTGATE_FUZZ ?? 1) });
const join = (...parts) =>
  fc.tuple(...parts.map((part) => (Array.isArray(part) ? fc.constantFrom(...part) : part))).map((all) => all.join(""));
const digits = (minLength, maxLength) => fc.string({ unit: fc.constantFrom(..."00123456789"), minLength, maxLength });
const upTo = (max) =>
  fc.tuple(fc.nat(max), fc.nat(3)).map(([number, pads]) => String(number).padStart(pads ? 2 : 1, "0"));

const sign = ["", "", "", "-", "+"];
const year = ["2024", "2023", "1900", "2000", "0000", "24", "00", "69"];
const nearPowers = fc
  .tuple(fc.constantFrom(7n, 8n, 15n, 16n, 31n, 32n, 63n, 64n), fc.bigInt(-2n, 2n))
  .map(([bits, step]) => String((1n << bits) + step));
const clock = join(
  upTo(25),
  [":"],
  upTo(62),
  ["", ":00", ":59", ":60"],
  fc.oneof(join([""]), join(["."], digits(0, 10))),
);
const zone = ["", "", "", "Z", "z", "+01", "-0530", "+05:30", "+24:00", "+01:60", " UTC", " GMT", " PM", " am", "PM"];
const month = fc.mixedCase(
  fc.constantFrom(..."jan feb mar apr may jun jul aug sep oct nov dec june sept september febr marsh".split(" ")),
);
const date = fc
  .constantFrom("-", "-", "/", ".")
  .chain((mark) =>
    fc.oneof(
      join(year, [mark], upTo(13), [mark], upTo(32)),
      join(upTo(13), [mark], upTo(32), [mark], year),
      join(upTo(32), [mark], upTo(13), [mark], year),
      join(year, [`${mark}02${mark}29`]),
      join([`2${mark}29${mark}`, `29${mark}2${mark}`], year),
    ),
  );
const groups = fc
  .tuple(
    fc.constantFrom(",", ".", " ", "'", "\u00a0", "\u202f"),
    fc.array(digits(3, 3), { minLength: 1, maxLength: 7 }),
  )
  .map(([mark, threes]) => mark + threes.join(mark));

const FAMILIES = [
  join(sign, digits(1, 22)),
  join(sign, nearPowers),
  join(sign, digits(0, 4), ["."], digits(0, 20), ["", "", "", "e5", "E-07", "e"]),
  join(sign, digits(0, 4), [","], digits(0, 5), ["", "", "", "e+5"]),
  join(sign, digits(1, 3), groups, ["", "", ".50", ",5", "."]),
  join(sign, ["1", "23", "456"], ["."], digits(3, 3)),
  date,
  join(
    upTo(32),
    fc.constantFrom("-", " ", "/").chain((mark) => join([mark], month, [mark])),
    year,
    ["", " 9:05"],
  ),
  join(["Wed, ", "sunday, ", "Mo, ", "Wed "], upTo(32), [" "], month, [" "], year, ["", " 10:00:00 GMT"]),
  join(month, [" ", ". "], upTo(32), [", ", " "], year, ["", " 9:05 PM"]),
  join(["("], digits(0, 3), fc.oneof(groups, join([""])), ["", ".50", ",5", "e5"], [")"]),
  join(["1", "02", "12"], ["/"], ["1", "02", "12"], ["/2024"]),
  join(["2024"], upTo(13), upTo(32)),
  join(clock, zone),
  join(date, ["T", " "], clock, zone),
  join(["2024-01-31T"], clock, zone),
  fc.mixedCase(fc.constantFrom("true", "false", "inf", "nan")),
  fc.mixedCase(fc.uuid()),
  fc.constantFrom("{}", '{"a": "b"}', "[1, 2]", "[}", "{", `[${"é".repeat(200)}]`),
  fc.constantFrom("", "", "NA", "N/A", "null", "\\N", "-999", "none", " "),
  fc.string({ unit: fc.constantFrom(..."0123456789.,-/:eT é😀\"';|\t\n\r#") }),
];
const mistyped = (values) =>
  fc
    .tuple(values, fc.nat(40), fc.nat(1), fc.constantFrom(..."09-.,:/ gZ", ""))
    .map(([text, at, drop, char]) => [...text].toSpliced(at, drop, char).join(""));
const anyValue = fc.oneof(...FAMILIES);
/** Mostly of one family, as a scanner stops looking at a column once it is text. */
const columnValues = fc
  .constantFrom(...FAMILIES)
  .map((family) =>
    fc.oneof({ weight: 12, arbitrary: family }, mistyped(family), anyValue, join([" ", "\t"], family, ["", " "])),
  );

const settings = fc.record(
  {
    decimal: fc.constantFrom(".", ","),
    dateFormat: fc.constantFrom(
      "DD/MM/YYYY",
      "%m/%d/%y",
      "MM.DD.YYYY",
      "YYYYMMDD",
      "YYYY-DD-MM",
      "YYYY/MM/DD",
      "%d-%b-%y",
      "MMM DD, YYYY",
      "YY.MM.DD",
      "MM.DD.YY",
    ),
    nullValues: fc.constantFrom([], ["-999", "none", ""], ["0"]),
  },
  { requiredKeys: [] },
);
const chunkSizes = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 4 });

const file = fc
  .record({
    rows: fc
      .array(columnValues, { minLength: 1, maxLength: 5 })
      .chain((columns) => fc.array(fc.tuple(...columns), { minLength: 1, maxLength: 12 })),
    delimiter: fc.constantFrom(",", ";", "\t", "|", "||", "§"),
    quote: fc.constantFrom('"', "'"),
    newline: fc.constantFrom("\n", "\r\n", "\r"),
    quotesAll: fc.boolean(),
    endsLine: fc.boolean(),
  })
  .map(({ rows, delimiter, quote, newline, quotesAll, endsLine }) => {
    const needsQuotes = (text) => quotesAll || [delimiter[0], quote, "\n", "\r"].some((mark) => text.includes(mark));
    const cell = (text) => (needsQuotes(text) ? quote + text.replaceAll(quote, quote + quote) + quote : text);
    const header = ["row", ...rows[0].map((_, index) => `c${index}`)];
    const lines = [header, ...rows.map((row) => ["r", ...row])].map((row) => row.map(cell).join(delimiter));
    return { text: lines.join(newline) + (endsLine ? newline : ""), lines, newline, delimiter, quote };
  });

/** What csv-parse and the TypeScript classifier make of a file. */
function slowly({ text, delimiter, quote }, options) {
  const [names, ...rows] = parse(text, { delimiter, quote, escape: quote, record_delimiter: ["\r\n", "\n", "\r"] });
  const columnStats = names.map((name) => ({ name, stats: new ColumnStats(classifierFor(options)) }));
  let next = 2;
  const lines = rows.map((row) => {
    const line = next;
    for (const [index, value] of row.entries()) columnStats[index].stats.addText(value, line);
    next += row.join().split(/\r\n|\r|\n/).length;
    return line;
  });
  return { rows, lines, columns: inferColumns(columnStats, { delimiter, rows: next - 2 }).columns };
}

async function expectAgreement(table, pins, sizes) {
  const options = { ...pins, delimiter: table.delimiter, quote: table.quote, header: true, footer: 0 };
  const { rows, lines, columns } = slowly(table, options);
  const schema = await schemaOf(table.text, options, sizes);
  expect(schema.columns).toEqual(columns);
  for (const { values, type } of schema.columns) expect(fits(values, type)).toBe(true);
  const records = await recordsOf(table.text, options, sizes);
  expect(JSON.stringify(records.map(({ raw }) => raw))).toBe(JSON.stringify(rows));
  expect(records.map(({ line }) => line).join()).toBe(lines.join());
}

test("cells, lines, types and examples agree with csv-parse and the classifier, however the chunks fall", async () => {
  await fc.assert(fc.asyncProperty(file, settings, chunkSizes, expectAgreement), runs(600));
});

test("the kernel gives each single value the classifier's traits, in either reading", async () => {
  const values = fc.array(fc.oneof(anyValue, mistyped(anyValue)), { minLength: 300, maxLength: 300 });
  // The first row rules out one reading, or neither, before the value comes.
  const opening = fc.constantFrom("", "0.5", "0,5", "1/13/2024", "13/1/2024", "1.234", "1/2/2024");
  const check = (row, first, pins) => {
    const quoted = (cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join();
    const header = ["row", ...row.map((_, index) => `c${index}`)];
    const text = [header, ["r", ...row.map(() => first)], ["r", ...row]].map(quoted).join("\n");
    return expectAgreement({ text, delimiter: ",", quote: '"' }, pins);
  };
  await fc.assert(fc.asyncProperty(values, opening, settings, check), { ...runs(100), endOnFailure: true });
});

test("a value that looks like those above it is passed over only if it adds nothing", async () => {
  const iso = join(["2023-", "2024-"], upTo(13), ["-"], upTo(32));
  const family = fc.constantFrom(
    join(["", "-"], digits(1, 3)),
    join(["", "", "-"], digits(1, 17)),
    join(["", "-"], nearPowers),
    join(["", "-"], digits(0, 3), [".", ".", ","], digits(0, 3)),
    iso,
    join(iso, ["T", " "], upTo(25), [":"], upTo(61), [":"], upTo(61)),
    fc.constantFrom("true", "FALSE", "", "x", "NA", "-999", "0", "\tNA"),
  );
  const column = family.chain((values) => fc.tuple(values, values, values, fc.oneof(values, mistyped(values))));
  const check = (columns, pins) => {
    const rows = [0, 1, 2, 3].map((row) => ["r", ...columns.map((values) => values[row])]);
    const text = [["row", ...columns.map((_, index) => `c${index}`)], ...rows].map((row) => row.join(";")).join("\n");
    return expectAgreement({ text, delimiter: ";", quote: '"' }, pins);
  };
  const columns = fc.array(fc.noBias(column), { minLength: 150, maxLength: 150 });
  await fc.assert(fc.asyncProperty(columns, settings, check), { ...runs(30), endOnFailure: true });
});

test("a record may straddle the scanner's window at any byte", async () => {
  const lines = ["row,a,b", "r,1.5,2024-01-31", 'r,"two\r\n""lines"", é",2024-01-31T10:00:00', "r,,x"];
  const tail = `\r\n${lines.slice(1).join("\r\n")}\r\n`;
  for (let before = 0; before <= tail.length + 1; before++) {
    const head = `${lines[0]}\r\n${"r,1,\r\n".repeat(8)}`;
    const filler = `${"r".repeat(64 * 1024 - head.length - 3 - before)},1,`;
    await expectAgreement({ text: head + filler + tail, delimiter: ",", quote: '"' }, {}, [7001]);
  }
});

test("long files agree too", async () => {
  const check = ({ lines, newline, ...syntax }, pins) => {
    const body = lines.slice(1).join(newline) + newline;
    const text = lines[0] + newline + body.repeat(Math.ceil(300_000 / body.length));
    return expectAgreement({ text, ...syntax }, pins, [50_001, 777]);
  };
  await fc.assert(fc.asyncProperty(file, settings, check), { ...runs(4), endOnFailure: true });
});

test("a mutated file gives a schema or a BadFileError, and the same one for any chunks", async () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from("\"',;\t|\r\n\\# \0\x1a")));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), fc.array(byte, { maxLength: 4 })), {
    minLength: 1,
    maxLength: 6,
  });
  const outcome = (bytes, options, sizes) =>
    read(chunked(bytes, sizes), options).catch((error) => {
      if (!(error instanceof BadFileError)) throw error;
      return error;
    });
  const pins = fc.record(
    { header: fc.nat(3), headerOnly: fc.boolean(), keepFaults: fc.boolean() },
    { requiredKeys: [] },
  );
  const check = async ({ text }, encoding, changes, options, sizes) => {
    let bytes = [...Buffer.from(text, encoding)];
    for (const [at, drop, insert] of changes) bytes = bytes.toSpliced(at % (bytes.length + 1), drop, ...insert);
    const whole = await outcome(bytes, options);
    expect(await outcome(bytes, options, sizes)).toEqual(whole);
    if (!Array.isArray(whole) || options.headerOnly) return;
    for (const { raw } of await recordsOf(bytes, options)) expect(raw).toHaveLength(whole[0].schema.columns.length);
  };
  const encoding = fc.constantFrom("utf8", "utf8", "latin1", "utf16le");
  await fc.assert(fc.asyncProperty(file, encoding, edits, pins, chunkSizes, check), runs(1500));
});
