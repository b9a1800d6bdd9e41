// Work on the picture, by mouse, finger and keyboard. tests/edit has each gesture's exact text.
import assert from "node:assert/strict";

import { eventually, isFirefox } from "./editor.js";
import { map, room, trial } from "./suite.js";

const lit = (glass) => room(`# stays\ncandle 1,1\nglass ${glass}\n`);

async function opened(open, figure) {
  const editor = await open(figure);
  await editor.drawn();
  return editor;
}

trial("hovering names a cell, and selection goes both ways", async (open) => {
  const editor = await opened(open, map("mark 1,1\nmark 6,3,2,2\n"));
  await editor.page.mouse.move(...(await editor.cell(4, 2)));
  await editor.says("#readout", /^4,2 = 4$/);
  await editor.page.mouse.click(...(await editor.cell(7, 4)));
  await editor.says(".cm-activeLine", /^mark 6,3,2,2$/);
  await editor.page.getByText("1,1", { exact: true }).click();
  await editor.page.getByRole("button", { name: /^Move the mark on line 6/ }).waitFor();
  await editor.press("Delete");
  await editor.holds(map("mark 6,3,2,2\n"));
});

trial("a drag shows drafts, ends in the finished picture, and is one undo", async (open) => {
  const editor = await opened(open, lit("circle 4,3,1"));
  const { mouse, keyboard } = editor.page;
  await mouse.move(...(await editor.cell(4, 3)));
  await mouse.down();
  await mouse.move(...(await editor.cell(5, 3)));
  await editor.holds(lit("circle 5,3,1"));
  await mouse.move(...(await editor.cell(6, 2)));
  await editor.holds(lit("circle 6,2,1"));
  const draft = await editor.pixels();
  await mouse.up();
  await editor.drawn();
  const fresh = await opened(open, lit("circle 6,2,1"));
  assert.equal(await editor.pixels(), await fresh.pixels());
  assert.notEqual(draft, await fresh.pixels());
  await editor.page.bringToFront();
  await keyboard.press("Control+z");
  await editor.holds(lit("circle 4,3,1"));
  assert.ok(await editor.page.isDisabled("#undo"));
});

trial("Escape drops a drag, and a candle stops short of a wall", async (open) => {
  const editor = await opened(open, room("candle 2,2\n"));
  const { mouse, keyboard } = editor.page;
  await mouse.move(...(await editor.cell(2, 2)));
  await mouse.down();
  await mouse.move(...(await editor.cell(5, 2)));
  await editor.holds(room("candle 5,2\n"));
  await keyboard.press("Escape");
  await mouse.up();
  await editor.holds(room("candle 2,2\n"));
  await editor.drawn();
  await editor.drag(await editor.cell(2, 2), await editor.cell(2, 0));
  await editor.says("#toast", /on a wall/);
  await editor.holds(/candle 2,[12]\n/);
});

trial("tools add a label, a mark and a path, each as one undo", async (open) => {
  const editor = await opened(open, map(""));
  await editor.tool("Mark");
  await editor.drag(await editor.cell(3, 3), await editor.cell(1, 2));
  await editor.holds(map("mark 1,2,3,2\n"));
  await editor.page.waitForSelector("#frame:not(.has-tool)");
  await editor.tool("Path");
  for (const [x, y] of [
    [0, 0],
    [4, 0],
    [4, 5],
    [4, 5],
  ]) {
    await editor.page.mouse.click(...(await editor.cell(x, y)));
  }
  await editor.holds(map("mark 1,2,3,2\npath 0,0 4,0 4,5\n"));
  await editor.page.waitForSelector("#frame:not(.has-tool)");
  await editor.press("Undo");
  await editor.tool("Label");
  await editor.page.mouse.click(...(await editor.cell(8, 1)));
  await editor.page.waitForSelector(".cm-focused");
  await editor.page.keyboard.type("The door");
  await editor.holds(map("mark 1,2,3,2\nlabel 8,1=The door\n"));
});

