import type { Policy } from "../../model/contract.js";
import type { ValueMode } from "../../model/profile.js";
import type { TextSettings } from "../../model/settings.js";
import type { RowOptions } from "../../rows/diff/options.js";
import type { RuleOptions } from "../../rows/rules/sandbox.js";
import type { Context } from "../../support/context.js";
import type { EffectivePolicy } from "../checks/expectation.js";
import { TableReader } from "./read.js";
import type { RuleRunner } from "./run-rules.js";

/** All that the engine knows of a command's options. */
export interface Settings {
  policy: EffectivePolicy;
  /** Pins for text files. A dataset's own win. */
  text: TextSettings;
  /** Drift that the baseline already had counts too. */
  failOnExisting: boolean;
  values: ValueMode;
  rowOptions: RowOptions;
  /** The code is searched for what depends on a change. */
  impact: boolean;
  /** Who reads the data. Unset, it is inferred. */
  consumers?: Policy["consumers"];
  /** The run is `accept` or `update`. */
  writesWaivers?: boolean;
  rules: RuleOptions;
  /** For Git LFS. */
  token?: string | undefined;
}

/** What the jobs of one command share. Close it when they are done. */
export class Run {
  readonly reader: TableReader;
  private ruleRunner: Promise<RuleRunner> | undefined;

  constructor(
    readonly settings: Settings,
    readonly context: Context,
  ) {
    this.reader = new TableReader(settings, context);
  }

  /** DuckDB starts only for a dataset that needs it. */
  rules(): Promise<RuleRunner> {
    this.ruleRunner ??= import("./run-rules.js").then(({ createRuleRunner }) =>
      createRuleRunner(this.settings.rules, this.context),
    );
    return this.ruleRunner;
  }

  async close(): Promise<void> {
    await (await this.ruleRunner?.catch(() => undefined))?.close();
    this.ruleRunner = undefined;
    await this.reader.databases.close();
  }
}
