// A markdown-it plug-in, as VitePress takes: a fence marked `gridglow` is a figure.
import { existsSync, readFileSync } from "node:fs";

import { htmlOf, type Settings } from "./fence.js";

/** What this file uses of markdown-it. */
interface State {
  src: string;
  env?: { path?: string; realPath?: string };
  tokens: { type: string; info: string; content: string; map: [number, number] | null }[];
}
interface Parser {
  core: { ruler: { after(rule: string, name: string, run: (state: State) => void): void } };
}

/** A host takes the front matter off a page before markdown-it counts its lines. */
function linesAbove(source: string, page: string | undefined): number {
  const whole = page && existsSync(page) ? readFileSync(page, "utf8").replace(/\r\n/g, "\n") : "";
  const start = whole.lastIndexOf(source.slice(0, 200), Math.max(0, whole.length - source.length));
  return whole.slice(0, Math.max(0, start)).split("\n").length - 1;
}

/** VitePress hands a page to Vue, which would run {{ this }} and close up runs of spaces. */
function hideFromVue(html: string): string {
  return html.replaceAll("{", "&#123;").replace(/ (?= )/g, "&#160;");
}

export default function gridglow(md: Parser, settings: Settings = {}): void {
  // Straight after the blocks are found, and before another plug-in takes a fence's attributes.
  md.core.ruler.after("block", "gridglow", ({ src, env, tokens }) => {
    const page = env?.realPath ?? env?.path;
    for (const token of tokens) {
      if (token.type !== "fence" || !token.info.includes("gridglow")) continue;
      const line = linesAbove(src, page) + (token.map?.[0] ?? 0) + 1;
      const html = htmlOf({ info: token.info, body: token.content, page, line }, settings);
      if (html) Object.assign(token, { type: "html_block", content: `${hideFromVue(html)}\n` });
    }
  });
}
