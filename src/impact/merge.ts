// The job that merges shards has no checkout, so it joins the uses that each shard found.
import type { Uses } from "../model/report/finding.js";
import { type Downstream, strictest } from "../model/report/uses.js";
import { obtain } from "../support/collections.js";
import { downstreamOf } from "./downstream.js";
import type { Model } from "./language.js";
import { listOf } from "./rows.js";

function joinedGraph(graphs: Downstream[][]): Downstream[] {
  const idOf = ({ kind, file, name }: Downstream): string => JSON.stringify([kind, file, name]);
  const models = new Map<string, Model>();
  for (const graph of graphs) {
    for (const node of graph) {
      const parents = node.after.flatMap((at) => (graph[at] ? idOf(graph[at]) : []));
      obtain(models, idOf(node), () => ({ ...node, id: idOf(node), parents: [] })).parents.push(...parents);
    }
  }
  const holders = graphs.flat().filter(({ after }) => after.length === 0);
  return downstreamOf(
    holders.map((node) => ({ model: idOf(node) })),
    [...models.values()],
    (file) => file,
  );
}

/** One change's uses, from those that each shard found for its own files. */
export function joinedUses(parts: Uses[]): Uses {
  const broken = parts.filter(({ isBroken }) => isBroken);
  // Where some lines prove a break, only those are listed.
  const listing = broken.length > 0 ? broken : parts;
  const usedBy = listOf(listing.flatMap((part) => part.usedBy));
  const unfollowed = listOf(parts.flatMap((part) => part.unfollowed));
  const using = new Set(usedBy.map(({ file }) => file));
  const isMended = (part: Uses, file: string) => !using.has(file) || part.usedBy.some((use) => use.file === file);
  return {
    ...(parts[0] as Uses),
    usedBy,
    unfollowed,
    isBroken: broken.length > 0,
    remaining: (["proven", "possible"] as const).find((each) => parts.some(({ remaining }) => remaining === each)),
    edited: (["readers", "other"] as const).find((each) => parts.some(({ edited }) => edited === each)),
    ...(parts.some(({ incomplete }) => incomplete) && { incomplete: true }),
    role: strictest(parts.map(({ role }) => role)),
    isUnused: usedBy.length + unfollowed.length === 0 && parts.some(({ isUnused }) => isUnused),
    mended: listOf(parts.flatMap((part) => part.mended.filter(({ file }) => isMended(part, file)))),
    downstream: joinedGraph(listing.map(({ downstream }) => downstream)),
  };
}
