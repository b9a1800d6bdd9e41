// Takes a figure through one job of the library.
import { FIGURE, GridglowError, Job, type Opener } from "./job.js";
import { type Data, Library } from "./library.js";

/**
 * `true` turns a switch on, and `false` turns any option off. A list of strings repeats its option,
 * and a list of numbers is one value with commas.
 */
export type Value = string | number | boolean | readonly string[] | readonly number[] | null;
export type Files = Readonly<Record<string, Data>>;

export interface Options {
  /** "ascii" unless the figure says otherwise. Others are "svg", "png", "gif" and "json". */
  format?: string;
  /** The files that the figure or the options name, by those names. */
  files?: Files;
  /** Any other option of `gridglow draw`, by its long name. */
  [option: string]: Value | Files | undefined;
}

export interface Drawing {
  bytes: Uint8Array;
  /** The same bytes as text, or "" for a binary format. */
  text: string;
  /** What the command would print on standard error. */
  notes: string[];
}

/** Opens the files that the caller handed over. Those that a style names are beside the style. */
function openerOf(files: Files): Opener {
  return (name, owner = "") => {
    const path = owner.slice(0, owner.lastIndexOf("/") + 1) + name;
    const plain = (text: string): string => text.replace(/(?<=^|\/)\.\//g, "");
    const data = Object.entries(files).find(([key]) => plain(key) === plain(path))?.[1];
    if (data === undefined) throw new Error("it is not in the option 'files'");
    return checked(data, path);
  };
}

function checked(data: Data, name: string): Data {
  if (typeof data === "string" || data instanceof Uint8Array) return data;
  throw new TypeError(`${name} must be a string or a Uint8Array`);
}

function isPlain(value: unknown): boolean {
  return Object.prototype.toString.call(value) === "[object Object]";
}

// The library accepts these, but it is the command that acts on them.
const COMMAND_ONLY = ["output", "check", "each", "show", "watch", "play", "timeout", "log-file",
  "help", "version", "completions"];

/** Each use of an option. */
function usesOf(name: string, value: Options[string]): readonly (string | number | boolean)[] {
  if (value === undefined || value === null) return [];
  if (COMMAND_ONLY.includes(name)) {
    throw new GridglowError(`'${name}' is only for the command; draw returns the bytes`);
  }
  if (typeof value !== "object") return [value];
  if (!Array.isArray(value)) {
    throw new TypeError(`the option '${name}' cannot be an object; only 'files' can`);
  }
  return typeof value[0] === "number" ? [value.join()] : value;
}

function drawingOf(job: Job): Drawing {
  const bytes = job.write();
  // Of all the formats, only PNG and GIF hold a zero, and both have one near the start.
  const text = bytes.subarray(0, 16).includes(0) ? "" : new TextDecoder().decode(bytes);
  return { bytes, text, notes: job.notes().map((note) => job.textOf(note)) };
}

// WebAssembly never gives memory back, so an instance that has grown past this is dropped.
const MOST_KEPT_BYTES = 2 ** 27;
let idle: Library | undefined;

export function drawWith(
  code: WebAssembly.Module, figure: Data, options: Omit<Options, "files">, open: Opener,
): Drawing {
  const library = idle ?? new Library(code);
  idle = undefined;
  let job: Job | undefined;
  try {
    job = new Job(library, "draw", open);
    for (const [name, value] of Object.entries(options)) {
      for (const use of usesOf(name, value)) job.set(name, use);
    }
    job.input(0, FIGURE, checked(figure, "the figure"));
    return drawingOf(job);
  } catch (error) {
    // Any other error may have cut the C code short, so its instance is not used again.
    if (!(error instanceof GridglowError)) job = undefined;
    throw error instanceof RangeError ? new GridglowError(error.message) : error;
  } finally {
    job?.free();
    if (job && library.c.HEAPU8.length <= MOST_KEPT_BYTES) idle = library;
  }
}

/** The package's `draw`, once its code is at hand. */
export function drawFrom(code: WebAssembly.Module, figure: Data, options: Options): Drawing {
  if (!isPlain(options)) throw new TypeError('options must be an object, as in { format: "svg" }');
  const { files = {}, ...rest } = options;
  if (!isPlain(files)) throw new TypeError('files must be an object, as in { "a.csv": text }');
  return drawWith(code, figure, rest, openerOf(files));
}
