// `Tag` of src/model/batch.ts.
export const NULL: u8 = 0;
export const NUMBER: u8 = 1;
export const BOOLEAN: u8 = 2;
export const MOMENT: u8 = 3;
export const TIME: u8 = 4;
export const NESTED: u8 = 5;
export const LONG_NUMBER: u8 = 6;
export const TEXT: u8 = 7;
/** Not a tag: only the host can tell what the cell holds. */
export const PENDING: u8 = 255;
