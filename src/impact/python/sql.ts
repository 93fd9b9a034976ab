// The calls that run SQL: `duckdb.sql(…)`, `con.execute(…)`, `spark.sql(…)`.
import { argument, type Call } from "../flow/call.js";
import { EmbeddedSql, isSql } from "../flow/embedded-sql.js";
import { either, framesOf, stringOf, textsOf, unknown, type Value } from "../flow/values.js";
import { UNKNOWN } from "../language.js";
import { callOnFrame } from "./frame-methods.js";

/** Nothing if the call runs no SQL. */
export function sqlRunner(): (owner: Value, call: Call) => Value | undefined {
  const sql = new EmbeddedSql();
  let latest: Value = unknown;
  return (owner, call) => {
    if (owner.kind !== "external" && owner.kind !== "unknown") return undefined;
    const engine = owner.kind === "external" ? owner.name : "";
    const [name, table] = call.args;
    if (engine === "duckdb" && latest.kind === "frame" && /^(fetch\w*|df|pl|arrow)$/.test(call.name) && !name)
      return callOnFrame(latest, call);
    if (engine === "duckdb" && call.name === "register") {
      for (const frame of framesOf(table)) call.trace.views.set(stringOf(name)?.toLowerCase() ?? "", frame);
      return unknown;
    }
    const statements = textsOf(argument(call, 0, "query", "sqlQuery")).filter(isSql);
    if (!/^(sql|query|execute|from_query)$/.test(call.name)) return undefined;
    if (statements.length === 0) {
      if (engine !== "" && textsOf(name).every(({ value }) => value.includes(UNKNOWN))) sql.runUnknown(call);
      return undefined;
    }
    const isInMemory =
      engine === "polars" || (engine === "duckdb" && owner.kind === "external" && !owner.settings?.has("database"));
    const parameters = argument(call, 1, "params", "parameters");
    latest = either(statements.map((each) => sql.run(each, parameters, { name: engine, isInMemory }, call)));
    return latest;
  };
}