trial("painting an empty layout writes its grid out first", async (open) => {
  const figure = "gridglow room\n# stays\nlayout empty\nview light\nsize 320x180\ncandle 3,3\n";
  const editor = await opened(open, figure);
  await editor.tool("Wall");
  await editor.drag(await editor.cell(8, 1, [32, 18]), await editor.cell(11, 1, [32, 18]));
  await editor.holds(/# stays\n[^]*\n# {8}#### {20}#\n/);
  await editor.press("Undo");
  await editor.holds(figure);
});

trial("what a seed placed can be dragged, and a strip offers other seeds", async (open) => {
  const figure = (seed) => `gridglow room\nlayout prism\nsize 320x180\nseed ${seed}\n`;
  const editor = await opened(open, figure("Ana"));
  await eventually(async () => {
    const strip = await editor.page
      .locator("#seed-list canvas")
      .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
    assert.equal(new Set(strip).size, 8);
  });
  await editor.press("Seed 3");
  await editor.holds(figure(3));
  await editor.drawn();
  const corner = await editor.page.locator("#overlay .all").evaluate((path) => {
    const { x, y } = path.getPointAtLength(0).matrixTransform(path.getScreenCTM());
    return [x, y];
  });
  await editor.drag(corner, [corner[0] + 20, corner[1]]);
  await editor.says(".cm-activeLine", /^glass /);
  assert.doesNotMatch(await editor.text(), /seed/);
});

trial("the keyboard alone adds a mark, and drags its handle", async (open) => {
  const editor = await opened(open, map(""));
  const type = async (...keys) => {
    for (const key of keys) await editor.page.keyboard.press(key);
  };
  await editor.page.getByRole("radio", { name: "Select" }).focus();
  await type("ArrowRight", "ArrowRight", "Tab", "Space", "ArrowLeft", "ArrowUp", "Space");
  await editor.holds(map("mark 4,2,2,2\n"));
  await editor.page.waitForSelector("#frame:not(.has-tool)");
  await type("Tab", "ArrowLeft", "ArrowLeft", "Tab", "ArrowDown");
  await editor.holds(map("mark 2,2,2,3\n"));
  await type("Delete");
  await editor.holds(map(""));
  assert.doesNotMatch(
    await editor.page.locator("body").ariaSnapshot(),
    /- (button|radio|slider|switch|textbox|application)(:| \[|$)/m,
    "a control has no name",
  );
});

trial(
  "a finger drags a candle on a phone, where the page fits",
  async (open, context) => {
    const editor = await opened(open, room("candle 2,2\n"));
    const session = await context.newCDPSession(editor.page);
    for (const [type, cell] of [["touchStart", [2, 2]], ["touchMove", [6, 3]], ["touchEnd"]]) {
      const touchPoints = cell ? [await editor.cell(...cell)].map(([x, y]) => ({ x, y })) : [];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await editor.holds(room("candle 6,3\n"));
    assert.equal(await editor.page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
  { skip: isFirefox, viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
);

trial("quick clicks all count", async (open) => {
  const editor = await opened(open, room("candle 1,1\nview light\n"));
  await editor.tool("Wall");
  const cells = await Promise.all([2, 4, 6, 8].map((x) => editor.cell(x, 3)));
  for (const cell of cells) await editor.page.mouse.click(...cell);
  await editor.holds(/\n# # # # ##\n/);
});

trial("a candle that passes one of the seed's leaves the seed in the text", async (open) => {
  const figure = (x) => `gridglow room\nrandom 12x8\nseed 2\ncandle ${x},3\nview light\n`;
  const editor = await opened(open, figure(3));
  await editor.page.mouse.move(...(await editor.cell(3, 3, [12, 8])));
  await editor.page.mouse.down();
  for (const x of [6, 7, 8]) {
    await editor.page.mouse.move(...(await editor.cell(x, 3, [12, 8])));
    await editor.holds(figure(x));
  }
});

trial("a path ends when something else is used", async (open) => {
  const editor = await opened(open, map(""));
  await editor.tool("Path");
  for (const x of [1, 3]) await editor.page.mouse.click(...(await editor.cell(x, 1)));
  await editor.holds(map("path 1,1 3,1\n"));
  await editor.page.getByRole("switch").check();
  await editor.page.getByRole("switch").uncheck();
  for (const x of [5, 7]) await editor.page.mouse.click(...(await editor.cell(x, 1)));
  await editor.holds(map("path 1,1 3,1\npath 5,1 7,1\n"));
});
