// As much of Vitest as the tests in a mutation run use. It only lists them: runner.js runs them.
import { format } from "node:util";

export { expect } from "vitest";

const state = globalThis.mutationRun;

function withEach(declare) {
  const each = (cases) => (name, body) => {
    for (const row of cases) {
      const values = Array.isArray(row) ? row : [row];
      declare(format(name, ...values.slice(0, name.match(/%[sdij]/g)?.length ?? 0)), () => body(...values));
    }
  };
  return Object.assign(declare, { each });
}

export const describe = withEach((name, declare) => {
  state.names.push(name);
  declare();
  state.names.pop();
});

export const test = withEach((name, run) => {
  let id = [...state.names, name].join(" > ");
  while (state.tests.has(id)) id += "'";
  state.tests.set(id, run);
});

export const onTestFinished = (work) => state.cleanUps.push(work);
