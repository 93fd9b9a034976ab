// What a pull request is told of the rows of binary files: their damage, and their values.
import { describe, expect, test } from "vitest";
import { built } from "../support/built.js";
import { repository } from "../support/git.js";
import { contract } from "../support/project.js";
import { times, WRITERS } from "../support/tables.js";

const COLUMNS = { id: times(6000, (row) => row), note: times(6000, (row) => `note ${(row * 7919) % 6007} é`) };
const middleOf = (bytes) => Math.floor((bytes.length * 3) / 4);
const DAMAGE = {
  zeroed: (bytes) => Buffer.from(bytes).fill(0, Math.floor(0.45 * bytes.length), middleOf(bytes)),
  "cut out": (bytes) => Buffer.concat([bytes.subarray(0, bytes.length >> 2), bytes.subarray(middleOf(bytes))]),
};

const check = (before, after, options = {}) => {
  const repo = built(repository({ "README.md": "x", ...before }));
  repo.commit(after);
  return repo.check({ base: "HEAD~1", ...options });
};

describe.each(["parquet", "arrow"])("a %s file", (format) => {
  const [path, sound] = [`data/a.${format}`, WRITERS[format](COLUMNS)];

  test.each(Object.keys(DAMAGE))("with its middle %s is exit 2, edited or new", async (kind) => {
    const damaged = { [path]: DAMAGE[kind](sound) };
    const declared = { "driftgate.json": contract({ id: "Int64", note: "Utf8" }) };
    for (const before of [{ [path]: sound }, {}, { [path]: sound, ...declared }]) {
      expect(await check(before, damaged)).toMatchObject({ code: 2, errors: [{ file: path }] });
    }
  });

  test("that is repaired passes, but is still held to the old columns", async () => {
    const before = { [path]: DAMAGE.zeroed(sound) };
    expect(await check(before, { [path]: sound })).toMatchObject({ code: 0 });
    expect(await check(before, { [path]: WRITERS[format]({ id: COLUMNS.id }) })).toMatchObject({ code: 1 });
  });
});

test("a Parquet file with its middle cut out is exit 2 though no values are read", async () => {
  const sound = WRITERS.parquet(COLUMNS);
  const after = { "a.parquet": DAMAGE["cut out"](sound) };
  expect(await check({ "a.parquet": sound }, after, { values: "off" })).toMatchObject({ code: 2 });
});

test("values that are lost from a Parquet file without statistics are seen", async () => {
  const write = (note) => ({ "a.parquet": WRITERS.parquet({ ...COLUMNS, note }, { statistics: false }) });
  const { rows } = await check(write(COLUMNS.note), write(COLUMNS.note.map((note, row) => (row % 2 ? null : note))));
  expect(rows).toMatchObject([{ drift_status: "VALUE_DRIFT", column_name: "note" }]);
});
