// R scripts, and the R in R Markdown, Quarto and Jupyter files.

import { gunzipSync } from "node:zlib";
import { Language, Parser } from "web-tree-sitter";
import { grammar, runtime } from "#r-parser";
import type { FrontEnd } from "../flow/front-end.js";
import { type CodeLine, cellsOf, foreign, isCellOfR, isNotebook, languageOf } from "../flow/notebook.js";
import type { Statement } from "../flow/syntax.js";
import { Lowering } from "./lower.js";

const unpacked = (packed: string): Uint8Array => gunzipSync(Buffer.from(packed, "base64"));

async function start(): Promise<Parser> {
  await Parser.init({ wasmBinary: unpacked(runtime), locateFile: (name: string) => name });
  return new Parser().setLanguage(await Language.load(unpacked(grammar)));
}

let started: Promise<Parser> | undefined;

/** A run of code, or of lines in another language. */
interface Chunk {
  lines: CodeLine[];
  isR: boolean;
  /** It is marked `eval=FALSE`: it may be wrong on purpose, or be run by hand. */
  isSkipped?: boolean;
}

const OPENS_CHUNK = /^[\s>]*(`{3,})\s*\{(\w+)(.*)\}\s*$/;
const NOT_RUN = /\beval\s*(=\s*F(ALSE)?|:\s*false)\b/;
const INLINE = /`(?:r|\{r\})\s([^`]+)`/g;

/** Prose is no code. The front matter may hold a path, as a parameter. */
function chunksOf(lines: CodeLine[]): Chunk[] {
  const chunks: Chunk[] = [];
  let open: (Chunk & { closes: RegExp; header: string }) | undefined;
  for (const { text, line } of lines) {
    const [, fence, engine, header = ""] = OPENS_CHUNK.exec(text) ?? [];
    if (fence) {
      open = { lines: [], isR: /^r$/i.test(engine ?? ""), closes: /^[\s>]*`{3,}\s*$/, header };
      chunks.push(open);
    } else if (open?.closes.test(text)) {
      const options = [open.header, ...open.lines.map((each) => (/^\s*#\|/.test(each.text) ? each.text : ""))];
      open.isSkipped = NOT_RUN.test(options.join());
      open = undefined;
    } else if (open) open.lines.push({ text, line });
    else if (line === 1 && text.trim() === "---") {
      open = { lines: [], isR: false, closes: /^(---|\.\.\.)\s*$/, header };
      chunks.push(open);
    } else {
      for (const { 0: whole, 1: code = "", index } of text.matchAll(INLINE))
        chunks.push({ lines: [{ text: " ".repeat(index + whole.length - code.length - 1) + code, line }], isR: true });
    }
  }
  return chunks;
}

/** In a Python notebook, the cells that start with `%%R`. */
function cellsOfR(json: string): Chunk[] | undefined {
  const isAll = languageOf(json) === "r";
  return cellsOf(json)?.flatMap((lines) =>
    isAll ? { lines, isR: true } : isCellOfR(lines) ? { lines: lines.slice(1), isR: true } : [],
  );
}

/** Gives the function that parses a file. A chunk that does not parse stops no other. */
export async function parserOfR(): Promise<FrontEnd["parse"]> {
  started ??= start();
  const parser = await started;

  function parse(lines: CodeLine[], isChunk = true): Statement[] | undefined {
    const source = lines.map(({ text }) => text).join("\n");
    const tree = parser.parse(source);
    try {
      // A chunk that does not parse is often meant so, to teach.
      if (!tree || (tree.rootNode.hasError && (isChunk || tree.rootNode.type === "ERROR"))) return undefined;
      return new Lowering(source, lines).program(tree.rootNode);
    } finally {
      tree?.delete();
    }
  }

  return (text, file) => {
    const lines = text.split(/\r?\n/).map((each, at) => ({ text: each, line: at + 1 }));
    if (/\.r$/i.test(file)) return parse(lines, false);
    const chunks = isNotebook(file) ? cellsOfR(text) : chunksOf(lines);
    return chunks?.flatMap(
      (chunk) => (chunk.isR && !chunk.isSkipped ? parse(chunk.lines) : undefined) ?? foreign(chunk.lines, chunk.isR),
    );
  };
}
