// A short message at the foot of the page, which a screen reader also says.
import { part, sentence } from "./dom.js";

const SHOWN_MILLISECONDS = 7000;
let timer = 0;

export function toast(text: string): void {
  part("toast").textContent = text;
  clearTimeout(timer);
  timer = window.setTimeout(clearToast, SHOWN_MILLISECONDS);
}

export function clearToast(): void {
  part("toast").replaceChildren();
}

/** Thrown at whoever waits for work that newer work, or the user, has stopped. */
export class Stopped extends Error {}

export function reasonOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

/** For the end of a chain of promises. */
export function report(error: unknown): void {
  if (!(error instanceof Stopped)) toast(reasonOf(error));
}
