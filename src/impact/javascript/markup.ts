// Makes one script of a page or a component: its own scripts, and the expressions of its template as statements.
import { indexAt } from "../offsets.js";

/** Pieces of a file, with code of our own between them. */
export class Script {
  code = "";
  private readonly starts: number[] = [];
  private readonly origins: number[] = [];

  constructor(readonly text: string) {}

  /** A pair of offsets is copied from the file. */
  add(...parts: (string | Span | undefined)[]): void {
    for (const part of parts) {
      if (typeof part === "object") {
        this.starts.push(this.code.length);
        this.origins.push(part[0]);
      }
      this.code += typeof part === "object" ? this.text.slice(...part) : (part ?? "");
    }
  }

  /** From an offset in the code to one in the file. */
  originOf(offset: number): number {
    const at = indexAt(this.starts, offset);
    return Math.max(0, (this.origins[at] ?? 0) + offset - (this.starts[at] ?? 0));
  }
}

type Span = [start: number, end: number];
type Framework = "vue" | "svelte" | "astro";

const SCRIPT = /<!--[\s\S]*?(?:-->|$)|<script\b((?:[^>"']|"[^"]*"|'[^']*')*)>([\s\S]*?)(?:<\/script|$)/dgi;
const OTHER_TYPE = /\btype\s*=\s*(?!["']?(module|\w+\/(\w+script|babel|jsx)))/i;

/** The `<script>` elements that hold or load JavaScript. */
export function scriptsIn(html: string): { body: Span; source: string | undefined }[] {
  return [...html.matchAll(SCRIPT)].flatMap(({ 1: attributes, indices }) =>
    attributes === undefined || OTHER_TYPE.test(attributes) || !indices?.[2]
      ? []
      : [{ body: indices[2], source: /\bsrc\s*=\s*["']?([^"'\s?#]+)/i.exec(attributes)?.[1] }],
  );
}

const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr)$/;
const camelCase = (name: string): string => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** Svelte's blocks. A number stands for that group of the pattern. */
const BLOCKS: [pattern: RegExp, ...code: (string | number)[]][] = [
  [/^#each\s(.+)\sas\s(.+?)(\([^(]*\))?\s*$/ds, "(", 1, ").forEach((", 2, ")=>{", 3],
  [/^#each\s(.+)/ds, "[", 1, "].forEach(()=>{"],
  [/^\/each/d, "})"],
  [/^#snippet\s(.+)/ds, "function ", 1, "{"],
  [/^\/snippet/d, "}"],
  [/^(?:#if|:else\s+if)\s(.+)/ds, "if(", 1, ")"],
  [/^#await\s(.+)\sthen\s(.+)/ds, "var ", 2, "=", 1],
  [/^#await\s(.+)/ds, "var $$awaited=", 1],
  [/^:then\s+(\S.*)/ds, "var ", 1, "=$$awaited"],
  [/^@const\s(.+)/ds, "var ", 1],
  [/^(?:@\w+|#key)\s(.+)/ds, "(", 1, ")"],
  [/^[#:@]|^\/\w+\s*$/d],
];
const VUE_LOOP = /^\s*\(?(.+?)\)?\s+(?:in|of)\s(.+)$/ds;

class Template {
  private readonly text: string;

  constructor(
    private readonly script: Script,
    private readonly framework: Framework,
    private at: number,
  ) {
    this.text = script.text;
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Adds the code, with the pattern's groups in place of the numbers. False if the pattern does not match. */
  private rewrite([start, end]: Span, pattern: RegExp, ...code: (string | number)[]): boolean {
    const groups = pattern.exec(this.text.slice(start, end))?.indices;
    const spanOf = (group: Span | undefined): Span | undefined => group && [start + group[0], start + group[1]];
    if (groups) this.script.add(...code.map((part) => (typeof part === "string" ? part : spanOf(groups[part]))), "\n;");
    return groups !== undefined;
  }

  /** Goes past the brace that closes the one just passed. With `isCopied`, adds the code between them. */
  private braces(isCopied: boolean): Span {
    const tokens =
      /[{}]|\/\*[\s\S]*?\*\/|(?<=\s)\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`|<(?=[\w>!])(?<=(?:[(?:,&|{]|=>|return)\s*<)/g;
    let [from, depth] = [this.at, 1];
    while (depth > 0) {
      const token = this.take(tokens)?.[0];
      if (token === undefined) throw new SyntaxError("A brace is not closed.");
      depth += token === "{" ? 1 : token === "}" ? -1 : 0;
      if (token !== "<" || this.framework !== "astro") continue;
      this.script.add([from, --this.at], "(()=>{");
      this.elements(true);
      this.script.add("})()");
      from = this.at;
    }
    if (isCopied) this.script.add([from, this.at - 1]);
    return [from, this.at - 1];
  }

  private expression(): void {
    if (this.framework === "svelte") {
      const span = this.braces(false);
      if (!BLOCKS.some((block) => this.rewrite(span, ...block))) this.script.add("[", span, "\n];");
      return;
    }
    this.script.add("[");
    if (this.framework === "astro") this.braces(true);
    else this.script.add([this.at, this.take(/\}\}|$/g)?.index ?? this.at]);
    this.script.add("\n];");
  }

  /** An element becomes a call with its attributes. Returns the code that ends its loop, if it starts one. */
  private element(tag: string): string {
    const { script } = this;
    const attribute = /\s*([^\s=>{/]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(?=\{)|([^\s>]+)))?|\s*\/(?!>)|\s*(?=\{)/dy;
    const isVue = this.framework === "vue";
    const rest = isVue ? /(?:[^>"']|"[^"]*"|'[^']*')*?\sv-for="([^"]*)"/dy : undefined;
    const start = this.at;
    const loop = rest && this.take(rest)?.indices?.[1];
    const isLoop = loop && this.rewrite(loop, VUE_LOOP, "(", 2, ").forEach((", 1, ")=>{");
    this.at = start;
    const name = camelCase(`-${tag}`);
    const isPlain = /^[a-z\d]*$/.test(tag) && !/^(slot|component)$/.test(tag);
    script.add(isPlain ? "$$element({" : `$$render(()=>${/^[\w.]+$/.test(name) ? name : "$$unknown"},{`);
    for (let match = this.take(attribute); match; match = this.take(attribute)) {
      const [, written = "", ...values] = match;
      const span = match.indices?.slice(2).find(Boolean);
      const key = `${JSON.stringify(isVue ? camelCase(written.replace(/^.*:/, "")) : written.replace(/^bind:/, ""))}:`;
      if (this.text[this.at] === "{" && (written === "" || match[0].trimEnd().endsWith("="))) {
        this.at++;
        const isShort = written === "" && /^\s*(\.\.\.|[\w$]+\s*\})/.test(this.text.slice(this.at, this.at + 100));
        this.take(/@attach/y);
        script.add(isShort ? "" : key);
        this.braces(true);
      } else if (!span || /^(v-for|v-slot|#)/.test(written)) continue;
      else if (isVue && /^(@|v-on)/.test(written)) script.add(key, "()=>{", span, "\n}");
      else if (isVue && /^v-(if|else-if|show)$/.test(written)) script.add(key, "!(", span, ")");
      else if (isVue && /^(:|v-)/.test(written)) script.add(written === "v-bind" ? "..." : key, "(", span, "\n)");
      else if (this.framework === "svelte" && values.some((value) => value?.includes("{"))) {
        script.add(key, "[");
        for (this.at = span[0]; this.take(/[^"'{]*(?:'[^"{]*)?\{/y); script.add(",")) this.braces(true);
        this.take(/["']/g);
        script.add("]");
      } else
        script.add(
          key,
          this.text[span[0] - 1] === '"' && !/[\n\\]/.test(match[2] ?? "") ? [span[0] - 1, span[1] + 1] : "$$unknown",
        );
      script.add("\n,");
    }
    script.add("});");
    return isLoop ? "});" : "";
  }

  /** To the end of the file; with `isNested`, to the end of the elements that stand here. */
  elements(isNested = false): void {
    const open: { tag: string; closer: string }[] = [];
    const close = (from: number) => this.script.add(...open.splice(from).map(({ closer }) => closer));
    const next = new RegExp(
      String.raw`<!--[\s\S]*?-->|<(script|style)\b(?:[^>]*\/>|[\s\S]*?<\/\1\s*>)|<\/([\w.:-]*)\s*>|<([A-Za-z][\w.:-]*|(?=>))|${this.framework === "vue" ? "\\{\\{" : "\\{"}`,
      "g",
    );
    for (let match = this.take(next); match; match = this.take(next)) {
      const [token, , closed, tag] = match;
      if (token.startsWith("{")) this.expression();
      else if (tag !== undefined) {
        open.push({ tag, closer: this.element(tag) });
        if (this.take(/\s*\/>/y) || (this.take(/>/g) && VOID.test(tag))) close(-1);
      } else if (open.some((each) => each.tag === closed)) close(open.findLastIndex((each) => each.tag === closed));
      if (isNested && open.length === 0 && !this.take(/\s*(?=<[\w!>])/y)) break;
    }
    close(0);
  }
}

/** A component becomes a function of its props. Its template's names may also be members of `$$this`. */
function component(script: Script, framework: Framework, file: string): void {
  const { text } = script;
  const frontMatter = framework === "astro" ? /^\s*---(.*?\n)---/ds.exec(text) : null;
  script.add("export default function $$component($$props){const $$this={...$$props};");
  if (framework === "astro")
    script.add(`const Astro={props:${/\bgetStaticPaths\b/.test(text) ? "getStaticPaths()[0].props" : "$$props"}};`);
  script.add(frontMatter?.indices?.[1]);
  for (const { body } of scriptsIn(text)) script.add("\n;", body);
  script.add("\n;with($$this){");
  new Template(script, framework, frontMatter?.[0].length ?? 0).elements();
  script.add("}}");
  // SvelteKit gives a page what the `load` of the module beside it returns.
  const route = /(\+\w+)\.svelte$/.exec(file)?.[1];
  if (route)
    script.add(`$$component({data:{...require("./${route}.server").load(),...require("./${route}").load()}});`);
}

export function scriptOf(text: string, file: string): Script {
  const script = new Script(text);
  const ending = file.slice(file.lastIndexOf(".") + 1).toLowerCase();
  if (ending === "vue" || ending === "svelte" || ending === "astro") component(script, ending, file);
  else if (ending === "json") script.add("(", [0, text.length], ")");
  else if (!ending.startsWith("htm")) script.add([0, text.length]);
  else for (const { body } of scriptsIn(text)) script.add(body, "\n;");
  return script;
}
