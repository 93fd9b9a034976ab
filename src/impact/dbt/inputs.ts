import { groupBy, obtain } from "../../support/collections.js";
import type { Read, ReaderOptions, Target } from "../language.js";
import { known } from "../sql/readers.js";
import {
  isTraced,
  mapOrigins,
  originsNamed,
  originsOf,
  type Relation,
  relationOf,
  UNKNOWN_TABLE,
  unionByName,
  withOrigins,
} from "../sql/relation.js";
import { followQuery } from "../sql/statement.js";
import { HOLE } from "../sql/text.js";
import type { Line, UseList } from "../sql/trace.js";
import type { Compiler } from "./compile.js";
import { testsOf } from "./data-tests.js";
import { isSeedOf, nameOf, type Package, settingIn, settingsFor } from "./project.js";
import type { Properties } from "./properties.js";
import type { Entry } from "./yaml.js";

// Where targets enter a dbt project: as seeds, and as sources.

/** A seed or source that is a target. */
export interface Input {
  relation: Relation;
  /** Its entries in the project's YAML. */
  entries: Entry[];
  /** For a seed: the schema that is configured, and its table's name. */
  schema?: string;
  table?: string;
  /** Several, where the project has one of this name for each warehouse. */
  seeds?: Seed[];
}

export interface Seed {
  name: string;
  file: string;
  owner: Package;
  /** Its settings, the most specific first. */
  levels: Entry[];
  delimiter: string | undefined;
  /** Each column's name and its type in the warehouse. */
  types: [string, Entry][];
}

interface Context {
  compiler: Compiler;
  properties: Properties;
  list: UseList;
}

export const placeOf = ({ file, line }: Entry): Line => ({ file, line });

/** The input as one line reads it, with reads of its own. */
export function readAt(relation: Relation, line: Line, list: UseList): Relation {
  const reads = new Map<Read, Read>();
  const own = mapOrigins(relation, (origin) => {
    const certainty = line.certainty ?? origin.certainty;
    return { ...origin, certainty, read: obtain(reads, origin.read, () => ({ ...origin.read, ...line, certainty })) };
  });
  list.reads.push(...reads.values());
  return own;
}

const SEED_LOADER: ReaderOptions = {
  encoding: "utf-8",
  headerLine: 1,
  countsBlankLines: true,
  nullMarkers: ["null", "NULL", "NaN"],
  isoDatesOnly: true,
};

function addSeeds(inputs: Map<string, Input>, owner: Package, { compiler, properties, list }: Context): void {
  const { files, targets } = list.codebase;
  const isSeed = (path: string) => isSeedOf(owner, path);
  const present = groupBy(files.filter(isSeed), nameOf);
  for (const target of targets) {
    for (const [name, paths] of groupBy(target.paths.filter(isSeed), nameOf)) {
      // A project may have a seed of one name for each warehouse, and enable just one.
      const namesakes = present.get(name) ?? paths;
      const file = namesakes.find((each) => paths.includes(each));
      // Another file has taken the name.
      if (file === undefined) continue;
      // dbt also takes a seed's description from under `models:`.
      const entries = [...properties.entries("seeds", name), ...properties.entries("models", name)];
      const levels = [
        ...entries.map((entry) => entry.get("config")),
        ...settingsFor(compiler.project, owner, "seeds", file),
      ];
      const setting = (key: string) => {
        const text = settingIn(levels, key)?.text;
        return text && compiler.text(text, owner);
      };
      const types = levels.flatMap((level) => level.get("+column_types", "column_types").pairs());
      const typedColumns = types.map(([column]) => column);
      const options: ReaderOptions = /\.csv$/i.test(file)
        ? known({ ...SEED_LOADER, delimiter: setting("delimiter") ?? ",", typedColumns })
        : {};
      const read: Read = { file, line: 1, certainty: "proven", target: target.name, paths, options, followed: true };
      // Its tests read it, though no model may.
      for (const entry of present.has(name) ? entries.filter((each) => testsOf(each).length > 0) : [])
        list.reads.push({ ...read, ...placeOf(entry) });
      // A read reaches a model through its columns. Those of a deleted seed are not known, so a nameless one stands in.
      const own = relationOf(read, target.columns.length > 0 ? target.columns : [""]);
      const hasOtherColumns = target.columns.length === 0 || (present.has(name) && namesakes.length > 1);
      const relation = hasOtherColumns ? { ...own, open: true } : own;
      for (const [column, type] of types) {
        list.add(originsNamed(relation, column), placeOf(type));
      }
      const all = unionByName([inputs.get(name)?.relation ?? relation, relation]);
      const seeds = [
        ...(inputs.get(name)?.seeds ?? []),
        { name, file, owner, levels, types, delimiter: options.delimiter },
      ];
      inputs.set(name, { relation: all, entries, seeds, schema: setting("schema"), table: setting("alias") ?? name });
    }
  }
}

/** dbt-duckdb's `external_location`: a path, or a call such as `read_csv(…)`. */
function readLocation(location: string, line: Line, list: UseList): Relation {
  const from = location.includes("(") || location.startsWith("'") ? location : `'${location}'`;
  const sql = `select * from ${from}`;
  return followQuery({ sql, list, dialect: "duckdb", lineAt: () => line, table: () => undefined }) ?? UNKNOWN_TABLE;
}

