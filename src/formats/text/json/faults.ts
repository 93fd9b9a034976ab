import { BadFileError, NotDataError } from "../../../support/errors.js";
import { grouped, quoted, shorten } from "../../../support/text.js";
import { CONFLICT_MARKER, conflictError } from "../conflicts.js";
import type { Scanner } from "./scanner.js";

/** By the kernel's `Next`. */
const EXPECTED = [
  "a record in braces",
  "a record in braces",
  "a record in braces",
  '"," or "]"',
  "a key in double quotes",
  "a key in double quotes",
  '":"',
  "a value",
  "a value",
  '"," or "}"',
  '"," or "]"',
];
/** By `Next` too: the bracket that shows a comma to have been the last thing in its object or array. */
const AFTER_COMMA: Record<number, string> = { 2: "]", 5: "}", 8: "]" };
const TAKES_A_STRING = /^a (key|value)/;
const COMMENT = /^\/[/*]/;
/** A comment further down than this is damage in a data file, not the mark of a settings file. */
const COMMENT_LINES = 100;
/** What people and programs put in JSON that its readers refuse, by the text at the fault. */
const HABITS: [RegExp, cause: string][] = [
  [/^(\/[/*]|#)/, "it holds a comment. Remove the comment"],
  [/^```/, "it holds a Markdown code fence. Remove the lines that start with ```"],
  [/^(<{7}|={7}|>{7})/, "it holds a merge conflict. Resolve the conflict"],
  [/^<[!?a-z]/i, "it holds HTML or XML, perhaps an error page. Download or write the file again"],
  [/^('|(None|True|False)\b)/, "it has single quotes or Python's None, True or False. Write it with json.dumps"],
  [/^[“”]/, "it has curly quotes. Replace them with straight ones"],
];
const TRAILING_COMMA = "a comma follows the last item. Remove the comma";

export const notRecords = (what: string): NotDataError =>
  new NotDataError(`It is ${what}, not a table. JSON data is a list of records, or one record to a line.`);

/** Why a file whose grammar broke at the scanner's position is some other kind of JSON, if it is. */
export function otherJson({ state, ahead }: Scanner): NotDataError | undefined {
  const isEarly = state.isArray.value ? state.line.value <= COMMENT_LINES : state.records.value <= 1;
  if (isEarly && COMMENT.test(ahead)) return notRecords("JSON with comments");
  if (state.records.value > 0 || state.depth.value > 0) return undefined;
  if (state.isArray.value)
    return /^(["[\d-]|true|false)/.test(ahead) ? notRecords("an array of plain values or arrays") : undefined;
  return /^("[^\n]*"|-?[\d.]+|true|false|null)\s*$/.test(ahead) ? notRecords("a single JSON value") : undefined;
}

export function syntaxError(scanner: Scanner): BadFileError {
  const { state, ahead } = scanner;
  const [line, recordLine] = [state.line.value, state.recordLine.value];
  if (CONFLICT_MARKER.test(ahead)) return conflictError(line);
  const isInRecord = state.depth.value > 0;
  if (scanner.isCutShort) {
    const cause = `It ends in the middle of ${isInRecord ? "a record" : "its array"}, so it was cut short.`;
    return new BadFileError(`${cause} Copy or write it again.`, isInRecord ? recordLine : line);
  }
  if (isInRecord && !state.isArray.value && line > recordLine && ahead.startsWith("{")) {
    return new BadFileError("This record is not closed before the next one starts. Finish or remove it.", recordLine);
  }
  const record = line === 1 && state.records.value > 0 ? ` after record ${grouped(state.records.value)}` : "";
  return new BadFileError(`It is not valid JSON${record}: ${causeAt(scanner)}.`, line);
}

export function documentError(scanner: Scanner): BadFileError {
  const cause = scanner.isCutShort
    ? "It ends before its brackets are closed, so it was cut short. Copy or write it again."
    : `It is not valid JSON: ${causeAt(scanner)}.`;
  const line = scanner.state.line.value;
  return CONFLICT_MARKER.test(scanner.ahead) ? conflictError(line) : new BadFileError(cause, line);
}

function causeAt({ state, ahead }: Scanner): string {
  const expected = EXPECTED[state.next.value] ?? "";
  const habit = HABITS.find(([pattern]) => pattern.test(ahead));
  if (habit) return habit[1];
  if (ahead.charAt(0) === AFTER_COMMA[state.next.value]) return TRAILING_COMMA;
  const found = quoted(shorten(/^[^\r\n]*/.exec(ahead)?.[0] ?? "", 30));
  const cause =
    ahead.startsWith('"') && TAKES_A_STRING.test(expected)
      ? "a string is not closed, or holds a control character or a wrong escape"
      : `expected ${expected}, but found ${found}`;
  return `${cause}. Fix that line, or the job that wrote it`;
}
