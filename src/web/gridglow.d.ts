// The types of gridglow.js, which Emscripten writes.
import type { Exports } from "./library.js";

export default function instantiate(hooks: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): WebAssembly.Exports;
}): Exports;
