// The contract's guard. An edit is unsafe unless a rule here says that it is safe, so a new key is guarded from the start.

import { fileOf } from "../formats/names.js";
import { type EffectivePolicy, expectDataset, STRICT } from "../gate/checks/expectation.js";
import { describeChange } from "../gate/checks/format-changed.js";
import { changeOf, checkFor, compare } from "../gate/checks/index.js";
import { type LayoutChange, layoutChanges, newSpelling, spellingsOf } from "../gate/checks/layout-changes.js";
import { seriesOf } from "../gate/discover/templates.js";
import { type Exemption, exemptionsOf } from "../gate/excuses/exemptions.js";
import { byColumnPath, nameKey } from "../model/columns.js";
import { type ContractColumn, type Dataset, LEVELS, type Policy, SEVERITIES } from "../model/contract.js";
import { durationOf } from "../model/duration.js";
import { type Layout, SPELLED_ASPECTS } from "../model/layout.js";
import { naturalOrder } from "../model/order.js";
import type { Change } from "../model/report/change.js";
import type { DriftStatus } from "../model/report/report.js";
import { DEFAULT_NULL_VALUES } from "../model/settings.js";
import { type Column, INT96 } from "../model/types.js";
import { COLUMN_CONSTRAINT_EDITS, DATASET_CONSTRAINT_EDITS } from "../rows/constraints/edits.js";
import { unescapeGlob } from "../support/glob.js";
import { someOf } from "../support/text.js";

/** What the working tree says about a dataset whose contract was edited. */
export interface EditEvidence {
  /** The files that the dataset now covers, in order, and how each stands against the base. `unknown` is a file outside git. */
  files: { path: string; state: "unchanged" | "modified" | "added" | "unknown" }[];
  /** Some of its files are read by position. */
  positional: boolean;
  /** Files that the base's patterns would cover and today's do not. */
  lost: string[];
  /** New `!` patterns that match no file. */
  idleExclusions: string[];
  /** New pins that change what some file reads as. */
  pinsThatMatter: string[];
}

export const NO_EVIDENCE: EditEvidence = {
  files: [],
  positional: false,
  lost: [],
  idleExclusions: [],
  pinsThatMatter: [],
};

export function weakened(setting: string, detail: string, column: string | null = null): Change {
  return changeOf("CONTRACT_WEAKENED", { column_name: column, setting, detail, in_contract: true });
}

interface Edit<T> {
  was: T;
  is: T;
  evidence: EditEvidence;
  run: EffectivePolicy;
}

/** Says why an edit of one key is unsafe, if it is: as a sentence, or as whole findings. */
type Rule<T> = (edit: Edit<T>, key: string) => string | Iterable<Change> | false | undefined;
type Rules<T> = { [Key in keyof T]?: Rule<T> };

const safe = () => undefined;

/** Judges each key that differs. */
function* reviewKeys<T extends object>(rules: Rules<T>, edit: Edit<T>, prefix = "", column?: string): Iterable<Change> {
  for (const key of Object.keys({ ...edit.was, ...edit.is }) as (keyof T & string)[]) {
    if (JSON.stringify(edit.was[key]) === JSON.stringify(edit.is[key])) continue;
    const verdict = (rules[key] ?? (() => `"${prefix}${key}" was changed.`))(edit, key);
    if (typeof verdict === "string") yield weakened(prefix + key, verdict, column);
    else if (verdict) yield* verdict;
  }
}

const COLUMN_RULES: Rules<ContractColumn> = {
  // The comparison of the columns judges these two.
  name: safe,
  type: safe,
  description: safe,
  required: ({ was, is }) => was.required && !is.required && "The column is no longer required.",
  optional: ({ was, is }) => is.optional && !was.optional && "Files may now lack the column.",
  zeroPadded: ({ was, is }) => (was.zeroPadded ?? 0) > (is.zeroPadded ?? 0) && "Shorter codes are now allowed.",
  crs: ({ was }) => was.crs !== undefined && "Its reference system may now be another.",
  fields: ({ was, is }) => was.fields && !is.fields && was.type === is.type && "Its children are no longer checked.",
  ...COLUMN_CONSTRAINT_EDITS,
};

