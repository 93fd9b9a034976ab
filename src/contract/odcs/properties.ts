// A table's properties as columns.

import type { ContractColumn } from "../../model/contract.js";
import { childPath } from "../../model/types.js";
import { comparedAs } from "../../rows/constraints/declared.js";
import { type Checks, readChecks } from "./checks.js";
import type { Element } from "./element.js";
import { readLimits } from "./limits.js";
import type { Relationships } from "./relationships.js";
import { readType } from "./types.js";

/** What reading a table's properties needs, and adds to. */
export interface ImportedTable {
  name: string;
  id: string | undefined;
  /** The types of the document's servers, which say how to read a `physicalType`. */
  engines: string[];
  checks: Checks;
  relationships: Relationships;
  /** Columns, each with the type that it was given. */
  assumed: string[];
}

/** `more` reads what only a top-level column can carry. */
function readColumn(
  property: Element,
  name: string,
  table: ImportedTable,
  more?: (column: ContractColumn, options: Element | undefined) => void,
): ContractColumn {
  const options = property.child("logicalTypeOptions");
  const reading = readType(property, options, table.engines);
  const members = property
    .children("properties")
    ?.map((member) => readColumn(member, namesOf(member, property).name, table));
  const item = property.child("items", childPath(property.place, "List", ""));
  item?.take("name");
  const stated = members ? "Struct" : item && "List";
  const type = (reading.type === "Null" && stated) || reading.type;
  if (reading.isAssumed && type === reading.type) table.assumed.push(`${property.place} as ${type}`);
  if (members && type !== "Struct") property.lose("properties");
  if (item && type !== "List") property.lose("items");
  const column = {
    ...property.own(),
    name,
    type,
    required: property.flag("required"),
    description: property.text("description"),
    ...(type === "Struct" && members && { fields: members }),
    ...(type === "List" && item && { fields: [readColumn(item, "item", table)] }),
  };
  more?.(column, options);
  options?.close("logicalTypeOptions.");
  property.close();
  return column;
}

function namesOf(property: Element, owner: Element): { name: string; logicalName: string } {
  const logicalName = property.name();
  const name = property.text("physicalName") || logicalName;
  property.place = `${owner.place}.${name}`;
  if (name !== logicalName) property.lose("name, where physicalName differs");
  return { name, logicalName };
}

/** With `isOurs`, a `unique: false` that a person wrote is kept; other tools write it on every column. */
export function readColumns(object: Element, table: ImportedTable, isOurs: boolean): ContractColumn[] | undefined {
  const { checks, relationships } = table;
  const key: { name: string; position: number }[] = [];
  const columns = object.children("properties")?.map((property) => {
    const { name, logicalName } = namesOf(property, object);
    return readColumn(property, name, table, (column, options) => {
      const reference = `${table.name}.${name}`;
      const qualified = `schema/${table.id ?? table.name}/properties/${property.text("id") ?? logicalName}`;
      relationships.name(reference, [`${table.name}.${logicalName}`, qualified]);
      const isLinked = property.peek("relationships") !== undefined;
      relationships.read(property, reference);
      if (column.references) relationships.add(reference, String(column.references), property);
      column.references = undefined;

      const [unique, isKey] = [property.flag("unique"), property.flag("primaryKey")];
      column.unique = unique || (isOurs ? unique : undefined);
      if (isKey) key.push({ name, position: Number(property.take("primaryKeyPosition")) });
      if (options) readLimits(options, column, checks);
      readChecks(property, checks, column);
      checks.needsMarkers ||=
        comparedAs(column.type) === "text" && Boolean(column.required || column.pattern || isKey || isLinked);
    });
  });
  if (key.length > 0) checks.key = key.sort((a, b) => a.position - b.position || 0).map(({ name }) => name);
  return columns;
}
