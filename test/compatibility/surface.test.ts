import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { writeTypes } from "../../scripts/types.mjs";
import { ROOT, run } from "../support/project.js";
import { expectKept, losses, released, today } from "./builds.js";

const actionOf = ({ root }) => parse(readFileSync(join(root, "action.yml"), "utf8"));
const choicesOf = ({ description }) => /One of: (.*?)\.$/.exec(description)?.[1].split(", ") ?? [];
const COMMANDS = choicesOf(actionOf(released).inputs.command);

test("the comparison allows what is new, and sees what is lost", () => {
  const was = { size: 1, rows: [{ files: ["a"], line: null, detail: "x" }], errors: [] };
  const row = { files: ["a"], line: null, detail: "y", more: 1 };
  const lostBy = (change) => losses(was, { ...was, ...change }).map(({ path }) => path.join());
  expect(lostBy({ rows: [{}, row], more: 1 })).toEqual([]);
  expect(lostBy({ size: 2, errors: [{}] })).toEqual(["size", "errors"]);
  for (const change of [{ files: ["a", "b"] }, { line: undefined }, { detail: undefined }])
    expect(lostBy({ rows: [{ ...row, ...change }] })).toEqual(["rows"]);
});

test("the action keeps its inputs, with their defaults and choices, and its outputs", () => {
  const surfaceOf = ({ inputs, outputs, runs }) => ({
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, input]) => [
        name,
        { default: input.default, choices: Object.fromEntries(choicesOf(input).map((choice) => [choice, true])) },
      ]),
    ),
    outputs: Object.fromEntries(Object.keys(outputs).map((name) => [name, true])),
    main: runs.main,
  });
  expectKept("action.yml", surfaceOf(actionOf(released)), surfaceOf(actionOf(today)));
  expect(Object.values(actionOf(today).inputs).filter(({ required }) => required)).toEqual([]);
  expect(COMMANDS).toHaveLength(14);
});

test.each(COMMANDS)("%s keeps its flags and environment variables", async (command) => {
  const helpOf = async (build) => (await build.cli([command, "--help", "all"], ROOT)).stdout;
  const namesIn = (help) => help.match(/(?<=^ {2}|^ {2}-\w, )--?[\w-]+|\b[A-Z]+_[A-Z_]+\b/gm);
  const [was, now] = (await Promise.all([released, today].map(helpOf))).map(namesIn);
  expect(was).toContain("-C");
  expect(was.filter((name) => !now.includes(name))).toEqual([]);
});

test("the library keeps its exports", () => {
  const kindsIn = ({ library }) => Object.fromEntries(Object.keys(library).map((key) => [key, typeof library[key]]));
  expect(kindsIn(released)).toMatchObject({ check: "function" });
  expectKept("exports", kindsIn(released), kindsIn(today));
});

test("a program that was typed against the release still compiles", async () => {
  writeTypes("build/today-types");
  const index = readFileSync(join(released.root, "dist/types/index.d.ts"), "utf8");
  const types = [...index.matchAll(/^export (?:type \{(.*)\}|interface (\w+))/gm)].flatMap(([, list, one]) =>
    (list ?? one).trim().split(", "),
  );
  expect(types).toEqual(expect.arrayContaining(["Report", "Settings", "SchemaDocument"]));
  const functions = Object.keys(released.library).filter((name) => name !== "GateError");
  const program = [
    'import type * as Was from "./released/dist/types/index.js";',
    'import type * as Now from "./today-types/index.js";',
    "type Fits<A extends B, B> = A;",
    // A union of words may gain members, as the finding ids do.
    "type Wide<T> = T extends string ? string : T extends Function ? T : T extends object ? { [K in keyof T]: Wide<T[K]> } : T;",
    "type Keys<T> = T extends (infer I)[] ? Keys<I>[] : T extends Function ? 1 : T extends object ? { [K in keyof T]-?: Keys<NonNullable<T[K]>> } : unknown;",
    // What a program builds is still taken, and what it reads is still there.
    ...types.map((name) => `type Built${name} = Fits<Was.${name}, Now.${name}>;`),
    ...types.map((name) => `type Kept${name} = Fits<Keys<Now.${name}>, Keys<Was.${name}>>;`),
    ...functions.flatMap((name) => [
      `type Takes${name} = Fits<Parameters<typeof Was.${name}>, Parameters<typeof Now.${name}>>;`,
      `type Gives${name} = Fits<Wide<Awaited<ReturnType<typeof Now.${name}>>>, Wide<Awaited<ReturnType<typeof Was.${name}>>>>;`,
    ]),
    "type Thrown = Fits<Now.GateError, Was.GateError>;",
  ];
  writeFileSync(join(ROOT, "build/typed-program.ts"), program.join("\n"));
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext", "--types", "node", "--skipLibCheck"];
  const tsc = ["node_modules/typescript/bin/tsc", ...flags, "build/typed-program.ts"];
  expect(await run(process.execPath, tsc, { cwd: ROOT })).toMatchObject({ code: 0, stdout: "" });
});
