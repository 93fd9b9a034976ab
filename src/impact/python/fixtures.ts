// What pytest passes to a test: fixtures by the names of its parameters, and the values of `parametrize`. Dagster passes assets likewise.

import { posix } from "node:path";
import type { Arguments, Runtime } from "../flow/call.js";
import { itemsOf } from "../flow/collections.js";
import { joinedPath, rooted, TEMPORARY_FOLDER } from "../flow/strings.js";
import type { Expression } from "../flow/syntax.js";
import { type Callable, either, textsOf, unknown, type Value } from "../flow/values.js";

const DEEPEST = 12;
const MOST_CASES = 100;

type Decorator = Expression & { is: "call" };

const decoratorsNamed = ({ definition }: Callable, name: string): Decorator[] =>
  (definition.decorators ?? []).filter(
    (each): each is Decorator => each.is === "call" && each.callee.is === "name" && each.callee.name === name,
  );

const instanceOf = (attributes: Record<string, Value>): Value => ({
  kind: "instance",
  attributes: new Map(Object.entries(attributes)),
  parents: [],
});

/** The fixtures of pytest and pytest-datadir that are paths, or that hold some. */
function builtIn(name: string, callable: Callable, runtime: Runtime): Value | undefined {
  const at = (path: string) => joinedPath([rooted(path)]);
  const { file } = callable.scope;
  if (name === "tmp_path" || name === "tmpdir") return TEMPORARY_FOLDER;
  if (name === "shared_datadir") return at(posix.join(file, "../data"));
  if (name === "datadir") return at(file.replace(/\.py$/, ""));
  const config = instanceOf({ rootpath: at("."), rootdir: at(".") });
  if (name === "pytestconfig") return config;
  if (name !== "request") return undefined;
  const params = decoratorsNamed(callable, "fixture")[0]?.args.find((each) => each.name === "params")?.value;
  const param = params ? either(itemsOf(runtime.evaluate(params, callable.scope), runtime.trace).items) : unknown;
  return instanceOf({ config, param, path: at(runtime.trace.script), fspath: at(runtime.trace.script) });
}

function fixturesOf(callable: Callable, runtime: Runtime, depth: number): Map<string, Value> {
  const named = new Map<string, Value>();
  for (const { name } of depth < DEEPEST ? callable.definition.parameters : []) {
    const provider = callable.scope.get(name);
    const isFixture = provider?.kind === "function" && decoratorsNamed(provider, "fixture").length > 0;
    const isAsset = provider?.kind === "function" && decoratorsNamed(provider, "asset").length > 0;
    if (!isFixture && !isAsset) {
      const value = builtIn(name, callable, runtime);
      if (value) named.set(name, value);
      continue;
    }
    const result = runtime.invoke(provider, [], fixturesOf(provider, runtime, depth + 1));
    // Dagster also stores an asset, where others can load it.
    if (isAsset) runtime.trace.escape(result);
    const isYielded = /^\s*yield\b/m.test(provider.definition.source ?? "");
    named.set(name, isYielded ? either(itemsOf(result, runtime.trace).items) : result);
  }
  return named;
}

/** The arguments of each case of `@pytest.mark.parametrize("name, rows", [("a.csv", 3), …])`. */
function casesOf({ args }: Decorator, { scope }: Callable, runtime: Runtime): [string, Value][][] {
  const [listed, values = unknown] = args.slice(0, 2).map(({ value }) => runtime.evaluate(value, scope));
  const names = textsOf(listed).flatMap(({ value }) => value.match(/\w+/g) ?? []);
  const { items } = itemsOf(values, runtime.trace);
  const cases = items.length > MOST_CASES ? items.filter((item) => runtime.trace.matters(item)) : items;
  const partAt = (item: Value, at: number) => (item.kind === "list" && item.items[at]) || unknown;
  return cases.map((item) => names.map((name, at) => [name, names.length === 1 ? item : partAt(item, at)]));
}

export function argumentsFor(callable: Callable, runtime: Runtime): Arguments[] {
  let cases: [string, Value][][] = [[]];
  for (const decorator of decoratorsNamed(callable, "parametrize")) {
    const own = casesOf(decorator, callable, runtime);
    if (own.length > 0) cases = cases.flatMap((each) => own.map((more) => [...each, ...more])).slice(0, MOST_CASES);
  }
  return cases.map((each) => ({
    args: [],
    named: new Map([...fixturesOf(callable, runtime, 0), ...each]),
    isOpen: true,
  }));
}
