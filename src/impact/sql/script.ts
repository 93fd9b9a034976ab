import { type Codebase, type Read, UNKNOWN, type Use } from "../language.js";
import { indexAt, lineStarts } from "../offsets.js";
import { lastPart, type Name, partsOf, type Statement } from "./ast.js";
import { exportedQuery, type Load, loadOf, unquoted } from "./copy.js";
import { withColumnNames } from "./from.js";
import { type Dialect, parse } from "./parser.js";
import { analyseChange, analyseQuery, scopeOf } from "./query.js";
import { renamedByPosition } from "./readers.js";
import {
  isTraced,
  leave,
  originsOf,
  type Relation,
  UNKNOWN_TABLE,
  unionByName,
  unsure,
  withOrigins,
} from "./relation.js";
import { guessUses, parseSource, queryOf, type SqlSource } from "./statement.js";
import { HOLE, namesIn, statementsOf } from "./text.js";
import { type Trace, UseList } from "./trace.js";

export interface ScriptOptions {
  codebase: Codebase;
  file: string;
  dialect?: Dialect;
  /** The tables in scope, by lower-case name. Those that the script creates or fills are put here. */
  tables?: Map<string, Relation>;
  /** Finds a table that another file creates. */
  otherTable?(name: string): Relation | undefined;
  /** Nothing takes the result of the last query, so its rows leave like those of the others. */
  standalone?: boolean;
}

export interface ScriptAnalysis {
  reads: Read[];
  uses: Use[];
  /** The result of the last statement, if that is a query. Call `leave` on it if it cannot be followed. */
  output?: Relation;
  /** The tables that it selects from. */
  selected: Set<Relation | undefined>;
}

const CREATES = /^create\s+(?:\w+\s+){0,4}?(?:table|view)\s+(?:if\s+not\s+exists\s+)?((?:[\w$.]|"[^"]*"|`[^`]*`)+)/i;
const SETS_VARIABLE = /^set\s+variable\s+(\w+)\s*(?:=|to)\s*'([^']*)'\s*$/i;
const NAMES_NO_COLUMN = /^(?:drop|truncate|grant|revoke|vacuum|analyze|install|use|begin|commit|\\echo|\.print)\b/i;

/** `public.orders` and `main.orders` are `orders`. */
export const tableKey = (name: string): string => name.toLowerCase().replace(/^(?:.*\.)?(?:main|public|dbo)\./, "");
export const withoutSchema = (name: string): string => name.slice(name.lastIndexOf(".") + 1);
const keyOf = (name: Name) => tableKey(Array.from(partsOf(name), ({ value }) => value).join("."));

/** Follows the statements of one script in order. */
class Script {
  readonly list: UseList;
  readonly selected = new Set<Relation | undefined>();
  private readonly tables: Map<string, Relation>;
  /** Each table's full name by its last part, for statements that count on a search path. */
  private readonly fullNames = new Map<string, string>();
  private readonly variables = new Map<string, string>();
  /** CREATE TABLE statements, which are parsed only if a file is loaded into them. */
  private readonly declarations = new Map<string, string>();

  constructor(private readonly options: ScriptOptions) {
    this.list = new UseList(options.codebase);
    this.tables = options.tables ?? new Map();
    for (const name of this.tables.keys()) this.fullNames.set(withoutSchema(name), name);
  }

  private table(key: string): Relation | undefined {
    const own = this.tables.get(key) ?? this.tables.get(this.fullNames.get(key) ?? key);
    return own ?? this.options.otherTable?.(key);
  }

  private define(key: string, relation: Relation): void {
    this.tables.set(key, relation);
    this.fullNames.set(withoutSchema(key), key);
  }

  private fill(key: string, rows: Relation, listed?: string[], byPosition = true): void {
    const declaration = this.declarations.get(key);
    const declared = declaration ? parse(declaration)?.statements[0]?.CreateTable?.columns : undefined;
    const names = listed ?? (declared?.length ? declared.map(({ name }) => name.value) : undefined);
    // With no names to go by, the table most likely has those of the file.
    const renamed = names ? renamedByPosition(rows, names) : rows;
    const filled = byPosition ? withOrigins(renamed, { direct: false }) : rows;
    this.define(key, unionByName([this.tables.get(key) ?? UNKNOWN_TABLE, filled]));
  }

  private load({ table, columns, path, how }: Load, source: SqlSource): void {
    const rows = this.list.readPath(path.text, source.lineAt(path.offset), how);
    this.fill(tableKey(table), rows, columns, Boolean(how.byPosition));
  }

