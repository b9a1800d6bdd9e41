// A markdown-it plug-in, as VitePress takes: a fence marked `gridglow` is a figure.
import { existsSync, readFileSync } from "node:fs";

import { checkSettings, htmlOf, type Settings } from "./fence.js";

/** What this file uses of markdown-it. */
interface State {
  src: string;
  env?: { path?: string; realPath?: string };
  tokens: { type: string; info: string; content: string; map: [number, number] | null }[];
}
interface Parser {
  core: { ruler: { after(rule: string, name: string, run: (state: State) => void): void } };
}

/** A host drops front matter and pastes in other files, so the fence is looked up in its page. */
function lineOf(fence: string, above: string[], page: string | undefined): number {
  const earlier = above.join("\n").split(fence).length - 1;
  const whole = page && existsSync(page) ? readFileSync(page, "utf8").replace(/\r\n/g, "\n") : "";
  const pieces = whole.split(fence);
  if (pieces.length <= earlier + 1) return above.length + 1;
  return pieces.slice(0, earlier + 1).join(fence).split("\n").length;
}

/** VitePress hands a page to Vue, which would run {{ this }} and close up runs of spaces. */
function hideFromVue(html: string): string {
  return html.replaceAll("{", "&#123;").replace(/ (?= )/g, "&#160;");
}

export default function gridglow(md: Parser, settings: Settings = {}): void {
  checkSettings(settings);
  // Straight after the blocks are found, and before another plug-in takes a fence's attributes.
  md.core.ruler.after("block", "gridglow", ({ src, env, tokens }) => {
    const page = env?.realPath ?? env?.path;
    const lines = src.split("\n");
    for (const token of tokens) {
      if (token.type !== "fence" || !token.info.includes("gridglow")) continue;
      const [start, end] = token.map ?? [0, 0];
      const source = lines.slice(start, end).join("\n");
      const line = lineOf(source, lines.slice(0, start), page);
      const html = htmlOf({ info: token.info, body: token.content, source, page, line }, settings);
      if (html) Object.assign(token, { type: "html_block", content: `${hideFromVue(html)}\n` });
    }
  });
}
