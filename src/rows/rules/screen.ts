// One statement tells which files of a group a rule flags. Only those are then staged alone, for their rows and lines.

import { FILE_COLUMN, selectList } from "./columns.js";
import { nodesOf, type Statement, type SyntaxNode, toSql } from "./confine.js";
import type { Engine } from "./engine.js";
import type { StagedGroup } from "./staged-group.js";

/** These depend on the order of the rows, which a group does not keep. */
const ORDERED_FUNCTIONS =
  /^(first|last|any_value|arbitrary|list|array_agg|string_agg|group_concat|listagg|json_group_.*|mode|arg_?(min|max).*|(min|max)_by)$/;
const ORDERED_NODES = /^(LIMIT.*|RECURSIVE_CTE_NODE|PIVOT)$/;

function needsOwnFile(node: SyntaxNode): boolean {
  const type = String(node.type);
  const isRanking =
    type === "WINDOW_ROW_NUMBER" || (type === "WINDOW_AGGREGATE" && !/ROWS/.test(`${node.start}${node.end}`));
  return (
    ORDERED_NODES.test(type) ||
    ORDERED_FUNCTIONS.test(node.function_name?.toLowerCase() ?? "") ||
    (type.startsWith("WINDOW_") && !(isRanking && node.partitions?.length)) ||
    (type === "JOIN" &&
      !(/^(INNER|LEFT|SEMI|ANTI)$/.test(`${node.join_type}`) && /^(REGULAR|CROSS)$/.test(`${node.ref_type}`))) ||
    Boolean(node.sample || node.distinct_on_targets?.length) ||
    (node.group_sets?.length ?? 0) > 1
  );
}

export const canScreen = (statement: Statement): boolean => !nodesOf(statement).some(needsOwnFile);

/** A view, so that DuckDB reads only the columns that a rule uses. */
export async function defineGroup(engine: Engine, { layout, staged }: StagedGroup): Promise<void> {
  const columns = selectList(layout, staged, "exact");
  await engine.query(`CREATE OR REPLACE VIEW driftgate_group AS SELECT ${FILE_COLUMN}, ${columns} FROM ${staged.from}`);
}

/** The positions of the files in which the rule returns a row. To the rule, `data` is still one file. */
export async function screen(engine: Engine, statement: Statement, files: number): Promise<Set<number>> {
  const rows = await engine.query(`
    SELECT driftgate_wanted FROM range(${files}) driftgate_files(driftgate_wanted) WHERE EXISTS (
      WITH data AS NOT MATERIALIZED (SELECT * EXCLUDE (${FILE_COLUMN}) FROM driftgate_group WHERE ${FILE_COLUMN} = driftgate_wanted)
      SELECT 1 FROM (${await toSql(engine, statement)}))`);
  return new Set(rows.map(([file]) => Number(file)));
}
