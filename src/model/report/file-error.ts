import { GateError, messageOf } from "../../support/errors.js";
import { redact } from "../../support/secrets.js";
import { quoted } from "../../support/text.js";
import type { FileError } from "./report.js";

/** Anything that was thrown, as a report states it. */
export function fileError(file: string | null, error: unknown, dataset?: string): FileError {
  const isExpected = error instanceof GateError;
  // A failure on a file may quote it, as `JSON.parse` and `BigInt` do.
  const said = file === null ? messageOf(error) : quoted(messageOf(error));
  const reason = isExpected
    ? error.message
    : `driftgate itself failed (${said}), so this was not checked. Please report it as a bug.`;
  const line = isExpected ? error.line : undefined;
  return {
    file: (isExpected ? error.file : undefined) ?? file,
    reason: redact(reason),
    ...(line !== undefined && { line }),
    ...(dataset !== undefined && { dataset }),
  };
}

export const IF_GONE = 'If its files have moved or are gone for good, run `driftgate accept --reason "…"`.';

/** A dataset's local pattern matches nothing. No waiver answers that: the contract must be edited. */
export const isStalePattern = ({ reason }: FileError): boolean => reason.endsWith(IF_GONE);

export const IF_MEANT =
  ' If it is meant to be unreadable, run `driftgate accept --reason "…"`, which adds it to `ignore`.';

/** A new file that is in no dataset of a contract cannot be read. */
export const mayBeIgnored = ({ reason }: FileError): boolean => reason.endsWith(IF_MEANT);
