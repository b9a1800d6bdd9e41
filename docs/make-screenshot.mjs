// Takes the manual's picture of the editor. Run `.ci/package web` first.
// Usage: EDITOR_BROWSER=$(command -v chromium) node docs/make-screenshot.mjs
import { fileURLToPath } from "node:url";

import { Editor, launch, ON_DISK } from "../tests/editor/editor.js";

const browser = await launch();
const viewport = { width: 1280, height: 640 };
const editor = await Editor.open(
  await browser.newContext({ viewport, colorScheme: "dark" }),
  ON_DISK,
);
await editor.drawn();
const path = fileURLToPath(new URL("figures/editor.jpg", import.meta.url));
await editor.page.screenshot({ path, quality: 90 });
await browser.close();
