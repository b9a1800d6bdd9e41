// Typing, and what the page shows for it.
import assert from "node:assert/strict";

import { eventually } from "./editor.js";
import { command, map, trial } from "./suite.js";

trial("every starter draws a picture of its own, with no message", async (open) => {
  const editor = await open();
  const pictures = new Set();
  for (const starter of await editor.page.locator("#starters button").all()) {
    await starter.click();
    await editor.drawn();
    assert.equal(await editor.page.textContent("#messages"), "");
    pictures.add(await editor.pixels());
  }
  assert.equal(pictures.size, 12);
});

trial("an error is at its line, and the last good picture stays", async (open) => {
  const editor = await open(map(""));
  await editor.drawn();
  const good = await editor.pixels();
  await editor.write(map("titel x\n"));
  await editor.says("#messages .error", /^Line 6 Unknown option 'titel'.*did you mean title\?$/);
  assert.equal(await editor.page.textContent(".cm-line:has(.cm-lintRange-error)"), "titel x");
  assert.equal(await editor.pixels(), good);
  await editor.tool("Label");
  await editor.page.mouse.click(...(await editor.cell(1, 1)));
  await editor.says("#toast", /mend the text first/);
  await editor.write(map("title 漢\n"));
  await editor.says("#messages .warning", /SVG can show it/);
  assert.notEqual(await editor.pixels(), good);
});

trial("completion and help come from the catalog", async (open) => {
  const editor = await open("gridglow snowflake 2\n");
  const { keyboard } = editor.page;
  await editor.page.click(".cm-content");
  await keyboard.press("Control+End");
  await keyboard.press("Control+Space");
  await editor.says(".cm-tooltip-autocomplete", /stamp/);
  assert.doesNotMatch(await editor.page.textContent(".cm-tooltip-autocomplete"), /candle|output/);
  await keyboard.type("view ove");
  await editor.says(".cm-tooltip-autocomplete", /^overlap$/);
  await editor.page.click(".cm-tooltip-autocomplete li");
  await editor.holds("gridglow snowflake 2\nview overlap");
  await editor.says("#help-line", /^view V What to draw/);
});

trial("the switch shows the command's own text", async (open) => {
  const editor = await open("gridglow snowflake 3\n");
  await editor.page.getByRole("switch", { name: "ASCII" }).check();
  await eventually(async () =>
    assert.equal(
      await editor.page.textContent("#ascii"),
      String(command("gridglow snowflake 3\n")),
    ),
  );
});

trial("an animation plays, pauses and scrubs, even with more frames than panels", async (open) => {
  const frames = Array.from({ length: 500 }, (_, i) => i.toString(2).padStart(9, "0"));
  const editor = await open(`gridglow render\nsplit\nanimate\n--\n${frames.join("\n\n")}\n`);
  await editor.says("#frame-number", /^([3-9]|\d\d+)\/500$/);
  await editor.press("Pause");
  const seen = [];
  for (const index of [300, 7, 300]) {
    await editor.page.getByRole("slider").fill(String(index));
    await editor.says("#frame-number", new RegExp(`^${index + 1}/`));
    seen.push(await editor.pixels("#film"));
  }
  assert.ok(seen[0] === seen[2] && seen[0] !== seen[1]);
});

trial("a slow figure can be stopped, and newer text cancels it", async (open) => {
  const slow = "gridglow crystal 1000\nseed 1\n";
  const editor = await open(slow);
  await editor.says("#progress", /Growing|Solving/);
  await editor.press("Stop");
  await editor.says("#messages", /Stopped/);
  await editor.write(`${slow}\n`);
  await editor.page.waitForSelector("#progress");
  await editor.write(map(""));
  await editor.says("#size", /^320×192$/);
});

trial("a huge picture is shown smaller", async (open) => {
  const editor = await open("gridglow snowflake 3\nsize 60000x200\n");
  await editor.says("#size", /^60000×200, shown smaller$/);
  assert.ok(await editor.page.locator("#picture").evaluate(({ width }) => width <= 16384));
});
