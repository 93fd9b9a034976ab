// Field ids are those of orc_proto.proto.
import type { ByteSource } from "../../../support/bytes.js";
import { LIMITS } from "../../limits.js";
import { damaged, footerTooLarge, tooManyColumns } from "../columns.js";
import { Cursor } from "../cursor.js";
import { Window } from "../window.js";
import { decompress } from "./compression.js";
import { numbers, visit } from "./protobuf.js";

const MAGIC = "ORC";
const PostScript = { FOOTER_LENGTH: 1, COMPRESSION: 2, METADATA_LENGTH: 5 } as const;
const FooterField = { CONTENT_LENGTH: 2, TYPES: 4, ROWS: 6, STATISTICS: 7, ENCRYPTION: 10 } as const;

/** The messages are not yet decoded. Both lists are by column id, and the root is 0. */
export interface Footer {
  rows?: number;
  types: Cursor[];
  statistics: Cursor[];
}

export async function readFooter(source: ByteSource): Promise<Footer> {
  const window = await Window.atTail(source);
  const { postscript, start } = await readPostscript(window);
  const length = postscript[PostScript.FOOTER_LENGTH];
  if (!length || length + MAGIC.length > start) throw noFooter();
  if (length > LIMITS.footerBytes.most) throw footerTooLarge();
  const plain = await decompress(await window.bytes(start - length, length), postscript[PostScript.COMPRESSION] ?? 0);
  return parseFooter(new Cursor(plain), start - length - (postscript[PostScript.METADATA_LENGTH] ?? 0));
}

const noFooter = () => damaged("ORC", "it does not end with a footer, so it is truncated or still being written");

async function readPostscript(window: Window): Promise<{ postscript: (number | undefined)[]; start: number }> {
  const [length = 0] = await window.last(1);
  const start = window.size - 1 - length;
  const bytes = Buffer.from(await window.bytes(start, length));
  // Hive 0.11 wrote the magic at the start of the file alone.
  const isOrc = bytes.includes(MAGIC) || (await window.bytes(0, MAGIC.length)).includes(MAGIC);
  if (!isOrc) throw damaged("ORC", "it does not start with ORC");
  try {
    return { postscript: numbers(new Cursor(bytes)), start };
  } catch {
    throw noFooter();
  }
}

function parseFooter(message: Cursor, contentEnd: number): Footer {
  const footer: Footer = { types: [], statistics: [] };
  let isEncrypted = false;
  visit(message, {
    number(id, value) {
      if (id === FooterField.ROWS) footer.rows = value;
      if (id === FooterField.CONTENT_LENGTH && value > contentEnd) {
        throw damaged("ORC", "it is shorter than its footer says, so part of it is missing");
      }
    },
    bytes(id, value) {
      if (id === FooterField.ENCRYPTION) isEncrypted = true;
      const list = id === FooterField.TYPES ? footer.types : id === FooterField.STATISTICS && footer.statistics;
      if (list && list.push(value) > LIMITS.columns.most + 1) throw tooManyColumns();
    },
  });
  // An encrypted column's plain statistics describe its mask, which is often all nulls.
  return isEncrypted ? { ...footer, statistics: [] } : footer;
}
