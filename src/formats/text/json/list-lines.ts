// JSON Lines may hold any value on a line. A line that is a list counts as a record whose one key is `value`.
import type { Field } from "../../../model/types.js";
import type { Text } from "./scanner.js";

const [OPEN_LIST, LF] = Buffer.from("[\n");

export const hasListLines = (columns: Field[]): boolean =>
  columns.some(({ name, type }) => name === "value" && type === "List");

export const withListsAsRecords = (text: Text): Text =>
  async function* () {
    let [startsLine, isInList] = [true, false];
    for await (const chunk of text()) {
      const parts: Uint8Array[] = [];
      for (let at = 0; at < chunk.length; ) {
        if (startsLine && chunk[at] === OPEN_LIST) {
          isInList = true;
          parts.push(Buffer.from('{"value":'));
        }
        const end = chunk.indexOf(LF as number, at);
        startsLine = end >= 0;
        parts.push(chunk.subarray(at, startsLine ? end : undefined));
        if (!startsLine) break;
        parts.push(Buffer.from(isInList ? "}\n" : "\n"));
        [at, isInList] = [end + 1, false];
      }
      yield Buffer.concat(parts);
    }
    if (isInList) yield Buffer.from("}");
  };
