import fc from "fast-check";
import { expect } from "vitest";
import { memorySource } from "../../src/support/bytes.js";
import { BadFileError, NotDataError } from "../../src/support/errors.js";

/** A source that streams pieces of the given sizes in turn, through one buffer that it spoils between pieces. */
export function inPieces(name, bytes, sizes) {
  return {
    ...memorySource(name, bytes),
    async *chunks() {
      const reused = Buffer.alloc(Math.max(...sizes));
      for (let at = 0, turn = 0; at < bytes.length; turn++) {
        const piece = bytes.subarray(at, at + sizes[turn % sizes.length]);
        reused.fill(0xee).set(piece);
        at += piece.length;
        yield reused.subarray(0, piece.length);
      }
    },
  };
}

const edit = fc.record({
  kind: fc.constantFrom("set", "set", "set", "insert", "remove", "repeat", "cut"),
  place: fc.noBias(fc.nat()),
  byte: fc.oneof(fc.nat(255), fc.constantFrom(0, 1, 0x7f, 0x80, 0xff, ...Buffer.from("\"'\\,<>()[]{}&\n"))),
});

function edited(bytes, { kind, place, byte }) {
  const at = place % (bytes.length + 1);
  const [head, rest] = [bytes.subarray(0, at), bytes.subarray(at)];
  const tails = {
    set: [Buffer.of(byte), rest.subarray(1)],
    insert: [Buffer.of(byte), rest],
    remove: [rest.subarray(1 + (byte % 16))],
    repeat: [rest.subarray(0, byte), rest],
    cut: [],
  };
  return Buffer.concat([head, ...tails[kind]]);
}

/** Seeded mutations of `bytes`. Each must be read or refused with a BadFileError, and some must be refused. */
export async function survivesDamage(bytes, read, runs = 300) {
  let refused = 0;
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 4 }), async (edits) => {
    await read(edits.reduce(edited, bytes)).catch((error) => {
      if (!(error instanceof BadFileError)) throw error;
      refused++;
    });
  });
  await fc.assert(property, { seed: 3, numRuns: runs * Number(process.env.DRIFTGATE_FUZZ ?? 1) });
  expect(refused).toBeGreaterThan(0);
}

/** The file is at fault, and no search may pass over it. */
export const isDamage = (error) => error instanceof BadFileError && !(error instanceof NotDataError);
