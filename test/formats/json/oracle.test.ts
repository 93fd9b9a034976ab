import { isUtf8 } from "node:buffer";
import fc from "fast-check";
import { expect, test } from "vitest";
import { StringClassifier } from "../../../src/formats/text/json/strings.js";
import { plainNumber } from "../../../src/formats/text/numbers.js";
import { ColumnStats } from "../../../src/formats/text/value-stats.js";
import { Kind } from "../../../src/model/values.js";
import { BadFileError } from "../../../src/support/errors.js";
import { survivesDamage } from "../../support/damage.js";
import { recordsOf, schemaOf } from "./reading.js";

const numRuns = 300 * Number(process.env.DRIFTGATE_FUZZ ?? 1);
const sizes = fc.array(fc.integer({ min: 1, max: 90 }), { minLength: 1, maxLength: 5 });
const keys = fc.constantFrom(
  "a",
  "b",
  "é",
  "__proto__",
  'q"\\',
  "a key longer than sixteen bytes",
  "a key longer than sixteen bites",
);
const scalars = fc.oneof(
  fc.constantFrom(null, true, false, 127, 128, -128, -129, 255, 256, 2 ** 31, 2 ** 32, 0.5, 1e21, 1e-7),
  fc.constantFrom("2024-02-29", "2023-02-29", "2024-01-01T10:00:00.5Z", "2024-01-01 10:00", "10:00:01", "12", "true"),
  fc.constantFrom("123e4567-e89b-12d3-a456-426614174000", "2024-01-01T10:00:00.000001"),
  fc.maxSafeInteger(),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
  fc.string({ unit: "binary", minLength: 1 }),
);
const { object } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, scalars, scalars, tie("object"), fc.array(tie("value"), { maxLength: 3 })),
  object: fc.dictionary(keys, tie("value"), { maxKeys: 4 }),
}));
const rows = fc.array(object, { minLength: 1, maxLength: 25, size: "max" });
const layouts = fc.constantFrom(
  (all) => all.map((row) => JSON.stringify(row)).join("\n"),
  (all) => all.map((row) => `${JSON.stringify(row, null, "\t")}\n\n`.replaceAll("\n", "\r\n")).join(""),
  (all) => JSON.stringify(all),
  (all) =>
    JSON.stringify(all, null, 2).replace(/[^\0-~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`),
);

const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const ofKinds = (kinds) => ({ kinds, digits: 0, scale: 0, narrowest: 0 });

/** What a column should be, worked out from parsed values with no kernel. */
function modelOf(name, given) {
  const listsAreMissingObjects = given.some(isObject) && given.filter(Array.isArray).flat().length === 0;
  const values = given.map((value) => (listsAreMissingObjects && Array.isArray(value) ? null : value));
  const stats = new ColumnStats(new StringClassifier({}));
  for (const value of values) {
    const number = typeof value === "number" && plainNumber(JSON.stringify(value));
    const kind = value === null ? Kind.NULL : isObject(value) ? Kind.OBJECT : Kind.ARRAY;
    if (typeof value === "string") stats.addText(value, 0);
    else if (number) stats.add({ ...number, kinds: number.kinds | Kind.NATIVE }, 0, "");
    else stats.add(ofKinds(typeof value === "boolean" ? Kind.BOOLEAN | Kind.NATIVE : kind), 0, "");
  }
  const present = values.filter((value) => value !== null);
  const items = present.length > 0 && present.every(Array.isArray) ? [modelOf("item", present.flat())] : undefined;
  const fields = present.length > 0 && present.every(isObject) ? membersOf(present) : items;
  return { name, values: stats.readings[0].values, fields };
}

function membersOf(objects) {
  const names = [...new Set(objects.flatMap(Object.keys))];
  return names.map((name) =>
    modelOf(
      name,
      objects.map((one) => (Object.hasOwn(one, name) ? one[name] : null)),
    ),
  );
}

const essence = (columns) => columns?.map(({ name, values, fields }) => ({ name, values, fields: essence(fields) }));

test("columns are what JSON.parse's values imply, wherever the chunks break", async () => {
  const property = fc.asyncProperty(rows, layouts, sizes, async (all, layOut, sizes) => {
    const text = layOut(all);
    const schema = await schemaOf(text, { sizes });
    expect(schema).toEqual(await schemaOf(text));
    fc.pre(!JSON.stringify(schema).includes('"type":"Map"'));
    expect(essence(schema.columns)).toEqual(membersOf(JSON.parse(JSON.stringify(all))));
  });
  await fc.assert(property, { seed: 1, numRuns });
});

/** A missing key is a null, and so is `[]` among objects. Text is UTF-8, which has no half of a character. */
const withoutNulls = (value) =>
  JSON.parse(JSON.stringify([value]), function (_, each) {
    if (typeof each === "string") return each.toWellFormed();
    const isMissing = each === null || (Array.isArray(each) && each.length === 0);
    return isMissing ? (Array.isArray(this) ? null : undefined) : each;
  });

test("records hold what JSON.parse finds", async () => {
  const property = fc.asyncProperty(rows, layouts, sizes, async (all, layOut, sizes) => {
    const { columns } = await schemaOf(layOut(all));
    const found = await recordsOf(layOut(all), { sizes, keepsDates: true });
    expect(found).toHaveLength(all.length);
    for (const [index, row] of all.entries()) {
      for (const [place, { name }] of columns.entries()) {
        const [text, value] = [found[index].canonical[place], Object.hasOwn(row, name) ? row[name] : null];
        expect(withoutNulls(typeof value === "string" ? text : JSON.parse(text))).toEqual(withoutNulls(value));
      }
    }
  });
  await fc.assert(property, { seed: 2, numRuns: numRuns / 3 });
});

test("whole numbers at every boundary keep their traits after any smaller one", async () => {
  const edges = [7n, 8n, 15n, 16n, 31n, 32n, 63n, 64n, 70n].flatMap((bits) =>
    [-1n, 0n, 1n].map((d) => (1n << bits) + d),
  );
  for (const edge of edges) {
    for (const [before, after] of [
      [edge - 1n, edge],
      [1n - edge, -edge],
    ]) {
      const { columns } = await schemaOf(`{"n":${before}}\n{"n":${after}}`);
      expect(columns[0].values.kinds).toBe(plainNumber(String(after)).kinds | Kind.NATIVE);
    }
  }
});

test("a damaged array is read exactly when JSON.parse finds records in it", async () => {
  const row = {
    id: -12,
    rate: [0.25, 1e-9, {}],
    "t\n": 'é\u0001"\\',
    at: { day: "2024-01-01", ok: true, no: false, x: null },
  };
  await survivesDamage(
    Buffer.from(JSON.stringify([row, row, row, row], null, 1)),
    async (bytes) => {
      const parsed = await Promise.resolve(String(bytes))
        .then(JSON.parse)
        .catch(() => undefined);
      const isRecords = isUtf8(bytes) && Array.isArray(parsed) && parsed.length > 0 && parsed.every(isObject);
      const error = await recordsOf(bytes, { name: "a.json", sizes: [61] }).then(
        () => undefined,
        (thrown) => thrown,
      );
      expect(error === undefined).toBe(isRecords);
      if (error) throw error;
    },
    1500,
  );
});

test("damaged JSON Lines with maps are read or refused", async () => {
  const text = Array.from(
    { length: 9 },
    (_, n) => `{"id":${n},"by":{"${n}":[{"${n}0":"3/${n + 9}/2024"}]},"${n}":NaN}\r\n`,
  );
  await survivesDamage(
    Buffer.from(text.join("")),
    (bytes) => recordsOf(bytes, { nullValues: ["-"], sizes: [97] }),
    1000,
  );
  await expect(schemaOf(Buffer.alloc(300, 0xff))).rejects.toThrow(BadFileError);
});
