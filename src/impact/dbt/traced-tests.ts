// Which of a project's tests are sure to see the values of a data file, and which of its columns those are.
import { obtain } from "../../support/collections.js";
import type { Codebase } from "../language.js";
import { keeping, type Origin, type Relation } from "../sql/relation.js";
import { HOLE } from "../sql/text.js";
import { UseList } from "../sql/trace.js";
import { type DataTest, originsIn, testsOf } from "./data-tests.js";
import { plainReferences } from "./graph.js";
import { ProjectAnalysis } from "./index.js";
import type { Seed } from "./inputs.js";
import {
  type DbtNode,
  foldersAbove,
  type Package,
  type Project,
  settingIn,
  settingsAt,
  settingsFor,
} from "./project.js";
import type { Entry } from "./yaml.js";

/** A test on a table that holds values of a target. */
export interface TracedTest extends DataTest {
  /** The seed, source or model that it is on. */
  table: string;
  /** For each column that it tests: the columns of targets whose values are there. */
  origins: Origin[][];
  /** It is dbt's own or a package's, with no setting that lets some rows pass. */
  isPlain: boolean;
  onlyWarns: boolean;
  /** For `relationships`: the column of a seed that has every value of the other table's. */
  parent: Origin | undefined;
}

export interface TracedProject {
  /** The seeds among the targets whose table is sure to be the file's rows. */
  seeds: Seed[];
  tests: TracedTest[];
  /** A `relationships` test has a target at only one end, so its other end may be a seed that is no target. */
  hasLooseEnd: boolean;
  /** YAML files that were needed and do not parse. */
  broken: string[];
}

const LETS_ROWS_PASS = ["where", "row_condition", "error_if", "fail_calc", "limit", "mostly"];
const MAY_ADD_VALUES = new RegExp(String.raw`\b(?:union|full|using|recursive)\b|${HOLE}`, "i");
const KEEPS_OLD_ROWS = /^(?!(?:table|view|ephemeral)$)/;

class TestTracer {
  private readonly addsValues = new Map<DbtNode, boolean>();

  constructor(
    private readonly project: Project,
    private readonly analysis: ProjectAnalysis,
  ) {}

