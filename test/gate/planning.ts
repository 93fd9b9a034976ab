// Small files for the tables of edge cases, which mutation testing runs whole. Keep each case quick.
import { expect } from "vitest";
import { csv, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { contract } from "../support/project.js";

export const FULL = csv("id,town,size,note", "1,Alden,2.5,a", "2,Brook,3.5,b");
export const NO_SIZE = csv("id,town,note", "3,Corby,c", "4,Dunby,d");
export const DATED = csv("id,town,size,note", "1,Alden,2026-01-01,a", "2,Brook,2026-01-02,b");
export const WITH_FAX = csv("id,town,size,note,fax", "1,Alden,2.5,a,5", "2,Brook,3.5,b,6");
export const DATED_WITH_FAX = csv("id,town,size,note,fax", "1,Alden,2026-01-01,a,5", "2,Brook,2026-01-02,b,6");
export const RENAMED = FULL.replace("size", "sizes");
export const RAGGED = `${FULL}3,Corby,4.5,c,x\n`;
export const day = (at, ending = "csv") => `data/2026-01-${10 + at}.${ending}`;
export const days = (...texts) => Object.fromEntries(texts.map((text, at) => [day(at), text]));
export const documents = (...values) => Object.fromEntries(values.map((value, at) => [day(at, "json"), value]));
export const times = (count, text) => Array(count).fill(text);
export const records = (count, more = { size: 2.5 }) =>
  Array.from({ length: count }, (_, id) => ({ id, town: `Town ${id}`, ...more }));
export const [ONE_TABLE, TWO_TABLES] = [
  { towns: records(30) },
  { towns: records(30), shops: records(30, { till: 1 }) },
];

export const COLUMNS = { id: "Int64", town: "Utf8", size: "Float64", note: "Utf8" };
export const declared = (more, columns = COLUMNS) => ({ "driftgate.json": contract(columns, more) });
export const exempt = (entry, more) => declared({ earlier: [{ before: day(5), ...entry }], ...more });
export const PARTLY = declared({}, { id: "Int64" });
export const waived = (...waivers) => ({
  "driftgate.json": {
    version: 1,
    datasets: {},
    waivers: waivers.map((waiver) => ({ dataset: "data", reason: "Known.", ...waiver })),
  },
});
export const DBT = { "dbt_project.yml": "name: shop\n" };

/** `expected` is the exit code, or that and then every row. */
export function expectVerdict({ code, found, errors }, expected) {
  expect(Array.isArray(expected) ? [code, ...found] : code, JSON.stringify([found, errors])).toEqual(expected);
}

/** The body of a test whose row is a name, the base's files, the change, what is expected, and any settings. */
export async function checkChange(_, before, change, expected, settings) {
  const repo = gated(repository(before));
  for (const name of Object.keys(change)) if (change[name] === null) repo.remove(name);
  repo.write(Object.fromEntries(Object.entries(change).filter(([, content]) => content !== null)));
  expectVerdict(await repo.check({ base: "HEAD", values: "off", ...settings }), expected);
}
