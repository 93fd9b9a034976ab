import { posix } from "node:path";
import type { Codebase } from "../language.js";
import { DIALECTS, type Dialect } from "../sql/parser.js";
import { lineBreaksOf } from "../sql/text.js";
import { type Entry, parseYaml } from "./yaml.js";

/** A folder with a dbt_project.yml. */
export interface Package {
  name: string;
  /** Empty, or ends with `/`. */
  root: string;
  settings: Entry;
  folders: Record<Kind, string[]>;
}

/** A file that dbt runs. Tests and analyses are queries that nothing selects from. */
export interface DbtNode {
  name: string;
  file: string;
  text: string;
  isModel: boolean;
  package: Package;
}

/** A package that dbt is run in, with those of its dependencies that are in the repository. */
export interface Project {
  packages: Package[];
  nodes: DbtNode[];
  /** The source of each macro, by `name` and by `package.name`. */
  macros: Map<string, string>;
  /** The YAML files that describe its models, seeds and sources. */
  properties: string[];
  /** The generic tests that it defines itself. */
  ownTests: Set<string>;
  /** The `type` in its profile, such as `snowflake`. */
  warehouse?: string;
  dialect?: Dialect;
}

const FOLDERS = {
  models: [["model-paths", "source-paths"], "models"],
  seeds: [["seed-paths", "data-paths"], "seeds"],
  macros: [["macro-paths"], "macros"],
  snapshots: [["snapshot-paths"], "snapshots"],
  tests: [["test-paths"], "tests"],
  analyses: [["analysis-paths"], "analyses"],
} as const;
type Kind = keyof typeof FOLDERS;
const KINDS = Object.keys(FOLDERS) as Kind[];

