// The two plug-ins, in remark and in markdown-it.
import assert from "node:assert/strict";
import console from "node:console";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { describe, test } from "node:test";

import forMarkdownIt from "gridglow/markdown-it";
import forRemark from "gridglow/remark";
import MarkdownIt from "markdown-it";
import stringify from "rehype-stringify";
import { remark } from "remark";
import toHtml from "remark-rehype";

const path = resolve("pages/page.md");
const HOSTS = {
  remark: (value, settings) => String(
    remark().use(forRemark, settings).use(toHtml).use(stringify).processSync({ value, path })),
  "markdown-it": (value, settings) =>
    new MarkdownIt().use(forMarkdownIt, settings).render(value, { path }),
};
const fence = (info, body = "") => `\`\`\`${info}\n${body}\n\`\`\`\n`;
const HEAT = "gridglow render a.csv";

mkdirSync("pages/.private", { recursive: true });
for (const name of ["pages/a.csv", "pages/.private/b.csv", "outside.csv"]) {
  writeFileSync(name, "1,2\n3,4\n");
}
symlinkSync("../outside.csv", "pages/out.csv");
symlinkSync(".private/b.csv", "pages/hidden.csv");
writeFileSync("house.style", "theme dark\n");

for (const [name, render] of Object.entries(HOSTS)) describe(name, () => {
  test("each form of fence gives the same figure, in both themes", () => {
    const html = render(fence("gridglow", `${HEAT}\nalt Rain`));
    assert.match(html, /<svg aria-label="Rain"[^]*class="gg-on-light"[^]*class="gg-on-dark"/);
    assert.doesNotMatch(html, /<style|<metadata/);
    for (const info of [HEAT, '{.gridglow command="render a.csv"}']) {
      assert.equal(render(fence(info, "alt Rain")), html);
    }
  });

  test("only figures change", () => {
    assert.doesNotMatch(render(`${fence("gridglowing")}~~~\n${fence(HEAT)}~~~\n`), /<svg/);
    assert.match(render(`> - \`\`\`${HEAT}\n>   \`\`\`\n`), /<blockquote>\s*<ul>\s*<li>\s*<div/);
  });

  test("a caption, a title and alt text stay text", () => {
    const words = "<b>$& {{x}}</b>";
    const html = render(fence(`${HEAT} {#rain caption="<b>mm"}`, `title ${words}\nalt "${words}`));
    assert.match(html, /<figure id="rain">[^]*<figcaption>&#?\w+;b(>|&#62;)mm<\/figcaption>/);
    assert.doesNotMatch(html.replace(/="[^"]*"/g, ""), /<b>/);
    assert.equal(html.includes("{{"), name === "remark");
  });

  test("a style's theme is kept, and an animation is an image", () => {
    assert.doesNotMatch(render(fence(HEAT), { style: "house.style" }), /class="gg-on-light"/);
    assert.equal(render(fence("gridglow snowflake 2", "animate")).match(/<img /g).length, 2);
  });

  test("errors and notes have the page's line", (context) => {
    const above = "Text\n\n";
    assert.throws(() => render(above + fence(HEAT, "values\nbad")), /: pages\/page\.md:5\b/);
    assert.throws(() => render(above + fence("gridglow", `${HEAT}\nbad`)), /page\.md:5\b/);
    assert.throws(() => render(`${above}~~~${HEAT}\n\nProse\n`), /page\.md:3: .*never closed/);
    const { mock } = context.mock.method(console, "warn", () => {});
    render(above + fence(`${HEAT} {width=3}`));
    assert.match(mock.calls[0].arguments[0], /^pages\/page\.md:3: the attribute 'width'/);
  });

  test("a mistyped setting is refused", () => {
    assert.throws(() => render(fence(HEAT), { styles: "house.style" }), /no setting 'styles'/);
  });

  test("a figure reads only its own folder", () => {
    for (const [file, reason] of [["out.csv", /out of the folder/], ["hidden.csv", /hidden/],
      ["../outside.csv", /folder/], ["gone.csv", /no such file/]]) {
      assert.throws(() => render(fence(`gridglow render ${file}`)), reason);
    }
  });
});

test("markdown-it's lines are the file's, whatever the host has dropped or pasted", () => {
  const bad = fence(HEAT, "bad");
  writeFileSync(path, `---\na: b\n---\n${bad}<!--@include: more.md-->\n`);
  assert.throws(() => HOSTS["markdown-it"](`${bad}One\n\nTwo\n`), /page\.md:5\b/);
});
