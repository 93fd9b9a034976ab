import { obtain } from "../../support/collections.js";
import type { Analysis, Codebase, Model } from "../language.js";
import { downstreamInOrder } from "../sql/order.js";
import { leave, type Origin, originsNamed, originsOf, type Relation } from "../sql/relation.js";
import { type Line, UseList } from "../sql/trace.js";
import { type Compiled, Compiler } from "./compile.js";
import { addTestUses } from "./data-tests.js";
import { Graph, plainReferences } from "./graph.js";
import { type Input, inputsOf, placeOf, readAt } from "./inputs.js";
import { analyseModel } from "./model.js";
import { type DbtNode, type Project, projectsOf } from "./project.js";
import { Properties } from "./properties.js";

/** Follows the targets through one project. Only what is downstream of them is rendered and parsed. */
export class ProjectAnalysis {
  readonly compiler: Compiler;
  readonly properties: Properties;
  readonly inputs: Map<string, Input>;
  readonly graph: Graph;
  /** The columns of each model that holds some of a target's. */
  readonly outputs = new Map<DbtNode, Relation>();
  /** The SQL of those models. */
  readonly compiled = new Map<DbtNode, Compiled[]>();
  private readonly valueColumns: Map<string, string[] | undefined>;
  private readonly reads = new Map<string, Relation>();

  constructor(
    private readonly project: Project,
    private readonly list: UseList,
    private readonly models: Map<string, Model>,
  ) {
    this.valueColumns = new Map(list.codebase.targets.map(({ name, valueColumns }) => [name, valueColumns]));
    const compiler = new Compiler(project);
    this.compiler = compiler;
    this.properties = new Properties(project.properties, list.codebase);
    this.inputs = inputsOf({ compiler, properties: this.properties, list });
    this.graph = new Graph(compiler, list.codebase, this.inputs);
  }

  private matters({ direct, read, column }: Origin): boolean {
    return direct || (this.valueColumns.get(read.target)?.includes(column) ?? true);
  }

  private outputOf(key: string): Relation | undefined {
    const model = this.graph.model(key);
    return model && this.outputs.get(model);
  }

  private readonly resolve = (key: string, line: Line): Relation | undefined => {
    const input = this.inputs.get(key);
    if (!input) return this.outputOf(key);
    return obtain(this.reads, `${key}\0${line.file}\0${line.line}`, () => readAt(input.relation, line, this.list));
  };

  private parentsOf(keys: string[]): string[] {
    return keys.flatMap((key) => this.graph.model(key)?.file ?? []).filter((id) => this.models.has(id));
  }

  private follow(node: DbtNode): void {
    const { graph, list, resolve } = this;
    const { name, file, isModel } = node;
    const keys = graph.keysOf(node);
    if (isModel) this.models.set(file, { id: file, name, kind: "model", file, parents: this.parentsOf(keys) });
    if (!graph.readingFiles.has(node) && !keys.some((key) => this.inputs.has(key) || this.outputOf(key))) return;

    const variants = file.endsWith(".py")
      ? []
      : graph.take(node, (key) => this.inputs.get(key)?.relation ?? this.outputOf(key));
    const bareSeed = (table: string) => {
      const found = graph.bareSeeds.get(node)?.get(table.toLowerCase());
      return (
        found && resolve(found.key, { file, line: found.line, certainty: "possible", ...(isModel && { model: file }) })
      );
    };
    const output = analyseModel(variants, { node, list, resolve, bareSeed, dialect: this.project.dialect });
    // A test's rows are only counted.
    if (!isModel && /(?:^|\/)tests?\//.test(file)) return;
    if (!graph.readersOf(node).some((reader) => reader.isModel)) leave(output);
    if (!isModel || !originsOf(output).some((origin) => this.matters(origin))) return;
    this.outputs.set(node, output);
    this.compiled.set(node, variants);
    for (const section of ["models", "snapshots"] as const) {
      for (const entry of this.properties.entries(section, name)) addTestUses(entry, output, list, file);
    }
  }

  /** A `relationships` test also uses a column of the table that it points to. */
  private followRelationships(): void {
    const isTracedKey = (key: string) => this.inputs.has(key) || this.outputOf(key) !== undefined;
    const mayPoint = (text: string) =>
      text.includes("relationships") && plainReferences(text).some(({ key }) => isTracedKey(key));
    for (const { argument } of this.properties.tests(["models", "seeds", "snapshots", "sources"], mayPoint)) {
      const [to, field] = [argument("to"), argument("field")];
      const [reference] = plainReferences(to.text ?? "");
      const relation = reference && this.resolve(reference.key, placeOf(to));
      if (relation) this.list.add(originsNamed(relation, field.text), placeOf(field));
    }
  }

  /** Snapshots and semantic models that are declared in YAML take a whole table. */
  private followDeclaredReaders(): void {
    for (const [section, key] of Object.entries({ snapshots: "relation", semantic_models: "model" })) {
      for (const entry of this.properties.all(section, (text) => text.includes(`${key}:`))) {
        const [reference] = plainReferences(entry.get(key).text ?? "");
        const relation = reference && this.resolve(reference.key, placeOf(entry.get(key)));
        if (relation) leave(relation);
      }
    }
  }

  private followExposures(): void {
    for (const exposure of this.properties.all("exposures", () => true)) {
      const { file } = exposure;
      const name = exposure.get("name").text ?? "";
      const id = `${file}#${name}`;
      const keys = exposure.get("depends_on").items.flatMap((item) =>
        plainReferences(item.text ?? "").map(({ key }) => {
          const relation = this.resolve(key, { ...placeOf(item), model: id });
          if (relation) leave(relation);
          return key;
        }),
      );
      const parents = this.parentsOf(keys);
      if (parents.length > 0 || keys.some((key) => this.inputs.has(key))) {
        this.models.set(id, { id, name, kind: "exposure", file, parents });
      }
    }
  }

  /** Returns the files that it answers for. */
  run(): string[] {
    const { graph, inputs, project } = this;
    const starts = [...[...inputs.keys()].flatMap((key) => graph.readersOf(key)), ...graph.readingFiles];
    for (const node of downstreamInOrder(starts, (parent) => graph.readersOf(parent))) this.follow(node);
    for (const { entries, relation } of inputs.values())
      for (const entry of entries) addTestUses(entry, relation, this.list);
    if (inputs.size + graph.readingFiles.size > 0) {
      this.followRelationships();
      this.followDeclaredReaders();
      this.followExposures();
    }
    const queries = project.nodes.map(({ file }) => file).filter((file) => file.endsWith(".sql"));
    return [...queries, ...project.properties.filter((file) => !this.properties.broken.has(file))];
  }
}

export function analyse(codebase: Codebase): Analysis {
  const list = new UseList(codebase);
  const models = new Map<string, Model>();
  const understood = projectsOf(codebase).flatMap((project) => new ProjectAnalysis(project, list, models).run());
  return { reads: list.reads, uses: list.uses, models: [...models.values()], understood };
}
