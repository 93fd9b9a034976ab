import { obtain } from "./collections.js";

const compiled = new WeakMap<BufferSource, WebAssembly.Module>();

/** The exports of a new instance of a kernel, which is compiled on first use. */
export function instantiate<Exports>(wasm: BufferSource, imports?: WebAssembly.Imports): Exports {
  const module = obtain(compiled, wasm, () => new WebAssembly.Module(wasm));
  return new WebAssembly.Instance(module, imports).exports as Exports;
}
