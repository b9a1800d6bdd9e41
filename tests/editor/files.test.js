// What comes in and what goes out.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env } from "node:process";

import { isFirefox, ROOT } from "./editor.js";
import { command, map, room, trial } from "./suite.js";

const sample = (path) => [path.split("/").at(-1), readFileSync(new URL(`samples/${path}`, ROOT))];

trial("each kind of file opens as a figure that needs no other", async (open) => {
  const editor = await open(map(""));
  const utf16 = Buffer.from("\uFEFFgridglow snowflake 1\r\n# Zoë\r\n", "utf16le");
  const cases = [
    [[["a.txt", "#@\r\n.#\r\n"]], "gridglow render\n--\n#@\n.#\n"],
    [[["a.csv", "\uFEFF1,2\r\n3,4\r\n"]], /^gridglow render\nview heat\n[^]*--\n1,2\n3,4\n$/],
    [[["a.glow", utf16]], "gridglow snowflake 1\n# Zoë\n"],
    [[["a.png", command("gridglow snowflake 2\n", "--png")]], "gridglow snowflake 2\n"],
    [[["a.svg", command(map("mark 1,1\n"), "-f", "svg", "--embed")]], /mark 1,1\n--\n0123/],
    [
      [
        ["a.txt", "abc\ndef\n"],
        ["a.png", command(map("mark 1,1\n"), "--png")],
      ],
      /1,1\n--\nabc/,
    ],
    [[sample("optics/logo.png"), sample("optics/logo.glow")], /\nglass curve /],
    [[sample("explain/distances.glow")], /^gridglow render distances.csv\n/],
    [[sample("explain/distances.csv")], /^gridglow render\n[^]*No way in\n[^]*--\n#/],
  ];
  for (const [files, expected] of cases) {
    await editor.hand("drop", files);
    await editor.holds(expected);
  }
  const last = await editor.text();
  for (const [file, reason] of [
    [sample("optics/logo.png"), /records no command/],
    [["a.glow", Buffer.from("gridglow render\ntitle é", "latin1")], /not UTF-8/],
    [["a.txt", ""], /empty/],
  ]) {
    await editor.hand("drop", [file]);
    await editor.says("#toast", reason);
  }
  await editor.holds(last);
});

trial(
  "cells from a spreadsheet are a new figure, unless they are pasted into an input",
  async (open) => {
    const editor = await open("gridglow snowflake 1\n");
    const cells = { "text/plain": "a\tb\r\n1\t2\r\n3\t4\r\n", "text/html": "<table></table>" };
    await editor.hand("paste", [["image.png", "not this"]], cells);
    await editor.holds(/^gridglow render\nview heat\n[^]*--\na\tb\n1\t2\n3\t4\n$/);
    await editor.page.click(".cm-content");
    await editor.page.keyboard.press("Control+End");
    await editor.hand("paste", [], { ...cells, "text/plain": "5\t6\n" });
    await editor.holds(/3\t4\n5\t6\n$/);
  },
);

trial(
  "a download is what the command would write",
  async (open) => {
    const figure = room("# mine\ncandle 1,1\nglass circle 4,3,1\nduration 0.2\n");
    const editor = await open(figure);
    const folder = mkdtempSync(join(tmpdir(), "editor-"));
    await editor.press("Download");
    for (const [format, size] of [
      ["PNG", "333x222"],
      ["SVG", ""],
      ["GIF", "64"],
      ["APNG", "64"],
      ["Text"],
      [".glow"],
    ]) {
      await editor.page.locator("#download").getByText(format, { exact: true }).click();
      if (size !== undefined) await editor.page.getByRole("textbox", { name: "Size" }).fill(size);
      const started = editor.page.waitForEvent("download");
      await editor.page.click("#download .primary");
      const download = await started;
      const path = join(folder, download.suggestedFilename());
      writeFileSync(path, readFileSync(await download.path()));
      if (format === ".glow") assert.equal(readFileSync(path, "utf8"), figure);
      else
        execFileSync(
          env.GRIDGLOW,
          ["draw", "-", "--check", "-o", path, ...(size ? ["--size", size] : [])],
          { input: figure },
        );
    }
    rmSync(folder, { recursive: true });
    await editor.page.getByText("PNG", { exact: true }).click();
    await editor.page.getByRole("textbox", { name: "Size" }).fill("big");
    await editor.page.click("#download .primary");
    await editor.says("#download-messages .error", /--size/);
  },
  { skip: isFirefox },
);

trial(
  "the picture, a fence and a link can be copied",
  async (open) => {
    const figure = map("title ``` and more\n");
    const editor = await open(figure);
    const { page } = editor;
    await editor.press("Share");
    await editor.press("Copy as Markdown");
    await editor.says("#share-messages", /Copied the fence/);
    const fence = "`".repeat(4);
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      `${fence}gridglow\n${figure}${fence}\n`,
    );
    await editor.press("Copy picture");
    await editor.says("#share-messages", /Copied the picture/);
    assert.equal(
      await page.evaluate(async () => {
        const [item] = await navigator.clipboard.read();
        return (await createImageBitmap(await item.getType("image/png"))).width;
      }),
      command(figure, "--png").readUInt32BE(16),
    );
    await editor.press("Copy link");
    await editor.says("#share-messages", /Copied the link/);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await editor.press("Close");
    await editor.press("Snowflake");
    await editor.hand("paste", [], {
      "text/plain": link.replace(/^[^#]*/, "file:///elsewhere.html"),
    });
    await editor.holds(figure);
  },
  { skip: isFirefox, permissions: ["clipboard-read", "clipboard-write"] },
);
