// The mouse, a pen or a finger on the picture.
import type { Hand } from "./hand.js";
import type { Stage } from "./stage.js";

// In pixels of the screen.
const LEAST_DRAG = 3;
const REACH = { mouse: 8, finger: 20 };

export function followPointer(stage: Stage, hand: Hand): void {
  const { frame } = stage;
  let pressed: PointerEvent | undefined;
  let isDragging = false;

  frame.onpointerdown = (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    [pressed, isDragging] = [event, false];
    hand.reach = event.pointerType === "touch" ? REACH.finger : REACH.mouse;
    frame.setPointerCapture(event.pointerId);
    hand.press(stage.pointOf(event), stage.gripOf(event.target));
    void hand.hover(stage.pointOf(event));
  };
  frame.onpointermove = (event) => {
    if (!event.isPrimary) return;
    isDragging ||=
      pressed !== undefined &&
      Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) >= LEAST_DRAG;
    if (isDragging) hand.move(stage.pointOf(event));
    void hand.hover(stage.pointOf(event));
  };
  frame.onpointerup = frame.onpointercancel = (event) => {
    if (!event.isPrimary) return;
    [pressed, isDragging] = [undefined, false];
    void (event.type === "pointerup" ? hand.release() : hand.escape());
  };
  // A finger leaves as soon as it lifts, and its cell should stay named.
  frame.onpointerleave = ({ pointerType }) => void (pointerType !== "touch" && hand.hover());
}
