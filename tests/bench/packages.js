// Prints the median seconds of three jobs in Node, for packages.py: a 20×20 table as SVG, the same
// table in viz.js, and the figure that is named.
import console from "node:console";
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import { argv } from "node:process";

import { draw } from "../../build/web/package/node.js";
import { instance } from "../../src/web/node_modules/@viz-js/viz/dist/viz.js";

const rows = Array.from({ length: 20 }, (_, y) => Array.from({ length: 20 }, (_, x) => x * y % 97));
const figure = `gridglow render\nview heat\nvalues\n--\n${rows.join("\n")}\n`;
const cell = (value) => `<td bgcolor="#ff${(255 - value).toString(16)}80">${value}</td>`;
const table = rows.map((row) => `<tr>${row.map(cell).join("")}</tr>`).join("");
const graph = `digraph { table [shape=plain label=<<table cellspacing="0">${table}</table>>] }`;
const viz = await instance();
const light = readFileSync(argv[2]);

/** The jobs take turns. */
async function printMedians(rounds, ...jobs) {
  const times = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      await job();
      times[index].push((performance.now() - start) / 1000);
    }
  }
  for (const each of times) console.log(each.sort((a, b) => a - b)[rounds >> 1]);
}

await printMedians(201, () => draw(figure, { format: "svg" }),
  () => viz.renderString(graph, { format: "svg" }));
await printMedians(15, () => draw(light, { format: "png", size: "1280x720" }));
