// One gesture, from its first point to its end. Each step starts again from the text as it was,
// so the whole gesture is one change and one undo.
import type { Edit, Gesture, Picture, Point } from "../model.js";
import type { Preview } from "./preview.js";
import type { Stage } from "./stage.js";
import type { FigureText } from "./text.js";
import { reasonOf, Stopped, toast } from "./toast.js";

export interface Editor {
  text: FigureText;
  stage: Stage;
  preview: Preview;
}

/** Says what a stroke does, once the picture is current. It may pick to find out. */
export type Intent = () => Promise<Gesture | undefined>;

export class Stroke {
  private gesture?: Gesture;
  private work: Promise<void>;
  private points: readonly Point[] = [];
  private sent = this.points;
  private before = "";
  private expected = "";
  private hasChanged = false;
  private hasStarted = false;
  private refusal?: unknown;

  constructor(
    private readonly editor: Editor,
    private readonly intent: Intent,
    previous: Promise<unknown>,
  ) {
    this.work = previous.then(() => this.begin()).catch((error) => this.abandon(error));
  }

  private async begin(): Promise<void> {
    const { preview, text } = this.editor;
    await preview.settled;
    if (!preview.isCurrent)
      throw new Error("this picture is not of the present text, so mend the text first");
    this.before = this.expected = text.value;
    this.gesture = await this.intent();
  }

  private abandon(error: unknown): void {
    this.gesture = undefined;
    this.refusal = error;
  }

  /** Steps that fall behind are dropped, since each takes the latest points. */
  reach(points: readonly Point[]): void {
    this.points = points;
    this.work = this.work.then(() => this.catchUp()).catch((error) => void (this.refusal = error));
  }

  /** What a seed placed has no line to change, so its room is written into the text first. */
  private async writeOutFor({ kind, thing = -1 }: Gesture): Promise<void> {
    const { preview, stage } = this.editor;
    const needsText = kind === "paint" || stage.things[thing]?.line === 0;
    if (!needsText || !preview.shown?.traits.needsWritingOut) return;
    await preview.front.ask("writeOut");
    this.gesture = await this.intent();
  }

  private ask(): Promise<Edit & { picture: Picture }> | undefined {
    if (!this.gesture || this.sent === this.points) return undefined;
    this.sent = this.points;
    return this.editor.preview.front.ask("edit", { ...this.gesture, points: this.sent });
  }

  /** The worker starts on each step while the page shows the one before. */
  private async catchUp(): Promise<void> {
    const { text, stage } = this.editor;
    const isFirst = !this.hasStarted;
    this.hasStarted = true;
    if (isFirst && this.gesture) await this.writeOutFor(this.gesture);
    for (let next = this.ask(); next;) {
      const edit = await next;
      if (text.value !== this.expected) return this.abandon(undefined); // someone typed meanwhile
      next = this.ask();
      this.refusal = undefined;
      stage.show(edit.picture, true);
      this.hasChanged = text.rewrite(edit, "gesture", this.hasChanged);
      this.expected = text.value;
    }
  }

  /** Resolves to whether the text was changed. */
  async end(isCancelled = false): Promise<boolean> {
    const { preview, text } = this.editor;
    await this.work;
    const isOwn = text.value === this.expected;
    if (isCancelled && isOwn && this.hasChanged)
      text.rewrite({ text: this.before }, "gesture", true);
    else if (this.refusal && !(this.refusal instanceof Stopped) && this.points.length > 0)
      toast(reasonOf(this.refusal));
    if (this.before && this.hasStarted) preview.redraw();
    return this.hasChanged && !isCancelled;
  }
}