/** A source whose table a seed of the same project fills, as sample projects do. */
function seedBehind(identifier: string, schema: string, seeds: Input[], isByVariable: boolean): Relation | undefined {
  const seed = seeds.find(({ table }) => table?.toLowerCase() === identifier.toLowerCase());
  if (!seed) return undefined;
  const own = seed.schema?.toLowerCase();
  // dbt puts the profile's schema before a custom one, unless the project says otherwise. A source that takes its place
  // from a variable is there to be pointed at the profile's schema, which the repository does not show.
  const isSure = own
    ? schema === own || schema.endsWith(`_${own}`)
    : isByVariable || [HOLE, "main", "public"].includes(schema);
  return { ...withOrigins(seed.relation, { certainty: isSure ? "proven" : "possible" }), open: false };
}

const plainName = (table: string): string => table.toLowerCase().replace(/^raw_/, "");

/** A source that is called as a file is may be filled from it, by a script or a tool that dbt knows nothing of. */
function namesakeOf(identifier: string, line: Line, targets: readonly Target[]): Relation {
  const relations = targets.flatMap(({ name, paths, columns }) => {
    if (!paths.some((path) => plainName(nameOf(path)) === plainName(identifier))) return [];
    return relationOf({ ...line, certainty: "possible", target: name, paths, followed: true }, columns);
  });
  return { ...unionByName(relations), open: true };
}

function addSources(inputs: Map<string, Input>, { compiler, properties, list }: Context): void {
  const seeds = [...inputs.values()];
  const innermostFirst = [...compiler.project.packages].sort((a, b) => b.root.length - a.root.length);
  const seeded = new Set(seeds.flatMap(({ relation }) => originsOf(relation).map(({ read }) => read.target)));
  const others = list.codebase.targets.filter(({ name }) => !seeded.has(name));
  const tables = [...seeds.flatMap(({ table }) => table ?? []), ...others.flatMap(({ paths }) => paths.map(nameOf))];
  const names = [...new Set(tables.map(plainName))];
  const mayLead = (text: string) => {
    const lowerCase = text.toLowerCase();
    return (
      /external|\bvar\(/.test(text) ||
      list.codebase.mentionsTarget(text) ||
      names.some((name) => lowerCase.includes(name))
    );
  };
  for (const source of properties.all("sources", mayLead)) {
    // A project may set a variable for one package alone, as a package's own tests do.
    const owner = innermostFirst.find(({ root }) => source.file.startsWith(root));
    if (!owner) continue;
    const textOf = (entry?: Entry) => entry?.text && compiler.text(entry.text, owner).trim();
    const sourceName = source.get("name").text ?? "";
    const schema = textOf(source.get("schema")) ?? sourceName;
    for (const table of source.get("tables").items) {
      const name = table.get("name").text ?? "";
      const identifier = textOf(table.get("identifier")) ?? name;
      const levels = [table, source].flatMap((at) => [at.get("config"), at.get("config").get("meta"), at.get("meta")]);
      const location = settingIn(levels, "external_location");
      const external = table.get("external").get("location");
      let relation: Relation | undefined;
      if (location?.text) {
        const fields = new Map(Object.entries({ name, identifier, schema, source_name: sourceName }));
        const filled = (textOf(location) ?? "").replace(
          /\$?\{(\w+)\}|%\((\w+)\)s|\$(\w+)/g,
          (_, ...keys) => fields.get(keys[0] ?? keys[1] ?? keys[2]) ?? textOf(settingIn(levels, keys[0])) ?? HOLE,
        );
        relation = readLocation(filled.trim(), placeOf(location), list);
      } else if (external.text) {
        // dbt-external-tables takes a file, a pattern or a folder.
        const path = (textOf(external) ?? "").replace(/^@[^/]*/, HOLE);
        relation = list.readPath(/\*|\.\w+$/.test(path) ? path : `${path.replace(/\/$/, "")}/**`, placeOf(external));
        for (const column of table.get("columns").items) {
          list.add(originsNamed(relation, column.get("name").text), placeOf(column));
        }
      } else {
        const isByVariable = [source.get("schema"), table.get("identifier")].some(({ text }) => text?.includes("var("));
        const seed = seedBehind(identifier, schema.toLowerCase(), seeds, isByVariable);
        relation = seed ?? namesakeOf(identifier, placeOf(table), others);
      }
      if (relation && isTraced(relation)) inputs.set(`${sourceName}.${name}`, { relation, entries: [table] });
    }
  }
}

/** By the name that `ref()` takes, or `source.table`. */
export function inputsOf(context: Context): Map<string, Input> {
  const inputs = new Map<string, Input>();
  for (const owner of context.compiler.project.packages) addSeeds(inputs, owner, context);
  // A model may have taken the place of a seed.
  for (const { name, isModel } of context.compiler.project.nodes) if (isModel) inputs.delete(name);
  addSources(inputs, context);
  return inputs;
}
