// The figure's text, which is the only state of a figure. Gestures rewrite it, and the selected
// thing is the one on the cursor's line.
import { acceptCompletion } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { type Diagnostic, linter, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Transaction } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from "@codemirror/view";

import type { Edit, Message } from "../model.js";
import { find, make, part, sentence } from "./dom.js";
import type { Language } from "./language.js";

/** Why the text changed. A gesture draws its own pictures until it ends. */
export type Cause = "edited" | "gesture" | "opened";

const PAUSE_MILLISECONDS = 600;

/** The one stretch in which two texts differ. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const most = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + kept < most && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

export class FigureText {
  readonly view = new EditorView({ parent: part("text") });
  /** The same as the view's, kept so that it is joined only once for each change. */
  value = "";
  readonly onChange: ((cause: Cause) => void)[] = [];
  onCursor?: () => void;
  private isRewriting = false;
  private errorTimer = 0;

  constructor(private readonly language: Language) {
    part("undo").onclick = () => undo(this.view);
    part("redo").onclick = () => redo(this.view);
    addEventListener("keydown", (event) => {
      const isInText =
        event.target instanceof Element && event.target.closest("#text, input, dialog");
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      if (isInText || (key !== "z" && key !== "y")) return;
      (key === "y" || event.shiftKey ? redo : undo)(this.view);
      event.preventDefault();
    });
  }

  /** Starts afresh, with nothing to undo. */
  open(text: string): void {
    this.view.setState(
      EditorState.create({
        doc: text,
        extensions: [
          lineNumbers(),
          lintGutter(),
          linter(null),
          highlightActiveLine(),
          drawSelection(),
          history(),
          keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
          this.language.extension,
          EditorView.contentAttributes.of({
            "aria-label": "The figure's text",
            "aria-describedby": "help-line",
          }),
          EditorView.updateListener.of((update) => this.follow(update)),
        ],
      }),
    );
    this.language.showHelp(this.view.state);
    this.announce("opened");
  }

  private follow({ docChanged, selectionSet }: ViewUpdate): void {
    if (this.isRewriting) return;
    if (docChanged) this.announce("edited");
    if (docChanged || selectionSet) this.onCursor?.();
  }

  private announce(cause: Cause): void {
    const { state } = this.view;
    clearTimeout(this.errorTimer);
    this.value = state.doc.toString();
    find("undo", HTMLButtonElement).disabled = undoDepth(state) === 0;
    find("redo", HTMLButtonElement).disabled = redoDepth(state) === 0;
    for (const listener of this.onChange) listener(cause);
  }

  /**
   * Makes an edit as one step to undo. If it `continues` a gesture that has changed the text, it
   * takes the place of that change. Returns whether there is now such a step.
   */
  rewrite({ text, selection }: Edit, cause: Cause, continues = false): boolean {
    const { view } = this;
    const steps: Transaction[] = [];
    if (continues) undo({ state: view.state, dispatch: (step) => steps.push(step) });
    const before = steps[0]?.state ?? view.state;
    const old = before.doc.toString();
    steps.push(
      before.update({
        changes: old === text ? [] : difference(old, text),
        selection: selection && { anchor: selection[0], head: selection[1] },
        annotations: isolateHistory.of("full"),
        scrollIntoView: selection !== undefined,
      }),
    );
    this.isRewriting = true;
    view.dispatch(steps);
    this.isRewriting = false;
    this.announce(cause);
    this.onCursor?.();
    return old !== text;
  }

  /** The cursor's line and column, from 1. */
  cursor(): { line: number; column: number } {
    const { doc, selection } = this.view.state;
    const line = doc.lineAt(selection.main.head);
    return {
      line: line.number,
      column: [...line.text.slice(0, selection.main.head - line.from)].length + 1,
    };
  }

  /** The character at a place, or the whole line if the column is 0. */
  private rangeOf({ line, column }: { line: number; column: number }): {
    from: number;
    to: number;
  } {
    const { doc } = this.view.state;
    const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    const offsetOf = (count: number): number => from + [...text].slice(0, count).join("").length;
    return column > 0 ? { from: offsetOf(column - 1), to: offsetOf(column) } : { from, to };
  }

  putCursor(place: { line: number; column: number }): void {
    this.view.dispatch({ selection: { anchor: this.rangeOf(place).from }, scrollIntoView: true });
  }

  /** While someone types, a word is wrong until it is whole. So an error waits for a pause. */
  showMessages(messages: Message[]): void {
    clearTimeout(this.errorTimer);
    if (this.view.hasFocus && messages[0]?.severity === "error") {
      this.errorTimer = window.setTimeout(() => this.list(messages), PAUSE_MILLISECONDS);
    } else {
      this.list(messages);
    }
  }

  /** Marks the messages' lines, and lists them under the text. */
  private list(messages: Message[]): void {
    const diagnostics = messages
      .filter(({ line }) => line > 0)
      .map((message): Diagnostic => ({
        ...this.rangeOf(message),
        severity: message.severity,
        message: sentence(message.text),
      }));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    const items = messages.map((message) => {
      const onclick = (): void => (this.putCursor(message), this.view.focus());
      const place =
        message.line > 0 ? [make("button", { onclick }, `Line ${message.line}`), " "] : [];
      return make("li", { className: message.severity }, ...place, sentence(message.text));
    });
    // A screen reader says the list each time that it is replaced.
    const list = part("messages");
    if (list.textContent !== items.map((item) => item.textContent).join(""))
      list.replaceChildren(...items);
  }
}
