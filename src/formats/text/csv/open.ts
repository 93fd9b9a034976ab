import type { ByteSource } from "../../../support/bytes.js";
import type { ReadOptions } from "../../reader.js";
import { classifierFor } from "../classify.js";
import { openDespitePins } from "../table/pins.js";
import { Input } from "./input.js";
import { readStart } from "./start.js";

const PINS = ["delimiter", "header"] as const;

/** Leaves the input at the first row of data. The caller closes it. */
export function openCsv(source: ByteSource, options: ReadOptions) {
  const open = async (settings: ReadOptions) => {
    const expected = options.expectedLayout?.encoding;
    const input = new Input(source, classifierFor(settings), { encoding: settings.encoding, expected });
    try {
      return { input, start: await readStart(input, source.name, settings), close: () => input.close() };
    } catch (error) {
      await input.close();
      throw error;
    }
  };
  return openDespitePins(open, options, PINS);
}
