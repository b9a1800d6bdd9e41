// Prints two medians in seconds, for editor.py: between the frames of a drag of the figure that is
// named, and from a key to the picture of a small figure.
import console from "node:console";
import { readFileSync } from "node:fs";
import { argv } from "node:process";

import { Editor, launch, linkTo, ON_DISK } from "../editor/editor.js";

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1] / 1000;
const browser = await launch();

/** The page then lists the time of each key, and of each new picture. */
async function open(figure) {
  const editor = await Editor.open(await browser.newContext(), ON_DISK + linkTo(figure));
  await editor.drawn();
  await editor.page.evaluate(() => {
    const { putImageData } = CanvasRenderingContext2D.prototype;
    Object.assign(globalThis, { painted: [], pressed: [] });
    document.addEventListener("keydown", (key) => globalThis.pressed.push(key.timeStamp), true);
    CanvasRenderingContext2D.prototype.putImageData = function (...values) {
      putImageData.apply(this, values);
      globalThis.painted.push(performance.now());
    };
  });
  return editor;
}

const dragged = await open(readFileSync(argv[2]));
const [x, y] = await dragged.cell(10, 5, [30, 13]);
await dragged.page.mouse.move(x, y);
await dragged.page.mouse.down();
for (let i = 1; i <= 400; i++) {
  await dragged.page.mouse.move(x + 30 * Math.sin(i / 20), y + 15 * Math.sin(i / 13));
}
const frames = await dragged.page.evaluate(() => globalThis.painted);
console.log(median(frames.slice(1).map((time, i) => time - frames[i])));
await dragged.page.close();

const table = Array.from({ length: 8 }, (_, y) => Array.from({ length: 8 }, (_, x) => x * y));
const typed = await open(`gridglow render\nview heat\nvalues\ntitle A\n--\n${table.join("\n")}\n`);
await typed.page.getByText("A", { exact: true }).click();
for (let i = 0; i < 60; i++)
  await typed.page.keyboard.press(i % 2 ? "Backspace" : "x", { delay: 90 });
const [painted, pressed] = await typed.page.evaluate(() => [
  globalThis.painted,
  globalThis.pressed,
]);
console.log(median(pressed.map((time) => painted.find((later) => later > time) - time)));
await browser.close();
