// Drafts in the browser's storage. Each is the JSON of { text, time } under a key of its own, so
// that a tab writes only the one that it has open.
// The 1 in the key is the version of that format.

const PREFIX = "gridglow.draft.1.";

export interface Draft {
  id: string;
  text: string;
  /** Of its last change, in milliseconds since 1970. */
  time: number;
}

/** A browser may refuse storage altogether, and then even to name it throws. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export class Drafts {
  /** Those that storage refused. They last only as long as the page. */
  readonly unsaved = new Map<string, Draft>();

  private static read(id: string): Draft | undefined {
    const stored = attempt(
      () => JSON.parse(localStorage.getItem(PREFIX + id) ?? "") as Partial<Draft>,
    );
    return typeof stored?.text === "string"
      ? { id, text: stored.text, time: Number(stored.time) || 0 }
      : undefined;
  }

  find(id: string): Draft | undefined {
    return this.unsaved.get(id) ?? Drafts.read(id);
  }

  /** The newest first. */
  list(): Draft[] {
    const keys = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) =>
      key.startsWith(PREFIX),
    );
    const ids = new Set([...keys.map((key) => key.slice(PREFIX.length)), ...this.unsaved.keys()]);
    return [...ids].flatMap((id) => this.find(id) ?? []).sort((a, b) => b.time - a.time);
  }

  /**
   * Saves a change to a draft, or starts one. If another tab has changed the draft since this one
   * saw it, the change starts a new draft too, so both are kept.
   */
  save(text: string, seen?: Draft): Draft {
    const isOwn = seen && (this.find(seen.id) ?? seen).text === seen.text;
    const id = isOwn ? seen.id : crypto.getRandomValues(new Uint32Array(2)).join("-");
    const draft = { id, text, time: Date.now() };
    this.put(draft);
    return draft;
  }

  put(draft: Draft): void {
    this.unsaved.set(draft.id, draft);
    this.flush();
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    attempt(() => localStorage.removeItem(PREFIX + id));
    this.flush();
  }

  private flush(): void {
    for (const { id, text, time } of this.unsaved.values()) {
      attempt(() => {
        localStorage.setItem(PREFIX + id, JSON.stringify({ text, time }));
        this.unsaved.delete(id);
      });
    }
  }
}
