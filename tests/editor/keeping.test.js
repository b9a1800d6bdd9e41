// Nothing is lost, and nothing leaves.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";

import { linkTo, ON_DISK, ROOT } from "./editor.js";
import { map, trial } from "./suite.js";

const requests = [];
const server = createServer((request, response) => {
  requests.push(request.url);
  response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(new URL(ON_DISK)));
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close().closeAllConnections());
const served = `http://127.0.0.1:${server.address().port}/editor.html`;
const stored = (name) => readFileSync(new URL(`tests/promise/editor-2.0/${name}`, ROOT), "utf8");

async function draftsOf(editor) {
  await editor.press("Drafts");
  const titles = await editor.page.locator("#draft-list b").allTextContents();
  await editor.press("Close");
  return titles.sort();
}

for (const [place, address] of [
  ["the disk", ON_DISK],
  ["a server", served],
]) {
  trial(
    `from ${place}, work survives a reload and a second tab`,
    async (open) => {
      const first = await open();
      await first.write(map("title Both\n"));
      await first.says("#saved", /^Saved/);
      await first.page.reload();
      await first.holds(map("title Both\n"));
      const second = await open();
      await second.holds(map("title Both\n"));
      await second.write(map("title Second\n"));
      await first.page.bringToFront();
      await first.page.waitForFunction(() => localStorage.length === 2);
      assert.deepEqual(await draftsOf(first), ["Both", "Second"]);
      await first.write(map("title First\n"));
      assert.deepEqual(await draftsOf(first), ["First", "Second"]);
      await second.page.bringToFront();
      await second.page.reload();
      await second.holds(map("title Second\n"));
    },
    { address },
  );
}

trial("a starter, a file and a link each leave the work in the drafts", async (open) => {
  const editor = await open();
  await editor.write(map("title One\n"));
  await editor.press("Snowflake");
  await editor.write(map("title Two\n"));
  await editor.hand("drop", [["a.glow", map("title Three\n")]]);
  await editor.holds(/Three/);
  await editor.page.goto(ON_DISK + linkTo(map("title Linked\n")));
  await editor.holds(/Linked/);
  await editor.write(map("title Four\n"));
  await editor.page.reload();
  await editor.holds(/Four/);
  assert.deepEqual(await draftsOf(editor), ["Four", "One", "Three", "Two"]);
  await editor.press("Drafts");
  for (const name of ["Delete Two", "Restore Two", "Delete Three"]) await editor.press(name);
  await editor.page.locator(".draft", { hasText: "One" }).click();
  await editor.holds(map("title One\n"));
  assert.deepEqual(await draftsOf(editor), ["Four", "One", "Two"]);
});

trial(
  "with full storage the page says so, keeps the work, and saves it when it can",
  async (open) => {
    const editor = await open();
    await editor.page.evaluate(() => {
      for (let size = 1 << 22, key = 0; size >= 1;) {
        try {
          localStorage.setItem(`filler${key++}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await editor.write(map("title Kept\n"));
    await editor.says("#unsaved", /^This figure is not saved/);
    await editor.press("Snowflake");
    assert.deepEqual(await draftsOf(editor), ["Kept"]);
    await editor.page.evaluate(() => localStorage.clear());
    await editor.write(map("title Later\n"));
    await editor.says("#unsaved", /^$/);
    await editor.page.reload();
    assert.deepEqual(await draftsOf(editor), ["Kept", "Later"]);
  },
);

trial("the link and the draft that 2.0 stored still open", async (open) => {
  const editor = await open();
  await editor.page.goto(ON_DISK + stored("link.txt").trim());
  await editor.holds(stored("figure.glow"));
  await editor.page.evaluate(
    (items) => Object.assign(localStorage, items),
    JSON.parse(stored("storage.json")),
  );
  await (await open()).holds(stored("figure.glow"));
});

trial("a link that is too long or is damaged is refused, and replaces nothing", async (open) => {
  const editor = await open(map(""));
  for (const [fragment, reason] of [
    [linkTo(`gridglow snowflake 1\n${"#".repeat(1 << 20)}`), /at most 1 MiB/],
    [linkTo(map("")).slice(0, -9), /damaged/],
  ]) {
    await editor.page.goto(ON_DISK + fragment);
    await editor.says("#toast", reason);
    await editor.holds(map(""));
  }
});

trial(
  "a stranger's text is never markup, and the page can make no request",
  async (open) => {
    const markup = '<img class="stranger" src="/seen">';
    requests.length = 0;
    const editor = await open(`gridglow render\nview table\ntitle ${markup}\n--\nx\n${markup}\n`);
    await editor.drawn();
    await editor.page.hover("#frame");
    await editor.page.getByRole("switch").check();
    await editor.says("#ascii", /<img/);
    await editor.write(`gridglow render\ntitle ${markup}\nview ${markup}\n`);
    await editor.says("#messages", /<img/);
    assert.deepEqual(await draftsOf(editor), [markup]);
    assert.equal(await editor.page.locator(".stranger").count(), 0);
    const outcomes = await editor.page.evaluate(() =>
      Promise.allSettled([
        fetch("/fetched"),
        Object.assign(new Image(), { src: "/shown" }).decode(),
      ]),
    );
    assert.deepEqual(
      outcomes.map(({ status }) => status),
      ["rejected", "rejected"],
    );
    assert.deepEqual(requests, ["/editor.html"]);
  },
  { address: served },
);
