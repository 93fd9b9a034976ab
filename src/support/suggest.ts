/** Edits (insert, delete, replace, swap neighbours) between two words. */
export function editDistance(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 1; i <= a.length; i++) {
    const current = [i];
    for (let j = 1; j <= b.length; j++) {
      const replace = (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swap = isSwap ? (twoBack[j - 2] ?? 0) + 1 : replace;
      current.push(Math.min(replace, swap, (previous[j] ?? 0) + 1, (current[j - 1] ?? 0) + 1));
    }
    [twoBack, previous] = [previous, current];
  }
  return previous[b.length] ?? 0;
}

const bare = (word: string): string =>
  word
    .slice(0, 64)
    .toLowerCase()
    .replace(/[-_\s]/g, "");

/** The known word that was most likely meant, if any is close. `most` caps the edits, which else grow with its length. */
export function nearMiss(word: string, known: Iterable<string>, most = Number.POSITIVE_INFINITY): string | undefined {
  const typed = bare(word);
  let best: string | undefined;
  let bestDistance = Math.min(most, Math.max(1, Math.floor(typed.length / 3))) + 1;
  for (const candidate of known) {
    const isStart = typed.length > 2 && bare(candidate).startsWith(typed);
    const distance = Math.min(editDistance(typed, bare(candidate)), isStart ? 1.5 : Number.POSITIVE_INFINITY);
    if (distance < bestDistance) [best, bestDistance] = [candidate, distance];
  }
  return best;
}

/** Asks about the known word that was most likely meant, or else gives the advice. */
export function meantOr(word: string, known: Iterable<string>, advice: string): string {
  const meant = nearMiss(word, known);
  return meant ? `Did you mean "${meant}"?` : advice;
}
