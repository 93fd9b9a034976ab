import { randomUUID } from "node:crypto";
import { type AnnotationProperties, error, notice, warning } from "@actions/core";
import { withoutCommands } from "../output/render/escape.js";
import { writeAll } from "../support/stdio.js";

const LEVELS = { error, warning, notice };

/** Annotations go through `process.stdout`, which may buffer: what follows one must queue behind it. */
let hasAnnotated = false;

export function annotate(level: keyof typeof LEVELS, message: string, properties?: AnnotationProperties): void {
  hasAnnotated = true;
  LEVELS[level](message, properties);
}

/** Prints untrusted text where the runner obeys nothing. */
export function print(text: string): void {
  if (text === "") return;
  const token = randomUUID();
  const block = `::stop-commands::${token}\n${withoutCommands(text)}::${token}::\n`;
  if (hasAnnotated) process.stdout.write(block);
  else writeAll(1, block);
}
