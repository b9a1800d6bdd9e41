// A job for the text of a figure, with the questions that an editor asks of it.
import { FIGURE, Job, type Opener } from "../../job.js";
import type { Pointer } from "../../library.js";
import {
  type EditorLibrary,
  GESTURE_KINDS,
  HANDLE,
  HANDLE_KINDS,
  listOf,
  SPOT,
  THING,
  TRAITS,
  VECTOR,
  withoutPlace,
} from "../calls.js";
import type { Edit, Gesture, Message, Point, Size, Spot, Thing, Traits } from "../model.js";

/** What every job of a worker shares. */
export interface Workshop {
  library: EditorLibrary;
  /** A gg_progress_fn. */
  progress: Pointer;
  /** The seed for a figure that gives none. Every worker of a page has the same. */
  chance: number;
}

export type Quality = "draft" | "finished" | "frames";

const IS_RECORDED = 1; // a gg_motion_kind
const LONGEST_SIDE = 16384; // of a canvas, in every browser

export const openNothing: Opener = () => {
  throw new Error("a page has no folder, so drop the file here");
};

export class Figure extends Job {
  declare protected readonly library: EditorLibrary;
  /** Of the picture that the job is prepared for. */
  size: Size = { width: 0, height: 0 };
  frameCount = 0;

  constructor(workshop: Workshop, command = "draw", open = openNothing) {
    super(workshop.library, command, open);
    workshop.library.c._gg_job_set_chance(this.job, workshop.chance);
    workshop.library.c._gg_job_set_progress(this.job, workshop.progress, 0);
  }

  read(text: string): this {
    this.input(0, FIGURE, text);
    return this;
  }

  /** Whether the command would write the figure's PNG as an animation. */
  playsItself(): boolean {
    this.set("format", "png");
    return this.library.c._gg_job_motion(this.job) === IS_RECORDED;
  }

  prepare(quality: Quality): Size {
    const { library } = this;
    const { c } = library;
    const width = library.allocate(12);
    const [height, count] = [width + 4, width + 8];
    const measure = quality === "draft" ? c._gg_job_draft_size : c._gg_job_picture_size;
    this.check(
      quality === "frames"
        ? c._gg_job_frame_count(this.job, count, width, height)
        : measure(this.job, width, height),
    );
    this.frameCount = quality === "frames" ? library.int(count) : 0;
    return (this.size = { width: library.int(width), height: library.int(height) });
  }

  /** Prepares to draw as `model` does, which must be prepared, but in at most so many pixels. */
  shrink(quality: Quality, pixels: number, model: Figure = this): void {
    const { width, height } = model.size;
    const fitting = width * height * Math.min(LONGEST_SIDE / Math.max(width, height), 1) ** 2;
    this.check(this.library.c._gg_job_shrink(this.job, model.job, Math.min(pixels, fitting)));
    this.prepare(quality);
  }

  private paint(call: (pixels: Pointer, stride: number, size: number) => number): ImageData {
    const { width, height } = this.size;
    const size = 4 * width * height;
    const pixels = this.library.allocate(size);
    this.check(call(pixels, 4 * width, size));
    const copy = this.library.c.HEAPU8.slice(pixels, pixels + size);
    return new ImageData(new Uint8ClampedArray(copy.buffer), width, height);
  }

  draw(quality: "draft" | "finished"): ImageData {
    const { c } = this.library;
    const draw = quality === "draft" ? c._gg_job_draw_draft : c._gg_job_draw;
    return this.paint((...buffer) => draw(this.job, ...buffer));
  }

  drawFrame(index: number): { pixels: ImageData; milliseconds: number } {
    const { library } = this;
    const delay = library.allocate(4);
    const pixels = this.paint((...buffer) =>
      library.c._gg_job_draw_frame(this.job, index, ...buffer, delay),
    );
    return { pixels, milliseconds: library.int(delay) };
  }

  private messageOf(message: Pointer, severity: Message["severity"]): Message {
    const { c } = this.library;
    return {
      severity,
      text: withoutPlace(this.textOf(message)).replace(/^(note|warning): /, ""),
      line: c._gg_message_line(message),
      column: c._gg_message_column(message),
    };
  }

  error(): Message {
    return this.messageOf(this.library.c._gg_job_error(this.job), "error");
  }

