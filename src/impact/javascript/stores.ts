// The stores of Vuex, Pinia and Redux, which give components their rows without an import of the data.

import type { Call } from "../flow/call.js";
import { type Dict, dict, external, framesOf, text, textsOf, unknown, type Value } from "../flow/values.js";
import { guessed, namedEntries, object, option } from "./objects.js";

/** Code that may take something from the one store of an app. */
export const USES_STORE = /\$store\b|\b(mapState|mapGetters|useStore|use\w*Selector)\b/;

export class Stores {
  /** The files that put rows into the app's store. */
  readonly files = new Set<string>();
  /** The state and getters of all its modules. */
  readonly shared = object();

  constructor() {
    this.shared.entries.push([text("state"), this.shared], [text("getters"), this.shared]);
  }

  private fill(store: Dict, definition: Value | undefined, call: Call): Dict {
    const resultOf = (value: Value | undefined) => (value?.kind === "function" ? call.invoke(value, []) : value);
    const state = resultOf(option(definition, "state") ?? option(definition, "initialState") ?? definition);
    const [name] = textsOf(option(definition, "name"));
    store.entries.push(...namedEntries(state));
    if (name && state) store.entries.push([name, state]);
    for (const [key, getter] of namedEntries(option(definition, "getters")))
      store.entries.push([key, call.invoke(getter, [store, store])]);
    const actions = option(definition, "actions");
    if (actions?.kind === "dict" && store !== this.shared) {
      // In Pinia's actions, `this` is the store.
      store.entries.push(...actions.entries);
      actions.entries = store.entries;
    }
    if (framesOf(store).length === 0) return store;
    // What actions are given, and what plugins do, is not followed.
    call.trace.escape(store);
    for (const [, change] of ["mutations", "reducers"].flatMap((key) => namedEntries(option(definition, key))))
      call.invoke(change, [store, guessed(store)]);
    if (store === this.shared) this.files.add(call.scope.file);
    return store;
  }

  call(call: Call): Value | undefined {
    const { name, args } = call;
    const last = args.at(-1);
    if (/^(%store|vuex\.(Store|createStore)|@reduxjs\/toolkit\.createSlice)$/.test(name))
      return this.fill(this.shared, last, call);
    if (/^(pinia\.)?defineStore$/.test(name)) return external("%result", { result: this.fill(object(), last, call) });
    if (name === "vuex.useStore") return this.shared;
    if (/\buse\w*Selector$/.test(name)) return call.invoke(args[0], [this.shared]);
    if (!/^vuex\.map(State|Getters)$/.test(name)) return undefined;
    const members = last?.kind === "dict" ? namedEntries(last) : textsOf(last).map((key) => [key, key] as const);
    const taken = (from: Value) =>
      from.kind === "text" ? (option(this.shared, from.value) ?? unknown) : call.invoke(from, [this.shared]);
    return dict(members.map(([key, from]) => [key, taken(from)]));
  }
}
