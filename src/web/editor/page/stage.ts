// Shows the picture, and over it the outlines of things, the selected one's handles and a cell.
import type { Picture, Point, Spot, Thing } from "../model.js";
import { find, make, makeSvg, paint, part, say, shape } from "./dom.js";

const HANDLE_VERBS = { move: "Move", turn: "Turn", resize: "Resize", point: "Move a point of" };

function pathOf(lines: readonly (readonly Point[])[]): string {
  return lines.map((points) => `M${points.join("L")}`).join("");
}

/** What a handle's button stands for. */
export interface Grip {
  thing: number;
  handle: number;
}

export class Stage {
  readonly frame = part("frame");
  things: Thing[] = [];
  /** Indices among the things. One that panels inherit is selected in each. */
  selected: number[] = [];
  private readonly canvas = find("picture", HTMLCanvasElement);
  private readonly handles = part("handles");
  private readonly grips = new WeakMap<EventTarget, Grip>();
  private readonly layers = Object.fromEntries(
    ["all", "cell", "hovered", "selected"].map((name) => [
      name,
      find("overlay", SVGSVGElement).appendChild(makeSvg("path", { class: name })),
    ]),
  );

  /** A picture of a gesture under way keeps the shape of the one before, so nothing jumps. */
  show(picture: Picture, keepsShape = false): void {
    if (!keepsShape) shape(this.frame, picture.size);
    this.paint(picture.pixels);
    this.things = picture.things;
    this.trace(
      "all",
      picture.things.flatMap(({ outlines }) => outlines),
    );
    this.trace("hovered", []);
  }

  paint(pixels: ImageData): void {
    paint(this.canvas, pixels);
  }

  private trace(layer: string, lines: readonly (readonly Point[])[]): void {
    this.layers[layer]?.setAttribute("d", pathOf(lines));
  }

  /** Selects what stands at a place of the text. In the grid, that is a candle beside it. */
  select({ line, column }: { line: number; column: number }): void {
    const distance = (thing: Thing): number =>
      thing.line !== line ? Infinity : thing.column && Math.abs(thing.column - column);
    const least = Math.min(...this.things.map(distance), 1);
    this.selected = this.things.flatMap((thing, index) =>
      distance(thing) === least ? [index] : [],
    );
    this.trace(
      "selected",
      this.selected.flatMap((index) => this.things[index]?.outlines ?? []),
    );
    find("remove", HTMLButtonElement).disabled = this.selected.length === 0;
    this.placeHandles();
  }

  /** Buttons are used again, so that the one with the focus keeps it. */
  private placeHandles(): void {
    let count = 0;
    for (const index of this.selected) {
      const thing = this.things[index];
      thing?.handles.forEach(({ at: [x, y], kind }, handle) => {
        const button = this.handles.children[count++] ?? this.handles.appendChild(make("button"));
        if (!(button instanceof HTMLElement)) return;
        const isAim = kind === "turn" && thing.name === "candle";
        button.className = kind;
        button.title = `${isAim ? "Aim" : HANDLE_VERBS[kind]} the ${thing.name}`;
        button.ariaLabel = `${button.title} on line ${thing.line}, with the arrow keys`;
        // A handle that would be off the picture waits at its edge.
        button.style.left = `clamp(0%, ${100 * x}%, 100%)`;
        button.style.top = `clamp(0%, ${100 * y}%, 100%)`;
        this.grips.set(button, { thing: index, handle });
      });
    }
    for (const spare of [...this.handles.children].slice(count)) {
      if (spare === document.activeElement) this.frame.focus();
      spare.remove();
    }
  }

  gripOf(target: EventTarget | null): Grip | undefined {
    return target ? this.grips.get(target) : undefined;
  }

  /** Outlines and names what lies under the pointer. */
  hover(spot?: Spot): void {
    const thing = spot && this.things[spot.thing];
    const cell = spot?.cell;
    this.trace("hovered", thing?.outlines ?? []);
    this.trace("cell", cell ? [[...cell.corners, ...cell.corners.slice(0, 1)]] : []);
    this.frame.classList.toggle("is-on-thing", thing !== undefined);
    const words = [
      spot && spot.panel > 0 && `panel ${spot.panel + 1}`,
      cell && `${cell.x},${cell.y}${cell.value.trim() && ` = ${cell.value}`}`,
      thing && `${thing.name}${thing.line > 0 ? `, line ${thing.line}` : ""}`,
    ];
    say("readout", words.filter(Boolean).join(" · "));
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    return [(clientX - left) / width, (clientY - top) / height];
  }

  /** A length on the screen as a share of the picture's width. */
  shareOf(pixels: number): number {
    return pixels / this.frame.clientWidth;
  }
}
