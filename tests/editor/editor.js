// Drives the editor as a user would, for the tests and the benchmark.
import assert from "node:assert/strict";
import { env } from "node:process";
import { setTimeout } from "node:timers/promises";
import { deflateRawSync } from "node:zlib";

import { chromium, firefox } from "../../src/web/node_modules/playwright-core/index.mjs";

export const ROOT = new URL("../../", import.meta.url);
export const ON_DISK = new URL("build/dist/editor.html", ROOT).href;
export const isFirefox = env.EDITOR_BROWSER.includes("firefox");

export function launch() {
  const executablePath = env.EDITOR_BROWSER;
  return isFirefox
    ? firefox.launch({ executablePath, channel: "moz-firefox" })
    : chromium.launch({ executablePath, args: ["--disable-background-networking"] });
}

export const linkTo = (figure) => `#glow=${deflateRawSync(figure).toString("base64url")}`;

/** Tries an assertion until it holds. The limit is only there to end a test that has failed. */
export async function eventually(check) {
  for (let tries = 0; ; tries++) {
    try {
      return await check();
    } catch (error) {
      if (tries === 800) throw error;
      await setTimeout(25);
    }
  }
}

export class Editor {
  faults = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(error));
  }

  static async open(context, address) {
    const editor = new Editor(await context.newPage());
    await editor.page.goto(address);
    await editor.page.waitForSelector(".cm-line .is-program");
    return editor;
  }

  async text() {
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  /** Waits until the text is this one, or matches it. */
  holds(expected) {
    const check = typeof expected === "string" ? assert.equal : assert.match;
    return eventually(async () => check(await this.text(), expected));
  }

  says(selector, pattern) {
    return eventually(async () => assert.match(await this.page.textContent(selector), pattern));
  }

  /** Waits for the finished picture of the present text. */
  drawn() {
    return this.page.waitForSelector("#stage[aria-busy=false]");
  }

  pixels(canvas = "#picture") {
    return this.page.locator(canvas).evaluate((element) => element.toDataURL());
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  tool(name) {
    return this.page.getByRole("radio", { name, exact: true }).click();
  }

  /** Replaces the text by pasting over it. */
  async write(figure) {
    await this.page.click(".cm-content");
    await this.page.keyboard.press("Control+a");
    await this.hand("paste", [], { "text/plain": figure });
    await this.holds(figure);
  }

  /** The middle of a cell on the screen, in a picture of just so many cells. */
  async cell(x, y, [columns, rows] = [10, 6]) {
    const box = await this.page.locator("#frame").boundingBox();
    return [box.x + ((x + 0.5) * box.width) / columns, box.y + ((y + 0.5) * box.height) / rows];
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 4 });
    await mouse.up();
  }

  /** Sends the page a drop or a paste. Files are [name, bytes], and texts go by their types. */
  hand(type, files, texts = {}) {
    const listed = files.map(([name, bytes]) => [name, [...Buffer.from(bytes)]]);
    return this.page.evaluate(
      ([type, files, texts]) => {
        const data = new DataTransfer();
        for (const [name, bytes] of files) data.items.add(new File([new Uint8Array(bytes)], name));
        for (const [kind, text] of Object.entries(texts)) data.setData(kind, text);
        const event = new Event(type, { bubbles: true, cancelable: true });
        document.activeElement.dispatchEvent(
          Object.assign(event, { dataTransfer: data, clipboardData: data }),
        );
      },
      [type, listed, texts],
    );
  }
}
