import { expect, test } from "vitest";
import { reportOf } from "../../src/model/report/verdict.js";
import { annotationsOf } from "../../src/output/render/annotations.js";
import { usesInWords } from "../../src/output/render/uses.js";
import { useGraphs } from "../../src/output/render/uses-markdown.js";

const use = (line) => ({ file: "models/a.sql", line, certainty: "proven" });
const node = (name, after, kind = "model") => ({ name, kind, file: "models/a.sql", after });
const row = (used_by, downstream = []) => ({
  ...{ dataset: "orders", column_name: "town", expected_type: "Utf8", actual_type: null, files: ["orders.csv"] },
  ...{ drift_status: "DROPPED_COLUMN", severity: "breaking", used_by, impact: { searched: 214, downstream } },
});

test("a finding says what uses it and what comes after, or that nothing does", () => {
  const downstream = [node("a", []), node("b", [0]), node("c", [1]), node("d", [2], "exposure")];
  expect(usesInWords(row([use(15)], downstream))).toEqual([
    "Used by models/a.sql:15, and 2 models and 1 exposure after it.",
  ]);
  expect(usesInWords(row([]))).toEqual(["No use found in 214 files."]);
});

test("in the graph a name stays text, and a long chain is cut", () => {
  const chain = Array.from({ length: 30 }, (_, at) =>
    node('x"] --> <b>`y`\nclick n0 href %%{', at > 0 ? [at - 1] : []),
  );
  const body = useGraphs([row([use(1)], chain)])[0]
    .split("\n")
    .slice(2, -1);
  const statement = /^ {2}(\w+[[(]+"([\p{L}\p{N} ]|#\d+;)+"[\])]+|\w+ -[-.]+> \w+)$/u;
  expect(body.filter((line) => !statement.test(line))).toEqual([]);
  expect(body).toContain('  more["and 18 others"]');
});

test("using lines take only the annotations that findings leave", () => {
  const rows = [1, 2, 3].map(() => row(Array.from({ length: 20 }, (_, at) => use(at + 1))));
  const report = reportOf({ rows, errors: [], datasets: [], baseline: { kind: "base" } });
  const annotations = annotationsOf(report, { failOn: "breaking", toRepositoryPath: (path) => path });
  expect(annotations.map(({ line }) => line ?? 0)).toEqual([0, 0, 0, 1, 1, 1, 2, 2, 2, 3]);
});
