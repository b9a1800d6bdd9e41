// Takes a figure through one job of the library.
import { bytesOf, type Data, Library, NO_MEMORY, OK, type Pointer } from "./library.js";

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

/** What is wrong with a figure or its options. */
export class GridglowError extends Error {
  override name = "GridglowError";
  /** Counted from 1, in the file that the message names; 0 if the fault has no place. */
  line = 0;
  column = 0;
  /** The offending line and a caret under it, or "". */
  excerpt = "";
}

/** Gives a file that `owner` names, or throws the reason. An option's file has no owner. */
export type Opener = (name: string, owner?: string) => Data;

/** What messages call the figure. */
export const FIGURE = "<figure>";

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

class Job {
  private readonly job: Pointer;

  constructor(private readonly library: Library, private readonly open: Opener) {
    this.job = library.c._gg_job_new(library.copy("draw"));
    if (!this.job) throw new RangeError("out of memory");
    library.onOpen = open;
    library.c._gg_job_set_opener(this.job, library.open, 0);
  }

  private check(status: number): void {
    if (status === OK) return;
    const { c } = this.library;
    const message = c._gg_job_error(this.job);
    const text = c.UTF8ToString(c._gg_message_text(message));
    if (status === NO_MEMORY) throw new RangeError(text);
    throw Object.assign(new GridglowError(text), {
      line: c._gg_message_line(message),
      column: c._gg_message_column(message),
      excerpt: c.UTF8ToString(c._gg_message_excerpt(message)),
    });
  }

  input(option: Pointer, name: string, data: Data): void {
    const { library } = this;
    const bytes = bytesOf(data);
    this.check(library.c._gg_job_input(
      this.job, option, library.copy(name), library.copy(bytes), bytes.length));
  }

  private inputFile(option: Pointer, name: string): void {
    let data: Data;
    try {
      data = this.open(name);
    } catch (error) {
      throw new GridglowError(`${name}: cannot read: ${(error as Error).message}`);
    }
    this.input(option, name, data);
  }

  private isChoice(option: Pointer, value: string): boolean {
    const { c } = this.library;
    for (let i = 0, choice; (choice = c._gg_option_choice(option, 0, i)); i++) {
      if (c.UTF8ToString(choice) === value) return true;
    }
    return false;
  }

  set(name: string, given: string | number | boolean): void {
    const { library } = this;
    const { c } = library;
    const value = String(given);
    if ((name + value).includes("\0")) throw new GridglowError("an option holds a NUL character");
    const key = library.copy(given === false ? `no-${name}` : name);
    if (typeof given === "boolean") return this.check(c._gg_job_set(this.job, key, 0));
    const option = c._gg_option_find(key);
    if (option && c._gg_option_reads_file(option) && !this.isChoice(option, value)) {
      return this.inputFile(key, value);
    }
    const text = library.copy(value);
    this.check(c._gg_job_set(this.job, key, text));
    // A value such as "letters=arrows.txt" names a file among other things.
    const length = library.copy(new Uint8Array(4));
    const file = c._gg_option_file_in(option, text, length);
    if (!file) return;
    c.HEAPU8[file + (c.HEAPU32[length / 4] ?? 0)] = 0;
    this.inputFile(key, c.UTF8ToString(file));
  }

  write(): Drawing {
    const { library } = this;
    const { c } = library;
    const pieces: Uint8Array[] = [];
    library.onWrite = (piece) => pieces.push(piece);
    this.check(c._gg_job_write(this.job, library.write, 0));
    const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let at = 0;
    for (const piece of pieces.splice(0)) {
      bytes.set(piece, at);
      at += piece.length;
    }
    const notes: string[] = [];
    for (let note; (note = c._gg_job_note(this.job, notes.length)); ) {
      notes.push(c.UTF8ToString(c._gg_message_text(note)));
    }
    // Of all the formats, only PNG and GIF hold a zero, and both have one near the start.
    const isBinary = bytes.subarray(0, 16).includes(0);
    return { bytes, text: isBinary ? "" : new TextDecoder().decode(bytes), notes };
  }

  free(): void {
    this.library.c._gg_job_free(this.job);
    this.library.freeCopies();
  }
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
    job = new Job(library, open);
    for (const [name, value] of Object.entries(options)) {
      for (const use of usesOf(name, value)) job.set(name, use);
    }
    job.input(0, FIGURE, checked(figure, "the figure"));
    return job.write();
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
