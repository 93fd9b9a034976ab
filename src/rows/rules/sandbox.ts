import { availableParallelism } from "node:os";
import { join } from "node:path";
import { once } from "../../support/collections.js";
import type { Context } from "../../support/context.js";
import { BadFileError, GateError, StorageError, UsageError } from "../../support/errors.js";
import { TemporaryFolder } from "../../support/temporary.js";
import { findDuckdb } from "./duckdb.js";
import { Engine, QueryError } from "./engine.js";
import { FlaggedFile } from "./flagged.js";

export interface RuleOptions {
  flaggedRowsDir: string;
  sample: boolean | undefined;
  ruleTimeout: number;
  ruleMemory: number;
  dryRun?: boolean;
}

const LEAST_MEMORY_MB = 32;

/** A temporary folder, and a DuckDB that can reach nothing else. Both are made on first use. */
export class Sandbox {
  private readonly find = once(() => findDuckdb(this.context.env, (text) => this.context.log("note", text)));
  private running: Engine | undefined;
  private starting: Promise<Engine> | undefined;
  private folder: TemporaryFolder | undefined;

  constructor(
    readonly options: RuleOptions,
    private readonly context: Context,
  ) {
    if (options.ruleTimeout < 1) throw new UsageError("rule-timeout must be at least 1 second.");
    if (options.ruleMemory < LEAST_MEMORY_MB)
      throw new UsageError(`rule-memory must be at least ${LEAST_MEMORY_MB} MB.`);
  }

  /** A statement that passes a limit takes its engine with it, so this may start another. */
  async engine(): Promise<Engine> {
    if (this.running?.isRunning) return this.running;
    this.starting ??= this.start().finally(() => {
      this.starting = undefined;
    });
    return this.starting;
  }

  private async start(): Promise<Engine> {
    const { ruleMemory } = this.options;
    this.running = await Engine.start(await this.find(), this.path(""), ruleMemory, availableParallelism());
    return this.running;
  }

  /** Has DuckDB start in its own process while this one reads. If it cannot, the first statement says why. */
  async prepare(): Promise<void> {
    this.engine().catch(() => {});
    await this.find().catch(() => {});
  }

  path(name: string): string {
    this.folder ??= new TemporaryFolder("rules", this.context.env);
    return join(this.folder.path, name);
  }

  /** Where flagged rows are written until they are kept. */
  get draft(): string {
    return this.path("flagged.csv");
  }

  /** Moves the draft to `flagged-rows-dir`, and gives its path as the report shows it. */
  keepDraft(name: string): string {
    const file = new FlaggedFile(name, { ...this.options, cwd: this.context.cwd });
    file.copy(this.draft);
    return file.keep();
  }

  async close(): Promise<void> {
    await this.starting?.catch(() => {});
    await this.running?.stop();
    this.folder?.remove();
  }
}

/** Why a statement could not run. A fault of the file or of its storage is thrown on, and keeps its class. */
export function reasonFor(error: unknown): string {
  if (error instanceof QueryError)
    return `DuckDB stopped on the rows (${error.kind} Error). Check that the file is whole, or simplify the rule.`;
  if (!(error instanceof GateError) || error instanceof StorageError || error instanceof BadFileError) throw error;
  return error.message;
}
