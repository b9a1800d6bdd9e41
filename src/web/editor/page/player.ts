// Plays a figure's animation in place of its still picture. A worker draws the frames from the
// shown one onwards, so the first pass may be slow and the later ones keep time.
import { find, paint, part, shape } from "./dom.js";
import type { Engine } from "./engine.js";
import type { FigureText } from "./text.js";
import { report } from "./toast.js";

interface Film {
  count: number;
  /** How many frames may be held at once. */
  held: number;
  frames: Map<number, { pixels: ImageData; milliseconds: number }>;
}

export class Player {
  isOpen = false;
  private isPlaying = false;
  private film?: Film;
  private index = 0;
  private isFetching = false;
  /** The frame on the canvas, if it is of the present film. */
  private painted?: number;
  private timer = 0;
  private readonly canvas = find("film", HTMLCanvasElement);
  private readonly slider = find("moment", HTMLInputElement);

  constructor(
    private readonly engine: Engine,
    private readonly text: FigureText,
  ) {
    part("play").onclick = () => this.play(!this.isPlaying);
    part("still").onclick = () => this.close();
    this.canvas.onclick = () => this.close();
    this.slider.oninput = () => {
      this.index = this.slider.valueAsNumber;
      this.play(false);
    };
  }

  play(isPlaying: boolean): void {
    this.setPlaying(isPlaying);
    if (this.isOpen) return this.advance();
    this.isOpen = true;
    this.load();
  }

  close(): void {
    this.setPlaying(false);
    this.engine.stop();
    this.isOpen = false;
    this.film = this.painted = undefined;
    this.index = this.slider.valueAsNumber = 0;
    part("stage").classList.remove("is-playing");
    part("still").hidden = true;
    part("frame-number").textContent = "";
  }

  private setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    this.painted = undefined;
    clearTimeout(this.timer);
    part("play").textContent = isPlaying ? "Pause" : "Play";
  }

  /** Starts again with the present text, at the same moment. */
  load(): void {
    const moment = this.index / (Number(this.slider.max) + 1);
    this.engine.interrupt();
    this.film = undefined;
    this.setPlaying(this.isPlaying);
    this.engine.ask("loadFilm", this.text.value).then((film) => {
      this.film = { ...film, frames: new Map() };
      this.slider.max = String(film.count - 1);
      this.index = Math.min(Math.round(moment * film.count), film.count - 1);
      this.advance();
    }, report);
  }

  /** Shows the frame that is due if it is there, and asks for the next that is missing. */
  private advance(): void {
    const { film, index } = this;
    const frame = film?.frames.get(index);
    if (!film) return;
    if (frame && this.painted !== index) {
      this.painted = this.slider.valueAsNumber = index;
      shape(this.canvas, frame.pixels);
      paint(this.canvas, frame.pixels);
      part("stage").classList.add("is-playing");
      part("still").hidden = false;
      part("frame-number").textContent = `${index + 1}/${film.count}`;
      if (this.isPlaying) this.timer = window.setTimeout(() => this.next(film), frame.milliseconds);
    }
    if (!this.isFetching) this.fetch(film).catch(report);
  }

  private next(film: Film): void {
    this.index = (this.index + 1) % film.count;
    this.advance();
  }

  private async fetch(film: Film): Promise<void> {
    const { count, held, frames } = film;
    const ahead = (index: number): number => (index - this.index + count) % count;
    for (const index of frames.keys()) if (ahead(index) >= held) frames.delete(index);
    let wanted = this.index;
    for (let seen = 0; frames.has(wanted); wanted = (wanted + 1) % count) {
      if (++seen >= Math.min(count, held)) return;
    }
    this.isFetching = true;
    try {
      frames.set(wanted, await this.engine.ask("frame", wanted));
    } finally {
      this.isFetching = false;
    }
    this.advance();
  }
}
