// Starts the page, and joins its parts.
import { Catalog } from "./catalog.js";
import { Desk, type Starter } from "./desk.js";
import { find, part } from "./dom.js";
import { Engine } from "./engine.js";
import { Hand } from "./hand.js";
import { followKeyboard } from "./keyboard.js";
import { Language } from "./language.js";
import { acceptFiles } from "./opening.js";
import { Player } from "./player.js";
import { followPointer } from "./pointer.js";
import { Preview } from "./preview.js";
import { showProgress } from "./progress.js";
import { SeedStrip } from "./seeds.js";
import { offerCopies, offerDownloads } from "./sharing.js";
import { Stage } from "./stage.js";
import type { Editor } from "./stroke.js";
import { FigureText } from "./text.js";
import { clearToast, reasonOf } from "./toast.js";
import { Toolbar } from "./tools.js";

// assemble.ts puts these in.
declare const STARTERS: Starter[];
declare const LIBRARY_BASE64: string;

/** The library is gzipped, which keeps the page small. */
function compileLibrary(): Promise<WebAssembly.Module> {
  const binary = atob(LIBRARY_BASE64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(
    new Response(inflated, { headers: { "Content-Type": "application/wasm" } }),
  );
}

/** Chooses between the picture, its animation and its ASCII, and offers the tools that suit. */
function joinViews({ text, preview, stage }: Editor, player: Player, toolbar: Toolbar): void {
  const ascii = find("show-ascii", HTMLInputElement);
  let isNew = false;
  ascii.onchange = () => {
    player.close();
    document.body.classList.toggle("shows-ascii", (preview.showsText = ascii.checked));
    preview.redraw();
  };
  part("tools").addEventListener("click", () => player.close());
  text.onChange.push((cause) => {
    isNew = cause === "opened";
    clearToast();
    if (!isNew) return;
    player.close();
    toolbar.choose();
  });
  preview.onShown.push(({ picture, playsItself }) => {
    if (!picture && !playsItself) return;
    const canMove = playsItself || picture?.traits.hasFrames;
    const wantsStill = ascii.checked || matchMedia("(prefers-reduced-motion)").matches;
    part("timeline").hidden = !canMove;
    if (picture) toolbar.offer(picture.traits);
    if (!canMove) player.close();
    else if (player.isOpen) player.load();
    else if (playsItself && (!picture || (isNew && !wantsStill))) player.play(!wantsStill);
    // Handles show a newcomer what can be dragged.
    const shape = stage.things.find(({ name, line }) => name === "glass" && line > 0);
    if (isNew && shape && !text.view.hasFocus) text.putCursor(shape);
    isNew = false;
  });
}

async function main(): Promise<void> {
  const code = await compileLibrary();
  const start = { code, chance: Math.floor(Math.random() * 1e6) };
  const [catalog, stage, toolbar] = [new Catalog(code), new Stage(), new Toolbar()];
  const language = new Language(catalog);
  const text = new FigureText(language);
  const preview = new Preview(new Engine(start), new Engine(start), text, stage);
  const editor = { text, stage, preview };

  const hand = new Hand(editor, toolbar);
  followPointer(stage, hand);
  followKeyboard(editor, hand);
  part("remove").onclick = () => void hand.removeSelected();

  const [filming, opening, writing] = [new Engine(start), new Engine(start), new Engine(start)];
  const player = new Player(filming, text);
  const desk = new Desk(text, catalog, STARTERS);
  joinViews(editor, player, toolbar);
  new SeedStrip(editor, new Engine(start));
  acceptFiles({ text, language, catalog, desk, engine: opening });
  offerDownloads(editor, catalog, writing);
  offerCopies(text, writing);
  showProgress(part("progress"), [preview.front, preview.back, filming, opening], () =>
    player.close(),
  );
  showProgress(part("download-progress"), [writing]);
  showProgress(part("share-progress"), [writing]);
  part("skip").onclick = () => text.view.focus();
  part("show-help").onclick = () => find("help", HTMLDialogElement).showModal();
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  }
  await desk.begin();
}

main().catch((error) => {
  part("unsaved").textContent = `The editor cannot start in this browser. ${reasonOf(error)}`;
});
