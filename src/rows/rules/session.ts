import { GateError } from "../../support/errors.js";
import { contractList, type RuleColumns, selectList } from "./columns.js";
import { parseRule, type Statement, type Usage, usageOf } from "./confine.js";
import { type Engine, QueryError } from "./engine.js";
import { fingerprintsOf } from "./fingerprints.js";
import { exportFlagged, sampleOf } from "./flagged.js";
import { columnsOf, linesOf, locate } from "./lines.js";
import { canScreen, defineGroup, screen } from "./screen.js";
import { NUMBER_WIDTHS, type NumberWidth } from "./sql-types.js";
import type { StagedGroup } from "./staged-group.js";

export interface RuleSettings {
  seconds: number;
  /** Row values may be shown. */
  sample: boolean | undefined;
  /** Where the flagged rows go, in the engine's folder. */
  draft: string;
}

/** The rows that a rule or a constraint flags in one file. */
export interface Flagged {
  count: number;
  fingerprints: string[];
  line?: number;
  sample?: string;
}

/** Stages the file again with all its columns: only the rows on these lines, or else every row. */
type Restage = (lines?: Float64Array) => Promise<StagedGroup>;

/** Past this many flagged rows, picking them out saves little. */
const MOST_PICKED = 100_000;

/** Errors of these kinds arise before any row is read, so they cannot quote one. */
const BINDING = ["Binder", "Catalog", "Parser"];
const OVERFLOW = /Overflow|out of range|Could not (cast value|convert string .* to DECIMAL)/i;

/** Runs rules on one engine. Like files are staged at the same path, so they share a view and cost one statement a rule. */
export class Session {
  private readonly parsed = new Map<string, { statement: Statement; usage: Usage }>();
  /** A view reads only the columns that a rule uses. A table has row ids, which lead to lines. */
  private data: { kind: "VIEW" | "TABLE"; select: string; shape?: string } | undefined;
  private holdsRows = false;

  constructor(
    readonly engine: Engine,
    private readonly settings: RuleSettings,
  ) {}

  /** For each rule that can run on a whole group, the files that it flags. The others must be run file by file. */
  async *screen(sqls: string[], group: StagedGroup): AsyncIterable<[sql: string, files: Set<number>]> {
    const { engine, settings } = this;
    let isDefined = false;
    for (const sql of sqls) {
      try {
        const { statement } = await this.parse(sql);
        if (!canScreen(statement)) continue;
        if (!isDefined) await defineGroup(engine, group);
        isDefined = true;
        yield [sql, await engine.within(settings.seconds, () => screen(engine, statement, group.members.length))];
      } catch (error) {
        // The run on one file meets the same fault, and explains it.
        if (!(error instanceof QueryError || error instanceof GateError)) throw error;
      }
    }
  }

  /** Nothing if the rule returns no row of the one file that is staged. */
  async run(sql: string, subject: StagedGroup, restage: Restage): Promise<Flagged | { lacks: string } | undefined> {
    const { engine, settings } = this;
    const { statement, usage } = await this.parse(sql);
    for (const [name, ambiguity] of subject.ambiguities) {
      if (usage.isIndirect || usage.names.has(name)) throw new GateError(ambiguity);
    }
    const { isPartial } = subject.staged;
    if (isPartial && usage.unnamedColumns === "used") return this.run(sql, await restage(), restage);
    try {
      const { count, width } = await this.count(sql, subject, usage);
      if (count === 0) return undefined;
      this.holdsRows = true;
      if (isPartial && usage.unnamedColumns === "shown") {
        const isFew = count <= MOST_PICKED && width === "exact";
        const lines = isFew
          ? await engine.within(settings.seconds, () => linesOf(engine, statement, subject.layout, subject.staged))
          : undefined;
        const picked = lines && (await this.run(sql, await restage(lines), restage));
        return picked && "count" in picked && picked.count === count ? picked : this.run(sql, await restage(), restage);
      }
      const names = (await columnsOf(engine, "flagged")).map(({ name }) => name);
      const fingerprints = await engine.within(settings.seconds, () => fingerprintsOf(engine, names, count));
      let line: number | undefined;
      if (subject.staged.lines) {
        await this.define("TABLE", subject, width);
        await engine.query(`CREATE OR REPLACE TABLE lines AS ${subject.staged.lines}`);
        line = await engine.within(2 * settings.seconds, () => locate(engine, statement, count));
      }
      await engine.within(settings.seconds, () => exportFlagged(engine, settings.draft));
      return { count, fingerprints, line, sample: settings.sample ? await sampleOf(engine) : undefined };
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      const lacks = error.kind === "Binder" ? subject.unusable.find((name) => usage.names.has(name)) : undefined;
      if (!lacks) throw explain(error, settings.sample);
      await this.bindToContract(sql, subject.layout);
      return { lacks };
    }
  }

