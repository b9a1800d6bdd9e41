// The dialogs that get a figure out: as a file, or on the clipboard.
import type { Message } from "../model.js";
import type { Catalog } from "./catalog.js";
import { find, make, part, sentence } from "./dom.js";
import type { Engine } from "./engine.js";
import { linkTo } from "./link.js";
import type { Editor } from "./stroke.js";
import type { FigureText } from "./text.js";
import { reasonOf, Stopped } from "./toast.js";

/** Browsers need a moment to start a download, after which its memory can go. */
const DOWNLOAD_MILLISECONDS = 60_000;

function tell(list: HTMLElement, messages: Pick<Message, "severity" | "text">[]): void {
  list.replaceChildren(
    ...messages.map(({ severity, text }) => make("li", { className: severity }, sentence(text))),
  );
}

/** Runs some work, and lists in a dialog what came of it. */
function tellOutcome(list: HTMLElement, work: Promise<Pick<Message, "severity" | "text">[]>): void {
  tell(list, []);
  work.then(
    (messages) => tell(list, messages),
    (error) =>
      tell(list, error instanceof Stopped ? [] : [{ severity: "error", text: reasonOf(error) }]),
  );
}

function fenceOf(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}gridglow\n${text.replace(/\n?$/, "\n")}${fence}\n`;
}

export function offerDownloads({ text, preview }: Editor, catalog: Catalog, engine: Engine): void {
  const dialog = find("download", HTMLDialogElement);
  const form = find("download-form", HTMLFormElement);
  const [size, embed] = [find("download-size", HTMLInputElement), find("embed", HTMLInputElement)];
  const chosen = (): DOMStringMap & { format: string } => {
    const radio = form.querySelector<HTMLInputElement>("[name=format]:checked");
    return { ...radio?.dataset, format: radio?.value ?? "png" };
  };

  async function download(): Promise<Message[]> {
    const { format, extension = format } = chosen();
    const options: Record<string, string | true> = { format };
    if (!size.disabled && size.value.trim()) options["size"] = size.value.trim();
    if (!embed.disabled && embed.checked) options["embed"] = true;
    const name =
      catalog
        .titleOf(text.value)
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-") ?? "figure";
    engine.interrupt();
    // A .glow file is the text itself, with its comments.
    const { file, messages } =
      format === "glow"
        ? { file: new Blob([text.value]), messages: [] }
        : await engine.ask("write", text.value, options);
    if (!engine.activity) engine.stop(); // which frees the memory of a large picture
    // With a type of its own, an SVG's address could be opened as a page of this site.
    const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
    make("a", { href, download: `${name}.${extension}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
    return [
      { severity: "info", text: `downloaded ${name}.${extension}`, line: 0, column: 0 },
      ...messages,
    ];
  }

  text.onChange.push((cause) => void (cause === "opened" && (size.value = "")));
  form.onchange = () => {
    size.disabled = !("sized" in chosen());
    embed.disabled = !("embeds" in chosen());
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    tellOutcome(part("download-messages"), download());
  };
  part("show-download").onclick = () => {
    tell(part("download-messages"), []);
    const own = preview.shown?.size;
    size.placeholder = own ? `${own.width}x${own.height}` : "";
    dialog.showModal();
  };
}

export function offerCopies(text: FigureText, engine: Engine): void {
  const list = part("share-messages");
  const link = find("link", HTMLInputElement);

  function copyOnClick(id: string, what: string, copy: () => Promise<unknown>): void {
    part(id).onclick = () =>
      tellOutcome(
        list,
        (async () => {
          if (!navigator.clipboard)
            throw new Error("the browser gives this page no clipboard; use Download");
          await copy();
          return [{ severity: "info", text: `copied ${what}` }];
        })(),
      );
  }

  copyOnClick("copy-link", "the link", async () =>
    navigator.clipboard.writeText(await linkTo(text.value)),
  );
  copyOnClick("copy-fence", "the fence", () => navigator.clipboard.writeText(fenceOf(text.value)));
  copyOnClick("copy-picture", "the picture", async () => {
    const png = engine
      .ask("write", text.value, { format: "png" })
      .then(({ file }) => new Blob([file], { type: "image/png" }));
    // The clipboard must be asked during the click, and would hide why the picture failed.
    await Promise.all([png, navigator.clipboard.write([new ClipboardItem({ "image/png": png })])]);
  });
  link.onfocus = () => link.select();
  part("show-share").onclick = () => {
    link.value = "";
    tellOutcome(
      list,
      linkTo(text.value).then((href) => ((link.value = href), [])),
    );
    find("share", HTMLDialogElement).showModal();
  };
}
