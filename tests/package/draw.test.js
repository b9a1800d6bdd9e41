// The npm package's `draw`, against the command that $GRIDGLOW names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, resolve } from "node:path";
import { env } from "node:process";
import test from "node:test";

import { draw, GridglowError } from "gridglow";

const native = (words, input) => execFileSync(env.GRIDGLOW, words, { input, stdio: "pipe" });
const HEAT = "gridglow render a.csv\nview heat\n";
const files = { "a.csv": "1,2\n3,4\n" };

function commandsOfTheManual() {
  const pages = readdirSync(`${env.ROOT}/docs`).filter((name) => name.endsWith(".md"));
  const text = ["../README.md", ...pages]
    .map((name) => readFileSync(`${env.ROOT}/docs/${name}`, "utf8")).join("");
  return new Map([...text.matchAll(/^gridglow (.*) -o docs\/figures\/(\S+)$/gm)]
    .map(([, command, name]) => [name, command]));
}

test("the manual's figures have the native pixels and SVG", async () => {
  const withFonts = [];
  for (const [name, command] of commandsOfTheManual()) {
    const format = extname(name).slice(1);
    const saved = resolve("figure.glow");
    const save = `"$GRIDGLOW" ${command} ${format === "gif" ? "--animate" : ""} -q -o '${saved}'`;
    execFileSync("sh", ["-c", save], { cwd: env.ROOT });
    const figure = readFileSync(saved, "utf8");
    const { bytes, notes } = await draw(figure, { format }).catch((error) => ({ notes: [error] }));
    if (/the system's fonts/.test(notes.join())) {
      withFonts.push(name);
      continue;
    }
    assert.ok(bytes, `${name}: ${notes}`);
    writeFileSync(name, bytes);
    native(["draw", saved, "--check", "-o", name]);
  }
  assert.ok(commandsOfTheManual().size > 30 && withFonts.length <= 2, withFonts.join());
});

test("text is the default, and a picture opens again", async () => {
  const { text } = await draw("gridglow snowflake 2");
  assert.equal(text, native(["snowflake", "2"]).toString());
  const png = await draw(HEAT, { files, format: "png", embed: true });
  assert.equal(png.text, "");
  assert.equal((await draw(png.bytes, { format: "json" })).text,
    (await draw(HEAT, { files, format: "json" })).text);
});

test("options have their long names, and can name files", async () => {
  const more = { ...files, "look/a.style": "title Styled\n", "b.txt": "ab\ncd\n" };
  const { text } = await draw(`${HEAT}legend\n`, {
    files: more, format: "svg", style: "look/a.style", layer: "letters=./b.txt", legend: false,
    label: ["0,0=One", "1,1=Four"], "cell-size": 50, theme: undefined, range: [0, 800],
  });
  for (const part of [">Styled<", ">d<", ">One<", ">Four<", "scale(50 50)"]) {
    assert.ok(text.includes(part), part);
  }
  assert.match(text, /--range 0,800/);
  assert.doesNotMatch(text, /gg-legend/);
});

test("an error has gridglow's message, line and column", async () => {
  const error = await draw("gridglow room\n--\n+--+\n|C?|\n+--+\n").catch((thrown) => thrown);
  assert.ok(error instanceof GridglowError);
  assert.deepEqual([error.line, error.column], [4, 3]);
  assert.match(error.message, /^<figure>:4:3: /);
  assert.match(error.excerpt, /\^/);
  await assert.rejects(draw(HEAT), /a\.csv.*not in the option 'files'/);
  await assert.rejects(draw(HEAT, { files: { "a.csv": "" } }), /empty/);
  await assert.rejects(draw(HEAT, { files, titel: "x" }), /--title/);
  await assert.rejects(draw(HEAT, { files, title: "a\0b" }), /NUL/);
  await assert.rejects(draw(HEAT, { files, style: "gone" }), /gone: cannot read/);
  await assert.rejects(draw(HEAT, { files, output: "a.png" }), /only for the command/);
  for (const call of [[7], [HEAT, "svg"], [HEAT, { files: new Map() }], [HEAT, { file: files }]]) {
    await assert.rejects(draw(...call), TypeError);
  }
});

test("PDF and system fonts are errors, but SVG holds any script", async () => {
  await assert.rejects(draw(HEAT, { files, format: "pdf" }), /PDF needs the gridglow command/);
  await assert.rejects(draw(HEAT, { files, format: "png", font: "serif" }), /--font needs/);
  assert.match((await draw(HEAT, { files, format: "svg", title: "ฝน" })).text, />ฝน</);
  const { notes } = await draw(HEAT, { files, format: "png", title: "ฝน" });
  assert.match(notes[0], /SVG can show it/);
});

test("the call after running out of memory works", async () => {
  // WebAssembly has 2 GiB, which these fill before any is read.
  const large = { "a.txt": new Uint8Array(230e6) };
  const layer = Array(8).fill("letters=a.txt");
  await assert.rejects(draw(HEAT, { files: large, layer }),
    { name: "GridglowError", message: /out of memory/ });
  assert.match((await draw(HEAT, { files })).text, /4/);
});
