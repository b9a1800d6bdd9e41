// Turns a Markdown fence into the HTML of its figure, for both plug-ins.
import { readFileSync } from "node:fs";
import { dirname, relative } from "node:path";

import { compiled, openerIn } from "./disk.js";
import { type Drawing, drawWith, type Options } from "./draw.js";
import { FIGURE, GridglowError } from "./job.js";
import { recordOf } from "./record.js";

export interface Settings {
  /** The path of a style for every figure. */
  style?: string;
  /** Where figures' files are, if the host does not name the page. */
  folder?: string;
}

/** A mistyped setting would otherwise leave every figure without its style, and say nothing. */
export function checkSettings(settings: Settings): void {
  const unknown = Object.keys(settings).find((name) => name !== "style" && name !== "folder");
  if (unknown) throw new Error(`gridglow has no setting '${unknown}'; it takes style and folder`);
}

export interface Fence {
  /** What follows the opening marks. */
  info: string;
  body: string;
  /** The fence as the page has it, with its marks. */
  source: string;
  /** The page's path, and the line of the opening marks, from 1. */
  page: string | undefined;
  line: number;
}

// As a link, the rules stay out of a site's search index.
const CSS = readFileSync(new URL("figure.css", import.meta.url), "utf8").replace(/^[^]*\*\//, "");
const RULES = `<link rel="stylesheet" href="data:text/css,${encodeURIComponent(CSS)}"/>`;

// Either `gridglow WORDS {ATTRIBUTES}`, where both are optional, or `{.gridglow ATTRIBUTES}`.
const INFO = /^(?:\.?gridglow(\s.*?)??|(?=\{(?:.*\s)?\.gridglow[\s}]))\s*(?:\{(.*)\})?$/;
const ATTRIBUTE = /([#.])(\S+)|([^\s=]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;

function escape(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributesOf(text: string): Record<string, string> {
  const attributes: Record<string, string> = {};
  for (const [, sign, word = "", name = "", ...values] of text.matchAll(ATTRIBUTE)) {
    if (!sign) attributes[name] = values.join("");
    else if (sign === "#") attributes.id = word;
    else if (word !== "gridglow") attributes.command ??= word;
  }
  return attributes;
}

/** `draw` passes on its notes unless it is told to be quiet. */
function pictureOf(draw: (options: Options, isQuiet?: boolean) => Drawing): string {
  // This picture is only read for its record, so it is kept small.
  const record = recordOf(draw({ format: "png", size: false }, true).bytes);
  const alt = escape(record.alt);
  if (!record.isAnimated) {
    // The SVG's own rules would apply to the whole page, and its record is of no use there.
    return draw({ format: "svg", theme: record.hasTheme ? undefined : "auto" }).text
      .replace(/<(metadata|style)>[^]*?<\/\1>\n/g, "")
      .replace("<svg ", () => `<svg aria-label="${alt}" `);
  }
  const images = (record.hasTheme ? [undefined] : ["light", "dark"]).map((theme) => {
    const png = Buffer.from(draw({ format: "png", theme }, theme === "dark").bytes);
    const shown = theme ? ` class="gg-on-${theme}"` : "";
    return `<img${shown} alt="${alt}" src="data:image/png;base64,${png.toString("base64")}"/>`;
  });
  return `<span hidden="hidden">${alt}</span>${images.join("")}`; // the span is for a site's search
}

/** HTML that is also well-formed XML, or undefined if the fence is no figure. */
export function htmlOf(fence: Fence, settings: Settings): string | undefined {
  const info = INFO.exec(fence.info.trim());
  if (!info) return undefined;
  const { id, caption, command: attribute, ...unused } = attributesOf(info[2] ?? "");
  const command = info[1]?.trim() || attribute;
  const figure = command ? `gridglow ${command}\n${fence.body}` : fence.body;
  const open = openerIn(fence.page ? dirname(fence.page) : (settings.folder ?? "."));

  const page = fence.page ? relative(".", fence.page) : "<markdown>";
  // Markdown ends such a fence with the page, which would all be drawn as the figure's grid.
  if (fence.source && !/\n[\s>]*(`{3,}|~{3,})\s*$/.test(fence.source)) {
    throw new Error(`${page}:${fence.line}: this figure's fence is never closed`);
  }
  const locate = (message: string): string => {
    const place = new RegExp(`^${FIGURE}(?::(\\d+))?`).exec(message);
    const line = fence.line + Number(place?.[1] ?? 1) - (command ? 1 : 0);
    return `${page}:${line}${place ? message.slice(place[0].length) : `: ${message}`}`;
  };
  const draw = (options: Options, isQuiet = false): Drawing => {
    try {
      const drawing = drawWith(compiled(), figure, { style: settings.style, ...options }, open);
      for (const note of isQuiet ? [] : drawing.notes) console.warn(locate(note));
      return drawing;
    } catch (error) {
      if (!(error instanceof GridglowError)) throw error;
      // Hosts print only the message, and would take a line for the page's.
      throw new Error(`${locate(error.message)}\n${error.excerpt}`.trimEnd());
    }
  };

  const picture = RULES + pictureOf(draw);
  for (const name of Object.keys(unused)) {
    console.warn(`${page}:${fence.line}: the attribute '${name}' is not used; ` +
      "options go in the fence's body");
  }
  const named = id ? ` id="${escape(id)}"` : "";
  if (!caption) return `<div${named} class="gridglow-figure">${picture}</div>`;
  return `<figure${named}><div class="gridglow-figure">${picture}</div>` +
    `<figcaption>${escape(caption)}</figcaption></figure>`;
}
