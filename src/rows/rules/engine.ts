import { type ChildProcess, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { GateError } from "../../support/errors.js";
import { sqlText } from "../../support/sql.js";
import { count, grouped } from "../../support/text.js";

type Rows = (string | null)[][];

export interface Setup {
  duckdb: string;
  folder: string;
  settings: Record<string, string>;
  mostBytes: number;
}

export type Answer = { rows: Rows } | { error: string } | { outOfMemory: true };

/** DuckDB refused a statement. The message is its own, and may quote row values. */
export class QueryError extends Error {
  /** Such as `Binder` or `Out of Range`. */
  readonly kind = /^([A-Za-z ]+?) Error:/.exec(this.message)?.[1] ?? "Unknown";
}

const MB = 1024 * 1024;
/** What Node.js and DuckDB take before any data is read. */
const PROCESS_MB = 256;
const SPILL_MB = 20 * 1024;
const MB_PER_THREAD = 128;
const LONGEST_TIMER = 2 ** 31 - 1;
const WORKER = fileURLToPath(new URL("../rules-worker.js", import.meta.url));

/** A DuckDB in a child process that has no environment, no network and no files but those in `folder`. */
export class Engine {
  private child: ChildProcess | undefined;
  private readonly ended: Promise<void>;

  private constructor(
    setup: Setup,
    private readonly memoryMb: number,
  ) {
    const child = spawn(process.execPath, [WORKER, JSON.stringify(setup)], {
      cwd: setup.folder,
      env: {},
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.child = child;
    this.ended = new Promise<unknown>((resolve) => child.on("exit", resolve).on("error", resolve)).then(() => {
      this.child = undefined;
    });
  }

  static async start(duckdb: string, folder: string, memoryMb: number, cores: number): Promise<Engine> {
    const settings = {
      autoinstall_known_extensions: "false",
      autoload_known_extensions: "false",
      allow_persistent_secrets: "false",
      enable_external_file_cache: "false",
      // It moves TRY_CAST into the CSV reader, where a value that does not fit is an error.
      disabled_optimizers: "type_pushdown",
      memory_limit: `${memoryMb}MiB`,
      threads: String(Math.min(cores, Math.ceil(memoryMb / MB_PER_THREAD))),
      temp_directory: `${folder}/spill`,
      max_temp_directory_size: `${SPILL_MB}MiB`,
    };
    const engine = new Engine({ duckdb, folder, settings, mostBytes: (memoryMb + PROCESS_MB) * MB }, memoryMb);
    try {
      await engine.query(
        `SET TimeZone = 'UTC'; SET allowed_directories = [${sqlText(`${folder}/`)}];
         SET enable_external_access = false; SET lock_configuration = true`,
      );
      return engine;
    } catch (error) {
      await engine.stop();
      throw error;
    }
  }

  get isRunning(): boolean {
    return this.child !== undefined;
  }

  /** Calls must not overlap. */
  async query(sql: string): Promise<Rows> {
    const answer = await this.ask(sql);
    if (answer && "rows" in answer) return answer.rows;
    const refusal = answer && "error" in answer ? new QueryError(answer.error) : undefined;
    if (refusal && !["Out of Memory", "FATAL", "INTERNAL"].includes(refusal.kind)) throw refusal;
    await this.stop();
    if (refusal && refusal.kind !== "Out of Memory") throw refusal;
    throw new GateError(
      answer
        ? `It needs more than ${grouped(this.memoryMb)} MB of memory. Simplify the rule, or raise rule-memory.`
        : "DuckDB's process stopped without an answer. Check that the machine has enough memory, and that DuckDB supports its system.",
    );
  }

  /** Stops the engine if the work takes too long. */
  async within<T>(seconds: number, work: () => Promise<T>): Promise<T> {
    let isLate = false;
    const giveUp = () => {
      isLate = true;
      void this.stop();
    };
    const timer = setTimeout(giveUp, Math.min(seconds * 1000, LONGEST_TIMER));
    try {
      return await work();
    } catch (error) {
      if (!isLate) throw error;
      throw new GateError(`It took more than ${count(seconds, "second")}. Simplify the rule, or raise rule-timeout.`);
    } finally {
      clearTimeout(timer);
    }
  }

  stop(): Promise<void> {
    this.child?.kill("SIGKILL");
    return this.ended;
  }

  private ask(sql: string): Promise<Answer | undefined> {
    const child = this.child;
    return new Promise((resolve) => {
      if (!child) return resolve(undefined);
      const settle = (answer?: Answer) => {
        child.off("message", settle).off("exit", fail);
        resolve(answer);
      };
      const fail = () => settle();
      child.on("message", settle).on("exit", fail);
      child.send(sql, (error) => error && fail());
    });
  }
}
