// The pattern rules of @actions/glob, which is too slow on big trees, cannot match remote keys and prints to stdout.
// test/doors/glob.test.ts holds the two to the same answers.

const ANY_DEPTH = "**";
type Segment = RegExp | typeof ANY_DEPTH;

const TOKEN = /\\.|\[[!^]?\]?[^\]]*\]|./gsu;
export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
const tokensOf = (segment: string): string[] => segment.match(TOKEN) ?? [];

/** The character that a token stands for, unless it is a wildcard. `[*]` is how a pattern spells a plain `*`. */
function literalOf(token: string): string | undefined {
  if (token === "*" || token === "?") return undefined;
  if (token.length > 1 && token.startsWith("\\")) return token.slice(1);
  if (token.length > 2 && token.startsWith("["))
    return token.length === 3 && !/[!^]/.test(token) ? token[1] : undefined;
  return token;
}

function sourceOf(token: string): string {
  const literal = literalOf(token);
  if (literal !== undefined) return escapeRegExp(literal);
  if (token === "?") return ".";
  const members = token.slice(1, -1).replace(/^[!^]/, "");
  const ranges = Array.from(members.matchAll(/(.)(?:-(.))?/gsu), ([, from = "", to = from]) =>
    from <= to ? [from, to].map((end) => `\\u{${end.codePointAt(0)?.toString(16)}}`).join("-") : "",
  );
  return `[${/^\[[!^]/.test(token) ? "^" : ""}${ranges.join("")}]`;
}

/** Each `*` but the last takes its shortest match for good, so no pattern can make matching slow. */
export function segmentPattern(segment: string): RegExp {
  const runs = [""];
  for (const token of tokensOf(segment)) {
    if (token === "*") runs.push("");
    else runs[runs.length - 1] += sourceOf(token);
  }
  const source = runs.map((run, index) => {
    if (index === 0) return run;
    return index === runs.length - 1 ? `.*${run}` : `(?=(.*?${run}))(?:\\${index})`;
  });
  return new RegExp(`^${source.join("")}$`, "su");
}

/** The plain text that a segment starts with, and whether that is all of it. */
function literalStart(segment: string): { text: string; whole: boolean } {
  const literals = tokensOf(segment).map(literalOf);
  const end = literals.indexOf(undefined);
  return { text: (end < 0 ? literals : literals.slice(0, end)).join(""), whole: end < 0 };
}

/** A pattern that matches exactly this path. */
export function escapeGlob(path: string): string {
  if (!/[\\*?[!#]/.test(path)) return path;
  return path.replace(/\\/g, "\\\\").replace(/[*?[]/g, "[$&]").replace(/^[!#]/, "\\$&");
}

export const unescapeGlob = (pattern: string): string => pattern.replace(/\[(.)\]|\\(.)/g, "$1$2");

/** One pattern over `/`-separated paths. Matching a folder matches all that is in it. */
export class Glob {
  /** The leading part that has no wildcard. */
  readonly root: string;
  /** What the names directly in `root` must start with. */
  readonly startsWith: string;
  /** No wildcard at all: `root` is the file or folder itself. */
  readonly isLiteral: boolean;
  private readonly segments: Segment[];
  /** How many segments a path must get through: a final `**` may match nothing. */
  private readonly needed: number;
  /** For each folder, which segments its names may be matched against. */
  private readonly positions = new Map<string, number[]>();

  constructor(pattern: string) {
    const parts = pattern.split("/");
    const starts = parts.map(literalStart);
    const firstWild = starts.findIndex((start) => !start.whole);
    const rootLength = firstWild < 0 ? parts.length : firstWild;
    this.isLiteral = firstWild < 0;
    this.root = starts
      .slice(0, rootLength)
      .map((start) => start.text)
      .join("/");
    this.startsWith = starts[rootLength]?.text ?? "";
    this.segments = parts.slice(rootLength).map((part) => (part === ANY_DEPTH ? part : segmentPattern(part)));
    this.needed = this.segments.findLastIndex((segment) => segment !== ANY_DEPTH) + 1;
    this.positions.set(this.root, this.withSkips([0]));
  }

  matches(path: string): boolean {
    if (path === this.root) return this.needed === 0;
    const cut = path.lastIndexOf("/");
    for (const position of this.positionsIn(path.slice(0, Math.max(cut, 0)))) {
      if (position >= this.needed) return true;
      const segment = this.segments[position];
      if (position === this.needed - 1 && segment !== ANY_DEPTH && segment?.test(path.slice(cut + 1))) return true;
    }
    return false;
  }

  mayMatchIn(folder: string): boolean {
    return this.positionsIn(folder).length > 0;
  }

  private positionsIn(folder: string): number[] {
    let positions = this.positions.get(folder);
    if (!positions) {
      const cut = folder.lastIndexOf("/");
      const above = folder.length > this.root.length ? this.positionsIn(folder.slice(0, Math.max(cut, 0))) : [];
      positions = this.withSkips(above.flatMap((position) => this.step(position, folder.slice(cut + 1))));
      this.positions.set(folder, positions);
    }
    return positions;
  }

  private step(position: number, name: string): number[] {
    const segment = this.segments[position];
    if (segment === undefined || segment === ANY_DEPTH) return [position];
    return segment.test(name) ? [position + 1] : [];
  }

  /** `**` may also match no folder at all. */
  private withSkips(positions: number[]): number[] {
    const all = new Set(positions);
    for (const position of all) if (this.segments[position] === ANY_DEPTH) all.add(position + 1);
    return [...all];
  }
}

/** Does any of the patterns match? Quick for long lists of plain paths. */
export function anyOf(patterns: readonly string[]): (path: string) => boolean {
  const exact = new Set(patterns);
  const globs = patterns
    .filter((pattern) => /[*?[\\]|\/$/.test(pattern))
    .map((pattern) => new Glob(pattern.replace(/\/$/, "")));
  return (path) => exact.has(path) || globs.some((glob) => glob.matches(path));
}
