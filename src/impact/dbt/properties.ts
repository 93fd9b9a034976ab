import { groupBy, obtain } from "../../support/collections.js";
import type { Codebase } from "../language.js";
import { type DataTest, testsOf } from "./data-tests.js";
import { type Entry, parseYaml } from "./yaml.js";

/** YAML that parses on its own: one entry under its section's heading, or else a whole file. */
interface Part {
  file: string;
  text: string;
  firstLine: number;
}

function partsOf(file: string, text: string): Part[] {
  const whole = [{ file, text, firstLine: 1 }];
  // An alias may lead from one entry to another.
  if (/[:-]\s+&\S/.test(text)) return whole;
  const parts: Part[] = [];
  let heading = "";
  let indent: number | undefined;
  for (const [index, line] of text.split("\n").entries()) {
    const depth = line.search(/[^ ]/);
    const last = parts.at(-1);
    if (/^\w+:\s*(?:#.*\s*)?$/.test(line)) [heading, indent] = [line, undefined];
    else if (heading && line[depth] === "-" && depth === (indent ?? depth)) {
      indent = depth;
      parts.push({ file, text: `${heading}\n${line}`, firstLine: index });
    } else if (last && indent !== undefined && (depth > indent || /^\s*(?:#|$)/.test(line))) last.text += `\n${line}`;
    else if (!/^(?:version:|---|\s*#|\s*$)/.test(line)) return whole;
  }
  return parts;
}

/** A project's YAML files. Parsing them all would take longer than the SQL, so an entry is parsed when it is needed. */
export class Properties {
  /** Files that were needed and are not YAML. */
  readonly broken = new Set<string>();
  private readonly parsed = new Map<Part, Entry | false>();
  private readonly sections = new Map<Part, Map<string, Map<string | undefined, Entry[]>>>();
  private split?: Part[];
  private naming?: Map<string, Part[]>;

  constructor(
    private readonly files: string[],
    private readonly codebase: Codebase,
  ) {}

  private get parts(): Part[] {
    this.split ??= this.files.flatMap((file) => partsOf(file, this.codebase.text(file) ?? ""));
    return this.split;
  }

  private section(part: Part, section: string): Entry[] {
    const root = obtain(this.parsed, part, () => parseYaml(part.file, part.text, part.firstLine) ?? false);
    if (!root) this.broken.add(part.file);
    return root ? root.get(section).items : [];
  }

  /** The entries of a section, such as `sources`: at least those whose text passes a test. */
  all(section: string, mayMatter: (text: string) => boolean): Entry[] {
    const heading = new RegExp(String.raw`^\s{0,4}${section}\s*:`, "m");
    return this.parts.flatMap((part) =>
      heading.test(part.text) && mayMatter(part.text) ? this.section(part, section) : [],
    );
  }

  /** The tests in these sections, those of a source's tables included: at least those whose text passes a test. */
  tests(sections: string[], mayMatter: (text: string) => boolean): DataTest[] {
    const entries = sections.flatMap((section) => this.all(section, mayMatter));
    return entries.flatMap((entry) => [entry, ...entry.get("tables").items]).flatMap(testsOf);
  }

  /** The entries that describe one model or seed. */
  entries(section: "models" | "seeds" | "snapshots", name: string): Entry[] {
    if (!this.naming) {
      this.naming = new Map();
      for (const part of this.parts) {
        const names = Array.from(part.text.matchAll(/\bname:\s*["']?([^\s"',}]+)/g), ([, each = ""]) => each);
        for (const each of new Set(names)) obtain(this.naming, each, () => []).push(part);
      }
    }
    return (this.naming.get(name) ?? []).flatMap((part) => {
      const byName = () => groupBy(this.section(part, section), (entry) => entry.get("name").text);
      const known = obtain(this.sections, part, () => new Map());
      return obtain(known, section, byName).get(name) ?? [];
    });
  }
}
