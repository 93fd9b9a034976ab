import { always, type Check } from "./check.js";

/** The search for uses raises it, as it is about the code as much as the data. */
export const brokenUse: Check = {
  id: "BROKEN_USE",
  meaning: "Code that the change adds or edits reads a column or a path that is not there.",
  example: 'A change renames `town` to `city`, and its reader to `orders["ctiy"]`.',
  fix: "Correct the name in the code, or add it to the data.",
  severity: always("breaking"),
};
