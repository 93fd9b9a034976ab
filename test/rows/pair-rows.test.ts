import fc from "fast-check";
import { expect, test } from "vitest";
import { pairRows } from "../../src/rows/diff/pair-rows.js";
import { LASTING } from "../../src/support/scratch.js";

function paired(a, b) {
  const hashesOf = (values) =>
    new Int32Array(2 * values.length).map((_, at) => Math.imul(values[at >> 1] + 1, at % 2 ? 0x85ebca6b : 0x9e3779b1));
  return pairRows(hashesOf(a), hashesOf(b), LASTING, { listsPairs: true, fewMoved: 0 });
}

test("each row is paired with an equal one, or is left because the other list has no more", () => {
  const list = fc.array(fc.nat(150), { maxLength: 200, size: "max" });
  const edited = fc.tuple(list, list, list, list).map(([head, gone, come, tail]) => [
    [...head, ...gone, ...tail],
    [...head, ...come, ...tail],
  ]);
  const property = fc.property(edited, (lists) => {
    const sides = paired(...lists);
    const [[pairedA, leftA], [pairedB, leftB]] = sides.map(({ paired, left }, side) =>
      [paired, left].map((rows) => Array.from(rows, (row) => lists[side][row])),
    );
    expect(pairedA).toEqual(pairedB);
    expect(leftA.filter((value) => leftB.includes(value))).toEqual([]);
    for (const [side, { paired, left }] of sides.entries()) {
      expect([...Uint32Array.of(...paired, ...left).sort()]).toEqual([...lists[side].keys()]);
      expect(left).toEqual(left.toSorted());
    }
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test("millions of rows that have all moved are paired a part at a time", () => {
  const rows = 2_200_000;
  const [a, b] = [new Int32Array(rows).map((_, row) => row), new Int32Array(rows).map((_, row) => rows + 1 - row)];
  const [first, second] = paired(a, b);
  expect([[...first.left], [...second.left]]).toEqual([
    [0, 1],
    [0, 1],
  ]);
  expect(first.paired.every((row, at) => a[row] === b[second.paired[at]])).toBe(true);
});
