import { always, type Check } from "./check.js";

export const irregularFile: Check = {
  id: "IRREGULAR_FILE",
  meaning: "A file was read, but something in it is odd.",
  example: "The header has `id` twice.",
  fix: "Correct the file where it is written.",
  severity: always("warning"),
  inspect: ({ schema }) =>
    schema.warnings?.map(({ line, message, isMinor }) => ({
      line,
      detail: message,
      severity: isMinor ? "notice" : undefined,
    })) ?? [],
};
