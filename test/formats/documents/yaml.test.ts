import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { BareBooleans } from "../../../src/formats/text/yaml/bare-booleans.js";
import { viaLibrary, yamlAsJson } from "../../../src/formats/text/yaml/to-json.js";
import { scansOf } from "./reading.js";

/** Each key and value with its line. Where a comma or a bracket stands makes no difference. */
function outcome(convert) {
  try {
    const json = convert();
    const lines = json
      .split("\n")
      .flatMap(
        (text, line) => text.match(/"(?:[^"\\]|\\.)*"|[^,:[\]{}"]+|[[{]/g)?.map((token) => `${line} ${token}`) ?? [],
      );
    return [json.replaceAll("\n", ""), lines];
  } catch (error) {
    return [error.message, error.line];
  }
}

function expectAsLibrary(yaml) {
  const ours = outcome(() => Buffer.concat(yamlAsJson(yaml).json).toString());
  expect(ours).toEqual(outcome(() => viaLibrary(yaml, { bare: new BareBooleans() })));
}

const WORDS = [
  ...[
    "a",
    "b c",
    "é",
    "007",
    "1.50",
    "-0",
    "-3",
    "1e3",
    "+1",
    ".5",
    "0x1F",
    ".inf",
    "~",
    "null",
    "True",
    "no",
    "2024-01-05",
  ],
  ...[
    "a:b",
    "a#b",
    "http://x/#y",
    '"q"',
    '"a\\tb"',
    "'s'",
    "'it''s'",
    "[1, a]",
    "{x: 1}",
    "[]",
    "|-",
    ">",
    "{a b: [-1, 'x'], \"c\": ~}",
    "{",
    "}",
    ", ",
    "|",
    ">-",
    "&n",
    "*n",
    "!!str",
  ],
  ...["#", " # note", ":", ": ", "-", "- ", "? ", "<<", "\t", " ", '"', "[", "]", "---", "...", ",", "\u00a0"],
];

test("lines of any sort convert as the library converts them, faults included", () => {
  const line = fc.tuple(
    fc.constantFrom("", "", "", "  ", "  ", "    ", " "),
    fc.constantFrom("- ", "k: ", "- k: ", "k:", "-", "", '"k 2" : ', "- - "),
    fc.array(fc.constantFrom(...WORDS), { maxLength: 2 }).map((words) => words.join("")),
  );
  const text = fc.array(line, { maxLength: 5 }).map((lines) => lines.map((parts) => `${parts.join("")}\n`).join(""));
  fc.assert(fc.property(text, expectAsLibrary), { seed: 1, numRuns: 2000 });
});

test("so does any value, in any style", () => {
  const style = fc.record({
    indent: fc.constantFrom(2, 4),
    indentSeq: fc.boolean(),
    lineWidth: fc.constantFrom(0, 20),
  });
  const written = fc
    .tuple(fc.array(fc.jsonValue({ maxDepth: 3 })), style)
    .map(([value, options]) => stringify(value, options));
  fc.assert(fc.property(written, expectAsLibrary), { seed: 1, numRuns: 300 });
});

test("a text column says which of its words YAML 1.1 takes for booleans", async () => {
  const yaml = '- code: "NO"\n- code: SE\n- code: NO\n- { code: on }\n';
  const [{ schema }] = await scansOf("a.yml", yaml);
  expect(schema.columns).toMatchObject([{ type: "Utf8", bareBooleans: { count: 2, line: 3, value: "NO" } }]);
});

test("so does text on several lines", () => {
  const line = fc.tuple(
    fc.constantFrom("", " ", "  ", "  ", "  ", "   "),
    fc.constantFrom("a", "b c", "b c", "", ...WORDS),
  );
  const text = fc
    .tuple(
      fc.constantFrom("k:", "-", "- k:"),
      fc.constantFrom("|", "|-", ">", ">-", "a", "1", "[a,"),
      fc.array(line, { maxLength: 4 }),
    )
    .map(([entry, first, lines]) => `${entry} ${first}\n${lines.map((parts) => `${parts.join("")}\n`).join("")}`);
  fc.assert(fc.property(text, expectAsLibrary), { seed: 1, numRuns: 2000 });
});

test("and so does anything in brackets", () => {
  const part = fc.constantFrom("[", "]", "{", "}", ", ", ",", "k: ", "k: ", "a", "1", ...WORDS);
  const text = fc
    .tuple(fc.constantFrom("[]", "{}"), fc.array(part, { maxLength: 5 }))
    .map(([ends, parts]) => `- ${ends[0]}${parts.join("")}${ends[1]}\n`);
  fc.assert(fc.property(text, expectAsLibrary), { seed: 1, numRuns: 2000 });
});
