// Learns about a figure from what its PNG records, so that only the library reads figures.

export interface PictureRecord {
  alt: string;
  hasTheme: boolean;
  isAnimated: boolean;
}

export function recordOf(bytes: Uint8Array): PictureRecord {
  const png = Buffer.from(bytes);
  const texts = new Map<string | undefined, string | undefined>();
  let isAnimated = false;
  // After the signature, each chunk is a size, a kind, its data and a checksum.
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
    const kind = png.toString("latin1", at + 4, at + 8);
    isAnimated ||= kind === "acTL";
    if (kind !== "iTXt") continue;
    // Four empty fields follow the keyword. Only a compressed text has more in them.
    const data = png.toString("utf8", at + 8, at + 8 + png.readUInt32BE(at));
    const [keyword, text] = data.split("\0\0\0\0\0");
    texts.set(keyword, text);
  }
  const command = texts.get("Comment") ?? "gridglow";
  const unquoted = command.replace(/'[^']*'|\\./g, "");
  return {
    alt: texts.get("Description") || texts.get("Title") || command.replace(/( FILE)?( --.*)?$/, ""),
    hasTheme: unquoted.split(" ").includes("--theme"),
    isAnimated,
  };
}
