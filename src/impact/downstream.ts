import type { Downstream } from "../model/report/uses.js";
import { obtain } from "../support/collections.js";
import type { CodePlace, Model } from "./language.js";

/** The models that hold these lines, then all that come after them. */
export function downstreamOf(
  places: Pick<CodePlace, "model">[],
  models: Model[],
  shown: (file: string) => string,
): Downstream[] {
  const holders = new Set(places.flatMap(({ model }) => model ?? []));
  if (holders.size === 0) return [];
  const children = new Map<string, Model[]>();
  for (const model of models) for (const parent of model.parents) obtain(children, parent, () => []).push(model);
  const reached = new Set(models.filter(({ id }) => holders.has(id)));
  for (const { id } of reached) for (const child of children.get(id) ?? []) reached.add(child);
  const key = ({ id, kind, file, name }: Model) => `${holders.has(id) ? 0 : kind === "model" ? 1 : 2}${file}\0${name}`;
  const sorted = [...reached].sort((a, b) => (key(a) < key(b) ? -1 : 1));
  const positions = new Map(sorted.map(({ id }, at) => [id, at]));
  const positionsOf = (ids: string[]) => [...new Set(ids)].flatMap((id) => positions.get(id) ?? []);
  return sorted.map(({ id, name, kind, file, parents }) => ({
    name,
    kind,
    file: shown(file),
    after: holders.has(id) ? [] : positionsOf(parents).sort((a, b) => a - b),
  }));
}
