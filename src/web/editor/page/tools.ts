// The toolbar. It offers what the shown figure takes, and says how the chosen tool is used.
import type { Gesture, Traits } from "../model.js";
import { make, makeSvg, part } from "./dom.js";

export interface Tool {
  name: string;
  /** An SVG path in a square of 24. */
  icon: string;
  hint: string;
  /** The tool that has none selects and drags. */
  gesture?: Gesture;
  needs?: keyof Traits;
}

const ring = (x: number, y: number, r: number, height = r): string =>
  `M${x - r} ${y}a${r} ${height} 0 1 0 ${2 * r} 0a${r} ${height} 0 1 0 ${-2 * r} 0`;

function adding(name: string, needs: keyof Traits, icon: string, hint: string): Tool {
  return { name, icon, hint, needs, gesture: { kind: "add", what: name.toLowerCase() } };
}

function brush(name: string, what: string, icon: string, hint: string): Tool {
  return { name, icon, hint, needs: "takesOptics", gesture: { kind: "paint", what } };
}

const SHAPE_HINT = "Click to place it, or drag to size it. It turns on the light view.";
const TILE_HINT = "Click or drag to put mirrors in the grid.";

const SELECT: Tool = {
  name: "Select",
  icon: "M6 3v16l4.5-4 2.5 6 3-1.3-2.6-5.7h5.6z",
  hint: "Point at a cell to read it. Drag a thing, or its handles.",
};

const TOOLS: Tool[] = [
  SELECT,
  adding(
    "Candle",
    "takesOptics",
    "M12 2c3 3.5 3 7 0 7s-3-3.5 0-7zM9 12h6v10H9z",
    "Click to place a candle. In the light view, a drag aims it.",
  ),
  adding("Prism", "takesOptics", "M12 4l9 16H3z", SHAPE_HINT),
  adding("Ball", "takesOptics", ring(12, 12, 8), SHAPE_HINT),
  adding("Lens", "takesOptics", ring(12, 12, 3.5, 9.5), SHAPE_HINT),
  adding(
    "Mirror",
    "takesOptics",
    "M4 17L17 4M7 14v5M11 10v5M15 6v5",
    "Drag from end to end, at any angle. It turns on the light view.",
  ),
  brush(
    "Wall",
    "#",
    "M3 5h18v14H3zM3 12h18M9 5v7M15 12v7",
    "Click or drag to put walls in the grid.",
  ),
  brush("Mirror /", "/", "M3 3h18v18H3zM7 17L17 7", TILE_HINT),
  brush("Mirror \\", "\\", "M3 3h18v18H3zM7 7l10 10", TILE_HINT),
  brush("Mirror |", "|", "M3 3h18v18H3zM12 7v10", TILE_HINT),
  brush("Mirror -", "-", "M3 3h18v18H3zM7 12h10", TILE_HINT),
  brush(
    "Erase",
    "",
    "M9 20l-6-6L14 3l7 7-10 10zM8 9l7 7M9 20h12",
    "Click or drag to turn walls and mirrors in the grid into floor.",
  ),
  adding(
    "Label",
    "takesPointers",
    "M3 4h18v11H11l-5 5v-5H3z",
    "Click a cell, and then type the words.",
  ),
  adding(
    "Mark",
    "takesPointers",
    "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "Drag across the cells to mark.",
  ),
  adding(
    "Path",
    "takesPointers",
    "M3 19h7V8h11M17 4l4 4-4 4",
    "Click each corner. Click the last again to end.",
  ),
];

export class Toolbar {
  tool = SELECT;
  onChoice?: () => void;
  private readonly buttons = new Map(TOOLS.map((tool) => [tool, this.buttonFor(tool)]));

  constructor() {
    const bar = part("tools");
    bar.append(...this.buttons.values());
    bar.onkeydown = ({ key }) => {
      const offered = TOOLS.filter((tool) => !this.buttons.get(tool)?.hidden);
      const step = Number(key === "ArrowRight") - Number(key === "ArrowLeft");
      const next = offered.at((offered.indexOf(this.tool) + step) % offered.length);
      if (step === 0 || !next) return;
      this.choose(next);
      this.buttons.get(next)?.focus();
    };
    this.choose();
  }

  private buttonFor(tool: Tool): HTMLButtonElement {
    const icon = makeSvg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" });
    icon.append(makeSvg("path", { d: tool.icon }));
    return make(
      "button",
      { role: "radio", title: tool.hint, onclick: () => this.choose(tool) },
      icon,
      tool.name,
    );
  }

  choose(chosen = SELECT): void {
    this.tool = chosen;
    for (const [tool, button] of this.buttons) {
      button.ariaChecked = String(tool === chosen);
      button.tabIndex = tool === chosen ? 0 : -1;
    }
    part("hint").textContent = chosen.hint;
    part("frame").classList.toggle("has-tool", chosen !== SELECT);
    this.onChoice?.();
  }

  offer(traits: Traits): void {
    for (const [{ needs }, button] of this.buttons)
      button.hidden = needs !== undefined && !traits[needs];
    if (this.tool.needs && !traits[this.tool.needs]) this.choose();
  }
}
