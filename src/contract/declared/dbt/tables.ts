// A dbt project's seeds, and the files that its sources read, with the tests that are sure to see their values.
import { codebaseOf, type Sources } from "../../../impact/codebase.js";
import type { Seed } from "../../../impact/dbt/inputs.js";
import { isSeedOf, nameOf, type Project, projectsOf } from "../../../impact/dbt/project.js";
import { type TracedProject, type TracedTest, traceTests } from "../../../impact/dbt/traced-tests.js";
import type { Entry } from "../../../impact/dbt/yaml.js";
import type { Origin } from "../../../impact/sql/relation.js";
import { DEFAULT_NULL_VALUES, type TextSettings } from "../../../model/settings.js";
import { groupBy } from "../../../support/collections.js";
import { TEXT } from "../cell-types.js";
import type { Declaration, DeclaredField, DeclaredTable, Demand, Locate } from "../table.js";
import { inferredTypes, isNullInSeed, warehouseType } from "./types.js";

const KINDS = new Map<string, "unique" | "required" | "values" | "references">([
  ["unique", "unique"],
  ["unique_combination_of_columns", "unique"],
  ["expect_column_values_to_be_unique", "unique"],
  ["not_null", "required"],
  ["expect_column_values_to_not_be_null", "required"],
  ["accepted_values", "values"],
  ["expect_column_values_to_be_in_set", "values"],
  ["relationships", "references"],
]);

const TO_TEXT = /^(?:"Text"|\{"(?:Varchar|String|Nvarchar|CharacterVarying)":null\})$/;
const TO_INTEGER = /^\{?"\w*Int\w*"(?::null\})?$/;

const placeOf =
  ({ file, line }: Entry): Locate =>
  () => ({ file, line });

