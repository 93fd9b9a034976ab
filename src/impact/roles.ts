// Whom a dataset is for, where no contract says.

import { posix } from "node:path";
import { fileOf } from "../formats/names.js";
import { isExample, isInTestFolder, isTestCode } from "../gate/discover/test-paths.js";
import { isProven, type Role, type RoleEvidence } from "../model/report/uses.js";
import type { Sources } from "./codebase.js";
import type { CodePlace, Target } from "./language.js";
import { isPackageFile, isWorkingFile } from "./project-paths.js";
import type { Usage } from "./search.js";
import { DATA_PACKAGE } from "./sources.js";

/** The line of the root's Data Package that lists one of the files. */
function listing(code: Sources, files: Set<string>): CodePlace | undefined {
  const lists = (line: string) =>
    Array.from(line.matchAll(/"([^"]+)"/g)).some(([, path = ""]) => files.has(posix.normalize(path)));
  const at = code.text(DATA_PACKAGE)?.split("\n").findIndex(lists) ?? -1;
  return at < 0 ? undefined : { file: DATA_PACKAGE, line: at + 1, certainty: "proven" };
}

/** The lines that read or name a target. A pattern that was not followed counts only if nothing names the file. */
export function readersOf({ name }: Target, { reads, named }: Usage): CodePlace[] {
  // A workflow names files to cache, upload or commit them.
  const mayRead = ({ file }: CodePlace) => !file.startsWith(".") && !isPackageFile(file);
  const paths = (named.get(name) ?? []).filter((path) => !path.isOutput && mayRead(path));
  const followed = (reads.get(name) ?? []).filter(mayRead);
  const sure = [...followed.filter(isProven), ...paths.filter(({ by }) => by === "path")];
  return sure.length > 0 ? sure : [...followed, ...paths];
}

/** The readers that are no tests. A library that reads whatever path its tests hand it is none. */
function programsOf(target: Target, code: Sources, usage: Usage): CodePlace[] {
  const named = usage.named.get(target.name) ?? [];
  const stems = target.paths.slice(0, 20).map((path) => posix.parse(fileOf(path)).name);
  const isNamedByTests = named.some(({ file }) => isTestCode(file));
  const namesIt = (file: string) =>
    named.some((path) => path.file === file) ||
    stems.some((stem) => ["'", '"'].some((quote) => code.text(file)?.includes(quote + stem + quote)));
  const readers = readersOf(target, usage).filter(({ file }) => !isTestCode(file));
  return readers.filter(({ file }) => !isNamedByTests || namesIt(file));
}

/** The lines that write a target, outside the tests. */
export function writersOf({ name, paths }: Target, { reads, writes, named }: Usage): CodePlace[] {
  const isRead = ({ file, line }: CodePlace) =>
    reads.get(name)?.some((read) => isProven(read) && read.file === file && read.line === line);
  const outputs = (named.get(name) ?? []).filter((path) => path.isOutput && !isRead(path));
  // `out/{name}.csv` could be any file.
  const isOwn = (place: CodePlace) =>
    isProven(place) || outputs.some((path) => path.file === place.file && path.by === "path");
  // A script that reads and rewrites every file of a folder is a formatter, and the source of none.
  const reading = new Set(reads.get(name)?.map(({ file }) => file));
  const made = (writes.get(name) ?? []).filter(
    ({ file, paths: written }) => !reading.has(file) || written.every((path) => paths.includes(path)),
  );
  const all = named.get(name) ?? [];
  // A library writes wherever its tests tell it to.
  const isForTests = all.length > 0 && all.every(({ file }) => isTestCode(file));
  return [...(isForTests ? [] : made), ...outputs].filter((place) => !isTestCode(place.file) && isOwn(place));
}

/**
 * The first row that fits decides. Both sides of the change count, so that it cannot unpublish what it breaks.
 * `manifest` is that of the software project in which the data lies, if any.
 */
export function roleOf(
  target: Target,
  sides: { code: Sources; usage: Usage }[],
  manifest: string | undefined,
): { role: Role; evidence: RoleEvidence } {
  const files = [...new Set(target.paths.map(fileOf))];
  if (files.every(isInTestFolder)) return { role: "fixture", evidence: { kind: "test-folder" } };
  const first = (find: (side: (typeof sides)[number]) => CodePlace | undefined) => sides.map(find).find(Boolean);
  // A job that is deleted publishes nothing any more. Nor does a step that is deleted along with its file.
  const isGone = !files.some((file) => sides[0]?.code.files.includes(file));
  const writers = (isGone ? sides.slice(0, 1) : sides)
    .flatMap(({ usage }) => writersOf(target, usage))
    .filter(({ file }) => sides[0]?.code.text(file) !== undefined);
  // A first test does not make a fixture of data that was there before.
  const wasThere = files.some((file) => sides.at(-1)?.code.files.includes(file));
  const settled = wasThere ? sides.slice(-1) : sides;
  const readers = settled.flatMap(({ usage }) => readersOf(target, usage));
  const program = first(({ code, usage }) => programsOf(target, code, usage)[0]);
  // An application that writes a file for its other code to read does not publish it.
  const isForItself =
    manifest !== undefined &&
    settled
      .flatMap(({ code, usage }) => programsOf(target, code, usage))
      .some(({ file }) => writers.every((writer) => writer.file !== file));
  const isWorking = files.every(isWorkingFile);
  const rows: [Role, RoleEvidence["kind"], Pick<CodePlace, "file" | "line"> | boolean | undefined][] = [
    ["published", "raw-url", first(({ usage }) => usage.named.get(target.name)?.find(({ by }) => by === "url"))],
    ["published", "data-package", first(({ code }) => listing(code, new Set(files)))],
    ["published", "written-here", !isForItself && !isWorking && writers[0]],
    ["fixture", "named-by-tests", !program && readers.find(({ file }) => isTestCode(file))],
    ["internal", "read-here", program],
    ["fixture", "example", files.every(isExample)],
    ["internal", "working-file", isWorking],
    ["internal", "software-project", manifest !== undefined && { file: manifest, line: 1 }],
  ];
  const [role, kind, place] = rows.find(([, , found]) => found) ?? ["published", "not-read-here"];
  return { role, evidence: { kind, ...(typeof place === "object" && { file: place.file, line: place.line }) } };
}
