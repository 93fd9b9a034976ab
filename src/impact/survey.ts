import type { Survey } from "../model/report/uses.js";
import { groupBy } from "../support/collections.js";
import type { Sources } from "./codebase.js";
import { downstreamOf } from "./downstream.js";
import type { Target } from "./language.js";
import { listOf } from "./rows.js";
import { search } from "./search.js";

interface Wanted {
  /** Left out, all of them. */
  column: string | undefined;
  shown(file: string): string;
  url: string | undefined;
}

/** The readers of each target, and the uses of each of its columns. */
export async function survey(code: Sources, targets: Target[], { column, shown, url }: Wanted): Promise<Survey> {
  const { reads, uses, models, searched, gaps } = await search(code, targets);
  const tables = targets.map((target) => {
    const readers = reads.get(target.name) ?? [];
    const byColumn = groupBy(uses.get(target.name)?.filter((use) => !use.indirect) ?? [], (use) => use.column);
    // A reader that takes the columns by their position needs every one of them.
    const ofAll = readers.filter((read) => read.byPosition);
    const columns = target.columns
      .filter((name) => column === undefined || name === column)
      .map((name) => {
        const own = [...(byColumn.get(name) ?? []), ...ofAll];
        return { name, used_by: listOf(own, shown), downstream: downstreamOf(own, models, shown) };
      });
    const unfollowed = readers.filter((read) => !read.followed);
    const isKnown = unfollowed.length + gaps.length === 0;
    return {
      file: target.name,
      read_by: listOf(readers, shown),
      unfollowed: listOf(unfollowed, shown),
      columns,
      unused: columns.filter(({ used_by }) => isKnown && used_by.length === 0).map(({ name }) => name),
    };
  });
  return { searched, gaps, tables: tables.filter(({ columns }) => columns.length > 0), ...(url && { url }) };
}