const asDeclared = (columns: ContractColumn[]): Column[] =>
  columns.map(({ name, type, fields }) => ({
    name,
    type,
    nullable: true,
    nulls: "none",
    fields: fields && asDeclared(fields),
  }));

/** Edited columns go through the same comparison as a file's. */
function* columnEdits(edit: Edit<Dataset>, before: ContractColumn[], after: ContractColumn[]): Iterable<Change> {
  const bare = { ...edit.was, columns: before, files: [], partitions: undefined, table: undefined };
  const expected = expectDataset(bare, edit.run);
  expected.policy.newColumns = "allow";
  const schema = { format: "contract", columns: asDeclared(after), positional: edit.evidence.positional };
  const isAddition = ({ severity, displaced_by }: Change): boolean =>
    severity === "additive" || displaced_by !== undefined;
  yield* compare(expected, { path: "", schema }).filter((found) => !isAddition(found));

  const key = (path: string): string => nameKey(path, expected.policy.ignoreCase);
  const now = new Map(Array.from(byColumnPath(after), ([path, column]) => [key(path), column]));
  for (const [path, was] of byColumnPath(before)) {
    const is = now.get(key(path));
    if (!is) continue;
    const isOpened = is.type === "Null" || (is.type === INT96 && was.type.startsWith("Timestamp"));
    if (isOpened && is.type !== was.type) {
      yield changeOf("DATA_TYPE_MUTATION", { column_name: path, expected_type: was.type, actual_type: is.type });
    }
    yield* reviewKeys(COLUMN_RULES, { ...edit, was, is }, "", path);
  }
}

function* lowerLevels({ was, is, run }: Edit<Policy>): Iterable<Change> {
  const levelIn = ({ severity }: Policy, key: string): number => {
    const [id = ""] = key.split(".");
    const levels = { ...run.severity, ...severity };
    return LEVELS.indexOf(levels[key] ?? levels[id] ?? checkFor(id as DriftStatus).severity.file);
  };
  for (const key of Object.keys({ ...was.severity, ...is.severity })) {
    if (levelIn(is, key) > levelIn(was, key)) yield weakened("policy.severity", `${key} now counts for less.`);
  }
}

const POLICY_RULES: Rules<Policy> = {
  newColumns: ({ was }) => was.newColumns === "fail" && "New columns no longer fail.",
  widening({ was, is, run }) {
    const [from, to] = [was.widening ?? run.widening, is.widening ?? run.widening];
    const isStricter = to === from || to === "none" || (from === "delta" && to === "iceberg");
    return !isStricter && `Widening went from "${from}" to "${to}".`;
  },
  severity: lowerLevels,
  consumers: ({ is }) => is.consumers === "here" && "A break that no code here uses no longer fails.",
};

function* ruleEdits({ was: base, is: head }: Edit<Dataset>): Iterable<Change> {
  for (const was of base.rules ?? []) {
    const is = head.rules?.find((rule) => rule.name === was.name);
    const isMilder =
      is && SEVERITIES.indexOf(is.severity ?? "breaking") > SEVERITIES.indexOf(was.severity ?? "breaking");
    const edit = !is
      ? "was removed"
      : is.sql.trim() !== was.sql.trim()
        ? "has different SQL"
        : isMilder && "is less severe";
    if (edit) yield { ...weakened("rules", `The rule "${was.name}" ${edit}.`), rule: was.name };
  }
}

/** Does `now` allow something that neither the old exemption nor the base's own columns did? */
function exemptsMore(now: Exemption, old: Exemption, baseColumns: Map<string, ContractColumn>): boolean {
  const lacks = [...now.without].some((path) => !old.without.has(path) && baseColumns.has(path));
  const keeps = [...now.with].some((path) => !old.with.has(path) && !baseColumns.has(path));
  const holds = [...now.types].some(([path, types]) =>
    types.some((type) => !old.types.get(path)?.includes(type) && baseColumns.get(path)?.type !== type),
  );
  return lacks || keeps || holds;
}

