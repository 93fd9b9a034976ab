/** tree-sitter and its R grammar, as scripts/r-parser.mjs packs them: WebAssembly, gzipped, in base64. */
declare module "#r-parser" {
  export const runtime: string;
  export const grammar: string;
}
