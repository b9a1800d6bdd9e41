// Highlighting, completion and help for a figure's text, all from the library's tokens.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { type EditorState, type Extension, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

import type { Catalog, Entry, Token } from "./catalog.js";
import { make, part, sentence } from "./dom.js";

/** Shows `code` in backquotes as code. */
function describe({ summary, details }: Entry): (Node | string)[] {
  return `${sentence(summary)} ${details}`
    .split("`")
    .map((words, index) => (index % 2 ? make("code", {}, words) : words));
}

function completionOf(entry: Entry): Completion {
  return {
    label: entry.name,
    detail: entry.value,
    apply: entry.value ? `${entry.name} ` : entry.name,
    info: () => make("span", {}, ...describe(entry)),
  };
}

function highlights(tokens: Token[]): DecorationSet {
  return Decoration.set(
    tokens
      .filter(({ from, to }) => from < to)
      .map(({ kind, option, from, to }) =>
        Decoration.mark({
          class: kind === "option" && !option ? "is-unknown" : `is-${kind}`,
        }).range(from, to),
      ),
  );
}

export class Language {
  readonly extension: Extension;
  private readonly tokens: StateField<Token[]>;
  /** The option or the command that the help is about. */
  private explained?: number = -1;

  constructor(private readonly catalog: Catalog) {
    const scan = (state: EditorState): Token[] => catalog.scan(state.doc.toString());
    this.tokens = StateField.define({
      create: scan,
      update: (tokens, change) =>
        change.docChanged ? catalog.scan(change.newDoc.toString()) : tokens,
    });
    this.extension = [
      this.tokens,
      EditorView.decorations.from(this.tokens, highlights),
      autocompletion({
        override: [(context) => this.complete(context)],
        activateOnCompletion: ({ apply }) => String(apply).endsWith(" "),
        icons: false,
      }),
      EditorView.updateListener.of(({ state, selectionSet, docChanged }) => {
        if (selectionSet || docChanged) this.showHelp(state);
      }),
    ];
  }

  /** Whether a place lies in the figure's input, after its first marker. */
  isInInput(state: EditorState, at: number): boolean {
    return state.field(this.tokens).some(({ kind, from }) => kind === "marker" && from <= at);
  }

  private tokensOnLine(state: EditorState, at: number): Token[] {
    const { number } = state.doc.lineAt(at);
    return state.field(this.tokens).filter(({ line }) => line === number);
  }

  showHelp(state: EditorState): void {
    const named = this.tokensOnLine(state, state.selection.main.head).find(
      ({ kind }) => kind === "command" || kind === "option",
    );
    const pointer = named?.kind === "command" ? named.command : named?.option;
    if (pointer === this.explained) return;
    this.explained = pointer;
    if (!named || !pointer) {
      return part("help-line").replaceChildren("Each line is an option. Ctrl+Space lists them.");
    }
    const entry =
      named.kind === "command" ? this.catalog.command(pointer) : this.catalog.option(pointer);
    part("help-line").replaceChildren(
      make("b", {}, `${entry.name} ${entry.value}`),
      " ",
      ...describe(entry),
    );
  }

  private candidates(state: EditorState, at: number): Completion[] {
    const { catalog } = this;
    const before = this.tokensOnLine(state, at).filter(({ to }) => to < at);
    const [first] = this.tokensOnLine(state, at);
    const command = state
      .field(this.tokens)
      .find((token) => token.command && token.to < at)?.command;
    if (first?.kind === "comment" || this.isInInput(state, at)) return [];
    if (first?.kind === "program" && before.length === 1)
      return catalog.commands().map(completionOf);
    if (!command) return before.length > 0 ? [] : [{ label: "gridglow", apply: "gridglow " }];
    if (before.length === 0) return catalog.options(command).map(completionOf);
    const option = before.length === 1 && first?.option;
    return option ? catalog.choices(option, command).map((label) => ({ label })) : [];
  }

  private complete(context: CompletionContext): CompletionResult | null {
    const word = context.matchBefore(/[\w-]*/);
    const options = this.candidates(context.state, context.pos);
    const isAfterName = options.some(({ info }) => !info) && context.matchBefore(/\S +/);
    // Once a word is whole, Enter must start a line and not choose a longer word.
    const isWanted =
      word && (word.text || isAfterName) && !options.some(({ label }) => label === word.text);
    return word && (context.explicit || isWanted) ? { from: word.from, options } : null;
  }
}
