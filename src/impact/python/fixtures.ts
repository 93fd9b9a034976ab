// pytest and Dagster pass a function the results of the fixtures or assets that its parameters are named after.
import type { Arguments, Runtime } from "../flow/call.js";
import { TEMPORARY_FOLDER } from "../flow/strings.js";
import type { Expression } from "../flow/syntax.js";
import type { Callable, Value } from "../flow/values.js";

const DEEPEST = 12;

/** `fixture` for `@pytest.fixture(scope="module")`. */
function nameOf(decorator: Expression): string {
  const callee = decorator.is === "call" ? decorator.callee : decorator;
  return callee.is === "name" || callee.is === "attribute" ? callee.name : "";
}

const isProvider = ({ definition }: Callable): boolean =>
  definition.decorators?.some((decorator) => /^(fixture|asset)$/.test(nameOf(decorator))) ?? false;

export function argumentsFor({ definition, scope }: Callable, runtime: Runtime, depth = 0): Arguments[] {
  const named = new Map<string, Value>();
  for (const { name } of depth < DEEPEST ? definition.parameters : []) {
    if (name === "tmp_path" || name === "tmpdir") named.set(name, TEMPORARY_FOLDER);
    const provider = scope.get(name);
    if (provider?.kind !== "function" || !isProvider(provider)) continue;
    const result = runtime.invoke(provider, [], argumentsFor(provider, runtime, depth + 1)[0]?.named);
    // The framework may give it to others too.
    runtime.trace.escape(result);
    named.set(name, result);
  }
  return [{ args: [], named, isOpen: true }];
}
