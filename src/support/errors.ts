/**
 * An expected reason why something could not be checked (exit 2). The message gives the cause and then the fix, as
 * whole sentences. It leaves out the file's name where the caller knows the file, as callers of readers and stores do.
 */
export class GateError extends Error {
  /** Set where the error leaves the code that knows the file. */
  file?: string;

  constructor(
    message: string,
    readonly line?: number,
  ) {
    super(message);
  }
}

/** The command, a flag or an input is wrong. */
export class UsageError extends GateError {}

/** The file's own bytes are at fault, so reading it again cannot help. Intake quarantines only for this. */
export class BadFileError extends GateError {}

/** The file is past one of the stated limits. */
export class LimitError extends BadFileError {}

/** A sound file that holds no table, such as a JSON settings file. Searches pass over it; naming it is an error. */
export class NotDataError extends BadFileError {}

/** Likely data, but no reader can take it. An error, unless a search of the whole repository merely came across it. */
export class UnsupportedError extends NotDataError {}

/** A file that may be data and may be a tool's settings. Unless it is named, it is a notice and never an error. */
export class MaybeDataError extends UnsupportedError {}

/** The disk, the network or a service is at fault; the file itself may be fine. */
export class StorageError extends GateError {}

/** Says which file an error is about, on its way to the top. */
export function about(file: string, error: unknown): unknown {
  if (error instanceof GateError) error.file ??= file;
  return error;
}

/** For work whose failure is an answer, whatever its cause: text that is not JSON, a path that leads nowhere. */
export function orElse<T, Fallback = undefined>(work: () => T, fallback?: Fallback): T | Fallback {
  try {
    return work();
  } catch {
    return fallback as Fallback;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a Node.js system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
