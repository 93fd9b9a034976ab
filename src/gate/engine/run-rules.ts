import { setTimeout as sleep } from "node:timers/promises";
import type { Rule } from "../../model/contract.js";
import { flaggedName } from "../../rows/rules/flagged.js";
import { type RuleOptions, reasonFor, Sandbox } from "../../rows/rules/sandbox.js";
import { type Flagged, Session } from "../../rows/rules/session.js";
import {
  forEachGroup,
  type Member,
  memberOf,
  namedInRules,
  type StagedGroup,
  stage,
  stageLines,
} from "../../rows/rules/staged-group.js";
import type { RuleTable } from "../../rows/rules/table.js";
import type { Context } from "../../support/context.js";

export type { RuleTable };

export interface RuleResults {
  violations: (Flagged & { rule: Rule; flaggedFile: string })[];
  failures: { rule?: Rule; reason: string }[];
}

export interface RuleRunner {
  /**
   * Throws where the file itself cannot be read, as its reader does. Calls that wait at the same time are grouped, so
   * many small files go fastest when they are all asked for at once.
   */
  run(table: RuleTable): Promise<RuleResults>;
  /** Call it before reading a file that has rules. */
  prepare(): Promise<void>;
  close(): Promise<void>;
}

export function createRuleRunner(options: RuleOptions, context: Context): RuleRunner {
  return new Runner(new Sandbox(options, context), context);
}

/** A group starts once no file has joined it for this long. Callers bound how many wait. */
const QUIET_MS = 5;

interface Caller {
  resolve(results: RuleResults): void;
  reject(error: unknown): void;
}

class Runner implements RuleRunner {
  /** Groups take turns: DuckDB uses every core for one, and the memory limit then holds for the whole run. */
  private turn: Promise<void> = Promise.resolve();
  private waiting = new Map<RuleTable, Caller>();
  private session: Session | undefined;
  private readonly skips = new Set<string>();

  constructor(
    private readonly sandbox: Sandbox,
    private readonly context: Context,
  ) {}

  run(table: RuleTable): Promise<RuleResults> {
    if (this.waiting.size === 0) this.turn = this.turn.then(() => this.runWaiting());
    return new Promise((resolve, reject) => this.waiting.set(table, { resolve, reject }));
  }

  prepare(): Promise<void> {
    return this.sandbox.prepare();
  }

  async close(): Promise<void> {
    await this.turn;
    await this.sandbox.close();
  }

  private async runWaiting(): Promise<void> {
    for (let before = 0; before < this.waiting.size; await sleep(QUIET_MS)) before = this.waiting.size;
    const callers = this.waiting;
    this.waiting = new Map();
    const outcomes = new Map<RuleTable, RuleResults | { error: unknown }>();
    const failed = (table: RuleTable, error: unknown) => outcomes.set(table, { error });
    const use = async (group: StagedGroup): Promise<void> => {
      const suspects = await this.suspectsIn(group);
      for (const [at, member] of group.members.entries()) {
        const rules = suspects(member, at);
        const alone = async () => (group.members.length > 1 ? stage(this.sandbox, [member]) : group);
        outcomes.set(member.table, await this.runAlone(member.table, rules, alone).catch((error) => ({ error })));
      }
    };
    await forEachGroup(this.sandbox, [...callers.keys()], use, failed, namedInRules).catch((error) => {
      for (const table of callers.keys()) failed(table, error);
    });
    // Callers go on together, so that their next files make a group too.
    for (const [table, { resolve, reject }] of callers) {
      const outcome = outcomes.get(table) ?? { error: new Error("A file was left out of every group.") };
      try {
        resolve("error" in outcome ? { violations: [], failures: [{ reason: reasonFor(outcome.error) }] } : outcome);
      } catch (error) {
        reject(error);
      }
    }
  }

  /** Gives, for each file of a group, the rules that it is not yet known to pass. */
  private async suspectsIn(group: StagedGroup): Promise<(member: Member, at: number) => Rule[]> {
    const flagged = new Map<string, Set<number>>();
    if (group.members.length > 1) {
      const sqls = new Set(group.members.flatMap(({ table }) => table.dataset.rules?.map(({ sql }) => sql) ?? []));
      const session = await this.start();
      for await (const [sql, files] of session.screen([...sqls], group)) flagged.set(sql, files);
    }
    return ({ table }, at) => (table.dataset.rules ?? []).filter(({ sql }) => flagged.get(sql)?.has(at) ?? true);
  }

  private async runAlone(table: RuleTable, rules: Rule[], staging: () => Promise<StagedGroup>): Promise<RuleResults> {
    const results: RuleResults = { violations: [], failures: [] };
    if (rules.length === 0) return results;
    let subject = await staging();
    const restage = async (lines?: Float64Array): Promise<StagedGroup> => {
      if (lines) return stageLines(this.sandbox, memberOf(table), lines);
      subject = await stage(this.sandbox, [memberOf(table)]);
      return subject;
    };
    try {
      for (const rule of rules) {
        const session = await this.start();
        try {
          const verdict = await session.run(rule.sql, subject, restage);
          if (verdict && "lacks" in verdict) this.noteSkip(table, rule, verdict.lacks);
          else if (verdict) {
            const flaggedFile = this.sandbox.keepDraft(flaggedName(table.datasetName, table.path, rule));
            results.violations.push({ rule, ...verdict, flaggedFile });
          }
        } catch (error) {
          results.failures.push({ rule, reason: reasonFor(error) });
        }
      }
    } finally {
      await this.session?.clear();
    }
    return results;
  }

  private noteSkip({ datasetName }: RuleTable, rule: Rule, column: string): void {
    const note = `${datasetName}: the rule "${rule.name}" was skipped for files without a usable ${column} column.`;
    if (!this.skips.has(note)) this.context.log("note", note);
    this.skips.add(note);
  }

  private async start(): Promise<Session> {
    const { options, draft } = this.sandbox;
    const engine = await this.sandbox.engine();
    if (this.session?.engine !== engine)
      this.session = new Session(engine, { seconds: options.ruleTimeout, sample: options.sample, draft });
    return this.session;
  }
}
