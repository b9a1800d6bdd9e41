// Files that are chosen, dropped or pasted, and cells that are pasted. Each opens as a new figure.
import { MOST_FILE_BYTES } from "../model.js";
import type { Catalog } from "./catalog.js";
import type { Desk } from "./desk.js";
import { find, part } from "./dom.js";
import type { Engine } from "./engine.js";
import type { Language } from "./language.js";
import { PREFIX } from "./link.js";
import type { FigureText } from "./text.js";
import { report } from "./toast.js";

interface Parts {
  text: FigureText;
  language: Language;
  catalog: Catalog;
  desk: Desk;
  engine: Engine;
}

/** Whether pasted text is meant for the cursor's place, and not as a figure of its own. */
function belongsInText(
  { text, language, catalog }: Parts,
  pasted: string,
  areCells: boolean,
): boolean {
  const { state } = text.view;
  const { from, to } = state.selection.main;
  if (!text.view.hasFocus) return false;
  if (from === 0 && to === state.doc.length)
    return !pasted.trim().includes("\n") || catalog.isFigure(pasted);
  return !areCells || language.isInInput(state, from);
}

export function acceptFiles(parts: Parts): void {
  const { text, desk, engine } = parts;

  async function open(files: File[]): Promise<void> {
    if (files.reduce((size, file) => size + file.size, 0) > MOST_FILE_BYTES) {
      throw new Error(`that is too large to open here; ${MOST_FILE_BYTES >> 20} MiB would fit`);
    }
    const named = await Promise.all(
      files.map(async (file) => ({
        name: file.name,
        bytes: new Uint8Array(await file.arrayBuffer()),
      })),
    );
    desk.open(await engine.ask("open", named, text.value));
  }

  function take(event: Event, files: File[]): void {
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    open(files).catch(report);
  }

  const chooser = find("files", HTMLInputElement);
  part("open").onclick = () => chooser.click();
  chooser.onchange = (event) => {
    take(event, [...(chooser.files ?? [])]);
    chooser.value = "";
  };

  // These listen on the way down, before CodeMirror would put the file into the text.
  addEventListener(
    "dragover",
    (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.add("is-under-file");
    },
    true,
  );
  for (const type of ["dragleave", "drop"]) {
    addEventListener(type, () => document.body.classList.remove("is-under-file"), true);
  }
  addEventListener("drop", (event) => take(event, [...(event.dataTransfer?.files ?? [])]), true);

  addEventListener(
    "paste",
    (event) => {
      const { clipboardData: data } = event;
      if (!data || document.querySelector("dialog[open]")) return;
      const pasted = data.getData("text/plain");
      // A spreadsheet parts its cells with tabs. It may offer them as a picture too.
      const lines = pasted.trimEnd().split("\n");
      const areCells = /<table/i.test(data.getData("text/html"))
        ? /[\t\n]/.test(pasted.trim())
        : lines.length > 1 && lines.every((line) => /\S\t/.test(line));
      if (data.files.length > 0 && !areCells) return take(event, [...data.files]);
      const link = !/\s/.test(pasted.trim()) && pasted.includes(PREFIX) && pasted.trim();
      if (link) {
        event.preventDefault();
        event.stopPropagation();
        location.hash = link.slice(link.indexOf(PREFIX));
      }
      if (link || !pasted.trim() || belongsInText(parts, pasted, areCells)) return;
      take(event, [new File([pasted], areCells ? "cells.tsv" : "pasted")]);
    },
    true,
  );
}
