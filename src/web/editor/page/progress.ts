// Shows how far slow work has come, with a button that stops it. Quick work shows nothing.
import { make, sentence } from "./dom.js";
import type { Engine } from "./engine.js";

const SLOW_MILLISECONDS = 600;
const LOOK_MILLISECONDS = 150;

export function showProgress(box: HTMLElement, engines: Engine[], onStop?: () => void): void {
  const words = make("span");
  const bar = make("progress", { ariaLabel: "Progress" });
  const stop = (): void => {
    for (const engine of engines) engine.interrupt();
    onStop?.();
  };
  box.append(words, bar, make("button", { type: "button", onclick: stop }, "Stop"));
  setInterval(() => {
    const slow = engines
      .map((engine) => engine.activity)
      .find((activity) => activity && performance.now() - activity.since > SLOW_MILLISECONDS);
    box.hidden = !slow;
    if (!slow) return;
    words.textContent = sentence(slow.stage ?? "working").replace(/\.$/, "…");
    if (slow.fraction === undefined) bar.removeAttribute("value");
    else bar.value = slow.fraction;
  }, LOOK_MILLISECONDS);
}
