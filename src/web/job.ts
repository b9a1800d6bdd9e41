// One job of the library, whose failures are thrown.
import { bytesOf, type Data, type Library, NO_MEMORY, OK, type Pointer } from "./library.js";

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

export class Job {
  protected readonly job: Pointer;

  constructor(
    protected readonly library: Library,
    command: string,
    private readonly open: Opener,
  ) {
    this.job = library.c._gg_job_new(library.copy(command));
    if (!this.job) throw new RangeError("out of memory");
    library.onOpen = open;
    library.c._gg_job_set_opener(this.job, library.open, 0);
  }

  protected check(status: number): void {
    if (status === OK) return;
    const { c } = this.library;
    const message = c._gg_job_error(this.job);
    const text = this.textOf(message);
    if (status === NO_MEMORY) throw new RangeError(text);
    throw Object.assign(new GridglowError(text), {
      line: c._gg_message_line(message),
      column: c._gg_message_column(message),
      excerpt: c.UTF8ToString(c._gg_message_excerpt(message)),
    });
  }

  /** `option` is 0 for the job's own input. */
  input(option: Pointer, name: string, data: Data): void {
    const { library } = this;
    const bytes = bytesOf(data);
    this.check(
      library.c._gg_job_input(
        this.job,
        option,
        library.copy(name),
        library.copy(bytes),
        bytes.length,
      ),
    );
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
    const length = library.allocate(4);
    const file = c._gg_option_file_in(option, text, length);
    if (!file) return;
    c.HEAPU8[file + (c.HEAPU32[length / 4] ?? 0)] = 0;
    this.inputFile(key, c.UTF8ToString(file));
  }

  /** Makes a call that takes a gg_write_fn, and joins what it writes. */
  protected collect(call: (write: Pointer) => number): Uint8Array<ArrayBuffer> {
    const pieces: Uint8Array[] = [];
    this.library.onWrite = (piece) => pieces.push(piece) > 0;
    this.check(call(this.library.write));
    const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
    let at = 0;
    for (const piece of pieces.splice(0)) {
      bytes.set(piece, at);
      at += piece.length;
    }
    return bytes;
  }

  write(): Uint8Array<ArrayBuffer> {
    return this.collect((write) => this.library.c._gg_job_write(this.job, write, 0));
  }

  notes(): Pointer[] {
    const notes: Pointer[] = [];
    for (let note; (note = this.library.c._gg_job_note(this.job, notes.length));) notes.push(note);
    return notes;
  }

  textOf(message: Pointer): string {
    return this.library.c.UTF8ToString(this.library.c._gg_message_text(message));
  }

  free(): void {
    this.library.c._gg_job_free(this.job);
    this.library.freeCopies();
  }
}
