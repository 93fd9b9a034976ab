import { createHash } from "node:crypto";

/** 32 hex digits that stand for the parts, and are safe in a header, a label or a GUID. */
export const digest = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);
