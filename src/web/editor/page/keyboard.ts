// The keyboard on the picture. On a handle, the arrows drag it. Elsewhere they move a pointer from
// cell to cell, which Enter clicks and Space holds down, so every tool works without a mouse.
import type { Point } from "../model.js";
import type { Hand } from "./hand.js";
import type { Grip } from "./stage.js";
import type { Editor } from "./stroke.js";
import { report } from "./toast.js";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const SHIFTED_STEPS = 5;
/** From a cell's middle, this share of its size reaches into the next. */
const INTO_NEXT_CELL = 0.6;
/** Between panels there are no cells, and the pointer moves by this share of the picture. */
const BARE_STEP = 0.02;

function boundsOf(corners: Point[]): { middle: Point; size: Point } {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  return { middle: [(left + right) / 2, (top + bottom) / 2], size: [right - left, bottom - top] };
}

export function followKeyboard({ stage, preview }: Editor, hand: Hand): void {
  let at: Point = [0.5, 0.5];
  let work = Promise.resolve();
  let waiting = 0;

  function nudge(grip: Grip, [x, y]: Point): Promise<void> {
    return hand.apply(
      async () => ({ kind: "drag", ...grip }),
      () => {
        const thing = stage.things[grip.thing];
        const from = thing?.handles[grip.handle]?.at;
        return thing && from
          ? [from, [from[0] + x * thing.step[0], from[1] + y * thing.step[1]]]
          : [];
      },
    );
  }

  async function walk([x, y]: Point, steps: number): Promise<void> {
    await preview.settled;
    for (let step = 0; step <= steps; step++) {
      const { cell } = await hand.pick(at);
      const { middle, size } = cell ? boundsOf(cell.corners) : { middle: at, size: undefined };
      const next = (axis: 0 | 1, way: number): number =>
        Math.min(
          Math.max(middle[axis] + way * (size ? size[axis] * INTO_NEXT_CELL : BARE_STEP), 0),
          0.999,
        );
      at = step < steps ? [next(0, x), next(1, y)] : middle;
    }
    hand.move(at);
    await hand.hover(at);
  }

  function actionOf({ key, shiftKey, target }: KeyboardEvent): (() => unknown) | undefined {
    const grip = stage.gripOf(target);
    const arrow = ARROWS[key];
    const steps = shiftKey ? SHIFTED_STEPS : 1;
    if (arrow)
      return () => (grip ? nudge(grip, [arrow[0] * steps, arrow[1] * steps]) : walk(arrow, steps));
    if (key === "Delete" || key === "Backspace") return () => hand.removeSelected();
    if (key === "Escape") return () => hand.escape();
    if (grip || (key !== "Enter" && key !== " ")) return undefined;
    return () => {
      const wasHolding = hand.isHolding;
      if (!wasHolding) hand.press(at);
      return wasHolding || key === "Enter" ? hand.release() : undefined;
    };
  }

  stage.frame.onkeydown = (event) => {
    const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionOf(event);
    if (!action) return;
    event.preventDefault();
    if (event.repeat && waiting > 0) return; // or a held key would run on after it is let go
    waiting++;
    work = work
      .then(action)
      .catch(report)
      .then(() => void waiting--);
  };
  stage.frame.onfocus = () => void (stage.frame.matches(":focus-visible") && hand.hover(at));
  stage.frame.onblur = () => void hand.hover();
}