  /** Must follow each file: it frees the memory, and leaves no rows for the next file's rules to read. */
  async clear(): Promise<void> {
    if (!this.holdsRows || !this.engine.isRunning) return;
    const tables = ["lines", "traced", "flagged"];
    if (this.data?.kind === "TABLE") {
      tables.push("data");
      this.data = undefined;
    }
    this.holdsRows = false;
    await this.engine.query(tables.map((name) => `DROP TABLE IF EXISTS ${name}`).join("; "));
  }

  private async parse(sql: string) {
    const known = this.parsed.get(sql);
    if (known) return known;
    const statement = await this.engine.within(this.settings.seconds, () => parseRule(this.engine, sql));
    const parsed = { statement, usage: usageOf(statement) };
    this.parsed.set(sql, parsed);
    return parsed;
  }

  private async count(
    sql: string,
    subject: StagedGroup,
    usage: Usage,
    [width = "float", ...wider]: readonly NumberWidth[] = NUMBER_WIDTHS,
  ): Promise<{ count: number; width: NumberWidth }> {
    const { engine, settings } = this;
    await this.define(usage.names.has("rowid") ? "TABLE" : "VIEW", subject, width);
    try {
      const [row] = await engine.within(settings.seconds, () =>
        engine.query(`CREATE OR REPLACE TABLE flagged AS ${sql}`),
      );
      return { count: Number(row?.[0]), width };
    } catch (error) {
      if (!(error instanceof QueryError && OVERFLOW.test(error.message)) || wider.length === 0) throw error;
      return this.count(sql, subject, usage, wider);
    }
  }

  private async define(kind: "VIEW" | "TABLE", { layout, staged }: StagedGroup, width: NumberWidth): Promise<void> {
    const select = `SELECT ${selectList(layout, staged, width)} FROM ${staged.from}`;
    const shape = staged.isText ? undefined : JSON.stringify(layout.schema.columns, ["name", "type", "fields"]);
    const { data } = this;
    if (data?.select === select && data.shape === shape && (data.kind === kind || data.kind === "TABLE")) return;
    this.holdsRows ||= kind === "TABLE";
    await this.replaceData({ kind, select, shape });
  }

  private async replaceData(data: NonNullable<Session["data"]>): Promise<void> {
    const old = this.data;
    this.data = undefined;
    if (old) await this.engine.query(`DROP ${old.kind} data`);
    await this.engine.query(`CREATE ${data.kind} data AS ${data.select}`);
    this.data = data;
  }

  /** A missing column excuses only a rule that is sound, or it would hide a typo. */
  private async bindToContract(sql: string, layout: RuleColumns): Promise<void> {
    const { engine, settings } = this;
    this.holdsRows = true;
    await this.replaceData({ kind: "TABLE", select: `SELECT ${contractList(layout)} LIMIT 0` });
    try {
      await engine.within(settings.seconds, () => engine.query(`DESCRIBE ${sql}`));
    } catch (error) {
      throw error instanceof QueryError ? explain(error, settings.sample) : error;
    }
  }
}

function explain(error: QueryError, showsValues: boolean | undefined): GateError {
  if (!showsValues && !BINDING.includes(error.kind)) {
    return new GateError(
      `DuckDB stopped on the file's rows (${error.kind} Error). Its message may quote a value: turn on sample to see it.`,
    );
  }
  const [quoted = ""] = error.message.split("\n\nLINE ");
  const cause = quoted.replace(/\s+/g, " ").replace(/[.! ]*$/, "");
  return new GateError(`${cause}${cause.endsWith("?") ? "" : "."} Fix the rule's SQL.`);
}
