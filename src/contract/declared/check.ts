// Holds the files of one commit to what that commit declares.

import type { DataFile } from "../../gate/discover/find.js";
import type { Run } from "../../gate/engine/run.js";
import { ConstraintChecker } from "../../rows/constraints/checker.js";
import { type Constraint, comparedAs } from "../../rows/constraints/declared.js";
import { obtain } from "../../support/collections.js";
import { cellFaults, type Fault, headerFaults, inferTypes } from "./cells.js";
import { constraintFor, demandInWords } from "./constraints.js";
import { DeclaredFile } from "./rows.js";
import type { CellType, Declaration, DeclaredTable, Untranslated } from "./table.js";

export interface TableResult {
  files: DeclaredFile[];
  faults: Fault[];
  untranslated: Untranslated[];
  failures: { path: string; error: unknown }[];
}

const isOfCells = ({ kind }: Declaration): boolean => kind === "required" || kind.endsWith("Length");

/** In a few rows, most may be wrong by chance. */
const FEWEST_TO_SHOW_A_WRONG_DECLARATION = 5;

export class DeclaredChecker {
  private readonly opened = new Map<DeclaredTable, Promise<DeclaredFile[] | undefined>>();

  /** `find` gives a file by its path in the repository. With `dryRun`, no flagged rows are written. */
  constructor(
    readonly tables: Map<string, DeclaredTable>,
    private readonly find: (file: string) => Promise<DataFile | undefined>,
    private readonly run: Run,
    private readonly how: { dryRun?: true } = {},
  ) {}

  /** Nothing unless all its files are there, with rows that can be read. */
  private open(table: DeclaredTable): Promise<DeclaredFile[] | undefined> {
    return obtain(this.opened, table, async () => {
      const files: DeclaredFile[] = [];
      for (const path of table.files) {
        const found = await this.find(path);
        const file = found && (await DeclaredFile.open(table, found, this.run, files.length > 0));
        if (!file) return undefined;
        await inferTypes(file);
        files.push(file);
      }
      return files.length > 0 ? files : undefined;
    });
  }

  async check(table: DeclaredTable): Promise<TableResult> {
    const files = await this.open(table);
    const result: TableResult = { files: files ?? [], faults: [], untranslated: [...table.untranslated], failures: [] };
    if (!files) {
      result.untranslated.push({ what: `"${table.name}", whose rows were not found`, at: table.at });
      return result;
    }
    const rowsIn = new Map<string, number>();
    for (const file of files) {
      const { faults, rows } = await cellFaults(file);
      rowsIn.set(file.scan.path, rows);
      result.faults.push(...headerFaults(file), ...faults);
    }
    await this.checkConstraints(table, result);
    for (const fault of result.faults)
      fault.isInMostRows =
        fault.size >= FEWEST_TO_SHOW_A_WRONG_DECLARATION && 2 * fault.size > (rowsIn.get(fault.path) ?? 0);
    return result;
  }

  private async checkConstraints(
    table: DeclaredTable,
    { files, faults, untranslated, failures }: TableResult,
  ): Promise<void> {
    const declared = new Map<Constraint, Declaration>();
    const typed = new Map([[table, new Set<string>()]]);
    for (const declaration of table.declarations.filter((each) => !isOfCells(each))) {
      const types = typesOf(files, declaration.fields);
      // A field that is missing has a finding of its own.
      if (!types) continue;
      const constraint = constraintFor(declaration, types);
      const target = declaration.kind === "references" ? await this.targetOf(declaration, types) : undefined;
      const isCastAway =
        declaration.needsIntegers && [...types, ...(target?.types ?? [])].some(({ type }) => type !== "Int64");
      if (!constraint || isCastAway || (declaration.kind === "references" && !target)) {
        untranslated.push({ what: `${declaration.kind} of "${declaration.fields.join(", ")}"`, at: declaration.at });
        continue;
      }
      constraint.demand = demandInWords(declaration, target?.table.name);
      constraint.target = target && { dataset: target.table.id, columns: target.fields };
      declared.set(constraint, declaration);
      for (const name of declaration.fields) typed.get(table)?.add(name);
      for (const name of target?.fields ?? []) obtain(typed, target?.table ?? table, () => new Set()).add(name);
    }
    if (declared.size === 0) return;

    const involved = await Promise.all(
      Array.from(typed, async ([each, names]) => ({
        id: each.id,
        parts: ((await this.open(each)) ?? []).map((file) => file.forConstraints(each.name, names)),
      })),
    );
    const datasets = involved.map(({ id, parts }) => [
      id,
      { ...parts[0]?.dataset, constraints: id === table.id ? [...declared.keys()] : [] },
    ]);
    const checker = new ConstraintChecker(
      Object.fromEntries(datasets),
      { ...this.run.settings.rules, ...this.how },
      this.run.context,
    );
    try {
      for (const { id, parts } of involved) checker.add(id, parts);
      const results = await checker.violationsIn(table.id);
      failures.push(...results.failures);
      for (const { constraint, ...violation } of results.violations) {
        const { at, onlyWarns } = declared.get(constraint as Constraint) as Declaration;
        faults.push({ ...violation, change: { ...violation.change, ...(onlyWarns && { severity: "warning" }) }, at });
      }
    } finally {
      checker.close();
    }
  }

  /** Nothing unless the other table is there, and its fields hold the same kinds of value. */
  private async targetOf({ table: id, targetFields: fields }: Declaration & { kind: "references" }, own: CellType[]) {
    const table = this.tables.get(id);
    const types = table && typesOf((await this.open(table)) ?? [], fields);
    const isLike = (type: CellType, at: number) =>
      [type, own[at]].some((each) => each?.name === "any") || comparedAs(type.type) === comparedAs(own[at]?.type ?? "");
    return table && types?.length === own.length && types.every(isLike) ? { table, fields, types } : undefined;
  }
}

/** Nothing unless every file has all these fields. */
function typesOf(files: DeclaredFile[], names: string[]): CellType[] | undefined {
  const isThere = files.length > 0 && files.every(({ bound }) => names.every((name) => bound.has(name)));
  return isThere ? names.flatMap((name) => files[0]?.bound.get(name)?.type ?? []) : undefined;
}
