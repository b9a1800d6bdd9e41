// The package in a browser, or wherever `fetch` reaches its files.
import { type Drawing, drawFrom, type Options } from "./draw.js";

export type { Drawing, Options } from "./draw.js";
export { GridglowError } from "./job.js";

let code: Promise<WebAssembly.Module> | undefined;

async function load(): Promise<WebAssembly.Module> {
  try {
    const response = await fetch(new URL("gridglow.wasm", import.meta.url));
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    return await WebAssembly.compile(await response.arrayBuffer());
  } catch (error) {
    code = undefined; // so that the next call tries again
    throw error;
  }
}

/** Draws the text of a `.glow` file, or a picture that gridglow made. */
export async function draw(figure: string | Uint8Array, options: Options = {}): Promise<Drawing> {
  return drawFrom(await (code ??= load()), figure, options);
}
