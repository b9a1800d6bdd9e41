// A remark plug-in, as Docusaurus takes: a fence marked `gridglow` is a figure.
import { checkSettings, htmlOf, type Settings } from "./fence.js";

/** What this file uses of a node, in Markdown's tree or in HTML's. */
interface Node {
  type: string;
  children?: Node[];
  value?: string;
  lang?: string | null;
  meta?: string | null;
  position?: Record<"start" | "end", { line: number; offset?: number }>;
  tagName?: string;
  properties?: Record<string, string>;
  data?: object;
}

const NAMED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

function unescape(text = ""): string {
  return text.replace(/&(#?)(\w+);/g, (whole, hash: string, name: string) =>
    hash ? String.fromCodePoint(Number(`0${name}`)) : (NAMED[name] ?? whole));
}

/** MDX takes no raw HTML, so the figure becomes nodes. This reads only what gridglow writes. */
function treeOf(xml: string): Node {
  const open: Node[] = [{ type: "root", children: [] }];
  for (const [, end, tagName, pairs = "", empty, text] of
    xml.matchAll(/<(\/?)([\w:]+)([^>]*?)(\/?)>\n?|([^<]+)/g)) {
    const properties = Object.fromEntries([...pairs.matchAll(/([^\s=]+)="([^"]*)"/g)]
      .map(([, name = "", value]) => [name, unescape(value)]));
    const node: Node = text ? { type: "text", value: unescape(text) }
      : { type: "element", tagName, properties, children: [] };
    if (end) open.pop();
    else open.at(-1)?.children?.push(node);
    if (tagName && !end && !empty) open.push(node);
  }
  return open[0]?.children?.[0] as Node;
}

export default function gridglow(settings: Settings = {}) {
  checkSettings(settings);
  return function visit(parent: Node, file: { path?: string }): void {
    parent.children?.forEach((node, index, siblings) => {
      if (node.type !== "code") return visit(node, file);
      const html = htmlOf({
        info: `${node.lang ?? ""} ${node.meta ?? ""}`,
        body: `${node.value}\n`,
        source: String(file).slice(node.position?.start.offset, node.position?.end.offset ?? 0),
        page: file.path,
        line: node.position?.start.line ?? 1,
      }, settings);
      if (!html) return;
      const { tagName: hName, properties: hProperties, children: hChildren } = treeOf(html);
      siblings[index] = { type: "gridglow", children: [], data: { hName, hProperties, hChildren } };
    });
  };
}
