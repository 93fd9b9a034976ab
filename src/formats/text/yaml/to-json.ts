// Writes YAML as JSON with each value on the line that it had, so that one reader serves both.

import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseAllDocuments,
  type Scalar,
  visit,
  type YAMLMap,
} from "yaml";
import { BadFileError } from "../../../support/errors.js";
import { quoted } from "../../../support/text.js";
import { LIMITS, pastLimit } from "../../limits.js";
import { BareBooleans } from "./bare-booleans.js";
import { BlockConverter, type Context, NotPlain } from "./block.js";
import { JSON_NUMBER } from "./values.js";

/** Slips that the parser's own message does not name, by the lines at the fault. */
const HABITS: [RegExp, cause: string][] = [
  [/^```/, "it holds a Markdown code fence. Remove the lines that start with ```"],
  [/^ *\t/m, "it is indented with a tab. Use spaces"],
  [/\u00a0/, "it holds a no-break space. Replace that with a plain one"],
];

function scalarJson({ value, source = "" }: Scalar): string {
  if (typeof value === "bigint" || typeof value === "boolean" || value === null) return String(value);
  if (typeof value !== "number") return JSON.stringify(typeof value === "string" ? value : source);
  // `1.0` is a fraction, though its value is whole.
  return JSON_NUMBER.test(source) ? source : Number.isInteger(value) && value < 1e21 ? value.toFixed(1) : String(value);
}

class JsonWriter {
  readonly parts: string[] = [];
  private line = 1;
  /** What is left of the limit on aliases. */
  private budget: number;
  /** Each alias's node. The library searches the whole document for each. */
  private readonly targets = new Map<unknown, Node>();

  constructor(
    private readonly lines: LineCounter,
    private readonly context: Context,
  ) {
    // Each entry could repeat up to the limit, so aliases are left to a pass over the whole text.
    this.budget = context.firstLine ? 0 : LIMITS.aliasedCharacters.most;
  }

  document(contents: Node): void {
    const anchors = new Map<string, Node>();
    visit(contents, {
      Node: (_, node) => {
        if (!isAlias(node)) return void (node.anchor && anchors.set(node.anchor, node));
        const target = anchors.get(node.source);
        if (!target) {
          const cause = `It is not valid YAML: no anchor comes before *${node.source}. Add one, or quote the value.`;
          throw new BadFileError(cause, this.lineOf(node));
        }
        this.targets.set(node, target);
      },
    });
    this.value(contents, 0, false);
  }

  private value(written: unknown, depth: number, isRepeat: boolean): void {
    this.moveTo(written);
    const node = this.resolved(written, depth);
    const isAliased = isRepeat || node !== written;
    if (isSeq(node)) {
      this.put("[", isAliased);
      for (const [index, item] of node.items.entries()) {
        if (index > 0) this.put(",", isAliased);
        this.value(item, depth + 1, isAliased);
      }
      this.put("]", isAliased);
    } else if (isMap(node)) this.object(node, depth, isAliased);
    else this.put(isScalar(node) ? scalarJson(node) : "null", isAliased);
  }

  private object(map: YAMLMap, depth: number, isAliased: boolean): void {
    const { own, merged } = this.membersOf(map, depth);
    this.put("{", isAliased);
    for (const [index, { name, key, value }] of [...own, ...merged].entries()) {
      const isRepeat = isAliased || index >= own.length;
      if (index > 0) this.put(",", isRepeat);
      this.moveTo(key);
      this.put(`${JSON.stringify(name)}:`, isRepeat);
      this.value(value, depth + 1, isRepeat);
      if (!isScalar(value) || value.type !== "PLAIN" || value.tag) continue;
      const { bare, firstLine = 1, key: outerKey } = this.context;
      bare.add(depth === 0 ? (outerKey ?? name) : name, value.source ?? "", firstLine - 1 + this.line);
    }
    this.put("}", isAliased);
  }

  /** `<<: *defaults` adds the keys that the mapping lacks. Of two that it merges, the first wins. */
  private membersOf(
    map: YAMLMap,
    depth: number,
  ): Record<"own" | "merged", { name: string; key: unknown; value: unknown }[]> {
    const all = map.items.map(({ key, value }) => {
      const node = this.resolved(key, depth);
      return { name: isScalar(node) ? (node.source ?? "") : String(node), key, value };
    });
    const own = all.filter(({ name, key }) => name !== "<<" || !isScalar(key) || key.type !== "PLAIN");
    if (own.length === all.length) return { own, merged: [] };
    const members = new Map(own.map((member) => [member.name, member]));
    const ownCount = members.size;
    for (const { value } of all.filter(({ name }) => name === "<<")) {
      const given = this.resolved(value, depth);
      for (const source of (isSeq(given) ? given.items : [given]).map((item) => this.resolved(item, depth))) {
        const inner = isMap(source) ? Object.values(this.membersOf(source, depth + 1)).flat() : [];
        this.spend(inner.length + 1);
        for (const member of inner) if (!members.has(member.name)) members.set(member.name, member);
      }
    }
    return { own, merged: [...members.values()].slice(ownCount) };
  }

  /** The limit on depth also stops an alias that holds itself. */
  private resolved(node: unknown, depth: number): unknown {
    if (depth > LIMITS.depth.most)
      throw pastLimit("depth", "Flatten it, or remove the alias that holds itself.", this.line);
    return this.targets.get(node) ?? node;
  }

  private put(text: string, isAliased: boolean): void {
    if (isAliased) this.spend(text.length + 4);
    this.parts.push(text);
  }

  private spend(characters: number): void {
    this.budget -= characters;
    if (this.budget < 0) throw pastLimit("aliasedCharacters", "Nest fewer aliases in each other.", this.line);
  }

  private lineOf(node: unknown): number {
    return this.lines.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  }

  private moveTo(node: unknown): void {
    const line = this.lineOf(node);
    if (line > this.line) this.parts.push("\n".repeat(line - this.line));
    this.line = Math.max(line, this.line);
  }
}

/** A stream of several documents becomes a list of them. */
export function viaLibrary(text: string, context: Context): string {
  if (text.length > LIMITS.complexYaml.most)
    throw pastLimit("complexYaml", "Split it, or write it as JSON.", context.firstLine);
  const lineCounter = new LineCounter();
  // The library's search for repeated keys is quadratic. The JSON reader warns of them.
  const options = {
    lineCounter,
    intAsBigInt: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
  } as const;
  const documents = parseAllDocuments(text, options);
  const [error] = documents.flatMap(({ errors }) => errors);
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    const written = text.slice(lineCounter.lineStarts[line - 1], lineCounter.lineStarts[line + 1]);
    const habit = HABITS.find(([pattern]) => pattern.test(written))?.[1];
    // After a colon, the library quotes the file.
    const said = error.message.replace(/\.?(\n.*)?$/s, "").replace(/(?<=: ).*/, quoted);
    const cause = habit ?? `${said}. Fix that line`;
    throw new BadFileError(`It is not valid YAML: ${cause}.`, line);
  }
  const contents = documents.flatMap(({ contents }) =>
    isScalar(contents) && contents.value === null ? [] : (contents ?? []),
  );
  const writer = new JsonWriter(lineCounter, context);
  for (const [index, each] of contents.entries()) {
    if (index > 0) writer.parts.push(",");
    writer.document(each);
  }
  const json = writer.parts.join("");
  return contents.length === 1 ? json : `[${json}]`;
}

export function yamlAsJson(yaml: string): { json: Buffer[]; bare: BareBooleans } {
  const text = yaml.replace(/\r\n?/g, "\n");
  let bare = new BareBooleans();
  try {
    return { json: new BlockConverter(text.endsWith("\n") ? text : `${text}\n`, bare, viaLibrary).convert(), bare };
  } catch (error) {
    if (!(error instanceof NotPlain)) throw error;
    if (text.length > LIMITS.complexYaml.most)
      throw pastLimit(
        "complexYaml",
        "Mend this line if it is at fault. Else split the file, or write it as JSON.",
        error.line,
      );
    bare = new BareBooleans();
    return { json: [Buffer.from(viaLibrary(text, { bare }))], bare };
  }
}
