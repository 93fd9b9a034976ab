import { naturalOrder } from "../model/order.js";
import type { UsedBy } from "../model/report/uses.js";
import { lineOf } from "./language.js";

/** One entry for each line: proven ones first, then by file and line. */
export function listOf(places: UsedBy[], shown = (file: string) => file): UsedBy[] {
  const lines = new Map<string, UsedBy>();
  for (const { file, line, certainty } of places) {
    const key = lineOf({ file, line });
    if (lines.get(key)?.certainty !== "proven") lines.set(key, { file: shown(file), line, certainty });
  }
  const doubt = ({ certainty }: UsedBy): number => Number(certainty === "possible");
  return [...lines.values()].sort((a, b) => doubt(a) - doubt(b) || naturalOrder(a.file, b.file) || a.line - b.line);
}