  /** A setting that is left out, or that is `usual` however its template is rendered. */
  private is(usual: string, setting: Entry | undefined, owner: Package): boolean {
    const text = setting?.text?.replace(/\|\s*as_(?:bool|native|text)/g, "") ?? usual;
    const values = /\{[{%]/.test(text) ? this.analysis.compiler.compile(text, owner).map(({ sql }) => sql) : [text];
    return (
      values.length > 0 && !text.includes("env_var") && values.every((each) => each.trim().toLowerCase() === usual)
    );
  }

  /** It is always built, and nothing edits its rows afterwards. */
  private isAsSelected(levels: Entry[], owner: Package): boolean {
    const hooks = levels.map((level) => level.get("+post-hook", "post-hook", "+post_hook", "post_hook"));
    const hasHook = hooks.some((hook) => hook.pairs().length > 0 || hook.items.some(mayEditRows));
    return this.is("true", settingIn(levels, "enabled"), owner) && !hasHook && !settingIn(levels, "unique_key");
  }

  private entriesOf({ name }: DbtNode): Entry[] {
    return this.analysis.properties.entries("models", name);
  }

  private levelsOf(node: DbtNode): Entry[] {
    const own = this.entriesOf(node).map((entry) => entry.get("config"));
    return [...own, ...settingsFor(this.project, node.package, "models", node.file)];
  }

  private parentsOf(node: DbtNode): DbtNode[] {
    const { graph, outputs } = this.analysis;
    return graph
      .keysOf(node)
      .flatMap((key) => graph.model(key) ?? [])
      .filter((parent) => outputs.has(parent));
  }

  private withAncestors(node: DbtNode): DbtNode[] {
    const all = new Set([node]);
    for (const each of all) for (const parent of this.parentsOf(each)) all.add(parent);
    return [...all];
  }

  private readonly plain = new Map<DbtNode, boolean>();

  /** Its settings outside its own file leave its rows as its query gives them. */
  private isPlainModel(node: DbtNode): boolean {
    return obtain(this.plain, node, () => {
      const isModel = node.package.folders.models.some((folder) => node.file.startsWith(folder));
      const hasVersions = this.entriesOf(node).some((entry) => entry.get("versions").exists);
      return isModel && !hasVersions && this.isAsSelected(this.levelsOf(node), node.package);
    });
  }

  /** May one of its columns hold values besides those that were traced, from another table or an earlier run? */
  private mayAddValues(node: DbtNode): boolean {
    return obtain(this.addsValues, node, () => {
      const set = settingIn(this.levelsOf(node), "materialized")?.text ?? "view";
      const variants = this.analysis.compiled.get(node) ?? [];
      const adds = variants.some(
        ({ sql, config }) => MAY_ADD_VALUES.test(sql) || KEEPS_OLD_ROWS.test(String(config.get("materialized") ?? set)),
      );
      return adds || variants.length !== 1 || !this.isPlainModel(node);
    });
  }

  private relationNamedIn({ argument }: DataTest): { relation?: Relation | undefined; node?: DbtNode | undefined } {
    const { inputs, graph, outputs } = this.analysis;
    const [{ key = "" } = {}] = plainReferences(argument("to").text ?? "");
    const node = inputs.has(key) ? undefined : graph.model(key);
    return { relation: node ? outputs.get(node) : inputs.get(key)?.relation, node };
  }

  private parentOf(test: DataTest): Origin | undefined {
    const { relation, node } = this.relationNamedIn(test);
    const [origin, other] = relation ? originsIn(relation, test.argument("field")) : [];
    const isWhole = !node || !this.withAncestors(node).some((each) => this.mayAddValues(each));
    return isWhole && !other && origin?.certainty === "proven" && !origin.isComputed ? origin : undefined;
  }

  /** What dbt_project.yml sets for a test. dbt names one after its kind, its table and its column. */
  private projectSettings(test: DataTest, table: string, owner: Package): Entry[] {
    const name = test.argument("name").text ?? [test.name, table, test.column?.text].filter(Boolean).join("_");
    return ["data_tests", "tests"].flatMap((section) =>
      settingsAt(this.project, owner, section, foldersAbove(owner, test.at.file)).flatMap((level) => [
        ...level.pairs().flatMap(([key, own]) => (key === name || key.startsWith(`${name}__`) ? own : [])),
        level,
      ]),
    );
  }

  private traced(entry: Entry, relation: Relation): TracedTest[] {
    const table = entry.get("name").text ?? "";
    const owners = this.project.packages.filter(({ root }) => entry.file.startsWith(root));
    const owner = owners.sort((a, b) => b.root.length - a.root.length)[0] ?? (this.project.packages[0] as Package);
    return testsOf(entry).flatMap((test) => {
      const levels = this.projectSettings(test, table, owner);
      const setting = (key: string) => (test.argument(key).exists ? test.argument(key) : settingIn(levels, key));
      const combined = test.argument("combination_of_columns").items;
      const origins = (combined.length > 0 ? combined : test.column ? [test.column] : []).map((each) =>
        originsIn(relation, each),
      );
      if (!this.is("true", setting("enabled"), owner)) return [];
      const isOwn = this.project.ownTests.has(test.name) && !test.from?.startsWith("dbt");
      return {
        ...{ ...test, table, origins },
        isPlain: !isOwn && (test.from ?? "dbt").startsWith("dbt") && !LETS_ROWS_PASS.some((key) => setting(key)?.text),
        onlyWarns: !this.is("error", setting("severity"), owner),
        parent: test.name === "relationships" ? this.parentOf(test) : undefined,
      };
    });
  }

  trace(): TracedProject {
    const { inputs, outputs, properties } = this.analysis;
    const tests = [
      ...[...inputs.values()].flatMap(({ entries, relation }) =>
        entries.flatMap((entry) => this.traced(entry, relation)),
      ),
      ...[...outputs].flatMap(([node, output]) => {
        const entries = this.entriesOf(node);
        const isSure = entries.length > 0 && this.withAncestors(node).every((each) => this.isPlainModel(each));
        return entries.flatMap((entry) => this.traced(entry, keeping(output, isSure ? "rows" : "some")));
      }),
    ];
    const hasOrigin = ({ origins }: TracedTest) => origins.some((each) => each.length > 0);
    const pointingHere = properties
      .tests(["models", "seeds", "sources"], (text) => text.includes("relationships"))
      .filter((test) => test.name === "relationships" && this.parentOf(test));
    const joined = tests.filter((test) => test.name === "relationships" && hasOrigin(test));
    const seeds = [...inputs.values()].flatMap((input) => input.seeds ?? []);
    return {
      seeds: seeds.filter(({ levels, owner }) => this.isAsSelected(levels, owner)),
      tests: tests.filter(hasOrigin),
      hasLooseEnd: joined.some(({ parent }) => !parent) || pointingHere.length > joined.length,
      broken: [...properties.broken],
    };
  }
}

/** Most hooks grant rights or gather statistics. */
const mayEditRows = ({ text = "" }: Entry): boolean =>
  !/^\s*(?:grant|analyze|vacuum|comment|create\s+index)\b[^;]*;?\s*$/i.test(text);

export function traceTests(project: Project, codebase: Codebase): TracedProject {
  const analysis = new ProjectAnalysis(project, new UseList(codebase), new Map());
  analysis.run();
  return new TestTracer(project, analysis).trace();
}
