// What the library says of commands, options and a figure's tokens. These questions are quick, so
// the page has an instance of its own for them.
import type { Pointer } from "../../library.js";
import { EditorLibrary, listOf, TOKEN, TOKEN_KINDS } from "../calls.js";

export interface Token {
  kind: (typeof TOKEN_KINDS)[number];
  line: number;
  /** Offsets in the text, as JavaScript counts them. */
  from: number;
  to: number;
  /** Each is 0 if there is none. */
  option: Pointer;
  command: Pointer;
}

export interface Entry {
  name: string;
  /** What help calls an option's value, or "". */
  value: string;
  summary: string;
  details: string;
}

/** More than a figure may have. It bounds the work for a text that is no figure. */
const MOST_TOKENS = 50_000;

export class Catalog {
  private readonly library: EditorLibrary;
  private readonly take: Pointer;
  private onToken?: (token: Pointer) => boolean;

  constructor(code: WebAssembly.Module) {
    this.library = new EditorLibrary(code);
    this.take = this.library.c.addFunction(
      (_: Pointer, token: Pointer) => Number(this.onToken?.(token)),
      "iii",
    );
  }

  scan(text: string): Token[] {
    const { library } = this;
    const bytes = new TextEncoder().encode(text);
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    const tokens: Token[] = [];
    let [byte, offset] = [0, 0];
    const offsetOf = (next: number): number =>
      (offset += decoder.decode(bytes.subarray(byte, (byte = next))).length);
    this.onToken = (token) =>
      tokens.push({
        kind: TOKEN_KINDS[library.int(token + TOKEN.kind)] ?? "value",
        line: library.int(token + TOKEN.line),
        from: offsetOf(library.int(token + TOKEN.start)),
        to: offsetOf(library.int(token + TOKEN.end)),
        option: library.int(token + TOKEN.option),
        command: library.int(token + TOKEN.command),
      }) < MOST_TOKENS;
    library.c._gg_scan_figure(library.copy(bytes), bytes.length, this.take, 0);
    library.freeCopies();
    return tokens;
  }

  isFigure(text: string): boolean {
    const command = this.library.commandFor("", new TextEncoder().encode(text));
    this.library.freeCopies();
    return command === "draw";
  }

  command(command: Pointer): Entry {
    const { c } = this.library;
    const [name, summary] = [c._gg_command_name(command), c._gg_command_summary(command)];
    return { name: c.UTF8ToString(name), value: "", summary: c.UTF8ToString(summary), details: "" };
  }

  /** Those that a figure can have. */
  commands(): Entry[] {
    return listOf(this.library.c._gg_command_at)
      .map((command) => this.command(command))
      .filter(({ name }) => name !== "draw");
  }

  option(option: Pointer): Entry {
    const { c } = this.library;
    return {
      name: c.UTF8ToString(c._gg_option_name(option)),
      value: c.UTF8ToString(c._gg_option_value(option)),
      summary: c.UTF8ToString(c._gg_option_summary(option)),
      details: c.UTF8ToString(c._gg_option_details(option)),
    };
  }

  options(command: Pointer): Entry[] {
    const { c } = this.library;
    return listOf(c._gg_option_at)
      .filter(
        (option) => c._gg_option_is_for_figures(option) && c._gg_option_applies(option, command),
      )
      .map((option) => this.option(option));
  }

  choices(option: Pointer, command: Pointer): string[] {
    const { c } = this.library;
    return listOf((index) => c._gg_option_choice(option, command, index)).map((choice) =>
      c.UTF8ToString(choice),
    );
  }

  /** The start of a figure on one line, without its comments. */
  gistOf(text: string): string {
    const start = text.slice(0, 2000);
    const comments = new Set(
      this.scan(start)
        .filter(({ kind }) => kind === "comment")
        .map(({ line }) => line),
    );
    return start
      .split("\n")
      .filter((_, index) => !comments.has(index + 1))
      .slice(1)
      .join(" · ");
  }

  /** A few words that tell a figure from others: its title, or else its command. */
  titleOf(text: string): string {
    const tokens = this.scan(text);
    const words = (token?: Token): string | undefined => token && text.slice(token.from, token.to);
    const valueOf = (name: string): Token | undefined =>
      tokens.find(
        ({ kind, option }) => kind === "value" && option && this.option(option).name === name,
      );
    const title = valueOf("heading") ?? valueOf("title") ?? valueOf("text");
    return (words(title ?? tokens.find(({ kind }) => kind === "command")) ?? "figure").slice(0, 60);
  }
}
