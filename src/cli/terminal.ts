import { fstatSync, statSync } from "node:fs";
import { coloured, type Paint, plain } from "../output/render/style.js";
import type { Context, Environment } from "../support/context.js";
import { writeAll } from "../support/stdio.js";
import { grouped } from "../support/text.js";

export interface Stream {
  isTerminal: boolean;
  write(text: string): void;
}

export function standardStream(descriptor: 1 | 2): Stream {
  const name = descriptor === 1 ? "stdout" : "stderr";
  const stats = fstatSync(descriptor);
  const mayBeTerminal =
    stats.isCharacterDevice() && stats.rdev !== statSync("/dev/null", { throwIfNoEntry: false })?.rdev;
  const isTerminal = mayBeTerminal && process[name].isTTY === true;
  return { isTerminal, write: (text) => (isTerminal ? void process[name].write(text) : writeAll(descriptor, text)) };
}

export function paintFor({ isTerminal }: Stream, env: Environment): Paint {
  const isForced = Boolean(env.FORCE_COLOR) && env.FORCE_COLOR !== "0";
  return !env.NO_COLOR && (isForced || (isTerminal && env.TERM !== "dumb")) ? coloured : plain;
}

const QUIET_MS = 500;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

/** A count that appears on a terminal once the work has taken a while. Call `clear` before writing anything else. */
export function progressOn(stream: Stream, env: Environment): { show?: Context["progress"]; clear(): void } {
  let due = Date.now() + QUIET_MS;
  let isShown = false;
  const show = (done: number, total: number): void => {
    if (Date.now() < due) return;
    due = Date.now() + REDRAW_MS;
    isShown = true;
    stream.write(`${CLEAR_LINE}Read ${grouped(done)} of ${grouped(total)} files`);
  };
  return {
    show: stream.isTerminal && env.TERM !== "dumb" ? show : undefined,
    clear() {
      if (isShown) stream.write(CLEAR_LINE);
      isShown = false;
    },
  };
}
