// Blanks what no program acts on, in a language that has no parser here: comments, and the prose around code.
import { endingOf } from "../formats/names.js";

const STRING = String.raw`"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'`;
/** A comment that is never closed runs to the end, which also keeps the search linear. */
const between = (open: string, close: string): string => `${open}[^]*?(?:${close}|$(?![^]))`;

const HASH = String.raw`(?<![^\s])#.*`;
const SLASHES = String.raw`(?<![:\w\\])//(?!go:embed ).*|(?<![\w*.}])${between(String.raw`/\*`, String.raw`\*/`)}`;
const MARKUP = between("<!--", "-->");
const DOCSTRING = `(?<=^[ \\t]*)(?:${between('r?"""', '"""')}|${between("r?'''", "'''")})`;
/** Consumed as a string, so that its closing quotes start no docstring. */
const LONG_STRING = `${between('"""', '"""')}|${between("'''", "'''")}`;

const COMMENTS: [endings: string, comment: string, string?: string][] = [
  ["py pyw jl smk ex exs", `${DOCSTRING}|${HASH}`, LONG_STRING],
  ["sql ddl hql lua hs elm", `--.*|${SLASHES}|${between(String.raw`\{#`, String.raw`#\}`)}`],
  ["js jsx mjs cjs ts tsx mts cts ojs go rs java kt kts scala sc groovy gradle cs fs swift dart zig typ", SLASHES],
  ["c h cc cpp cxx hpp mm res fsx malloy nf sas", SLASHES],
  ["php tf", `${SLASHES}|${HASH}`],
  [
    "xml jmx csproj fsproj html htm vue svelte astro liquid njk erb ejs hbs twig jsp cshtml razor j2 jinja",
    `${MARKUP}|${SLASHES}`,
  ],
  ["m tex erl", String.raw`(?<![^\s])%.*`],
  ["clj cljs rkt lisp el ini", `^[ \\t]*;.*|${HASH}`],
  ["do sps", String.raw`^[ \t]*\*.*|${SLASHES}`],
  ["bat cmd", String.raw`^[ \t]*(?:rem\b|REM\b|::).*`],
];

const blank = (text: string): string => text.replace(/[^\n]+/g, "");

function withoutCommentsOf(ending: string, text: string): string {
  const [, comment = HASH, long] = COMMENTS.find(([endings]) => endings.split(" ").includes(ending)) ?? [];
  const token = new RegExp(`(${comment})|${long ? `${long}|` : ""}${STRING}`, "gm");
  return text.replace(token, (whole, found: string | undefined) => (found === undefined ? whole : blank(found)));
}

/** The lines of a notebook's code cells, each on the line that it has in the file. */
function notebookCode(text: string): string {
  let [isCode, isSource] = [false, false];
  const lines = text.split("\n").map((line) => {
    const key = /^\s*"(\w+)":\s*(.*)/.exec(line);
    if (key?.[1] === "cell_type") isCode = key[2]?.startsWith('"code"') === true;
    if (key) isSource = key[1] === "source" || key[1] === "input";
    const quoted = isCode && isSource ? /"(.*)"/.exec(key?.[2] ?? line)?.[1] : undefined;
    return (quoted ?? "").replace(/\\(.)/g, (_, escaped: string) => (/[nt]/.test(escaped) ? " " : escaped));
  });
  return lines.join("\n");
}

/** The lines inside the fences of R Markdown or Quarto. */
function fencedCode(text: string): string {
  let isInside = false;
  const lines = text.split("\n").map((line) => {
    if (!/^\s*```/.test(line)) return isInside ? line : "";
    isInside = /^\s*`+\s*\{/.test(line);
    return "";
  });
  return lines.join("\n");
}

/** Each line keeps its number. */
export function withoutComments(file: string, text: string): string {
  const ending = endingOf(file);
  if (ending === "ipynb") return withoutCommentsOf("py", notebookCode(text));
  return ending === "rmd" || ending === "qmd"
    ? withoutCommentsOf("r", fencedCode(text))
    : withoutCommentsOf(ending, text);
}
