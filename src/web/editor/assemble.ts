// Makes editor.html, with the library, the scripts, the styles and the starters inside it.
// Usage: assemble SOURCE PACKAGE OUTPUT, where PACKAGE is the folder of the npm package.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";
import { gzipSync } from "node:zlib";

import { build } from "esbuild";

import type { Starter } from "./page/desk.js";

const [source = "", built = "", output = ""] = argv.slice(2);
const read = (...path: string[]): string => readFileSync(join(...path), "utf8");
const { draw } = (await import(join(built, "node.js"))) as typeof import("../node.js");
const packages = new Set<string>();

async function bundle(entry: string, values: Record<string, unknown> = {}): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [join(source, entry)],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    legalComments: "none",
    plugins: [
      {
        // Emscripten's loader is in the package, and only its types are in the source.
        name: "library",
        setup: (bundler) =>
          bundler.onResolve({ filter: /gridglow\.js$/ }, () => ({
            path: join(built, "gridglow.js"),
          })),
      },
    ],
    define: Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  for (const path of Object.keys(metafile.inputs)) {
    const folder = /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles[0]?.text ?? "";
}

/** A file such as 02-mirror-room.glow is the starter "Mirror room". */
async function starterOf(file: string): Promise<Starter> {
  const text = read(source, "starters", file);
  const { bytes } = await draw(text, {
    format: "png",
    size: "96x64",
    fit: "cover",
    quiet: true,
    tween: false,
    title: false,
    text: text.includes("layout words") ? undefined : false,
    legend: false,
    label: false,
    axes: false,
    values: false,
  });
  const name = file.replace(/^\d+-|\.glow$/g, "").replace("-", " ");
  return {
    name: name.charAt(0).toUpperCase() + name.slice(1),
    text,
    thumbnail: `data:image/png;base64,${Buffer.from(bytes).toString("base64")}`,
  };
}

const bundled = await bundle("page/main.ts", {
  WORKER_SCRIPT: await bundle("worker/main.ts"),
  LIBRARY_BASE64: gzipSync(readFileSync(join(built, "gridglow.wasm")), { level: 9 }).toString(
    "base64",
  ),
  STARTERS: await Promise.all(readdirSync(join(source, "starters")).sort().map(starterOf)),
});
const script = bundled.replaceAll("<!--", "\\x3C!--"); // which would keep the script from ending
const licences = [...packages]
  .sort()
  .map(
    (folder) =>
      `\n======== ${folder.replace(/.*node_modules\//, "")} ========\n\n${read(folder, "LICENSE")}`,
  );

const parts: Record<string, string> = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: await bundle("editor.css"),
  version: (JSON.parse(read(built, "package.json")) as { version: string }).version,
  notices: (read(built, "NOTICES") + licences.join(""))
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;"),
};
writeFileSync(
  output,
  read(source, "editor.html").replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? ""),
);
