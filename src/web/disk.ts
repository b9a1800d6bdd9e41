// What Node reads from the disk: the package's own code, and the files of a page's figures.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";
import { getSystemErrorMap } from "node:util";

import { FIGURE, type Opener } from "./job.js";

let code: WebAssembly.Module | undefined;

export function compiled(): WebAssembly.Module {
  return (code ??= new WebAssembly.Module(
    readFileSync(new URL("gridglow.wasm", import.meta.url))));
}

/** A figure may come from a stranger, so it gets only plain files in its folder or below. */
function readWithin(folder: string, name: string): Uint8Array {
  const path = realpathSync.native(`${folder}/${name}`);
  const within = relative(realpathSync.native(folder), path);
  if (!statSync(path).isFile()) throw new Error("it is not a regular file");
  if (isAbsolute(within) || within.startsWith(`..${sep}`)) {
    throw new Error("it is a link that leads out of the folder");
  }
  if (`${sep}${within}`.includes(`${sep}.`)) throw new Error("it is a link to a hidden file");
  return readFileSync(path);
}

/** Opens files as the command would for a figure that lies in `folder`. */
export function openerIn(folder: string): Opener {
  return (name, owner) => {
    try {
      if (owner === undefined) return readFileSync(name);
      return readWithin(owner === FIGURE ? folder : dirname(owner), name);
    } catch (error) {
      const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
      throw reason ? new Error(reason) : error;
    }
  };
}