function widerExemption({ was, is, evidence: { files } }: Edit<Dataset>): string | false {
  const known = new Set(was.earlier?.map((entry) => JSON.stringify(entry)));
  const added = (is.earlier ?? []).filter((entry) => !known.has(JSON.stringify(entry)));
  const [now, old] = [exemptionsOf(added), exemptionsOf(was.earlier)];
  const baseColumns = byColumnPath([...was.columns, ...(was.partitions ?? [])]);
  const sheltered = files
    .filter(({ path, state }) => state !== "unchanged" && exemptsMore(now(path), old(path), baseColumns))
    .map(({ path }) => path);
  if (sheltered.length > 0) return `"earlier" exempts new or changed files: ${someOf(sheltered, 3)}.`;
  const paths = new Set(files.map(({ path }) => path));
  const newest = files.at(-1)?.path;
  const isPresent = (pattern: string): boolean => {
    const path = fileOf(unescapeGlob(pattern));
    // A folder may stand for its files, unless it is the one that new files go to.
    const folder = pattern.endsWith("/**") ? path.slice(0, -2) : undefined;
    return folder ? !newest?.startsWith(folder) && files.some((file) => file.path.startsWith(folder)) : paths.has(path);
  };
  const reachesAhead = added.some(({ before, files: listed = [] }) =>
    before === undefined ? !listed.every(isPresent) : files.every(({ path }) => naturalOrder(path, before) < 0),
  );
  return reachesAhead && 'This "earlier" entry would also exempt future files. Limit it to files that exist now.';
}

function newFaults({ was, is, evidence }: Edit<Dataset>): string | false {
  const unchanged = new Set(evidence.files.filter(({ state }) => state === "unchanged").map(({ path }) => path));
  const added = (is.faults ?? []).filter(
    ({ file, kind, count }) =>
      !unchanged.has(file) && !was.faults?.some((old) => old.file === file && old.kind === kind && old.count >= count),
  );
  return (
    added.length > 0 &&
    `"faults" excuses new or changed files: ${someOf(
      added.map(({ file }) => file),
      3,
    )}.`
  );
}

const pin: Rule<Dataset> = ({ was, is, evidence }, key) => {
  const before = was[key as keyof Dataset];
  if (before !== undefined) return `"${key}" is no longer ${JSON.stringify(before)}.`;
  const dropsNames = key === "header" && !is.header && was.columns.some(({ name }) => !/^column_\d+$/.test(name));
  return (dropsNames || evidence.pinsThatMatter.includes(key)) && `The new "${key}" changes how the files are read.`;
};

const leavesOutRows: Rule<Dataset> = (edit, key) => {
  const [was, is] = [edit.was, edit.is].map((dataset) => dataset[key as "dataLine" | "footer"]);
  const isNone = is === (key === "footer" ? 0 : 2);
  return !isNone && is !== undefined && is > (was ?? 0) ? `"${key}" leaves out more rows.` : !isNone && pin(edit, key);
};

/** What an edit of a recorded layout changes, or stops watching. */
function editedAspects(was: Layout, is: Layout): LayoutChange[] {
  const lost = (["delimiter", "encoding", "records", "header"] as const)
    .filter((aspect) => was[aspect] !== undefined && is[aspect] === undefined)
    .map((aspect) => ({ aspect, from: String(was[aspect]), to: "any" }));
  const respelled = SPELLED_ASPECTS.flatMap((aspect) =>
    Object.keys(is.columns ?? {})
      .flatMap((name) => {
        const known = spellingsOf(was, name, aspect);
        const to = newSpelling(known, spellingsOf(is, name, aspect), aspect);
        return to === undefined ? [] : [{ aspect, from: known.join(" and "), to }];
      })
      .slice(0, 1),
  );
  return [...layoutChanges(was, is), ...lost, ...respelled];
}

