// A Table Schema, version 1 or 2, as fields and declarations.
import { comparedAs } from "../../../rows/constraints/declared.js";
import { GateError } from "../../../support/errors.js";
import { TEXT } from "../cell-types.js";
import { type CellType, type Declaration, type DeclaredTable, type Demand, FIELDS_MATCH } from "../table.js";
import type { DescriptorNode } from "./node.js";
import { cellTypeOf, formatOf } from "./types.js";

type Translated = Pick<DeclaredTable, "fields" | "declarations" | "untranslated" | "fieldsMatch">;

/** XML Schema's patterns match the whole value, and their `\d` and `\w` know every script. */
async function patternOf(written: string): Promise<string | undefined> {
  // RE2 would read a subtraction, as in `[a-z-[aeiou]]`, as something else.
  if (/\[[^\]]*-\[/.test(written)) return undefined;
  const widened = written.replace(/\[(?:\\.|[^\]\\])*\]|\\./gs, (part) =>
    part.replace(/\\./gs, (each) => {
      const letters = { "\\d": String.raw`\p{Nd}`, "\\w": String.raw`\p{L}\p{N}_`, "\\s": String.raw`\s\p{Z}` }[each];
      return letters === undefined ? each : part === each ? `[${letters}]` : letters;
    }),
  );
  const { asRe2 } = await import("../../odcs/pattern.js");
  try {
    return asRe2(`^(?:${widened})$`, "");
  } catch (error) {
    if (error instanceof GateError) return undefined;
    throw error;
  }
}

/** `false` for a constraint that asks nothing, and nothing for one that cannot be checked. */
async function demandOf(
  key: string,
  node: DescriptorNode,
  type: CellType | undefined,
): Promise<Demand | false | undefined> {
  const { value, literal } = node;
  if (!node.exists || value === false) return false;
  if (key === "required" || key === "unique") return value === true ? { kind: key } : undefined;
  // Two spellings of one list or object may be equal, and the length of one is its number of items.
  if (!type || /^(list|array|object|geo|duration|any )/.test(type.name)) return undefined;
  const isText = comparedAs(type.type) === "text";
  if (key === "enum" || key === "categories")
    return node.literals.length > 0 ? { kind: "values", values: node.literals } : undefined;
  if (key === "minLength" || key === "maxLength")
    return isText && typeof value === "number" ? { kind: key, length: value } : undefined;
  if (key === "pattern") {
    const pattern = isText && node.text !== undefined && (await patternOf(node.text));
    return pattern ? { kind: key, pattern, written: node.text as string } : undefined;
  }
  const [, exclusive, end] = /^(exclusiveM|m)(in|ax)imum$/.exec(key) ?? [];
  if (!end || isText || literal === undefined) return undefined;
  return { kind: end === "in" ? "min" : "max", bound: literal, isExclusive: exclusive !== "m" };
}

export interface SchemaContext {
  /** The id of the table of a resource. No name, or an empty one, means this resource. */
  idOf(resource: string | undefined): string;
  dialect: DescriptorNode;
}

export async function translateSchema(schema: DescriptorNode, { idOf, dialect }: SchemaContext): Promise<Translated> {
  const fieldsMatch = FIELDS_MATCH.find((each) => each === schema.get("fieldsMatch").text) ?? "exact";
  const { fields, declarations, untranslated }: Omit<Translated, "fieldsMatch"> = {
    fields: [],
    declarations: [],
    untranslated: [],
  };
  const skipsSpace = dialect.get("skipInitialSpace").value === true;

  for (const field of schema.get("fields").items) {
    const name = String(field.get("name").literal ?? "");
    const listed = [field, schema].map((each) => each.get("missingValues")).find(({ exists }) => exists);
    const markers = new Set([...(listed?.literals ?? [""]), ...dialect.get("nullSequence").literals].map(String));
    const known = cellTypeOf(field);
    const type = known ?? TEXT;
    if (!known) {
      const format = formatOf(field) === "default" ? "" : ` in the format ${formatOf(field)}`;
      untranslated.push({ what: `the type of "${name}" (${field.get("type").literal}${format})`, at: field.at });
    }
    fields.push({
      name,
      types: [skipsSpace ? { ...type, cast: (text) => type.cast(text.replace(/^ +/, "")) } : type],
      isTypeExact: known !== undefined && !known.name.startsWith("any"),
      isNull: (text) => markers.has(text) || (skipsSpace && markers.has(text.trimStart())),
      at: field.get("type").at,
    });
    const constraints = field.get("constraints");
    const given = constraints.keys.map((key) => [key, constraints.get(key)] as const);
    // An `enum` may only narrow the categories.
    if (!constraints.get("enum").exists) given.push(["categories", field.get("categories")]);
    for (const [key, node] of given) {
      const demand = await demandOf(key, node, known);
      if (demand) declarations.push({ ...demand, fields: [name], at: node.at });
      else if (demand === undefined) untranslated.push({ what: `${key} of "${name}"`, at: node.at });
    }
  }

  const addKey = (what: string, names: DescriptorNode, demands: Demand[]): void => {
    const own = names.literals.map(String);
    const isSound = own.every((name) => fields.some((field) => field.name === name));
    if (!isSound) untranslated.push({ what: `${what} (${own.join(", ")}), which names no field`, at: names.at });
    const isNew = ({ kind }: Demand) =>
      kind === "references" || !declarations.some((each) => each.kind === kind && each.fields.join() === own.join());
    for (const demand of isSound && own.length > 0 ? demands.filter(isNew) : [])
      declarations.push({ ...demand, fields: own, at: names.at } as Declaration);
  };
  const key = schema.get("primaryKey");
  addKey("the primary key", key, key.items.length > 1 ? [{ kind: "key" }] : [{ kind: "unique" }, { kind: "required" }]);
  for (const names of schema.get("uniqueKeys").items) addKey("the unique key", names, [{ kind: "unique" }]);
  for (const foreignKey of schema.get("foreignKeys").items) {
    const reference = foreignKey.get("reference");
    // A key into another package has no table here.
    const isElsewhere = reference.get("package").exists || reference.get("datapackage").exists;
    const table = isElsewhere ? "" : idOf(reference.get("resource").text);
    addKey("the foreign key", foreignKey.get("fields"), [
      { kind: "references", table, targetFields: reference.get("fields").literals.map(String) },
    ]);
  }
  return { fields, declarations, untranslated, fieldsMatch };
}
