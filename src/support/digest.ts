// Waivers, journals and tickets store these, so how they are made must not change.
import { createHash } from "node:crypto";

export const sha256 = (text: string, digits: number): string =>
  createHash("sha256").update(text).digest("hex").slice(0, digits);

/** 32 hex digits that stand for the parts, and are safe in a header, a label or a GUID. */
export const digest = (...parts: unknown[]): string => sha256(JSON.stringify(parts), 32);
