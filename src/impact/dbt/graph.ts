import { obtain } from "../../support/collections.js";
import type { Codebase } from "../language.js";
import type { Compiled, Compiler } from "./compile.js";
import type { ColumnsOf } from "./context.js";
import { type DbtNode, settingIn, settingsFor, withoutJinjaComments } from "./project.js";

// Which model selects from which. Most say so in plain text, and only the rest are rendered to find out.

const CALL = /\b(ref|source)\s*\(/g;
const PLAIN_CALL = /\b(ref|source)\s*\(\s*["']([^"'{]+)["']\s*(?:,\s*["']([^"'{]+)["']\s*)?,?\s*\)/g;
const VERSIONED = /_v(\d+)$/;
const TABLE_NAME = /\b(?:from|join)\s+(?:[\w"`-]+\.){0,2}["`]?(\w+)/gi;
const READS_FILE = /\.(?:csv|tsv|parquet|json|jsonl|ndjson|xlsx|avro)\b|\bread_\w+\s*\(|_scan\s*\(/i;

/** The `ref()` and `source()` calls that a text spells out, as keys of references. */
export function plainReferences(text: string): { key: string; offset: number }[] {
  return Array.from(text.matchAll(PLAIN_CALL), ({ 1: call, 2: first = "", 3: second, index }) => ({
    key: call === "source" ? `${first}.${second}` : (second ?? first),
    offset: index,
  }));
}

const wordsOf = (text: string) => text.match(/\w+/g) ?? [];

/** The macros and variables whose text passes a test, and the macros that use those. */
function namesLeadingTo(test: (text: string) => boolean, { project }: Compiler): Set<string> {
  const variables = project.packages
    .flatMap(({ settings }) => settings.get("vars").pairs())
    .flatMap((pair) => [pair, ...pair[1].pairs()])
    .map(([name, value]) => [name, value.items.map(({ text }) => text).join()] as const);
  const users = new Map<string, string[]>();
  const leading = new Set<string>();
  for (const [full, text] of [...project.macros, ...variables]) {
    // `default__cents` is what `cents` dispatches to.
    const name = full.replace(/^\w+\.|^[a-z]+__/, "");
    if (name === "ref" || name === "source") continue;
    if (test(text)) leading.add(name);
    for (const word of new Set(wordsOf(text))) obtain(users, word, () => []).push(name);
  }
  for (const name of leading) for (const user of users.get(name) ?? []) leading.add(user);
  return leading;
}

export class Graph {
  /** The nodes that may read a target by its path. */
  readonly readingFiles = new Set<DbtNode>();
  /** Where a node names a seed's table without `ref()`, by the table's lower-case name. */
  readonly bareSeeds = new Map<DbtNode, Map<string, { key: string; line: number }>>();
  private readonly models = new Map<string, DbtNode>();
  private readonly latest = new Map<string, DbtNode>();
  private readonly enabled = new Map<DbtNode, boolean>();
  private readonly keys = new Map<DbtNode, Set<string>>();
  private readonly readers = new Map<string | DbtNode, DbtNode[]>();
  private readonly compiled = new Map<DbtNode, Compiled[]>();

  constructor(
    private readonly compiler: Compiler,
    codebase: Codebase,
    inputs: Map<string, { table?: string }>,
  ) {
    const { nodes } = compiler.project;
    const mayReadFile = (text: string) => READS_FILE.test(text) && codebase.mentionsTarget(text);
    const reading = namesLeadingTo((text) => READS_FILE.test(text) || codebase.mentionsTarget(text), compiler);
    const usesAny = (names: Set<string>, text: string) =>
      names.size > 0 &&
      (text.match(/\{[{%][\s\S]*?(?:[%}]\}|$)/g) ?? []).flatMap(wordsOf).some((word) => names.has(word));
    for (const node of nodes) {
      if (!node.file.endsWith(".sql")) continue;
      if (
        mayReadFile(node.text) ||
        (usesAny(reading, node.text) && this.compile(node).some(({ sql }) => mayReadFile(sql)))
      ) {
        this.readingFiles.add(node);
      }
    }
    if (inputs.size === 0 && this.readingFiles.size === 0) return;

    for (const node of nodes.filter(({ isModel }) => isModel)) {
      if (!this.models.has(node.name) || !this.isEnabled(this.models.get(node.name) ?? node))
        this.models.set(node.name, node);
    }
    const versionOf = (node?: DbtNode) => Number(VERSIONED.exec(node?.name ?? "")?.[1] ?? 0);
    for (const [name, node] of this.models) {
      const plain = name.replace(VERSIONED, "");
      if (versionOf(node) > versionOf(this.latest.get(plain))) this.latest.set(plain, node);
    }
    const seeds = new Map([...inputs].map(([key, { table }]) => [table?.toLowerCase(), key]));
    const referring = namesLeadingTo((text) => text.search(CALL) >= 0, compiler);
    for (const node of nodes) {
      const text = withoutJinjaComments(node.text);
      const keys = plainReferences(text).map(({ key }) => key);
      if (node.file.endsWith(".sql") && (keys.length !== (text.match(CALL)?.length ?? 0) || usesAny(referring, text))) {
        for (const { references } of this.compile(node)) for (const { key } of references) keys.push(key);
      }
      for (const { 0: written, 1: table = "", index } of text.matchAll(TABLE_NAME)) {
        const key = seeds.get(table.toLowerCase());
        // Most such names are those of CTEs.
        if (!key || keys.includes(key) || new RegExp(String.raw`\b${table}["\x60]?\s+as\s*\(`, "i").test(text))
          continue;
        const line = text.slice(0, index + written.length).split("\n").length;
        obtain(this.bareSeeds, node, () => new Map()).set(table.toLowerCase(), { key, line });
        keys.push(key);
      }
      this.keys.set(node, new Set(keys));
      for (const parent of new Set(keys.map((key) => this.model(key) ?? key)))
        obtain(this.readers, parent, () => []).push(node);
    }
  }

  /** A model that a variable turns off still counts: another run may turn it on. */
  private isEnabled(node: DbtNode): boolean {
    return obtain(this.enabled, node, () => {
      const own = /\benabled\s*=\s*(\w+)/.exec(withoutJinjaComments(node.text))?.[1];
      const levels = own || !node.isModel ? [] : settingsFor(this.compiler.project, node.package, "models", node.file);
      return (own ?? settingIn(levels, "enabled")?.text)?.toLowerCase() !== "false";
    });
  }

  /** A model with versions has a file for each, and `ref()` means the latest. */
  model(key: string): DbtNode | undefined {
    return this.models.get(key) ?? this.models.get(key.replace(VERSIONED, "")) ?? this.latest.get(key);
  }

  keysOf(node: DbtNode): string[] {
    return [...(this.keys.get(node) ?? [])];
  }

  /** The enabled nodes that select from a model, or from the seed or source with this key. */
  readersOf(parent: string | DbtNode): DbtNode[] {
    return (this.readers.get(parent) ?? []).filter((node) => this.isEnabled(node));
  }

  private compile(node: DbtNode): Compiled[] {
    return obtain(this.compiled, node, () => this.compiler.compile(node.text, node.package));
  }

  /** A node's SQL, for the last time. One that asks for a table's columns is rendered again, now that they are known. */
  take(node: DbtNode, columnsOf: ColumnsOf): Compiled[] {
    const earlier = this.compiled.get(node);
    this.compiled.delete(node);
    const isFinal = earlier?.every(({ references }) => references.every((reference) => !reference.isListed));
    return earlier && isFinal ? earlier : this.compiler.compile(node.text, node.package, columnsOf);
  }
}
