// The calls of the library that only the editor makes, and the structs that they fill.
import { FIGURE } from "../job.js";
import { type Exports, Library, type Pointer } from "../library.js";

/** include/gridglow describes these calls, and ../meson.build lists them. */
export interface EditorExports extends Exports {
  HEAP32: Int32Array;
  HEAPF64: Float64Array;
  _gg_command_at(index: number): Pointer;
  _gg_command_for(name: Pointer, bytes: Pointer, size: number): Pointer;
  _gg_command_name(command: Pointer): Pointer;
  _gg_command_summary(command: Pointer): Pointer;
  _gg_option_at(index: number): Pointer;
  _gg_option_applies(option: Pointer, command: Pointer): number;
  _gg_option_is_for_figures(option: Pointer): number;
  _gg_option_name(option: Pointer): Pointer;
  _gg_option_value(option: Pointer): Pointer;
  _gg_option_summary(option: Pointer): Pointer;
  _gg_option_details(option: Pointer): Pointer;
  _gg_message_is_warning(message: Pointer): number;
  _gg_scan_figure(text: Pointer, size: number, take: Pointer, context: Pointer): void;
  _gg_job_set_chance(job: Pointer, seed: number): void;
  _gg_job_set_progress(job: Pointer, progress: Pointer, context: Pointer): void;
  _gg_job_motion(job: Pointer): number;
  _gg_job_shrink(job: Pointer, model: Pointer, pixels: number): number;
  _gg_job_picture_size(job: Pointer, width: Pointer, height: Pointer): number;
  _gg_job_draft_size(job: Pointer, width: Pointer, height: Pointer): number;
  _gg_job_frame_count(job: Pointer, count: Pointer, width: Pointer, height: Pointer): number;
  _gg_job_draw(job: Pointer, pixels: Pointer, stride: number, size: number): number;
  _gg_job_draw_draft(job: Pointer, pixels: Pointer, stride: number, size: number): number;
  _gg_job_draw_frame(
    job: Pointer,
    index: number,
    pixels: Pointer,
    stride: number,
    size: number,
    milliseconds: Pointer,
  ): number;
  _gg_job_traits(job: Pointer, traits: Pointer): number;
  _gg_job_thing(job: Pointer, index: number, thing: Pointer): number;
  _gg_job_pick(job: Pointer, x: number, y: number, reach: number, spot: Pointer): number;
  _gg_job_edit(
    job: Pointer,
    gesture: Pointer,
    selection: Pointer,
    write: Pointer,
    context: Pointer,
  ): number;
  _gg_job_write_source(job: Pointer, write: Pointer, context: Pointer): number;
}

// The enums of edit.h, in order.
export const TOKEN_KINDS = ["comment", "program", "command", "option", "value", "marker"] as const;
export const HANDLE_KINDS = ["move", "turn", "resize", "point"] as const;
export const GESTURE_KINDS = ["drag", "remove", "add", "paint", "seed", "writeOut"] as const;
export const TRAITS = [
  "takesPointers",
  "takesOptics",
  "takesSeed",
  "needsWritingOut",
  "hasFrames",
  "hasDraft",
] as const;

// Where the members of its structs lie in WebAssembly, in bytes. ../layout.c holds C to these.
export const TOKEN = { kind: 0, line: 4, start: 12, end: 16, option: 20, command: 24 };
export const VECTOR = { x: 0, y: 8, size: 16 };
export const HANDLE = { at: 0, kind: 16, size: 24 };
export const THING = {
  name: 0,
  line: 8,
  column: 12,
  points: 16,
  pointCount: 20,
  handles: 24,
  handleCount: 28,
  step: 32,
};
export const SPOT = {
  panel: 0,
  thing: 4,
  x: 8,
  y: 12,
  cornerCount: 16,
  corners: 24,
  value: 120,
  size: 184,
};

/** A message of the library without the place in the figure, which the page shows its own way. */
export function withoutPlace(message: string): string {
  return message.replace(new RegExp(`^${FIGURE}[:\\d]* `), "");
}

export class EditorLibrary extends Library {
  declare readonly c: EditorExports;

  /** Reads an int, a size_t or a pointer. Memory stays below 2 GiB, so none is misread. */
  int(at: Pointer): number {
    return this.c.HEAP32[at / 4] ?? 0;
  }

  real(at: Pointer): number {
    return this.c.HEAPF64[at / 8] ?? 0;
  }

  string(at: Pointer): string {
    return this.c.UTF8ToString(at);
  }

  /** The command that draws a file when none is named. */
  commandFor(name: string, bytes: Uint8Array): string {
    const command = this.c._gg_command_for(this.copy(name), this.copy(bytes), bytes.length);
    return this.string(this.c._gg_command_name(command));
  }
}

/** Calls `at` with 0, 1 and so on, until it gives NULL. */
export function listOf(at: (index: number) => Pointer): Pointer[] {
  const list: Pointer[] = [];
  for (let item; (item = at(list.length));) list.push(item);
  return list;
}
