import type { Contract, ContractColumn, Dataset } from "../../model/contract.js";
import { naturalOrder } from "../../model/order.js";
import { ownProperties } from "./element.js";
import { limitOptions } from "./limits.js";
import { qualityCheckOf } from "./quality.js";
import { SHORTHAND } from "./relationships.js";
import { logicalTypeOf } from "./types.js";

const unlessEmpty = <T extends object>(value: T): T | undefined =>
  Object.values(value).some((member) => member !== undefined) ? value : undefined;

function propertyOf(column: ContractColumn, key: string[] = []): object {
  const { name, type, required, description, fields, unique, values, min, max, pattern, references, ...more } = column;
  const [isStruct, isList] = [type === "Struct", type === "List"];
  const { logicalType, logicalTypeOptions } = logicalTypeOf(type);
  const limits = limitOptions(column, logicalType);
  const validity = unlessEmpty({ validValues: values, pattern: limits.pattern ? undefined : pattern });
  const isSpellable = SHORTHAND.test(references ?? "");
  return {
    name,
    logicalType,
    logicalTypeOptions: unlessEmpty({ ...logicalTypeOptions, ...limits }),
    physicalType: type,
    required,
    unique,
    ...(key.includes(name) && { primaryKey: true, primaryKeyPosition: key.indexOf(name) + 1 }),
    description,
    properties: isStruct ? fields?.map((field) => propertyOf(field)) : undefined,
    items: isList && fields?.[0] ? { ...propertyOf(fields[0]), name: undefined } : undefined,
    relationships: isSpellable ? [{ to: references }] : undefined,
    quality: validity && [{ metric: "invalidValues", arguments: validity, mustBe: 0 }],
    customProperties: ownProperties({
      ...more,
      min: limits.minimum === undefined ? min : undefined,
      max: limits.maximum === undefined ? max : undefined,
      references: isSpellable ? undefined : references,
      // As `properties`, a Map's key and value would read as two members.
      fields: isStruct || isList ? undefined : fields,
    }),
  };
}

function objectOf(name: string, dataset: Dataset, team: string | undefined): object {
  const { description, columns, rules = [], key, minRows, owner, runbook, ...settings } = dataset;
  const isKeyInColumns = key?.every((part) => columns.some((column) => column.name === part));
  const rowCount = minRows ? [{ metric: "rowCount", mustBeGreaterOrEqualTo: minRows }] : [];
  return {
    name,
    logicalType: "object",
    physicalType: "file",
    description,
    authoritativeDefinitions: runbook && [{ type: "runbook", url: runbook }],
    properties: columns.map((column) => propertyOf(column, isKeyInColumns ? key : [])),
    quality: unlessEmpty([...rowCount, ...rules.map(qualityCheckOf)]),
    customProperties: ownProperties({
      ...settings,
      key: isKeyInColumns ? undefined : key,
      owner: team ? undefined : owner,
    }),
  };
}

/** The contract as one document of the standard. Members that are `undefined` are not part of it. */
export function toOdcs({ version: _, datasets, ...more }: Contract, id: string): object {
  const entries = Object.entries(datasets).sort(([a], [b]) => naturalOrder(a, b));
  // The standard has one team for a whole document.
  const [team, ...otherTeams] = new Set(entries.map(([, { owner }]) => owner));
  const sharedTeam = otherTeams.length === 0 ? team : undefined;
  return {
    apiVersion: "v3.1.0",
    kind: "DataContract",
    id,
    // The sum rises whenever any dataset's version does.
    version: `${entries.reduce((sum, [, { version = 1 }]) => sum + version, 0)}.0.0`,
    status: "active",
    team: sharedTeam && { name: sharedTeam },
    schema: entries.map(([name, dataset]) => objectOf(name, dataset, sharedTeam)),
    customProperties: ownProperties(more),
  };
}