  /** After an UPDATE, a column may no longer hold the file's values. */
  private overwrite({ table, assignments }: NonNullable<Statement["Update"]>): void {
    const key = keyOf(table.relation.Table?.name ?? []);
    const rows = this.table(key);
    const names = new Set(assignments.map(({ target }) => lastPart(target.ColumnName ?? [])));
    const columns = rows?.columns.map((column) =>
      names.has(column.name.toLowerCase()) ? { ...column, origins: unsure(column.origins) } : column,
    );
    if (rows && columns) this.define(key, { ...rows, columns });
  }

  /** Returns the result of a query, nothing for another statement, and false for one that is not followed. */
  private follow(statement: Statement, trace: Trace): Relation | undefined | false {
    const query = queryOf(statement);
    const { Insert: insert, Query: select } = statement;
    const created = statement.CreateView ?? statement.CreateTable;
    if (!query) {
      if (!(statement.Update ?? statement.Delete ?? statement.Merge)) return false;
      analyseChange(statement, scopeOf(trace));
      if (statement.Update) this.overwrite(statement.Update);
      return undefined;
    }
    const rows = analyseQuery(query, scopeOf(trace));
    const into = select?.body.Select?.into?.name;
    if (created) {
      const names = created.columns.map((column) => column.name);
      this.define(keyOf(created.name), withColumnNames(rows, names, trace));
    } else if (insert) {
      if (insert.by_name) leave(rows);
      else for (const { read, direct } of originsOf(rows)) if (direct) read.byPosition = true;
      const names = insert.columns.length > 0 ? insert.columns.map(keyOf) : undefined;
      this.fill(keyOf(insert.table.TableName ?? []), rows, names, !insert.by_name);
    } else if (into) this.define(keyOf(into), rows);
    else return rows;
    return undefined;
  }

  /** Returns the statement's result, if it is a query. */
  run(text: string, lineAt: SqlSource["lineAt"]): Relation | undefined {
    const [, variable, value = ""] = SETS_VARIABLE.exec(text) ?? [];
    if (variable) this.variables.set(variable.toLowerCase(), value);
    if (variable || NAMES_NO_COLUMN.test(text) || /^insert\s[^()]*(?:\([^()]*\)\s*)?values\b/i.test(text)) return;
    const created = tableKey(unquoted(CREATES.exec(text)?.[1] ?? ""));
    const exported = exportedQuery(text);
    const source: SqlSource = {
      sql: exported ?? text,
      list: this.list,
      dialect: this.options.dialect,
      lineAt,
      table: (name) => {
        const table = this.table(tableKey(name.join(".")));
        this.selected.add(table);
        return table;
      },
      variables: this.variables,
    };
    const load = loadOf(text);
    if (load) return void this.load(load, source);
    if (created && /^\s*\((?![\s\S]*\b(?:select|from|location)\b)/i.test(text.replace(CREATES, ""))) {
      this.declarations.set(created, text);
      return void this.define(created, UNKNOWN_TABLE);
    }

    const names = new Set(Array.from(namesIn(text), (name) => name.text.toLowerCase()));
    const tables = [...names].flatMap((name) => this.table(name) ?? []).filter(isTraced);
    if (tables.length === 0 && !this.options.codebase.mentionsTarget(text) && !/getvariable|[*?][^\s']*'/i.test(text)) {
      return void (created && this.define(created, UNKNOWN_TABLE));
    }
    const parsed = parseSource(source);
    const [statement] = parsed?.statements ?? [];
    const result = parsed && statement && parsed.statements.length === 1 ? this.follow(statement, parsed.trace) : false;
    if (result === false) {
      const guess = guessUses(source, tables);
      if (created) this.define(created, guess);
    } else if (result && exported) leave(result);
    else return result;
    return undefined;
  }
}

/** Finds the reads and uses in SQL of one or more statements. `UNKNOWN` may stand for parts of it. */
export function analyseSqlText(text: string, options: ScriptOptions): ScriptAnalysis {
  const sql = text.replaceAll(UNKNOWN, HOLE);
  const { file } = options;
  const starts = lineStarts(sql);
  const script = new Script(options);
  let output: Relation | undefined;
  for (const { text: statement, offset } of statementsOf(sql)) {
    if (output) leave(output);
    output = script.run(statement, (at) => ({ file, line: 1 + indexAt(starts, offset + at) }));
  }
  if (output && options.standalone) leave(output);
  const { list, selected } = script;
  return { reads: list.reads, uses: list.uses, selected, output };
}
