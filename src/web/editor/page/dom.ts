// Finds and makes elements. Words only ever go in as text, so none can become markup.

export function find<T extends Element>(id: string, kind: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no ${id}`);
  return element;
}

export const part = (id: string): HTMLElement => find(id, HTMLElement);

export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<Omit<HTMLElementTagNameMap[K], "innerHTML" | "outerHTML">> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function makeSvg(tag: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Words that are no different are left alone. That spares a layout, and a screen reader. */
export function say(id: string, words: string): void {
  if (part(id).textContent !== words) part(id).textContent = words;
}

export function paint(canvas: HTMLCanvasElement, pixels: ImageData): void {
  if (canvas.width !== pixels.width) canvas.width = pixels.width;
  if (canvas.height !== pixels.height) canvas.height = pixels.height;
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
}

/** Gives a box the shape of a picture, which the style sheet then fits into the stage. */
export function shape(
  box: HTMLElement,
  { width, height }: { width: number; height: number },
): void {
  box.style.setProperty("--width", String(width));
  box.style.setProperty("--height", String(height));
}

/** The library's messages start in lower case, and have no full stop. */
export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?]$/.test(text) ? "" : "."}`;
}
