import { GateError } from "../../../support/errors.js";
import type { Literal, Locate } from "../table.js";

type KeyPath = (string | number)[];

/** A value in a descriptor, with its place. Descriptors are written by hand, so one of the wrong kind reads as absent. */
export class DescriptorNode {
  constructor(
    readonly value: unknown,
    readonly file: string,
    private readonly lineOf: (path: KeyPath) => number,
    private readonly path: KeyPath = [],
  ) {}

  readonly at: Locate = () => ({ file: this.file, line: this.lineOf(this.path) });

  get exists(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get text(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  get literal(): Literal | undefined {
    return this.exists && typeof this.value !== "object" ? (this.value as Literal) : undefined;
  }

  get keys(): string[] {
    return this.exists && typeof this.value === "object" && !Array.isArray(this.value)
      ? Object.keys(this.value as object)
      : [];
  }

  /** A single value counts as a list of one. */
  get items(): DescriptorNode[] {
    if (Array.isArray(this.value)) return this.value.map((_, index) => this.get(index));
    return this.literal === undefined ? [] : [this];
  }

  /** The items of a list, each given by itself or as `{"value": …, "label": …}`. */
  get literals(): Literal[] {
    return this.items.flatMap((item) => item.literal ?? item.get("value").literal ?? []);
  }

  get(key: string | number): DescriptorNode {
    const has = this.exists && typeof this.value === "object" && Object.hasOwn(this.value as object, key);
    const value = has ? (this.value as Record<string, unknown>)[key] : undefined;
    return new DescriptorNode(value, this.file, this.lineOf, [...this.path, key]);
  }
}

/** A descriptor in JSON or YAML. Throws a `GateError` if it is neither. */
export async function parseDescriptor(file: string, text: string): Promise<DescriptorNode> {
  if (/\.ya?ml$/i.test(file)) {
    const [{ parseDocuments }, { parseYaml }] = [
      await import("../../odcs/yaml.js"),
      await import("../../../impact/dbt/yaml.js"),
    ];
    let root: ReturnType<typeof parseYaml>;
    return new DescriptorNode(parseDocuments(text)[0], file, (path) => {
      root ??= parseYaml(file, text);
      return (
        path.reduce((entry, key) => (typeof key === "number" ? (entry?.items[key] ?? entry) : entry?.get(key)), root)
          ?.line ?? 1
      );
    });
  }
  const { ContractLines } = await import("../../lines.js");
  let lines: InstanceType<typeof ContractLines> | undefined;
  try {
    return new DescriptorNode(JSON.parse(text), file, (path) => {
      lines ??= new ContractLines(text);
      return lines.lineOf(path);
    });
  } catch {
    const { line, hint } = new ContractLines(text).syntaxError();
    throw new GateError(`It is not valid JSON: ${hint}. Correct it.`, line);
  }
}
