import type { ObservedLayout } from "../../../model/layout.js";
import { headerLines } from "../../../model/settings.js";
import { BadFileError } from "../../../support/errors.js";
import type { ReadOptions } from "../../reader.js";

/** A table whose start has been read. */
export interface Opened {
  /** Absent from an empty sheet. */
  start?: { names: string[] };
  close(): unknown;
}

type Contradiction = NonNullable<ObservedLayout["contradicts"]>;

/**
 * A table that does not have its pinned delimiter or header line would seem to have lost every column. If it has the
 * expected ones without that pin, it is read so, and the one finding is that it contradicts the pin.
 */
export function openDespitePins<Table extends Opened>(
  open: (options: ReadOptions) => Promise<Table>,
  options: ReadOptions,
  pins: readonly Contradiction["aspect"][],
): Promise<Table & { contradicts?: Contradiction }> {
  const { expected = [] } = options;
  if (expected.length < 2 || !(options.delimiter || options.header)) return open(options);
  const set = pins.filter((aspect) => options[aspect]);
  return set.length === 0 ? open(options) : openAsExpected(open, options, set);
}

async function openAsExpected<Table extends Opened>(
  open: (options: ReadOptions) => Promise<Table>,
  options: ReadOptions,
  pins: Contradiction["aspect"][],
): Promise<Table & { contradicts?: Contradiction }> {
  const { expected = [] } = options;
  const openIfExpected = async (settings: ReadOptions) => {
    const table = await open(settings).catch((error) =>
      error instanceof BadFileError ? undefined : Promise.reject(error),
    );
    const names = new Set(table?.start?.names);
    if (expected.filter(({ name }) => names.has(name)).length * 2 > expected.length) return table;
    await table?.close();
    return undefined;
  };
  const asPinned = await openIfExpected(options);
  if (asPinned) return asPinned;
  for (const aspect of pins) {
    // With no layout to go by, the names must be the table's own.
    const freed = await openIfExpected({ ...options, [aspect]: undefined, expectedLayout: undefined });
    const { first = 0, last = 0 } = headerLines(options.header) ?? {};
    const pinned = { delimiter: options.delimiter, header: first, headerRows: last - first + 1 };
    if (freed) return { ...freed, contradicts: { aspect, pinned } };
  }
  return open(options);
}
