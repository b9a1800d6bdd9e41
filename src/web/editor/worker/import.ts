// Turns dropped or pasted files into the text of one figure, which needs no other file.
import { GridglowError } from "../../job.js";
import { MOST_TEXT_BYTES, type NamedFile } from "../model.js";
import { Figure, openNothing, type Workshop } from "./figure.js";

function decode(source: Uint8Array): string {
  if (source.length > MOST_TEXT_BYTES) {
    throw new GridglowError(
      `the figure is too long to edit here; ${MOST_TEXT_BYTES >> 20} MiB would fit`,
    );
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(source);
  } catch {
    throw new GridglowError("the figure is not UTF-8; save it as UTF-8, and open it again");
  }
}

/** Also says whether the figure named any of the other files. */
function sourceOf(workshop: Workshop, main: NamedFile, others: NamedFile[]): [string, boolean] {
  const command = workshop.library.commandFor(main.name, main.bytes);
  let isNamed = false;
  const figure = new Figure(workshop, command, (path) => {
    const file = others.find(({ name }) => name === path.split("/").at(-1));
    isNamed ||= file !== undefined;
    return file?.bytes ?? openNothing(path);
  });
  try {
    figure.input(0, main.name, main.bytes);
    // A picture's data is its input again. More maps or tables are more panels.
    for (const { name, bytes } of main.name.endsWith(".glow") ? [] : others) {
      figure.input(workshop.library.copy(command === "draw" ? "input" : "also"), name, bytes);
    }
    return [decode(figure.source()), isNamed];
  } finally {
    figure.free();
  }
}

/** `current` is the figure being edited. If it names one of the files, they complete it. */
export function importFiles(workshop: Workshop, files: NamedFile[], current: string): string {
  const figure = files.find(({ name }) => name.endsWith(".glow"));
  if (!figure) {
    const bytes = new TextEncoder().encode(current);
    const [text, isNamed] = sourceOf(workshop, { name: "figure.glow", bytes }, files);
    if (isNamed) return text;
  }
  const isDrawn = ({ name, bytes }: NamedFile): boolean =>
    workshop.library.commandFor(name, bytes) === "draw";
  const main = figure ?? files.find(isDrawn) ?? files[0];
  if (!main) throw new GridglowError("there is no file to open");
  return sourceOf(
    workshop,
    main,
    files.filter((file) => file !== main),
  )[0];
}
