// What the page can ask of a worker. Each task runs to its end, so the page stops one by ending
// its worker.
import { GridglowError } from "../../job.js";
import type { Edit, Gesture, Message, NamedFile, Picture, Point, Size, Spot } from "../model.js";
import { Figure, type Workshop } from "./figure.js";
import { importFiles } from "./import.js";

// In pixels.
const PREVIEW = 4_200_000;
const [LEAST_DRAGGED, MOST_DRAGGED] = [480 * 270, 1280 * 720];
const THUMBNAIL = 200 * 120;
const [LEAST_FRAME, MOST_FRAME] = [400 * 400, 1280 * 720];
/** For all the frames that the page holds at once. */
const FILM_PIXELS = 40_000_000;

/** A draft of light gets as many pixels as the machine can draw in about this time. */
const DRAG_MILLISECONDS = 12;
const MOST_SHOWN_TEXT = 1 << 20;
const MOST_DOWNLOAD = 1 << 30;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export interface Shown {
  /** There is none if the figure is in error, or if it can only be played. */
  picture?: Picture;
  messages: Message[];
  playsItself: boolean;
}

export class Tasks {
  /** The figure that the page shows, which picks and gestures are about. */
  private shown?: Figure;
  private film?: Figure;
  private draggedPixels = LEAST_DRAGGED;

  constructor(private readonly workshop: Workshop) {}

  private with<T>(text: string, work: (figure: Figure) => T): T {
    const figure = new Figure(this.workshop);
    try {
      return work(figure.read(text));
    } finally {
      figure.free();
    }
  }

  private held(): Figure {
    if (!this.shown) throw new GridglowError("there is no picture yet");
    return this.shown;
  }

  /** Makes a figure the shown one, and prepares its draft. Returns its full size. */
  private hold(figure: Figure): Size {
    const size = figure.prepare("draft");
    figure.shrink("draft", PREVIEW);
    this.shown?.free();
    this.shown = figure;
    return size;
  }

  private static pictureOf(figure: Figure, size: Size): Picture {
    return { pixels: figure.draw("draft"), size, things: figure.things(), traits: figure.traits() };
  }

  /** Draws a draft, which for most views is the finished picture. */
  show(text: string): Shown {
    const figure = new Figure(this.workshop);
    const playsItself = figure.read(text).playsItself();
    try {
      const picture = Tasks.pictureOf(figure, this.hold(figure));
      return { picture, messages: figure.messages(), playsItself };
    } catch (error) {
      if (!(error instanceof GridglowError)) throw error;
      return Tasks.explain(figure, playsItself);
    } finally {
      if (figure !== this.shown) figure.free();
    }
  }

  /**
   * The messages for a figure that has no still picture. It may yet play, since an animation can
   * have more frames than a still picture can have panels.
   */
  private static explain(figure: Figure, playsItself: boolean): Shown {
    try {
      if (playsItself) figure.prepare("frames");
      return { messages: playsItself ? figure.messages() : [figure.error()], playsItself };
    } catch (error) {
      if (!(error instanceof GridglowError)) throw error;
      return { messages: [figure.error()], playsItself: false };
    }
  }

  finish(text: string): { pixels: ImageData; messages: Message[] } {
    return this.with(text, (figure) => {
      figure.prepare("draft");
      figure.shrink("finished", PREVIEW);
      return { pixels: figure.draw("finished"), messages: figure.messages() };
    });
  }

  thumbnail(text: string): ImageData {
    return this.with(text, (figure) => {
      figure.prepare("draft");
      figure.shrink("finished", THUMBNAIL);
      return figure.draw("finished");
    });
  }

  print(text: string): string {
    return this.with(text, (figure) => {
      const { pieces, isWhole } = figure.writeUpTo(MOST_SHOWN_TEXT);
      const decoder = new TextDecoder();
      return (
        pieces.map((piece) => decoder.decode(piece, { stream: true })).join("") +
        (isWhole ? "" : "\n\n(The rest is left out here. A download has all of it.)")
      );
    });
  }

  pick(point: Point, reach: number): Spot {
    return this.held().pick(point, reach);
  }

  /** Puts a room that a seed made into the text, which later gestures then start from. */
  writeOut(): void {
    const { text } = this.held().edit({ kind: "writeOut" });
    this.hold(new Figure(this.workshop).read(text));
  }

  /** A gesture so far, and a draft of its result. It fails if that figure would be in error. */
  edit(gesture: Gesture): Edit & { picture: Picture } {
    const before = this.held();
    const edit = before.edit(gesture);
    const start = performance.now();
    const picture = this.with(edit.text, (figure) => {
      figure.shrink("draft", before.traits().hasDraft ? this.draggedPixels : PREVIEW, before);
      return Tasks.pictureOf(figure, before.size);
    });
    const change = Math.min(Math.sqrt(DRAG_MILLISECONDS / (performance.now() - start)), 1.2);
    this.draggedPixels = clamp(this.draggedPixels * change, LEAST_DRAGGED, MOST_DRAGGED);
    return { ...edit, picture };
  }

  /** The shown figure with each of some seeds. */
  reseed(seeds: number[]): string[] {
    return seeds.map((seed) => this.held().edit({ kind: "seed", what: String(seed) }).text);
  }

  /** Prepares an animation, and returns how many frames it has and how many can be held. */
  loadFilm(text: string): { count: number; held: number } {
    this.film?.free();
    const film = (this.film = new Figure(this.workshop).read(text));
    film.prepare("frames");
    film.shrink("frames", clamp(FILM_PIXELS / film.frameCount, LEAST_FRAME, MOST_FRAME));
    const { width, height } = film.size;
    return { count: film.frameCount, held: Math.floor(FILM_PIXELS / (width * height)) };
  }

  frame(index: number): { pixels: ImageData; milliseconds: number } {
    if (!this.film) throw new GridglowError("there is no animation yet");
    return this.film.drawFrame(index);
  }

  /** What `gridglow draw` would write with these options. */
  write(text: string, options: Record<string, string | true>): { file: Blob; messages: Message[] } {
    return this.with(text, (figure) => {
      for (const [name, value] of Object.entries(options)) figure.set(name, value);
      const { pieces, isWhole } = figure.writeUpTo(MOST_DOWNLOAD);
      if (!isWhole) throw new GridglowError("the file is over 1 GiB; give a smaller size");
      return { file: new Blob(pieces), messages: figure.messages() };
    });
  }

  open(files: NamedFile[], current: string): string {
    return importFiles(this.workshop, files, current);
  }
}
