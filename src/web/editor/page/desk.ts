// Decides which figure is open, and saves it as it changes. Opening another never loses one: what
// was typed is a draft, a starter is always there, and a link stays in the browser's history.
import type { Catalog } from "./catalog.js";
import { find, make, part, say } from "./dom.js";
import { attempt, type Draft, Drafts } from "./drafts.js";
import { addressOfPage, figureIn } from "./link.js";
import type { FigureText } from "./text.js";
import { report, toast } from "./toast.js";

export interface Starter {
  name: string;
  text: string;
  /** A data URL. */
  thumbnail: string;
}

/** What this tab has open, for after a reload: a draft's id or a starter's name. */
const TAB_KEY = "gridglow.open";

export class Desk {
  private readonly drafts = new Drafts();
  private draft?: Draft;

  constructor(
    private readonly text: FigureText,
    private readonly catalog: Catalog,
    private readonly starters: Starter[],
  ) {
    part("starters").append(
      ...starters.map((starter) =>
        make(
          "button",
          { onclick: () => this.open(starter.text, starter.name) },
          make("img", { src: starter.thumbnail, alt: "" }),
          starter.name,
        ),
      ),
    );
    text.onChange.push(
      (cause) => void (cause !== "opened" && text.value !== this.draft?.text && this.saveChange()),
    );
    part("show-drafts").onclick = () => {
      this.listDrafts();
      find("drafts", HTMLDialogElement).showModal();
    };
    addEventListener("storage", () => this.keepOwnVersion());
    addEventListener("hashchange", () => void this.followLink());
    addEventListener("beforeunload", (event) => {
      if (this.drafts.unsaved.size > 0) event.preventDefault();
    });
  }

  /** Opens a link, or what this tab had, or the newest draft, or else the first starter. */
  async begin(): Promise<void> {
    if (await this.followLink()) return;
    const key = attempt(() => sessionStorage.getItem(TAB_KEY)) ?? "";
    const starter = this.starters.find(({ name }) => name === key);
    const draft = starter ? undefined : (this.drafts.find(key) ?? this.drafts.list()[0]);
    const { text = "", name } = starter ?? this.starters[0] ?? {};
    this.show(draft?.text ?? text, draft ?? name);
  }

  private async followLink(): Promise<boolean> {
    const text = await figureIn(location.hash).catch(report);
    if (text === undefined) return false;
    this.show(
      text,
      this.drafts.list().find((draft) => draft.text === text),
    );
    return true;
  }

  /** `origin` is the figure's draft, or its starter's name. */
  private show(text: string, origin?: Draft | string): void {
    this.keepOwnVersion();
    const wasDraft = this.draft && this.draft.text !== text;
    this.draft = typeof origin === "string" ? undefined : origin;
    attempt(() =>
      sessionStorage.setItem(TAB_KEY, typeof origin === "string" ? origin : (origin?.id ?? "")),
    );
    this.text.open(text);
    this.showState();
    if (wasDraft && !this.draft) toast("Your earlier figure is under Drafts.");
  }

  private static dropLink(): void {
    if (location.hash) history.pushState(null, "", addressOfPage());
  }

  open(text: string, origin?: Draft | string): void {
    Desk.dropLink();
    this.show(text, origin);
    if (!origin) this.save();
  }

  private saveChange(): void {
    Desk.dropLink();
    this.save();
  }

  private save(): void {
    const draft = (this.draft = this.drafts.save(this.text.value, this.draft));
    attempt(() => sessionStorage.setItem(TAB_KEY, draft.id));
    this.showState();
  }

  /** If another tab has changed the open draft, this tab's text becomes a draft of its own. */
  private keepOwnVersion(): void {
    const stored = this.draft && this.drafts.find(this.draft.id);
    if (stored && stored.text !== this.draft?.text) return this.save();
    this.draft = stored; // the other tab may have deleted it
    this.showState();
  }

  private showState(): void {
    const isUnsaved = this.draft && this.drafts.unsaved.has(this.draft.id);
    say("saved", this.draft && !isUnsaved ? "Saved in this browser" : "");
    const warning =
      this.drafts.unsaved.size === 0
        ? ""
        : `${isUnsaved ? "This figure" : "A draft"} is not saved, because the browser's storage ` +
          "is full or turned off. Download it, or delete other drafts.";
    say("unsaved", warning);
  }

  private itemFor(draft: Draft): HTMLElement {
    const title = this.catalog.titleOf(draft.text);
    const when = this.drafts.unsaved.has(draft.id)
      ? "not saved"
      : new Date(draft.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const open = (): void => {
      find("drafts", HTMLDialogElement).close();
      this.open(draft.text, draft);
    };
    const toggle = make("button", { ariaLabel: `Delete ${title}` }, "Delete");
    const item = make(
      "li",
      {},
      make(
        "button",
        { onclick: open, className: "draft" },
        make("b", {}, title),
        make("small", {}, when),
        make("code", {}, this.catalog.gistOf(draft.text)),
      ),
      toggle,
    );
    // A deleted draft stays in the list until that is closed, so a slip can be taken back.
    toggle.onclick = () => {
      const isDeleted = item.classList.toggle("is-deleted");
      if (isDeleted) this.drafts.remove(draft.id);
      else this.drafts.put(draft);
      if (isDeleted && this.draft?.id === draft.id) this.draft = undefined;
      toggle.textContent = isDeleted ? "Restore" : "Delete";
      toggle.ariaLabel = `${toggle.textContent} ${title}`;
      this.showState();
    };
    return item;
  }

  private listDrafts(): void {
    const items = this.drafts.list().map((draft) => this.itemFor(draft));
    const none = make(
      "li",
      {},
      "There are none yet. A figure is saved here as soon as you change it.",
    );
    part("draft-list").replaceChildren(...(items.length > 0 ? items : [none]));
  }
}
