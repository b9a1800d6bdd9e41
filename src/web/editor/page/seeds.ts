// A strip of the same figure with other seeds. A click takes one.
import { make, paint, part } from "./dom.js";
import type { Engine } from "./engine.js";
import type { Editor } from "./stroke.js";
import { report } from "./toast.js";

const SEEDS_SHOWN = 8;
/** Thumbnails wait until the text has been still for this long. */
const IDLE_MILLISECONDS = 400;

export class SeedStrip {
  private first = 1;
  /** By the text of their figures. */
  private thumbnails = new Map<string, ImageData>();
  private texts: string[] = [];
  private timer = 0;
  private readonly canvases = Array.from({ length: SEEDS_SHOWN }, () => make("canvas"));
  private readonly buttons = this.canvases.map((canvas, index) =>
    make("button", { onclick: () => this.choose(index).catch(report) }, canvas, make("span")),
  );

  constructor(
    private readonly editor: Editor,
    private readonly engine: Engine,
  ) {
    part("seed-list").append(...this.buttons);
    part("earlier-seeds").onclick = () => this.turnPage(-1);
    part("later-seeds").onclick = () => this.turnPage(1);
    editor.text.onChange.push((cause) => {
      this.pause();
      if (cause !== "opened") return;
      this.first = 1;
      for (const canvas of this.canvases) canvas.width = 0;
    });
    editor.preview.onShown.push(({ picture }) => {
      if (!picture) return;
      part("seeds").hidden = !picture.traits.takesSeed;
      if (picture.traits.takesSeed) this.refresh(IDLE_MILLISECONDS).catch(report);
    });
  }

  private pause(): void {
    clearTimeout(this.timer);
    this.engine.interrupt();
  }

  private turnPage(way: number): void {
    this.first = Math.max(this.first + way * SEEDS_SHOWN, 1);
    for (const canvas of this.canvases) canvas.width = 0;
    this.refresh(0).catch(report);
  }

  private async choose(index: number): Promise<void> {
    const { preview, text } = this.editor;
    await preview.settled;
    if (!preview.isCurrent) return;
    const before = text.value;
    const [reseeded = before] = await preview.front.ask("reseed", [this.first + index]);
    if (text.value === before) text.rewrite({ text: reseeded }, "edited");
  }

  private async refresh(delay: number): Promise<void> {
    const { preview, text } = this.editor;
    this.pause();
    const texts = (this.texts = await preview.front.ask(
      "reseed",
      this.buttons.map((_, i) => this.first + i),
    ));
    this.thumbnails = new Map([...this.thumbnails].filter(([key]) => texts.includes(key)));
    this.buttons.forEach((button, index) => {
      button.lastChild?.replaceWith(make("span", {}, String(this.first + index)));
      button.ariaLabel = `Seed ${this.first + index}`;
      button.ariaPressed = String(texts[index] === text.value);
    });
    this.timer = window.setTimeout(() => this.draw(texts).catch(report), delay);
  }

  private async draw(texts: string[]): Promise<void> {
    for (const [index, canvas] of this.canvases.entries()) {
      const text = texts[index];
      if (!text || texts !== this.texts) return;
      const pixels = this.thumbnails.get(text) ?? (await this.engine.ask("thumbnail", text));
      this.thumbnails.set(text, pixels);
      paint(canvas, pixels);
    }
  }
}
