import { expect } from "vitest";
import { codebaseOf } from "../../src/impact/codebase.js";

export const ORDERS = {
  name: "orders",
  paths: ["data/orders.csv"],
  columns: ["id", "day", "town", "status", "amount"],
};
export const OTHERS = { "data/orders.csv": "", "data/shops.csv": "" };

/** `source` is a map of files, or the text of `script`. */
export function analyser(analyse, script) {
  const filesOf = (source) => (typeof source === "string" ? { [script]: source } : source);
  const analysed = (source, target = ORDERS) =>
    analyse(codebaseOf(new Map(Object.entries({ ...OTHERS, ...filesOf(source) })), [target]));

  /** A comment says what its line must be found to do: `# town` uses that column, `# ?town` possibly does. */
  async function expectMarkedUses(source, target = ORDERS) {
    const { uses, gaps } = await analysed(source, target);
    const found = uses
      .filter((use) => !use.indirect)
      .map(({ file, line, column, certainty }) => `${file}:${line} ${certainty === "proven" ? "" : "?"}${column}`);
    const marked = Object.entries(filesOf(source)).flatMap(([file, text]) =>
      text
        .split("\n")
        .flatMap((line, at) =>
          (/ {2}# (.*)/.exec(line)?.[1].split(" ") ?? []).map((column) => `${file}:${at + 1} ${column}`),
        ),
    );
    expect(gaps).toEqual([]);
    expect([...new Set(found)].sort()).toEqual(marked.sort());
  }
  return { analysed, expectMarkedUses };
}
