// Keeps the picture in step with the text. One worker draws drafts, and holds the shown figure for
// picks and gestures. Another draws what takes longer, so that it can be stopped at any time.
import type { Message, Picture, Size, Traits } from "../model.js";
import type { Shown } from "../worker/tasks.js";
import { part, shape } from "./dom.js";
import type { Engine } from "./engine.js";
import type { Stage } from "./stage.js";
import type { FigureText } from "./text.js";
import { reasonOf, Stopped } from "./toast.js";

/** Older work gets this long to finish, since a new worker would cost about as much. */
const GRACE_MILLISECONDS = 100;

export class Preview {
  /** The text of the picture that the front worker holds, and what that picture allows. */
  shown?: { text: string; traits: Traits; size: Size };
  /** Called with each answer for the present text. */
  readonly onShown: ((shown: Shown) => void)[] = [];
  /** Resolves when the draft for the present text is shown, or has failed. */
  settled: Promise<void> = Promise.resolve();
  showsText = false;
  private turn = 0;

  constructor(
    readonly front: Engine,
    readonly back: Engine,
    private readonly text: FigureText,
    private readonly stage: Stage,
  ) {
    text.onChange.push((cause) => (cause === "gesture" ? this.forestall() : this.redraw()));
    front.onStop = () => (this.shown = undefined);
    text.onCursor = () => stage.select(text.cursor());
  }

  /** Whether gestures can apply, which they cannot to an earlier text's picture. */
  get isCurrent(): boolean {
    return this.shown?.text === this.text.value;
  }

  /** Drops whatever was on its way. */
  forestall(): void {
    part("stage").ariaBusy = "true";
    this.turn++;
    this.back.interrupt();
  }

  redraw(): void {
    this.forestall();
    const { turn } = this;
    this.settled = Promise.all([this.settled, this.front.makeWay(GRACE_MILLISECONDS)]).then(
      async () => {
        if (turn === this.turn) await this.drawDraft(turn);
      },
    );
  }

  private async drawDraft(turn: number): Promise<void> {
    const text = this.text.value;
    let shown: Shown;
    try {
      shown = await this.front.ask("show", text);
    } catch (error) {
      if (turn !== this.turn) return;
      const cause =
        error instanceof Stopped ? "stopped; change the text to draw again" : reasonOf(error);
      shown = {
        messages: [{ severity: "error", text: cause, line: 0, column: 0 }],
        playsItself: false,
      };
    }
    if (shown.picture) this.present(shown.picture, text);
    if (turn !== this.turn) return;
    this.text.showMessages(shown.messages);
    part("stage").classList.toggle("is-stale", !shown.picture && !shown.playsItself);
    for (const listener of this.onShown) listener(shown);
    void this.drawRest(text, turn, shown)
      .catch((error) => this.fail(error))
      .then(() => {
        if (turn === this.turn) part("stage").ariaBusy = "false";
      });
  }

  private present(picture: Picture, text: string): void {
    const { size, pixels, traits } = picture;
    this.shown = { text, traits, size };
    this.stage.show(picture);
    this.stage.select(this.text.cursor());
    part("size").textContent =
      `${size.width}×${size.height}${pixels.width < size.width ? ", shown smaller" : ""}`;
  }

  private async drawRest(
    text: string,
    turn: number,
    { picture, playsItself }: Shown,
  ): Promise<void> {
    if (this.showsText && (picture || playsItself)) {
      const printed = await this.back.ask("print", text);
      if (turn !== this.turn) return;
      const lines = printed.split("\n");
      part("ascii").textContent = printed;
      const width = lines.reduce((most, line) => Math.max(most, line.length), 1);
      shape(part("ascii"), { width, height: lines.length });
    } else if (picture?.traits.hasDraft) {
      const { pixels, messages } = await this.back.ask("finish", text);
      if (turn !== this.turn) return;
      this.stage.paint(pixels);
      this.text.showMessages(messages);
    }
  }

  private fail(error: unknown): void {
    const message: Message = { severity: "error", text: reasonOf(error), line: 0, column: 0 };
    if (!(error instanceof Stopped)) this.text.showMessages([message]);
  }
}
