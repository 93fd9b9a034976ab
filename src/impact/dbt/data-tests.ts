import { words } from "../../support/text.js";
import { type Origin, originsNamed, type Relation } from "../sql/relation.js";
import { followQuery } from "../sql/statement.js";
import type { Line, UseList } from "../sql/trace.js";
import type { Entry } from "./yaml.js";

// The tests that a project declares in YAML.

export interface DataTest {
  /** Without its package: `unique`, `accepted_values`. */
  name: string;
  /** The package that it is taken from, if one is named. */
  from: string | undefined;
  at: Entry;
  column?: Entry;
  argument(name: string): Entry;
}

/** The tests of a model, seed or source and of its columns. */
export function testsOf(entry: Entry): DataTest[] {
  const holders = [entry, ...entry.get("columns").items];
  return holders.flatMap((holder) =>
    [...holder.get("data_tests").items, ...holder.get("tests").items].flatMap((at) => {
      const [key = "", nested = at] = at.text ? [at.text] : (at.pairs()[0] ?? []);
      const body = at.get("test_name").exists ? at : nested;
      const argument = (name: string) =>
        [body.get("arguments"), body.get("config")].map((each) => each.get(name)).find((each) => each.exists) ??
        body.get(name);
      const column = holder === entry ? argument("column_name") : holder.get("name");
      const [name = "", from] = (at.get("test_name").text ?? key).split(".").reverse();
      return argument("enabled").text === "false" ? [] : { name, from, at, argument, ...(column.text && { column }) };
    }),
  );
}

/** Arguments of the common packages' tests that hold columns, and those that hold conditions. */
const COLUMN_ARGUMENTS = [
  ...words("combination_of_columns column_list column_A column_B compare_columns group_by_columns"),
];
const CONDITION_ARGUMENTS = ["where", "row_condition", "expression"];

export const originsIn = (relation: Relation, { text = "" }: Entry): Origin[] =>
  originsNamed(relation, text.replace(/^["`]|["`]$/g, ""));

export function addTestUses(entry: Entry, relation: Relation, list: UseList, model?: string): void {
  const lineOf = ({ file, line }: Entry): Line => ({ file, line, ...(model && { model }) });
  const originsOf = (column: Entry) => originsIn(relation, column);
  const addCondition = (condition: string, at: Entry) => {
    const sql = `select 1 from t where ${condition}`;
    followQuery({ sql, list, lineAt: () => lineOf(at), table: ([name]) => (name === "t" ? relation : undefined) });
  };
  // An enforced contract names every column that the model must have.
  if (entry.get("config").get("contract").get("enforced").text === "true") {
    for (const column of entry.get("columns").items) list.add(originsOf(column.get("name")), lineOf(column));
  }

  for (const { column, argument } of testsOf(entry)) {
    const columns = [...(column ? [column] : []), ...COLUMN_ARGUMENTS.flatMap((name) => argument(name).items)];
    for (const each of columns) {
      if (/\(|\|\|/.test(each.text ?? "")) addCondition(each.text ?? "", each);
      else list.add(originsOf(each), lineOf(each));
    }
    for (const name of CONDITION_ARGUMENTS) {
      const { text } = argument(name);
      // On a column, the expression is what follows its name.
      if (text) addCondition(name === "expression" && column ? `1 ${text}` : text, argument(name));
    }
  }
}
