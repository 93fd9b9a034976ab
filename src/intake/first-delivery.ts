// One delivery proves little, and nobody reviews what intake makes of it before the next one is checked.

import type { Evolution } from "../contract/evolve.js";
import type { ContractFile } from "../contract/file.js";
import type { Proposal } from "../contract/register.js";
import { withoutEnding } from "../gate/discover/covers.js";
import { parsePattern } from "../gate/discover/patterns.js";
import { byColumnPath, columnsOf, mapColumns } from "../model/columns.js";
import type { ContractColumn, Dataset } from "../model/contract.js";
import { partitionsOf } from "../model/partitions.js";
import type { TableScan } from "../model/scan.js";
import type { Column, Schema } from "../model/types.js";
import { folderPrefix } from "../support/paths.js";
import { nearMiss } from "../support/suggest.js";

/** `id`, `order_id`, `Order ID` or `orderId`, but not `paid`. */
const IDENTIFIER = /(^|[^a-zA-Z])(id|Id|ID|key|Key|KEY)$|[a-z](Id|ID|Key)$/;
/** A float holds whole numbers of this many digits exactly. */
const FLOAT_DIGITS = 15;

/** Whole numbers in text may be amounts that happened to be round. */
const mayGainFractions = ({ name, type, values }: Column): boolean =>
  type === "Int64" && values !== undefined && values.digits <= FLOAT_DIGITS && !IDENTIFIER.test(name);

/** The Int64 columns, by path, that these tables give no reason to hold to whole numbers. */
function mayBeAmounts(columns: ContractColumn[], tables: TableScan[]): string[] {
  const seen = [...new Set(tables.map(({ schema }) => schema))].flatMap((schema) => [
    ...byColumnPath(columnsOf(schema)),
  ]);
  const certain = new Set([
    ...partitionsOf(tables[0]?.path ?? "").map(({ name }) => name),
    ...seen.flatMap(([path, column]) => (column.type === "Int64" && !mayGainFractions(column) ? [path] : [])),
  ]);
  return [...byColumnPath(columns)].flatMap(([path, { type }]) =>
    type === "Int64" && !certain.has(path) ? [path] : [],
  );
}

const asFloats = (columns: ContractColumn[], paths: string[]): ContractColumn[] =>
  mapColumns(columns, (column, path) => (paths.includes(path) ? { ...column, type: "Float64" } : column));

/** What `--register` makes of the dataset that `init` would propose. */
export function tentativeDataset({ dataset, tables }: Proposal): Dataset {
  return { ...dataset, columns: asFloats(dataset.columns, mayBeAmounts(dataset.columns, tables)) };
}

/** What `--evolve` makes of the dataset that `update` would write: new columns are optional, so no file needs an exemption. */
export function tentativeEvolution(before: Dataset, { dataset, summary }: Evolution, tables: TableScan[]): Evolution {
  const known = byColumnPath(before.columns);
  const amounts = mayBeAmounts(dataset.columns, tables).filter((path) => (known.get(path)?.type ?? "Null") === "Null");
  const added = new Set<string>();
  const columns = mapColumns(asFloats(dataset.columns, amounts), (column, path, parent) => {
    // The fields of a new column come and go with it.
    if (known.has(path) || (parent !== undefined && !known.get(parent)?.fields)) return column;
    added.add(path);
    return { ...column, optional: true };
  });
  const earlier = (dataset.earlier ?? []).flatMap((entry) => {
    const without = entry.without?.filter((path) => !added.has(path));
    const rest = { ...entry, without: without?.length ? without : undefined };
    return rest.without || rest.with || rest.types ? [rest] : [];
  });
  return {
    dataset: { ...dataset, columns, earlier: earlier.length > 0 ? earlier : undefined },
    summary: amounts.reduce((text, path) => text.split(` ${path} (Int64)`).join(` ${path} (Float64)`), summary),
  };
}

/**
 * Gives a way to tell which known dataset an uncovered file was meant for. It lies in that dataset's own folder; or it
 * has mostly the same columns, and either lies beside its series or is named much like it.
 */
export function misnamedFinder({ contract, finder }: ContractFile) {
  const known = Object.entries(contract.datasets).map(([name, { files, columns }]) => ({
    name,
    columns: new Set(columns.map((column) => column.name.toLowerCase())),
    folders: files
      .filter((text) => !text.startsWith("!") && text.includes("*"))
      .map(folderPrefix)
      .map((folder) => ({
        glob: parsePattern(`${folder}*`, finder.folder).glob,
        isOwn: folder.split("/").findLast((part) => part !== "" && !part.includes("*")) === name,
      })),
  }));
  /** `path` is within the landing place, and `locations` are all by which a contract may know the file. */
  return (path: string, locations: string[], schema: Schema): string | undefined => {
    const words = withoutEnding(path)
      .toLowerCase()
      .split("/")
      .map((part) => part.replace(/[^\p{L}]+$/u, ""));
    return known.find(({ name, columns, folders }) => {
      const beside = folders.filter(({ glob }) => locations.some((location) => glob.matches(location)));
      const shared = schema.columns.filter((column) => columns.has(column.name.toLowerCase())).length;
      const isAlike = shared > Math.max(columns.size, schema.columns.length) / 2;
      const isNamedAlike = words.some((word) => word !== "" && nearMiss(word, [name]) !== undefined);
      return beside.some(({ isOwn }) => isOwn) || (isAlike && (beside.length > 0 || isNamedAlike));
    })?.name;
  };
}
