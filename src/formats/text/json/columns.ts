import type { Column, ReadWarning } from "../../../model/types.js";
import { inferType, Kind, mergeValues, NO_VALUES, type Values } from "../../../model/values.js";
import { inferColumns, type TextColumn } from "../infer.js";
import { ofKind } from "../parsed-value.js";
import { BLANK_IS_MISSING, KEPT_IN_STRINGS } from "./strings.js";
import { type KeyNode, REST, type Tree } from "./tree.js";

const KEY: Column = { name: "key", type: "Utf8", nullable: false };
const NO_ITEM: Column = { name: "item", type: "Null", nullable: true, values: NO_VALUES, examples: [] };

/** The columns of a finished scan. */
export function columnsOf(tree: Tree): { columns: TextColumn[]; warnings: ReadWarning[] } {
  const warnings = [...tree.warnings];

  function siblings(nodes: KeyNode[]): TextColumn[] {
    const expected = nodes.flatMap((node) => (node.expected ? { ...node.expected, name: node.path } : []));
    const named = nodes.map(({ path, stats }) => ({ name: path, stats }));
    const settled = inferColumns(named, { expected });
    for (const warning of settled.warnings) warnings.push(warning);
    return settled.columns.map((column, index) => complete(column, nodes[index] as KeyNode));
  }

  function complete(settled: TextColumn, node: KeyNode): TextColumn {
    const column = { ...withEmptyString(withoutEmptyLists(settled, node), node), name: node.name };
    if (node.expected?.type === "Json" || node.expected?.type === "Variant") {
      return column.type === "Struct" || column.type === "List" ? { ...column, type: "Json" } : column;
    }
    if (column.type === "List") return { ...column, fields: node.item ? siblings([node.item]) : [NO_ITEM] };
    if (column.type !== "Struct") return column;
    const isMap = node.rest && !node.expectedMembers;
    return isMap ? { ...column, type: "Map", fields: entries(node) } : { ...column, fields: members(node) };
  }

  const entries = ({ rest }: KeyNode): Column[] => [KEY, ...siblings(rest ? [rest] : [])];

  function members(node: KeyNode): TextColumn[] {
    const keys = [...(node.members?.values() ?? [])];
    const named = siblings(keys);
    for (const [at, key] of keys.entries()) {
      if (tree.count(key, "hits") < tree.count(node, "objects")) (named[at] as TextColumn).sometimesAbsent = true;
    }
    const rest = { name: REST, type: "Map", nullable: true, values: ofKind(Kind.OBJECT), examples: [] };
    return node.rest ? [...named, { ...rest, fields: entries(node) }] : named;
  }

  return { columns: members(tree.root), warnings };
}

/** PHP and Lua write an empty object as `[]`. Among objects it is a missing value, so that they are still checked. */
function withoutEmptyLists(column: TextColumn, { item, expected }: KeyNode): TextColumn {
  const { values = NO_VALUES, examples = [] } = column;
  if (item || !(values.kinds & Kind.ARRAY) || expected?.type === "List") return column;
  if (!(values.kinds & Kind.OBJECT) && expected?.type !== "Struct" && expected?.type !== "Map") return column;
  const asNull = <Seen extends Values>(seen: Seen): Seen =>
    seen.kinds & Kind.ARRAY ? { ...seen, kinds: (seen.kinds & ~Kind.ARRAY) | Kind.NULL } : seen;
  return { ...column, type: inferType(asNull(values)), values: asNull(values), examples: examples.map(asNull) };
}

/** An empty string is a missing value where a date, time or UUID belongs, and otherwise it is text. */
function withEmptyString(column: TextColumn, { firstEmptyLine: line, expected }: KeyNode): TextColumn {
  const { values = NO_VALUES, examples = [] } = column;
  if (line === undefined) return column;
  const isMissing =
    expected && expected.type !== "Null"
      ? BLANK_IS_MISSING.test(expected.type)
      : column.type === "Null" || (values.kinds & KEPT_IN_STRINGS && column.type !== "Utf8");
  const empty = ofKind(isMissing ? Kind.NULL : Kind.TEXT);
  const merged = mergeValues(values, empty);
  if (merged.kinds === values.kinds && !examples.some((seen) => seen.kinds & empty.kinds && seen.line > line))
    return column;
  const inOrder = [...examples, { ...empty, line, value: "" }].sort((a, b) => a.line - b.line);
  return { ...column, type: inferType(merged), values: merged, examples: inOrder };
}
