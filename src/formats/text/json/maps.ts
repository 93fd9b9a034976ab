import { inferType, mergeValues, NO_VALUES } from "../../../model/values.js";
import type { KeyNode, Maps, Tree } from "./tree.js";

/** A number, a date with or without a time, a UUID, a hash or an e-mail address. */
const IDENTIFIER =
  /^(?:-?\d+|\d{4}-\d\d-\d\d(?:[T ]\d.*)?|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{24,}|[^@\s]+@[^@\s.]+\.[^@\s]+)$/i;
/** Such as `DE`, `JFK`, `US-CA` and `A01.2`. With an underscore it would be a constant's name. */
const CODE = /^(?:[A-Z]{2,5}|(?=.*[\d-])[A-Z\d][A-Z\d.:-]{1,15})$/;
/** `2`, `404` or `2024`: too short to be an id, where all records have it. */
const SHORT_NUMBER = /^\d{1,4}$/;
/** Keys are sparse when the average object has under a tenth of them. */
const SPARSE = 0.1;
/** How many keys it takes to be data. */
const MANY = {
  /** Sparse keys of one type that are numbered or codes, or hold objects or lists: more than an address has lines. */
  entries: 10,
  /** Any sparse keys of one type. */
  alike: 200,
  sparse: 5000,
  /** In any nested object. */
  dense: 10_000,
};

/** The keys are ids or codes; or all have two letters, or three, as those of languages do. */
export const areCodes = (keys: string[]): boolean =>
  keys.filter((key) => IDENTIFIER.test(key) || CODE.test(key)).length >= 0.9 * keys.length ||
  (keys.length > 10 && [/^[a-z]{2}$/, /^[a-z]{3}$/].some((shape) => keys.every((key) => shape.test(key))));

/** The objects, not yet read as maps, whose keys look like data and not like the names of columns. */
export function findMaps(tree: Tree, isFinished: boolean): Maps {
  const found: Maps = new Map();
  const visit = (node: KeyNode | undefined): void => {
    if (!node) return;
    // A key that is only now being read has not been counted.
    const members = [...(node.members?.values() ?? [])].filter((member) => tree.count(member, "hits") > 0);
    const named = members.filter((member) => member.expected ?? isShared(member, node, tree));
    const stays = new Set(named);
    const loose = members.filter((member) => !stays.has(member));
    const isMap = !node.rest && loose.length > 0 && areData(loose, named.length > 0, node, tree, isFinished);
    if (isMap) found.set(node.id, new Set([...named.map(({ name }) => name), ...(node.expectedMembers?.keys() ?? [])]));
    for (const child of [...(isMap ? named : members), node.item, node.rest]) visit(child);
  };
  visit(tree.root);
  return found;
}

/** A key that most objects have stays a column, whatever stands beside it. */
function isShared(member: KeyNode, parent: KeyNode, tree: Tree): boolean {
  const { name } = member;
  const [objects, hits] = [tree.count(parent, "objects"), tree.count(member, "hits")];
  const siblings = parent.members?.size ?? 0;
  // The open object may not have come to this key yet.
  const isInAll = hits >= objects || (hits > 1 && hits >= objects - 1 && objects > 10);
  if (parent === tree.root) return IDENTIFIER.test(name) ? isInAll && siblings <= MANY.dense : 2 * hits > objects;
  if (siblings > MANY.dense) return false;
  if (!IDENTIFIER.test(name)) return 2 * hits > objects;
  const isLikeTheOthers = (other: KeyNode) => tree.count(other, "hits") >= hits;
  return (
    SHORT_NUMBER.test(name) &&
    hits > 1 &&
    isInAll &&
    siblings <= MANY.alike &&
    [...(parent.members?.values() ?? [])].every(isLikeTheOthers)
  );
}

/** Like `user_17` and `user_203`. */
const areNumbered = (names: string[]): boolean => new Set(names.map((name) => name.replace(/\d+/g, "0"))).size === 1;

function areData(keys: KeyNode[], hasShared: boolean, parent: KeyNode, tree: Tree, isFinished: boolean): boolean {
  const hits = keys.map((key) => tree.count(key, "hits"));
  const total = hits.reduce((sum, count) => sum + count, 0);
  const fill = total / (keys.length * tree.count(parent, "objects"));
  const [isSparse, isNested] = [fill < SPARSE, parent !== tree.root];
  if (keys.length > MANY.sparse && isSparse) return true;
  if (keys.length > MANY.dense && isNested) return true;
  // Beside expected columns a few more keys are new columns, whatever they look like.
  if (parent.expectedMembers?.size && keys.length <= MANY.alike) return false;
  const names = keys.map(({ name }) => name);
  if (names.every((name) => IDENTIFIER.test(name)))
    return (isNested && !hasShared) || (keys.length > 1 && fill <= 0.5) || keys.length > MANY.dense;
  // Most keys are in only one or two objects. Beside shared keys, a few such are optional columns.
  const areOwn =
    isFinished && (3 * hits.filter((count) => count <= 2).length > 2 * keys.length || total <= 2 * keys.length);
  if (areOwn && (hasShared ? isNested && keys.length > MANY.entries : keys.length > (isNested ? 1 : MANY.entries)))
    return true;
  if (!isSparse || keys.length <= (isNested || !hasShared ? MANY.entries : MANY.alike)) return false;
  const type = inferType(keys.reduce((all, key) => mergeValues(all, key.stats.readings[0].values), NO_VALUES));
  if (type === "Struct" || type === "List") return true;
  return type !== "Json" && (keys.length > MANY.alike || (isNested && (areNumbered(names) || areCodes(names))));
}
