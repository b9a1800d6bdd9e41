// A link holds a figure after "#glow=", as the base64url of its raw deflate. Links are kept for
// years, so this format never changes. A browser sends no fragment to a server.

export const PREFIX = "#glow=";
/** Of the figure, once inflated. */
const MOST_BYTES = 1 << 20;

class TooLong extends Error {
  override message = "a link can hold a figure of at most 1 MiB; share this one as a file";
}

/** Reads a stream to its end, unless it passes the limit. */
async function gather(
  stream: ReadableStream<Uint8Array<ArrayBuffer>>,
  most = Infinity,
): Promise<Uint8Array> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const reader = stream.getReader();
  for (let size = 0, next; !(next = await reader.read()).done;) {
    if ((size += next.value.length) > most) throw (void reader.cancel(), new TooLong());
    pieces.push(next.value);
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

export const addressOfPage = (): string => location.href.replace(/#.*/s, "");

export async function linkTo(text: string): Promise<string> {
  const figure = new Blob([text]);
  if (figure.size > MOST_BYTES) throw new TooLong();
  const bytes = await gather(figure.stream().pipeThrough(new CompressionStream("deflate-raw")));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return addressOfPage() + PREFIX + code;
}

/** The figure in a fragment, or undefined if that is no link to one. */
export async function figureIn(fragment: string): Promise<string | undefined> {
  if (!fragment.startsWith(PREFIX)) return undefined;
  try {
    const code = decodeURIComponent(fragment.slice(PREFIX.length));
    const binary = atob(code.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
    const inflated = deflated.stream().pipeThrough(new DecompressionStream("deflate-raw"));
    return new TextDecoder("utf-8", { fatal: true }).decode(await gather(inflated, MOST_BYTES));
  } catch (error) {
    throw error instanceof TooLong
      ? error
      : new Error("this link is damaged, or was cut short; ask for it again");
  }
}
