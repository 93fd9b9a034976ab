/** The files in browser/, as text. scripts/page.mjs makes it. */
declare module "#page" {
  export const SCRIPT: string;
  export const STYLE: string;
}
