import { randomUUID } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { sha256 } from "./digest.js";
import { codeOf } from "./errors.js";

/** Hosted runners and containers share host names, so on Linux the boot and the pid namespace count too. */
function describeMachine(): string {
  try {
    return `${hostname()} ${readFileSync("/proc/sys/kernel/random/boot_id", "utf8")} ${readlinkSync("/proc/self/ns/pid")}`;
  } catch {
    return hostname();
  }
}

const MACHINE = sha256(describeMachine(), 12);

/** A name that no other has, and that says which process made it. It holds no dot. */
export function newMark(): string {
  return `${MACHINE}-${process.pid}-${randomUUID().slice(0, 8)}`;
}

/** True only where that is certain: the process that made the mark ran on this machine, and is gone. */
export function hasEnded(mark: string): boolean {
  const [machine, pid] = mark.split("-");
  if (machine !== MACHINE) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return codeOf(error) === "ESRCH";
  }
}
