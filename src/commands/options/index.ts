import { coreOptions, textOptions } from "./core.js";
import type { Declarations, Parsed } from "./declare.js";
import { githubOptions } from "./github.js";
import { intakeOptions, sharedWithQuarantine } from "./intake.js";
import { notifyOptions } from "./notify.js";
import { rulesOptions } from "./rules.js";

/** In the order, and under the headings, that the help and the docs use. */
const groups: Record<string, Declarations> = {
  General: coreOptions,
  "Text files": textOptions,
  "Pull requests": githubOptions,
  "Row rules": rulesOptions,
  Intake: intakeOptions,
  "Alerts and tickets": notifyOptions,
};

export const OPTION_GROUPS: Record<string, Declarations> = Object.fromEntries(
  Object.entries(groups).map(([heading, options]) => [heading, sharedWithQuarantine(options)]),
);

const all = { ...coreOptions, ...textOptions, ...githubOptions, ...rulesOptions, ...intakeOptions, ...notifyOptions };

export const OPTIONS: Declarations = sharedWithQuarantine(all);

export type Options = Parsed<typeof all> & {
  /** Set by the `--schema-drift` alias. */
  firstTableOnly?: boolean;
};

/** `fail-on` for `failOn`. */
export const nameOf = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
