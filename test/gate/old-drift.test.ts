// What the base's contract found too in an unchanged file, where only the rows can show it.
import { expect, test } from "vitest";
import { built } from "../support/built.js";
import { csv, gated } from "../support/gate.js";
import { repository } from "../support/git.js";
import { parquet } from "../support/parquet.js";
import { contract } from "../support/project.js";

const RULE = { name: "positive", sql: "select * from data where id < 0" };
const terms = (rules) => ({ "driftgate.json": contract({ id: "Int64" }, { rules }) });

test.each([
  ["the same rule", terms([RULE]), "base"],
  ["another rule", terms([{ ...RULE, name: "other", sql: "from data where false" }]), "breaking"],
  ["it after another", terms([{ name: "other", sql: "from data where false" }, RULE]), "base"],
  ["other SQL", terms([{ ...RULE, sql: "from data where false" }]), "breaking"],
  ["a milder rule", terms([{ ...RULE, severity: "warning" }]), "breaking"],
  ["no contract", {}, "base"],
])("an old row that breaks a rule, where the base had %s", async (_, before, level) => {
  const repo = built(repository({ "data/a.csv": csv("id", "-1"), ...before })).write(terms([RULE]));
  expect((await repo.check({ base: "HEAD" })).found).toContain(`${level} RULE_VIOLATION`);
});

test.each([
  [true, "base"],
  [false, "breaking"],
])("an old null that no statistics count, where the base required it: %s", async (required, level) => {
  const withId = (required) => ({ "driftgate.json": contract([{ name: "id", type: "Int64", required }]) });
  const file = parquet([{ name: "id", type: "Int64", values: [1, null] }], { statistics: false });
  const repo = gated(repository({ "data/a.parquet": file, ...withId(required) })).write(withId(true));
  expect((await repo.check({ base: "HEAD" })).found).toEqual([`${level} NULL_IN_REQUIRED_COLUMN id`]);
});
