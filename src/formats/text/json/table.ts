import type { Scan } from "../../../model/scan.js";
import { BadFileError, UnsupportedError } from "../../../support/errors.js";
import type { ReadOptions } from "../../reader.js";
import { Spellings } from "../spellings.js";
import { columnsOf } from "./columns.js";
import { notRecords, otherJson, syntaxError } from "./faults.js";
import { type Kernel, withKernel } from "./kernel.js";
import { findMaps } from "./maps.js";
import { Scanner, SyntaxFault, type Text } from "./scanner.js";
import { StringClassifier } from "./strings.js";
import { type Maps, Tree } from "./tree.js";

export interface Certainty {
  /** It is surely a series of records, though it may have only one. */
  isLines: boolean;
  mustBeData: boolean;
}

const NO_RECORDS = "It has no records, so it has no columns to check. Check the job that wrote it.";
/** Maps are looked for after this many records, at each tenfold, and at the end. */
const FIRST_LOOK = 1000;
/** Each level of maps within maps can take one more pass. */
const MOST_PASSES = 16;

/** Thrown to leave a pass that has found maps. */
class MapsFound {
  constructor(readonly maps: Maps) {}
}

/**
 * Keys are columns until they prove to be data. Then the file is read again with that known, which is nearly always
 * early on, and is exact where merging the columns found so far would not be.
 */
export async function readRecords(
  text: Text,
  options: ReadOptions,
  certainty: Certainty = { isLines: true, mustBeData: true },
): Promise<Scan> {
  const scan = await withKernel(async (kernel) => {
    const maps: Maps = new Map();
    for (let pass = 1; ; pass++) {
      try {
        return await readOnce(text, options, certainty, kernel, maps, pass < MOST_PASSES);
      } catch (error) {
        if (!(error instanceof MapsFound)) throw error;
        for (const [id, named] of error.maps) maps.set(id, named);
      }
    }
  });
  if (!options.profile) return scan;
  const [{ profileOf }, { readBatches }] = [await import("../../profile/index.js"), await import("./batches.js")];
  const { schema } = scan;
  return { ...scan, profile: await profileOf(schema, (columns) => readBatches(text, schema, { ...options, columns })) };
}

async function readOnce(
  text: Text,
  options: ReadOptions,
  { isLines, mustBeData }: Certainty,
  kernel: Kernel,
  maps: Maps,
  mayRepeat: boolean,
): Promise<Scan> {
  const lookForMaps = (tree: Tree, isFinished = false) => {
    const found = mayRepeat ? findMaps(tree, isFinished) : undefined;
    if (found?.size) throw new MapsFound(found);
  };
  const classifier = new StringClassifier(options);
  const scanner = new Scanner(kernel, classifier);
  const tree = new Tree(kernel, classifier, options.expected, maps, lookForMaps);
  const { records, isArray } = scanner.state;
  scanner.pauseAt = FIRST_LOOK;
  try {
    for await (const _ of scanner.run(text(), tree.root.address)) {
      lookForMaps(tree);
      scanner.pauseAt *= 10;
    }
  } catch (error) {
    throw explain(error, scanner, isLines || isExpectedRecord(tree));
  }

  // An empty list may as well be a program's, such as a list of exceptions.
  if (records.value === 0)
    throw new (isLines || mustBeData || options.expected ? BadFileError : UnsupportedError)(NO_RECORDS);
  const isLoneObject = records.value === 1 && !isArray.value;
  if (isLoneObject && !isLines && !isExpectedRecord(tree)) throw notRecords("one JSON object");
  lookForMaps(tree, true);
  const { columns, warnings } = columnsOf(tree);
  const spellings = new Spellings(isLoneObject ? {} : { records: isArray.value ? "array" : "lines" }, options);
  for (const column of columns) {
    const stats = tree.root.members?.get(column.name)?.stats;
    if (stats) spellings.addValues(column, stats);
  }
  return {
    schema: { format: isArray.value ? "json" : "jsonl", columns, ...(warnings.length > 0 && { warnings }) },
    layout: spellings.finish(),
  };
}

/** Spark and others write JSON Lines to `.json` files, and a partition may hold just one record. */
export const hasMostOf = (expected: number, shared: number, keys: number): boolean =>
  shared > 0 && 2 * shared >= Math.max(keys, expected);

function isExpectedRecord({ root }: Tree): boolean {
  const members = [...(root.members?.values() ?? [])];
  return hasMostOf(root.expectedMembers?.size ?? 0, members.filter((member) => member.expected).length, members.length);
}

function explain(error: unknown, scanner: Scanner, mustBeData: boolean): unknown {
  const isSyntax = error instanceof SyntaxFault;
  const isFault = isSyntax || error instanceof BadFileError;
  if (!isFault || mustBeData) return isSyntax ? syntaxError(scanner) : error;
  const { records, isArray, depth } = scanner.state;
  const other = isSyntax ? otherJson(scanner) : undefined;
  if (other) return other;
  // Whatever is wrong within a lone object, be it a trailing comma or its size, it is no table.
  const isLoneObject = records.value === 0 && !isArray.value && depth.value > 0 && !scanner.runsIntoNextRecord;
  // A fault with no line lies in the compression or the encoding, and may hide any number of records.
  if (isLoneObject && (isSyntax ? !scanner.isCutShort : error.line !== undefined)) return notRecords("one JSON object");
  return isSyntax ? syntaxError(scanner) : error;
}
