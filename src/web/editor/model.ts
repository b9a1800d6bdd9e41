// What the page and its workers tell each other.
import type { GESTURE_KINDS, HANDLE_KINDS, TRAITS } from "./calls.js";

/** A point of the picture, as shares of its width and height. So it suits any size of picture. */
export type Point = readonly [x: number, y: number];

export interface Thing {
  name: string;
  /** Counted from 1. The line is 0 for what a seed placed, and the column 0 for a statement. */
  line: number;
  column: number;
  /** Each is a list of points. */
  outlines: Point[][];
  handles: { at: Point; kind: (typeof HANDLE_KINDS)[number] }[];
  step: Point;
}

export interface Spot {
  panel: number;
  /** An index among the things, or -1. */
  thing: number;
  cell?: { x: number; y: number; value: string; corners: Point[] };
}

export interface Gesture {
  kind: (typeof GESTURE_KINDS)[number];
  thing?: number;
  handle?: number;
  what?: string;
  points?: readonly Point[];
}

export interface Message {
  severity: "error" | "warning" | "info";
  text: string;
  /** Counted from 1, or 0 if there is none. Columns count code points. */
  line: number;
  column: number;
}

export type Traits = Record<(typeof TRAITS)[number], boolean>;

export interface Size {
  width: number;
  height: number;
}

/** A figure as the page shows it. */
export interface Picture {
  pixels: ImageData;
  /** What a download would measure. The pixels may be fewer. */
  size: Size;
  things: Thing[];
  traits: Traits;
}

/** A figure's new text, and what to select in it. */
export interface Edit {
  text: string;
  selection?: readonly [from: number, to: number];
}

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

/** The most bytes in a figure that is opened, and in the files that it is made from. */
export const MOST_TEXT_BYTES = 4 << 20;
export const MOST_FILE_BYTES = 64 << 20;
