// Finds the edits that make code follow renamed columns. Each edit is proved by searching the edited code.

import { isProven, type UsedBy } from "../../model/report/uses.js";
import { groupBy, obtain } from "../../support/collections.js";
import { escapeRegExp } from "../../support/glob.js";
import type { Sources } from "../codebase.js";
import { lineOf, type Target, type Use } from "../language.js";
import { search } from "../search.js";
import { type Edit, isSafeName, isSelectItem, type Occurrence, rewrite } from "./spelling.js";

export interface Rename {
  target: Target;
  /** The column's paths, such as `address.town` and `address.city`. */
  from: string;
  to: string;
}

export interface Rewritten {
  /** The new text of each file that changes. Its lines stay where they were. */
  texts: Map<string, string>;
  /** For each rename: the lines that were changed, and those that may still need the old name. */
  outcomes: { rename: Rename; changed: UsedBy[]; left: UsedBy[] }[];
}

/** The files of a repository, with edits on top. */
class Draft implements Sources {
  private readonly split = new Map<string, string[]>();
  readonly files: readonly string[];

  constructor(
    private readonly code: Sources,
    readonly texts = new Map<string, string>(),
  ) {
    this.files = code.files;
  }

  text = (file: string): string | undefined => this.texts.get(file) ?? this.code.text(file);

  lines(file: string): string[] {
    return obtain(this.split, file, () => this.text(file)?.split("\n") ?? []);
  }

  with(edits: Edit[]): Draft {
    const texts = new Map(this.texts);
    for (const [file, own] of groupBy(edits, (edit) => edit.file)) {
      const lines = [...this.lines(file)];
      for (const { line, start, end, text } of own.sort((a, b) => b.start - a.start)) {
        const old = lines[line - 1] ?? "";
        lines[line - 1] = old.slice(0, start) + text + old.slice(end);
      }
      texts.set(file, lines.join("\n"));
    }
    return new Draft(this.code, texts);
  }
}

/** An occurrence of a rename's old name, on a line that is proven to use it. */
interface Candidate extends Occurrence {
  rename: Rename;
  /** The search gave its very place. */
  isExact: boolean;
}