/** Each label in every spelling that dbt's YAML may give it. Nothing if one is a template or SQL. */
function labelsOf({ argument }: TracedTest): string[] | undefined {
  const items = [...argument("values").items, ...argument("value_set").items];
  const isSql = [argument("quote"), argument("quote_values")].some(({ text }) => /^(false|no|off)$/i.test(text ?? ""));
  const labels = items.flatMap(({ text = "None", source = text }) => {
    if (isSql) return /^'(.*)'$/s.exec(text)?.[1] ?? (/^(-?[\d.]+|true|false)$/i.test(text) ? text : "{{");
    // Python spells a boolean with a capital, and the label goes between quotes as it is.
    return [source, text, text.replace(/^(true|false)$/, (word) => (word === "true" ? "True" : "False"))];
  });
  const isPlain = labels.length > 0 && !labels.some((label) => /\{[{%]|\\|'\s*,/.test(label));
  return isPlain ? [...new Set(labels.map((label) => label.replaceAll("''", "'")))] : undefined;
}

/** `{{ 'string' if target.type == 'bigquery' else 'varchar' }}` is text in every warehouse. */
function plainType(written: string): string {
  const choices = written.startsWith("{{") ? written.match(/(?<=(?:\{\{|\belse)\s*["'])[^"']*/g) : null;
  return choices?.every((each) => /^(string|text|varchar)$/i.test(each)) ? "text" : written;
}

/** Builds the tables of one project. */
class ProjectTables {
  readonly tables = new Map<string, DeclaredTable>();
  private readonly seeds: Map<string, Seed>;
  private readonly byName: Map<string, Seed[]>;
  private readonly warehouse: string;
  private readonly demands = new Map<string, Declaration>();

  constructor(
    private readonly project: Project,
    { seeds, tests, broken }: TracedProject,
    private readonly columns: Map<string, string[]>,
  ) {
    this.warehouse = project.warehouse ?? "";
    this.seeds = new Map(seeds.map((seed) => [seed.file, seed]));
    this.byName = groupBy(seeds, ({ name }) => name);
    for (const { file } of seeds) this.tableOf(file);
    for (const test of tests) this.add(test);
    for (const table of this.tables.values()) {
      for (const file of broken)
        table.untranslated.push({ what: "its tests, as it is not valid YAML", at: () => ({ file, line: 1 }) });
      const types = table.fields.map(({ name, types }) => [name, types[0]?.name, types.length]);
      table.signature = JSON.stringify([table.settings, types, table.declarations]);
    }
  }

  private idOf(file: string): string {
    const name = this.seeds.get(file)?.name ?? "";
    return `${this.project.packages[0]?.root}dbt_project.yml#${this.byName.get(name)?.length === 1 ? name : file}`;
  }

  private fieldOf(name: string, table: DeclaredTable, seed: Seed | undefined): DeclaredField {
    const [, declared] = seed?.types.find(([column]) => column === name) ?? [];
    const isNull = seed ? isNullInSeed : (text: string) => DEFAULT_NULL_VALUES.includes(text);
    if (!declared) return { name, types: inferredTypes(this.warehouse), isNull, at: table.at };
    const at = placeOf(declared);
    const type = warehouseType(plainType(declared.text ?? ""), this.warehouse);
    if (!type) table.untranslated.push({ what: `the type of "${name}"`, at });
    // A warehouse may round a number, but it keeps a text.
    return {
      name,
      types: [type ?? { ...TEXT, name: UNKNOWN_TYPE }],
      isTypeExact: type?.type === "Utf8" && !/^(date|time)/.test(type.name),
      isNull,
      at,
    };
  }

  private tableOf(file: string): DeclaredTable {
    const known = this.tables.get(file);
    if (known) return known;
    const seed = this.seeds.get(file);
    const settings: TextSettings =
      seed && /\.csv$/i.test(file) ? { delimiter: seed.delimiter, quote: '"', header: 1 } : {};
    const table: DeclaredTable = {
      ...{ id: this.idOf(file), name: nameOf(file), tool: "dbt", files: [file], settings, fieldsMatch: "partial" },
      ...{ fields: [], declarations: [], untranslated: [], signature: "", at: () => ({ file, line: 1 }) },
    };
    const typed = new Set(seed?.types.map(([name]) => name));
    for (const name of this.columns.get(file) ?? [])
      if (typed.has(name)) table.fields.push(this.fieldOf(name, table, seed));
    this.tables.set(file, table);
    return table;
  }

  private use({ read, column }: Origin): DeclaredField {
    const table = this.tableOf(read.target);
    const field =
      table.fields.find(({ name }) => name === column) ?? this.fieldOf(column, table, this.seeds.get(read.target));
    if (!table.fields.includes(field)) table.fields.push(field);
    return field;
  }

  /** Is it known how the file is read? DuckDB's readers have settings that drop rows and name other nulls. */
  private isAsWritten({ read: { target, options }, certainty }: Origin): boolean {
    if (this.seeds.has(target)) return certainty === "proven";
    const isSeed = this.project.packages.some((owner) => isSeedOf(owner, target));
    return certainty === "proven" && !isSeed && (/\.parquet$/i.test(target) || options?.nullMarkers?.length === 1);
  }

  private demandOf(test: TracedTest, origins: Origin[]): (Demand & Pick<Declaration, "needsIntegers">) | undefined {
    const kind = KINDS.get(test.name);
    const isSeen = ({ keeps }: Origin) => keeps === "rows" || (keeps === "values" && kind !== "unique");
    if (!kind || !test.isPlain || !origins.every((origin) => isSeen(origin) && this.isAsWritten(origin)))
      return undefined;
    if (kind === "unique") return { kind };
    // DuckDB copies a seed in by itself, and to it `null` is a word.
    if (kind === "required")
      return { kind, onlyEmpty: this.warehouse === "duckdb" || !this.seeds.has(origins[0]?.read.target ?? "") };

    const { parent } = test;
    const ends = [...origins, ...(parent ? [parent] : [])];
    const casts = ends.flatMap((origin) => origin.casts ?? []).filter((type) => !TO_TEXT.test(type));
    const isComparable = ends.every(
      (origin) =>
        !/^(unknown|date|time)/.test(
          this.use(origin).types.length === 1 ? (this.use(origin).types[0]?.name ?? "") : "",
        ),
    );
    if (!casts.every((type) => TO_INTEGER.test(type)) || !isComparable) return undefined;
    const needsIntegers = casts.length > 0;
    const values = kind === "values" && labelsOf(test);
    if (values) return { kind, values, needsIntegers };
    if (!parent || !this.seeds.has(parent.read.target)) return undefined;
    return { kind: "references", table: this.idOf(parent.read.target), targetFields: [parent.column], needsIntegers };
  }

  private add(test: TracedTest): void {
    const at = placeOf(test.at);
    const [first = [], ...others] = test.origins;
    for (const origin of first.filter(({ certainty, absent }) => certainty === "proven" && !absent)) {
      const origins = [
        origin,
        ...others.flatMap((each) => (each.length === 1 && each[0]?.read === origin.read ? each : [])),
      ];
      const table = this.tableOf(origin.read.target);
      const demand =
        origins.length === test.origins.length &&
        (first.length === 1 || others.length === 0) &&
        this.demandOf(test, origins);
      if (!demand) {
        table.untranslated.push({
          what: `${test.name} on ${[test.table, test.column?.text].filter(Boolean).join(".")}`,
          at,
        });
        continue;
      }
      const fields = origins.map((each) => this.use(each).name);
      // The same test on a seed and on its models is one demand, at its strictest.
      const key = JSON.stringify([table.id, fields, demand]);
      const earlier = this.demands.get(key);
      const declaration = { ...demand, fields, onlyWarns: test.onlyWarns, at };
      if (!earlier) table.declarations.push(declaration);
      if (!earlier) this.demands.set(key, declaration);
      else if (earlier.onlyWarns && !test.onlyWarns) Object.assign(earlier, declaration);
    }
  }
}

const UNKNOWN_TYPE = "unknown";

export interface DbtScope {
  /** The data files that a change touches. */
  files: string[];
  /** A declaration may have changed, so every seed counts. */
  allSeeds: boolean;
  /** A file's column names, if it is there. */
  columnsOf(file: string): Promise<string[] | undefined>;
}

const READS_FILES = /external_location|\bread_(?:csv|parquet)|\.(?:csv|tsv|parquet)\b/;

export async function dbtTables(sources: Sources, { files, allSeeds, columnsOf }: DbtScope): Promise<DeclaredTable[]> {
  const tables: DeclaredTable[] = [];
  for (const project of projectsOf(codebaseOf(sources, []))) {
    const isSeed = (file: string) => project.packages.some((owner) => isSeedOf(owner, file));
    const { true: seeds = [], false: others = [] } = Object.fromEntries(groupBy(files, (file) => String(isSeed(file))));
    const texts =
      others.length > 0 ? [...project.properties.map(sources.text), ...project.nodes.map(({ text }) => text)] : [];
    const { mentionsTarget } = codebaseOf(
      sources,
      others.map((file) => ({ name: file, paths: [file], columns: [] })),
    );
    const read = texts.some((text = "") => READS_FILES.test(text) && mentionsTarget(text)) ? others : [];
    const columns = new Map<string, string[]>();
    const trace = async (paths: string[]) => {
      for (const path of paths) if (!columns.has(path)) columns.set(path, (await columnsOf(path)) ?? []);
      const targets = [...columns].map(([name, own]) => ({ name, paths: [name], columns: own }));
      return targets.length > 0 ? traceTests(project, codebaseOf(sources, targets)) : undefined;
    };
    let traced = allSeeds ? undefined : await trace([...seeds, ...read]);
    if (allSeeds || traced?.hasLooseEnd) traced = await trace([...sources.files.filter(isSeed), ...read]);
    if (traced) tables.push(...new ProjectTables(project, traced, columns).tables.values());
  }
  return tables;
}