/** An edited layout is judged as a file written that way would be. A modified file speaks for itself. */
function layoutEdits({ was, is, evidence }: Edit<Dataset>): string | Change[] {
  if (was.layout && !is.layout) return '"layout" was removed, so a change of format would go unnoticed.';
  if (!was.layout || !is.layout || evidence.files.some(({ state }) => state === "modified")) return [];
  return editedAspects(was.layout, is.layout).map((edited) => changeOf("FORMAT_CHANGED", describeChange(edited)));
}

const DATASET_RULES: Rules<Dataset> = {
  description: safe,
  owner: safe,
  runbook: safe,
  // Each waiver is reviewed as the finding that it excuses.
  waivers: safe,
  files({ evidence: { lost, idleExclusions } }) {
    if (lost.length > 0) return `The patterns no longer cover ${someOf(lost, 3)}.`;
    const isFolder = (text: string): boolean => /(^|\/)[^*?.[/]+(\/(\*\*)?)?$/.test(text) && !seriesOf(text).isSeries;
    const ahead = idleExclusions.filter((text) => !isFolder(text));
    if (ahead.length > 0) return `${someOf(ahead, 3)} matches no file yet, and would hide later ones.`;
    const detail = `${someOf(idleExclusions, 3)} leaves out a folder that holds no data yet.`;
    return idleExclusions.length > 0 && [{ ...weakened("files", detail), severity: "notice" }];
  },
  version: ({ was, is }) => (is.version ?? 1) < (was.version ?? 1) && "The version went down.",
  ignoreCase: ({ is, run }) => is.ignoreCase && !run.ignoreCase && '"ignoreCase" was turned on.',
  headerOnly: ({ is }) => is.headerOnly && '"headerOnly" was turned on.',
  ...{
    delimiter: pin,
    quote: pin,
    encoding: pin,
    header: pin,
    dateFormat: pin,
    decimal: pin,
    dataLine: leavesOutRows,
    footer: leavesOutRows,
  },
  layout: layoutEdits,
  nullValues({ was, is }) {
    const old = was.nullValues ?? DEFAULT_NULL_VALUES;
    const added = (is.nullValues ?? DEFAULT_NULL_VALUES).filter((marker) => !old.includes(marker));
    return added.length > 0 && `More values count as null: ${JSON.stringify(added)}.`;
  },
  table: ({ was, is }) => was.table && !is.table && `The files need no longer be a ${was.table} table.`,
  // A key may move from the paths into the files.
  partitions: (edit) => {
    const { was, is } = edit;
    const stored = is.columns.filter(({ name }) => was.partitions?.some((key) => key.name === name));
    return columnEdits({ ...edit, evidence: NO_EVIDENCE }, was.partitions ?? [], [...(is.partitions ?? []), ...stored]);
  },
  columns: (edit) => columnEdits(edit, edit.was.columns, edit.is.columns),
  earlier: widerExemption,
  faults: newFaults,
  policy: (edit) =>
    reviewKeys(POLICY_RULES, { ...edit, was: edit.was.policy ?? {}, is: edit.is.policy ?? {} }, "policy."),
  rules: ruleEdits,
  maxAge({ was: { maxAge: before }, is: { maxAge: after } }) {
    const isLonger = after === undefined || (durationOf(after) ?? 0) > (durationOf(before ?? "") ?? 0);
    return before !== undefined && isLonger && `"maxAge" went from ${before} to ${after ?? "none"}.`;
  },
  maxAgeColumn: ({ was, is }) =>
    was.maxAge !== undefined && is.maxAge !== undefined && "Its age is now told in another way.",
  ...DATASET_CONSTRAINT_EDITS,
};

/** Every edit to a dataset that could hide a break. What the run's policy allows in the data is allowed in an edit too. */
export function unsafeEdits(was: Dataset, is: Dataset | undefined, evidence: EditEvidence, run = STRICT): Change[] {
  const edits = is ? [...reviewKeys(DATASET_RULES, { was, is, evidence, run })] : [changeOf("DROPPED_DATASET")];
  return edits.map((edit) => ({ ...edit, in_contract: true }));
}