/** Of `address.town` and `address.city`, code spells only the last part. */
function parentOf({ from, to, target }: Rename): string {
  const parent = from.slice(0, from.lastIndexOf(".") + 1);
  return to.startsWith(parent) && target.columns.includes(parent.replace(/[.[].*/s, "")) ? parent : "";
}

const placeOf = (occurrence: Occurrence): string => `${occurrence.start}:${lineOf(occurrence)}`;

/** The lines that name each column, with `extra` columns added to every target. */
async function usesIn(draft: Draft, renames: Rename[], extra: string[] = []) {
  const targets = [...new Set(renames.map(({ target }) => target))].map((target) => ({
    ...target,
    columns: [...target.columns, ...extra],
  }));
  const { reads, uses } = await search(draft, targets);
  const naming = [...uses.values()]
    .flat()
    .filter(({ indirect, needs }) => !indirect && !needs?.some(({ kind }) => kind === "position"));
  const byColumn = groupBy(naming, ({ target, column }) => `${target}\0${column}`);
  return { reads, of: ({ target }: Rename, column: string): Use[] => byColumn.get(`${target.name}\0${column}`) ?? [] };
}

type Uses = Awaited<ReturnType<typeof usesIn>>;

function candidatesOf(rename: Rename, uses: Use[], draft: Draft): Candidate[] {
  const name = rename.from.slice(parentOf(rename).length);
  const word = new RegExp(String.raw`(?<![\p{L}\p{N}_])${escapeRegExp(name)}(?![\p{L}\p{N}_])`, "giu");
  return [...groupBy(uses.filter(isProven), lineOf).values()].flatMap((onLine) => {
    const [{ file, line }] = onLine as [Use];
    const starts = onLine.map(({ start }) => start);
    return Array.from((draft.lines(file)[line - 1] ?? "").matchAll(word), ({ index: start, 0: written }) => {
      const isExact = starts.includes(start);
      return { rename, file, line, start, end: start + written.length, isExact, isEmbedded: !isExact };
    }).filter((candidate) => candidate.isExact || starts.includes(undefined));
  });
}

/**
 * Where the search knows only the line, as in SQL, each occurrence is given a name of its own, and the file a column of
 * that name. The occurrence is a use if the search then finds that column used.
 */
async function provenAmong(candidates: Candidate[], draft: Draft): Promise<Candidate[]> {
  const inexact = candidates.filter((candidate) => !candidate.isExact);
  if (inexact.length === 0) return candidates;
  const places = [...new Map(inexact.map((each) => [placeOf(each), each])).values()];
  // Each mark is a column more to follow, so every line starts again from the first.
  const marks = new Map(
    [...groupBy(places, lineOf).values()].flatMap((onLine) =>
      onLine.map((each, at) => [placeOf(each), `driftgate_mark_${at}`]),
    ),
  );
  const edits = places.flatMap(
    (each) => rewrite(each, draft.lines(each.file), marks.get(placeOf(each)) ?? "", '"') ?? [],
  );
  const renames = [...new Set(candidates.map(({ rename }) => rename))];
  const uses = await usesIn(draft.with(edits), renames, [...new Set(marks.values())]);
  const isUsed = (each: Candidate) =>
    uses.of(each.rename, marks.get(placeOf(each)) ?? "").some((use) => isProven(use) && lineOf(use) === lineOf(each));
  return candidates.filter((each) => each.isExact || isUsed(each));
}

/** BigQuery and Spark take double quotes for a string. */
function sqlQuoteFor(file: string, draft: Draft): string {
  const profiles = draft.files.filter((each) => /(^|\/)profiles\.yml$/.test(each)).map(draft.text);
  const takesBackticks = /\.(sql|ya?ml)$/i.test(file)
    ? /type:\s*["']?(bigquery|spark|databricks)/.test(profiles.join()) || /`[\w.-]+`/.test(draft.text(file) ?? "")
    : /\bspark\b/.test(draft.text(file) ?? "");
  return takesBackticks ? "`" : '"';
}

export interface Limits {
  /** False for a file whose encoding cannot hold the name. */
  mayWrite(file: string, name: string): boolean;
  /** Other data files that still have one of the old names. */
  unchanged: Target[];
}

/** One string may stand for several that are spelled alike, and the next shows only once it has been rewritten. */
const MOST_ROUNDS = 5;

class Rewriter {
  private readonly changed = new Map<Rename, UsedBy[]>();
  private readonly refused = new Map<Rename, UsedBy[]>();
  private readonly quotes = new Map<string, string>();
  private uses: Uses;

  constructor(
    private draft: Draft,
    private readonly renames: Rename[],
    private readonly atFirst: Uses,
    private readonly mayEdit: (candidate: Candidate, name: string) => boolean,
  ) {
    this.uses = atFirst;
  }

  private planned(proven: Candidate[]): { rename: Rename; edit: Edit }[] {
    return [...groupBy(proven, placeOf).values()].flatMap((sharing) => {
      const [first] = sharing as [Candidate];
      const { file, rename } = first;
      const name = rename.to.slice(parentOf(rename).length);
      // One line may read two files, whose columns went different ways.
      const isSure =
        sharing.every((each) => each.rename.to === rename.to) && isSafeName(name) && this.mayEdit(first, name);
      const quote = obtain(this.quotes, file, () => sqlQuoteFor(file, this.draft));
      const edit = isSure && rewrite(first, this.draft.lines(file), name, quote);
      return edit ? sharing.map((each) => ({ rename: each.rename, edit })) : [];
    });
  }

  /** Makes the edits after which their lines are proven to use the new name, and gives those lines. */
  private async apply(planned: { rename: Rename; edit: Edit }[]): Promise<Set<string>> {
    if (planned.length === 0) return new Set();
    const draft = this.draft.with([...new Set(planned.map(({ edit }) => edit))]);
    const uses = await usesIn(draft, this.renames);
    const using = new Map(
      this.renames.map((each) => [each, new Set(uses.of(each, each.to).filter(isProven).map(lineOf))]),
    );
    const held = planned.filter(({ rename, edit }) => using.get(rename)?.has(lineOf(edit)));
    if (held.length < planned.length) return this.apply(held);
    for (const { rename, edit } of held) obtain(this.changed, rename, () => []).push({ ...edit, certainty: "proven" });
    [this.draft, this.uses] = [draft, uses];
    return new Set(held.map(({ edit }) => lineOf(edit)));
  }

  /** False if it changed nothing. */
  private async round(isSelectList: boolean, isFirst: boolean): Promise<boolean> {
    const { draft } = this;
    const candidates = this.renames
      .flatMap((rename) => {
        // After `city as town`, the search may take the `town` of the query's `where` for the alias. Few databases do.
        const inSql = isFirst ? this.atFirst.of(rename, rename.from).filter(({ start }) => start === undefined) : [];
        return candidatesOf(rename, [...this.uses.of(rename, rename.from), ...inSql], draft);
      })
      .filter((each) => isSelectItem(each, draft.lines(each.file)) === isSelectList && (isFirst || each.isExact));
    const done = await this.apply(this.planned(await provenAmong(candidates, draft)));
    // A line that an edit above it has cut off from the file no longer shows as a use, yet still has the old name.
    for (const each of candidates)
      if (each.isExact && !done.has(lineOf(each)))
        obtain(this.refused, each.rename, () => []).push({ ...each, certainty: "proven" });
    return done.size > 0;
  }

  /** Lines that are not proven to be uses: the old name in quotes in an edited file, and readers that were lost sight of. */
  private suspects(rename: Rename): UsedBy[] {
    const { draft } = this;
    const edited = new Set(this.changed.get(rename)?.map(({ file }) => file));
    const quoted = new RegExp(String.raw`(["'\x60])${escapeRegExp(rename.from)}\\?\1`);
    const lines = [...edited]
      .filter((file) => !/\.(sql|ya?ml)$/i.test(file))
      .flatMap((file) => draft.lines(file).flatMap((text, at) => (quoted.test(text) ? [{ file, line: at + 1 }] : [])));
    const lost = (this.uses.reads.get(rename.target.name) ?? []).filter(
      ({ followed, file }) => !followed && !edited.has(file) && draft.text(file)?.includes(rename.from),
    );
    return [...lines, ...lost].map(({ file, line }) => ({ file, line, certainty: "possible" }));
  }

  async run(): Promise<Rewritten> {
    // A select list goes first. It keeps the old name for its result, so the code after it need not change.
    await this.round(true, true);
    for (let round = 0; round < MOST_ROUNDS && (await this.round(false, round === 0)); round++);
    const outcomes = this.renames.map((rename) => ({
      rename,
      changed: this.changed.get(rename) ?? [],
      left: [...this.uses.of(rename, rename.from), ...(this.refused.get(rename) ?? []), ...this.suspects(rename)],
    }));
    return { texts: this.draft.texts, outcomes };
  }
}

export async function rewritten(code: Sources, renames: Rename[], { mayWrite, unchanged }: Limits): Promise<Rewritten> {
  const draft = new Draft(code);
  // A helper that is also given another file's rows must keep the name for those.
  const others = unchanged.length > 0 ? [...(await search(draft, unchanged)).uses.values()].flat() : [];
  const shared = groupBy(
    others.filter((use) => isProven(use) && !use.indirect && use.start !== undefined),
    (use) => `${use.start}:${lineOf(use)}`,
  );
  const mayEdit = (candidate: Candidate, name: string) =>
    !shared.has(placeOf(candidate)) && mayWrite(candidate.file, name);
  return new Rewriter(draft, renames, await usesIn(draft, renames), mayEdit).run();
}
