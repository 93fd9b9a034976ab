import type { TextSettings } from "../../../model/settings.js";
import { Kind } from "../../../model/values.js";
import { Classifier } from "../classify.js";
import { type Convention, ofKind, type ParsedValue } from "../parsed-value.js";

/** JSON has no syntax for these, so it keeps them in strings. */
export const KEPT_IN_STRINGS = Kind.DATE | Kind.TIME | Kind.TIMESTAMP | Kind.ZONED | Kind.UUID;

/** The types of those. In a column of one, an empty string stands for a missing value. */
export const BLANK_IS_MISSING = /^(Date|Time|Uuid)/;

const TEXT = ofKind(Kind.TEXT);

/** Says what a JSON string is. JSON has numbers, booleans and null of its own, so `"12"` and `"null"` are text. */
export class StringClassifier extends Classifier {
  constructor({ nullValues = [], dateFormat }: TextSettings) {
    super({ nullValues, dateFormat });
  }

  override read(text: string, reading: Convention): ParsedValue {
    const spelling = super.read(text, reading);
    return spelling.values.kinds & (KEPT_IN_STRINGS | Kind.NULL) ? spelling : { values: TEXT, canonical: text };
  }
}

/** The text of a valid string token. */
export const unquoted = (token: string): string => (token.includes("\\") ? JSON.parse(token) : token.slice(1, -1));
