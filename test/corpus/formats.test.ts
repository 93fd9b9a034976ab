// Files that other projects' writers made, with answers from other projects' readers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { tableFromIPC } from "apache-arrow";
import { describe, expect, test } from "vitest";
import { schema } from "../../dist/index.js";
import * as arrow from "../../src/formats/binary/arrow/index.js";
import { memorySource } from "../../src/support/bytes.js";
import { CLEAN_ENV, ROOT } from "../support/project.js";
import { rowsIn } from "../support/rows.js";

const CORPUS = process.env.DRIFTGATE_CORPUS ?? join(ROOT, "../shared/corpus");

describe.each(["parquet", "arrow", "avro", "orc", "delta"])("%s", (format) => {
  const cwd = join(CORPUS, format);
  const answers = Object.entries(JSON.parse(readFileSync(join(cwd, "expected.json"), "utf8")));

  test.each(answers)("%s", async (path, { columns, error }) => {
    const reading = schema(path, { workingDirectory: cwd, env: CLEAN_ENV });
    // The file's own name says "encrypted" too.
    if (error) await expect(reading).rejects.toThrow(`footer is ${error}`);
    else expect(await reading).toMatchObject({ format, columns });
  });
});

describe("row rules get the rows of an Arrow file, or a reason that does not blame it", () => {
  const paths = Object.keys(JSON.parse(readFileSync(join(CORPUS, "arrow/expected.json"), "utf8")));

  test.each(paths)("%s", async (path) => {
    const bytes = readFileSync(join(CORPUS, "arrow", path));
    const count = async () => {
      const [{ schema: declared }] = await arrow.read(memorySource(path, bytes), {});
      return (await rowsIn(arrow, memorySource(path, bytes), declared)).length;
    };
    if (/bigendian|0\.17.*union/.test(path)) await expect(count()).rejects.toThrow("Its rows cannot be read");
    // apache-arrow reads none of these by itself.
    else if (/list_view|run_end|compression/.test(path)) expect(await count()).toBeGreaterThan(0);
    else expect(await count()).toBe(tableFromIPC(bytes).numRows);
  });
});
