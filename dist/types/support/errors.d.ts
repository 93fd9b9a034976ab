/**
 * An expected reason why something could not be checked (exit 2). The message gives the cause and then the fix, as
 * whole sentences. It leaves out the file's name where the caller knows the file, as callers of readers and stores do.
 */
export declare class GateError extends Error {
    readonly line?: number | undefined;
    /** Set where the error leaves the code that knows the file. */
    file?: string;
    constructor(message: string, line?: number | undefined);
}
/** The command, a flag or an input is wrong. */
export declare class UsageError extends GateError {
}
/** The file's own bytes are at fault, so reading it again cannot help. Intake quarantines only for this. */
export declare class BadFileError extends GateError {
}
/** The file is past one of the stated limits. */
export declare class LimitError extends BadFileError {
}
/** A sound file that holds no table, such as a JSON settings file. Searches pass over it; naming it is an error. */
export declare class NotDataError extends BadFileError {
}
/** Likely data, but no reader can take it. An error, unless a search of the whole repository merely came across it. */
export declare class UnsupportedError extends NotDataError {
}
/** A file that may be data and may be a tool's settings. Unless it is named, it is a notice and never an error. */
export declare class MaybeDataError extends UnsupportedError {
}
/** The disk, the network or a service is at fault; the file itself may be fine. */
export declare class StorageError extends GateError {
}
/** Says which file an error is about, on its way to the top. */
export declare function about(file: string, error: unknown): unknown;
/** For work whose failure is an answer, whatever its cause: text that is not JSON, a path that leads nowhere. */
export declare function orElse<T, Fallback = undefined>(work: () => T, fallback?: Fallback): T | Fallback;
export declare function messageOf(error: unknown): string;
/** The `code` of a Node.js system error, such as `ENOENT`. */
export declare function codeOf(error: unknown): string | undefined;
