// A yes to a few values that do not fit covers those cells, and the column keeps its type.
import { describe, expect, test } from "vitest";
import { csv, gated, jsonl } from "../support/gate.js";
import { repository } from "../support/git.js";

const WRITERS = {
  csv: (amounts) => csv("id,amount", ...amounts.map((amount, at) => `${at + 1},${amount}`)),
  "decimal-comma.csv": (amounts) =>
    csv("id;amount", ...amounts.map((amount, at) => `${at + 1};${String(amount).replace(".", ",")}`)),
  jsonl: (amounts) => jsonl(...amounts.map((amount, at) => ({ id: at + 1, amount }))),
  "nested.jsonl": (amounts) => jsonl(...amounts.map((amount, at) => ({ id: at + 1, price: { amount } }))),
};
const SOUND = [1.5, 2.5, 3.5, 4.5, 5.5, 6.5];
const ONE_TBD = SOUND.with(2, "tbd");
const IN_EUROS = SOUND.map((amount) => `${amount} EUR`);
const PULL_REQUEST = { base: "HEAD", values: "off" };
const YES = { ...PULL_REQUEST, reason: "One price is not known yet." };

/** A repository whose last commit has accepted one `tbd`. */
async function accepted(before, change, withContract) {
  const repo = gated(repository(before));
  if (withContract) await repo.init();
  repo.commit();
  expect((await repo.write(change).check(PULL_REQUEST)).rows).toMatchObject([{ severity: "breaking", misfits: 1 }]);
  expect((await repo.accept(YES)).code).toBe(0);
  repo.commit();
  return repo;
}

describe.each([false, true])("with a contract: %s", (withContract) => {
  test.each(Object.keys(WRITERS))("a lone %s file", async (ending) => {
    const file = (amounts) => ({ [`orders.${ending}`]: WRITERS[ending](amounts) });
    const repo = await accepted(file(SOUND), file(ONE_TBD), withContract);
    const codeFor = async (amounts) => (await repo.write(file(amounts)).check(PULL_REQUEST)).code;
    expect(await codeFor([7.5, ...ONE_TBD])).toBe(0);
    expect(await codeFor(SOUND)).toBe(0);
    expect(await codeFor(ONE_TBD.with(0, "tbd"))).toBe(1);
    expect(await codeFor(SOUND.with(2, "soon"))).toBe(1);
    expect(await codeFor(IN_EUROS)).toBe(1);
    if (withContract) expect((await repo.check()).code).toBe(1);
  });

  test("a series in which the last days each had one", async () => {
    const day = (n, amounts) => ({ [`orders/2026-01-0${n}.csv`]: WRITERS.csv(amounts) });
    const repo = await accepted(day(1, SOUND), day(2, ONE_TBD), withContract);
    expect((await repo.write(day(3, ONE_TBD)).accept(YES)).code).toBe(0);
    repo.commit();
    expect((await repo.write(day(4, IN_EUROS)).check(PULL_REQUEST)).code).toBe(1);
    expect(
      (await repo.write(day(4, SOUND)).check(PULL_REQUEST)).found.filter((row) => !row.startsWith("waiver")),
    ).toEqual([]);
  });

  test("a yes to the whole column as text lasts", async () => {
    const file = (amounts) => ({ "orders.csv": WRITERS.csv(amounts) });
    const repo = await accepted(file(SOUND), file(ONE_TBD), withContract);
    expect((await repo.write(file(IN_EUROS)).accept(YES)).code).toBe(0);
    repo.commit();
    expect((await repo.write(file([...IN_EUROS, "9 EUR"])).check(PULL_REQUEST)).code).toBe(0);
  });
});

test("`update --accept-breaking` keeps the type too", async () => {
  const repo = gated(repository({ "orders.csv": WRITERS.csv(SOUND) }));
  await repo.init();
  repo.commit();
  expect((await repo.write({ "orders.csv": WRITERS.csv(ONE_TBD) }).update({ ...YES, acceptBreaking: true })).code).toBe(
    0,
  );
  expect(repo.terms().datasets.orders).toMatchObject({
    columns: [{}, { name: "amount", type: "Float64" }],
    waivers: [{ expected: "Float64", rows: [expect.any(String)] }],
  });
});

test("a large file's misfits are listed only for a waiver, which still covers them alone", async () => {
  const table = (...last) => `note,amount\n${`${"x".repeat(1000)},1.5\n`.repeat(17_000)}${csv(...last)}`;
  const repo = gated(repository({ "a.csv": table("y,2.5") }));
  const [row] = (await repo.write({ "a.csv": table("y,tbd") }).check(PULL_REQUEST)).rows;
  expect([row.severity, row.misfits, row.waiver]).toEqual(["breaking", undefined, undefined]);
  await repo.accept(YES);
  expect((await repo.check(PULL_REQUEST)).code).toBe(0);
  expect((await repo.write({ "a.csv": table("y,tbd", "z,3 EUR") }).check(PULL_REQUEST)).code).toBe(1);
});
