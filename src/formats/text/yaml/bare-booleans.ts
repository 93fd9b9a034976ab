import type { TextColumn } from "../infer.js";

const BARE_BOOLEAN = /^(yes|Yes|YES|no|No|NO|on|On|ON|off|Off|OFF)$/;

/** Counts, by key, the unquoted words that are text in YAML 1.2 but booleans to PyYAML and Ruby. */
export class BareBooleans {
  private readonly byKey = new Map<string, NonNullable<TextColumn["bareBooleans"]>>();

  add(key: string | undefined, value: string, line: number): void {
    if (key === undefined || value.length > 3 || !BARE_BOOLEAN.test(value)) return;
    const known = this.byKey.get(key);
    if (known) known.count++;
    else this.byKey.set(key, { count: 1, line, value });
  }

  mark(columns: TextColumn[]): void {
    for (const column of this.byKey.size > 0 ? columns : []) {
      const found = column.type === "Utf8" && this.byKey.get(column.name);
      if (found) column.bareBooleans = found;
      this.mark(column.fields ?? []);
    }
  }
}
