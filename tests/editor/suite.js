// One browser for a file of tests, and a fresh profile for each test.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { env } from "node:process";
import { after, test } from "node:test";

import { Editor, launch, linkTo, ON_DISK } from "./editor.js";

const browser = await launch();
after(() => browser.close());

/** Each of these pictures is 10 by 6 cells, and nothing else. */
const PAGE = "cell-size 32\nmargin 0\nno-legend\nno-axes\n";
const FLOOR = "#        #\n".repeat(4);
export const room = (lines) => `gridglow room\n${PAGE}${lines}--\n##########\n${FLOOR}##########\n`;
export const map = (lines) => `gridglow render\n${PAGE}${lines}--\n${"0123456789\n".repeat(6)}`;

/** What the native command writes for a figure. */
export function command(figure, ...options) {
  return execFileSync(env.GRIDGLOW, ["draw", "-", "-q", ...options], { input: figure });
}

/** `run` gets a function that opens a tab on a figure, or on whatever the page chooses. */
export function trial(name, run, { skip, address = ON_DISK, ...device } = {}) {
  test(name, { skip }, async () => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...device });
    const tabs = [];
    try {
      await run(async (figure) => {
        tabs.push(await Editor.open(context, address + (figure ? linkTo(figure) : "")));
        return tabs.at(-1);
      }, context);
      assert.deepEqual(
        tabs.flatMap(({ faults }) => faults),
        [],
      );
    } finally {
      await context.close();
    }
  });
}
