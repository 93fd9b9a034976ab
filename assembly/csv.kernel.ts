// What src/formats/text/csv/kernel.ts may call.
export { lineEnd, useSyntax } from "./csv-cells";
export { noteCommon, VERSIONS } from "./csv-common";
export { hashRecords } from "./csv-hashes";
export {
  brokenQuoteLine, flushTape, handOverTapes, isEven, line, MOST_PICKED, nextPicked, openQuoteLine, PICKED, pickLines, rowEnds, scan,
  skipValues, split, useColumns,
} from "./csv-scan";
export { packRecords } from "./csv-tape";
export { recordStart } from "./csv-values";
export { useSettings } from "./settings";

/** Memory from here on is the host's to lay out. */
export const free = __heap_base;