const folderIn = (root: string, path: string) =>
  posix.join(root, path.replaceAll("\\", "/"), "./").replace(/^\.\//, "");

function foldersOf(root: string, settings: Entry): Package["folders"] {
  const entries = KINDS.map((kind) => {
    const [keys, usual] = FOLDERS[kind];
    const listed = settings.get(...keys).items.flatMap(({ text }) => text ?? []);
    return [kind, (listed.length > 0 ? listed : [usual]).map((path) => folderIn(root, path))];
  });
  return Object.fromEntries(entries);
}

export const nameOf = (file: string): string => posix.basename(file).replace(/\.\w+$/, "");

/** The settings in one section of dbt_project.yml that apply to some folders and a name, the most specific first. */
export function settingsAt(project: Project, owner: Package, section: string, path: string[]): Entry[] {
  return [...new Set([project.packages[0] ?? owner, owner])].flatMap(({ settings }) => {
    const levels = [settings.get(section)];
    for (const step of [owner.name, ...path]) if (levels[0]?.exists) levels.unshift(levels[0].get(step));
    return levels;
  });
}

/** The folders between a file and the one of its kind, such as `models/`. */
export function foldersAbove(owner: Package, file: string): string[] {
  const folder = KINDS.flatMap((kind) => owner.folders[kind]).find((each) => file.startsWith(each)) ?? "";
  return file.slice(folder.length).split("/").slice(0, -1);
}

export const settingsFor = (project: Project, owner: Package, kind: "models" | "seeds", file: string): Entry[] =>
  settingsAt(project, owner, kind, [...foldersAbove(owner, file), nameOf(file)]);

export const isSeedOf = ({ folders }: Package, path: string): boolean =>
  /\.(csv|parquet|json)$/i.test(path) && folders.seeds.some((folder) => path.startsWith(folder));

/** The most specific value of a setting, which may be written with `+`. */
export const settingIn = (levels: Entry[], key: string): Entry | undefined =>
  levels.map((level) => level.get(`+${key}`, key)).find((entry) => entry.exists);

function yamlAt(codebase: Codebase, file: string): Entry | undefined {
  const text = codebase.text(file);
  return text === undefined ? undefined : parseYaml(file, text);
}

function warehouseOf({ root, settings }: Package, codebase: Codebase): string | undefined {
  const files = codebase.files.filter((file) => file.endsWith("profiles.yml"));
  const profiles = [...files.filter((file) => file.startsWith(root)), ...files].map((file) => yamlAt(codebase, file));
  const profile = profiles.map((all) => all?.get(settings.get("profile").text ?? "")).find((each) => each?.exists);
  const outputs = profile?.get("outputs");
  const output = outputs?.get(profile?.get("target").text ?? "", ...outputs.pairs().map(([name]) => name));
  return output?.get("type").text?.match(/^\w+$/)?.[0];
}

const MACRO = /\{%[-+]?\s*macro\s+(\w+)[\s\S]*?(?:\{%[-+]?\s*endmacro\s*[-+]?%\}|$)/g;
const OWN_TEST = /\{%[-+]?\s*(?:test\s+|macro\s+(?:\w+__)?test_)(\w+)/g;
export const withoutJinjaComments = (text: string): string => text.replace(/\{#[\s\S]*?(?:#\}|$)/g, lineBreaksOf);

const DIALECT_OF = new Map<string | undefined, string>(
  Object.entries({ postgres: "postgresql", redshift: "postgresql", spark: "databricks", sqlserver: "mssql" }),
);

function projectOf(packages: Package[], codebase: Codebase): Project {
  const warehouse = packages[0] && warehouseOf(packages[0], codebase);
  const dialect = DIALECTS.find((each) => each === (DIALECT_OF.get(warehouse) ?? warehouse));
  const contents = { nodes: [], macros: new Map(), properties: [], ownTests: new Set<string>() };
  const project: Project = { packages, warehouse, dialect, ...contents };
  for (const owner of packages) {
    for (const file of codebase.files) {
      if (!file.startsWith(owner.root) || !/\.(?:sql|py|ya?ml)$/.test(file)) continue;
      const kind = KINDS.find((each) => owner.folders[each].some((path) => file.startsWith(path)));
      const text = kind && codebase.text(file);
      if (!kind || !text) continue;
      for (const [, name = ""] of text.matchAll(OWN_TEST)) project.ownTests.add(name);
      if (/\.ya?ml$/.test(file)) project.properties.push(file);
      else if (kind === "macros") {
        for (const [source, macro = ""] of withoutJinjaComments(text).matchAll(MACRO)) {
          if (!project.macros.has(macro)) project.macros.set(macro, source);
          project.macros.set(`${owner.name}.${macro}`, source);
        }
      } else if (kind === "models" || (kind !== "seeds" && file.endsWith(".sql") && !/\{%-?\s*test\s/.test(text))) {
        const snapshot = kind === "snapshots" ? /\{%-?\s*snapshot\s+(\w+)/.exec(text)?.[1] : undefined;
        const isModel = kind === "models" || kind === "snapshots";
        project.nodes.push({ name: snapshot ?? nameOf(file), file, text, isModel, package: owner });
      }
    }
  }
  return project;
}

export function projectsOf(codebase: Codebase): Project[] {
  const packages = new Map<string, Package>();
  for (const file of codebase.files) {
    if (!/(?:^|\/)dbt_project\.yml$/.test(file) || /(?:^|\/)dbt_(?:packages|modules)\//.test(file)) continue;
    const settings = yamlAt(codebase, file);
    const root = file.slice(0, -"dbt_project.yml".length);
    if (settings)
      packages.set(root, { name: settings.get("name").text ?? "", root, settings, folders: foldersOf(root, settings) });
  }
  const localsOf = ({ root }: Package) =>
    ["packages.yml", "dependencies.yml"]
      .flatMap((file) => yamlAt(codebase, root + file)?.get("packages").items ?? [])
      .flatMap((entry) => entry.get("local").text ?? [])
      .flatMap((path) => packages.get(folderIn(root, path)) ?? []);
  const groups = [...packages.values()].map((first) => {
    const group = new Set([first]);
    for (const member of group) for (const local of localsOf(member)) group.add(local);
    return [...group];
  });
  // A package that another one installs is analysed as part of that one, whose seeds and variables it is given.
  const isInstalled = (group: Package[]) =>
    groups.some((other) => other.length > group.length && group.every((member) => other.includes(member)));
  return groups.filter((group) => !isInstalled(group)).map((group) => projectOf(group, codebase));
}
