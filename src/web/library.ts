// The C library as WebAssembly: its calls, and how to hand it bytes.
import instantiate from "./gridglow.js";

export type Pointer = number;
export type Data = string | Uint8Array;

// Values of gg_status.
export const OK = 0;
export const NO_MEMORY = 4;

/** include/gridglow describes these calls, and meson.build lists them. */
export interface Exports {
  /** Replaced whenever memory grows, so never keep it. */
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  UTF8ToString(text: Pointer): string;
  addFunction(callback: (...values: never[]) => number, signature: string): Pointer;
  _gg_job_new(command: Pointer): Pointer;
  _gg_job_free(job: Pointer): void;
  _gg_job_set(job: Pointer, option: Pointer, value: Pointer): number;
  _gg_job_input(job: Pointer, option: Pointer, name: Pointer, bytes: Pointer, size: number): number;
  _gg_job_set_opener(job: Pointer, open: Pointer, context: Pointer): void;
  _gg_job_write(job: Pointer, write: Pointer, context: Pointer): number;
  _gg_job_error(job: Pointer): Pointer;
  _gg_job_note(job: Pointer, index: number): Pointer;
  _gg_message_text(message: Pointer): Pointer;
  _gg_message_excerpt(message: Pointer): Pointer;
  _gg_message_line(message: Pointer): number;
  _gg_message_column(message: Pointer): number;
  _gg_option_find(name: Pointer): Pointer;
  _gg_option_choice(option: Pointer, command: Pointer, index: number): Pointer;
  _gg_option_reads_file(option: Pointer): number;
  _gg_option_file_in(option: Pointer, value: Pointer, length: Pointer): Pointer;
  _fmemopen(buffer: Pointer, size: number, mode: Pointer): Pointer;
  _malloc(size: number): Pointer;
  _free(memory: Pointer): void;
}

export function bytesOf(data: Data): Uint8Array {
  return typeof data === "string" ? new TextEncoder().encode(data) : data;
}

/** One instance, with memory of its own. */
export class Library {
  readonly c: Exports;
  /** A gg_write_fn and a gg_open_fn, which call `onWrite` and `onOpen`. */
  readonly write: Pointer;
  readonly open: Pointer;
  /** Returns whether to go on. */
  onWrite?: (bytes: Uint8Array<ArrayBuffer>) => boolean;
  /** Throws an Error whose message is the reason, if the file cannot be had. */
  onOpen?: (name: string, owner: string) => Data;
  private copies: Pointer[] = [];

  constructor(code: WebAssembly.Module) {
    const c = instantiate({
      instantiateWasm(imports, receive) {
        const instance = new WebAssembly.Instance(code, imports);
        receive(instance);
        return instance.exports;
      },
    });
    this.c = c;
    this.write = c.addFunction((_: Pointer, bytes: Pointer, size: number) => {
      return Number(this.onWrite?.(c.HEAPU8.slice(bytes, bytes + size)));
    }, "iiii");
    this.open = c.addFunction((_: Pointer, owner: Pointer, name: Pointer, reason: Pointer) => {
      try {
        return this.streamOf(this.onOpen?.(c.UTF8ToString(name), c.UTF8ToString(owner)) ?? "");
      } catch (error) {
        const text = this.copy(error instanceof Error ? error.message : String(error));
        c.HEAPU32[reason / 4] = text;
        return 0;
      }
    }, "iiiii");
  }

  /** Memory of the library's, which lasts until `freeCopies`. */
  allocate(size: number): Pointer {
    const memory = size < 2 ** 31 ? this.c._malloc(size) : 0;
    if (!memory) throw new RangeError("out of memory");
    this.copies.push(memory);
    return memory;
  }

  /** Copies data into such memory, with a zero after it. */
  copy(data: Data): Pointer {
    const bytes = bytesOf(data);
    const copy = this.allocate(bytes.length + 1);
    this.c.HEAPU8.set(bytes, copy);
    this.c.HEAPU8[copy + bytes.length] = 0;
    return copy;
  }

  freeCopies(): void {
    for (const copy of this.copies.splice(0)) this.c._free(copy);
  }

  private streamOf(data: Data): Pointer {
    const bytes = bytesOf(data);
    const stream = this.c._fmemopen(this.copy(bytes), bytes.length, this.copy("r"));
    if (!stream) throw new RangeError("out of memory");
    return stream;
  }
}
