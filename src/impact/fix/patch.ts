/** A unified diff of two texts that have the same number of lines, with one line of context. `git apply` takes it. */
export function patchOf(file: string, before: string, after: string): string {
  const [old = [], now = []] = [before, after].map((text) => text.split(/(?<=\n)/));
  const isChanged = (at: number): boolean => old[at] !== now[at];
  const shown = (mark: string, line = "") =>
    line.endsWith("\n") ? mark + line : `${mark}${line}\n\\ No newline at end of file\n`;
  const hunks: string[] = [];
  for (let at = 0; at < old.length; at++) {
    if (!isChanged(at)) continue;
    const first = Math.max(at - 1, 0);
    let body = "";
    for (at = first; at < old.length && [-1, 0, 1].some((step) => isChanged(at + step)); at++)
      body += isChanged(at) ? shown("-", old[at]) + shown("+", now[at]) : shown(" ", old[at]);
    const range = `${first + 1},${at - first}`;
    hunks.push(`@@ -${range} +${range} @@\n${body}`);
  }
  const [a, b] = ["a", "b"].map((side) =>
    /["\\\p{Cc}]/u.test(file) ? JSON.stringify(`${side}/${file}`) : `${side}/${file}`,
  );
  return `--- ${a}\n+++ ${b}\n${hunks.join("")}`;
}