  messages(): Message[] {
    return this.notes().map((note) =>
      this.messageOf(note, this.library.c._gg_message_is_warning(note) ? "warning" : "info"),
    );
  }

  traits(): Traits {
    const flags = this.library.allocate(4);
    this.check(this.library.c._gg_job_traits(this.job, flags));
    const has = (bit: number): boolean => (this.library.int(flags) & (1 << bit)) !== 0;
    return Object.fromEntries(TRAITS.map((name, bit) => [name, has(bit)])) as Traits;
  }

  private pointAt(vector: Pointer): Point {
    const { library, size } = this;
    return [
      library.real(vector + VECTOR.x) / size.width,
      library.real(vector + VECTOR.y) / size.height,
    ];
  }

  private pointsAt(first: Pointer, length: number): Point[] {
    return Array.from({ length }, (_, i) => this.pointAt(first + i * VECTOR.size));
  }

  private thingAt(thing: Pointer): Thing {
    const { library } = this;
    const member = (offset: number): number => library.int(thing + offset);
    const outlines: Point[][] = [[]];
    for (const point of this.pointsAt(member(THING.points), member(THING.pointCount))) {
      if (Number.isNaN(point[0])) outlines.push([]);
      else outlines.at(-1)?.push(point);
    }
    return {
      name: library.string(member(THING.name)),
      line: member(THING.line),
      column: member(THING.column),
      outlines: outlines.filter((outline) => outline.length > 0),
      handles: Array.from({ length: member(THING.handleCount) }, (_, i) => {
        const handle = member(THING.handles) + i * HANDLE.size;
        const kind = HANDLE_KINDS[library.int(handle + HANDLE.kind)] ?? "move";
        return { at: this.pointAt(handle + HANDLE.at), kind };
      }),
      step: this.pointAt(thing + THING.step),
    };
  }

  things(): Thing[] {
    const thing = this.library.allocate(4);
    return listOf((index) => {
      this.check(this.library.c._gg_job_thing(this.job, index, thing));
      return this.library.int(thing);
    }).map((found) => this.thingAt(found));
  }

  /** `reach` is a share of the width. */
  pick([x, y]: Point, reach: number): Spot {
    const { library } = this;
    const { width, height } = this.size;
    const spot = library.allocate(SPOT.size);
    this.check(library.c._gg_job_pick(this.job, x * width, y * height, reach * width, spot));
    const member = (offset: number): number => library.int(spot + offset);
    const corners = this.pointsAt(spot + SPOT.corners, member(SPOT.cornerCount));
    const value = library.string(spot + SPOT.value);
    const cell =
      corners.length > 0 ? { x: member(SPOT.x), y: member(SPOT.y), value, corners } : undefined;
    return { panel: member(SPOT.panel), thing: member(SPOT.thing), cell };
  }

  edit({ kind, thing = 0, handle = 0, what = "", points = [] }: Gesture): Edit {
    const { library, size } = this;
    const bytesOf = (numbers: Float64Array | Int32Array): Pointer =>
      library.copy(new Uint8Array(numbers.buffer));
    const pixels = new Float64Array(points.flatMap(([x, y]) => [x * size.width, y * size.height]));
    // Each member of a gg_gesture has four bytes.
    const gesture = bytesOf(
      Int32Array.of(
        GESTURE_KINDS.indexOf(kind),
        thing,
        handle,
        library.copy(what),
        bytesOf(pixels),
        points.length,
      ),
    );
    const selection = library.allocate(8);
    const bytes = this.collect((write) =>
      library.c._gg_job_edit(this.job, gesture, selection, write, 0),
    );
    const decode = (end?: number): string =>
      new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(0, end));
    const [from, to] = [library.int(selection), library.int(selection + 4)];
    return {
      text: decode(),
      selection: from < 0 ? undefined : [decode(from).length, decode(to).length],
    };
  }

  source(): Uint8Array {
    return this.collect((write) => this.library.c._gg_job_write_source(this.job, write, 0));
  }

  /** The output, or only about its first `most` bytes. */
  writeUpTo(most: number): { pieces: Uint8Array<ArrayBuffer>[]; isWhole: boolean } {
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    let size = 0;
    this.library.onWrite = (piece) => pieces.push(piece) > 0 && (size += piece.length) <= most;
    const status = this.library.c._gg_job_write(this.job, this.library.write, 0);
    if (size <= most) this.check(status);
    return { pieces, isWhole: size <= most };
  }
}
