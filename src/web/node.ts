// The package in Node.
import { compiled } from "./disk.js";
import { type Drawing, drawFrom, type Options } from "./draw.js";

export type { Drawing, Options } from "./draw.js";
export { GridglowError } from "./job.js";

/** Draws the text of a `.glow` file, or a picture that gridglow made. */
export async function draw(figure: string | Uint8Array, options: Options = {}): Promise<Drawing> {
  return drawFrom(compiled(), figure, options);
}
