import { fileOf } from "../../formats/names.js";
import { groupBy, obtain } from "../../support/collections.js";
import { escapeGlob, Glob } from "../../support/glob.js";
import { type Family, ownsFolder, type Placed } from "./grouping.js";
import { type Template, templateOf } from "./templates.js";

const distinct = (patterns: string[]): string[] => [...new Set(patterns)];

/** More patterns than this make a list that nobody reads, and that tomorrow's file will not be on. */
const FEW = 8;

const isLoneFile = ({ tables, templates }: Family<Placed>): boolean => tables.length === 1 && !templates[0]?.isSeries;

/** Ways to spell a family's files, the one that will cover most future files first. */
function spellings(family: Family<Placed>): string[][] {
  const { templates, tables } = family;
  const spell = (name: (template: Template) => string, anyDepth: boolean): string[] =>
    distinct(
      templates.map((template) => {
        const isPartitioned = anyDepth && template.root !== "" && template.folders.endsWith("*/");
        return `${isPartitioned ? `${escapeGlob(template.root)}**/` : template.folders}${name(template)}${template.ending}${template.table}`;
      }),
    );
  const isOneOff = isLoneFile(family);
  const stems = distinct(templates.map(({ stem }) => stem));
  // Any other document beside `raw.json` would have to have its table.
  const isOneDocument = stems.length === 1 && !stems[0]?.includes("*") && templates[0]?.table !== "";
  const isInOwnFolder = templates[0]?.root !== "" && ownsFolder(family) && !isOneDocument;
  const prefix = sharedStart(stems);
  const withDigits = (stem: string): string => stem.replace(/(?<!\[)\*/g, "[0-9]*");
  // `Ann_Lee_17` and `Bo_203`
  const numbered = stems.length > FEW && /[-_]\*$/.exec(stems[0] ?? "")?.[0];
  const suffixes = numbered && stems.every((stem) => stem.endsWith(numbered)) ? [`*${withDigits(numbered)}`] : [];
  if (tables[0]?.apart === tables[0]?.path) return [];
  return [
    ...(isInOwnFolder ? [spell(() => "*", true), spell(() => "*", false)] : []),
    ...(isOneOff ? [] : [prefix, ...suffixes].flatMap((name) => [spell(() => name, true), spell(() => name, false)])),
    ...(isOneOff ? [] : [spell(({ stem }) => stem, true), spell(({ stem }) => stem, false)]),
    ...(isOneOff ? [] : [spell(({ stem }) => withDigits(stem), false)]),
  ];
}

/** `sales_*` for `sales_eu` and `sales_us`. */
function sharedStart([first = "", ...others]: string[]): string {
  if (others.length === 0) return first;
  const start = /^[^-_ *[\\]*[-_ ]?/.exec(first)?.[0] ?? "";
  return others.every((stem) => stem.startsWith(start)) ? `${start}*` : "*";
}

/** Gives the paths that some patterns match. Each pattern is tried only in the folders below its root. */
function matcherOf(allPaths: string[]): (patterns: string[]) => string[] {
  const byFolder = groupBy(allPaths, (path) => `/${path}`.slice(0, fileOf(path).lastIndexOf("/") + 1));
  const below = new Map<string, string[]>();
  for (const folder of byFolder.keys()) {
    for (let end = folder.length; end >= 0; end = end > 0 ? folder.lastIndexOf("/", end - 1) : -1)
      obtain(below, folder.slice(0, end), () => []).push(folder);
  }
  const matching = (pattern: string): string[] => {
    const glob = new Glob(`/${pattern}`);
    const folders = glob.isLiteral
      ? [glob.root.slice(0, fileOf(glob.root).lastIndexOf("/"))]
      : (below.get(glob.root.replace(/\/$/, "")) ?? []).filter((folder) => glob.mayMatchIn(folder) || folder === "");
    // A pattern with no `#` takes in all of a file's tables.
    const takes = (path: string): boolean =>
      glob.matches(`/${path}`) || (path.includes("#") && glob.matches(`/${fileOf(path)}`));
    return folders.flatMap((folder) => byFolder.get(folder)?.filter(takes) ?? []);
  };
  return (patterns) => distinct(patterns.flatMap(matching));
}

/** Chooses patterns that cover a family's files and none of the other paths, data or not. */
export function patternChooser(allPaths: string[]): (family: Family<Placed>) => string[] {
  const matching = matcherOf(allPaths);
  return (family) => {
    const own = new Set(family.tables.map(({ path }) => path));
    const ownFiles = new Set([...own].map(fileOf));
    /** The patterns with the `!` patterns that they need; nothing if they miss a file, or take another table of one. */
    const completed = (
      patterns: string[],
    ): { patterns: string[]; takesOthers: boolean; excludes: number } | undefined => {
      const matched = matching(patterns);
      const others = matched.filter((path) => !own.has(path));
      if (matched.length - others.length < own.size || others.some((path) => ownFiles.has(fileOf(path))))
        return undefined;
      // A file that a pattern matches must have the table that it names.
      const anyTable = matching(patterns.filter((pattern) => fileOf(pattern) !== pattern).map(fileOf));
      const unwanted = distinct([...others, ...anyTable].map(fileOf)).filter((file) => !ownFiles.has(file));
      // Only a few of many may be left out by name.
      if (others.length * FEW > own.size) return undefined;
      const exclusions = exclusionsOf(unwanted, ownFiles, matching);
      return { patterns: [...patterns, ...exclusions], takesOthers: others.length > 0, excludes: unwanted.length };
    };
    const choices: NonNullable<ReturnType<typeof completed>>[] = [];
    for (const spelling of new Map(spellings(family).map((each) => [each.join("\0"), each])).values()) {
      const isLong = spelling.length > FEW;
      if (isLong && choices.some(({ patterns }) => patterns.length <= spelling.length)) continue;
      const choice = completed(spelling);
      if (choice?.excludes === 0 && !isLong) return choice.patterns;
      if (choice) choices.push(choice);
    }
    const listed = [...own].map(escapeGlob);
    const [shortest] = choices.sort((a, b) => a.patterns.length - b.patterns.length);
    const isWorthIt =
      shortest && !isLoneFile(family) && (!shortest.takesOthers || shortest.patterns.length < listed.length);
    return isWorthIt ? shortest.patterns : listed;
  };
}

/** `!` patterns for some files: one for a whole series where that spares the wanted files, else one for each. */
function exclusionsOf(files: string[], wanted: Set<string>, matching: (patterns: string[]) => string[]): string[] {
  const bySeries = groupBy(files, (file) => {
    const { folders, stem, ending } = templateOf(file, "");
    return folders + stem + ending;
  });
  return [...bySeries].flatMap(([pattern, alike]) => {
    const isSafe = alike.length > 1 && !matching([pattern]).some((path) => wanted.has(fileOf(path)));
    return (isSafe ? [pattern] : alike.map(escapeGlob)).map((each) => `!${each}`);
  });
}
