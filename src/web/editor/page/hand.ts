// Turns presses, moves and releases on the picture into strokes. The mouse, a finger and the
// keyboard all come through here.
import type { Gesture, Point, Spot } from "../model.js";
import type { Grip } from "./stage.js";
import { type Editor, type Intent, Stroke } from "./stroke.js";
import type { Toolbar } from "./tools.js";

/** The most points in a gesture. */
const MOST_POINTS = 10_000;

export class Hand {
  /** How near a thing the pointer must be, in pixels of the screen. */
  reach = 8;
  private stroke?: Stroke;
  /** Of the last stroke, which the next must wait for. */
  private ending = Promise.resolve(false);
  private points: Point[] = [];
  private isDown = false;
  private hovered?: Point;
  private isAsking = false;
  /** The cell of a path's last corner. */
  private corner?: string;

  constructor(
    private readonly editor: Editor,
    private readonly toolbar: Toolbar,
  ) {
    toolbar.onChoice = () => void this.finish();
    // A path stays open between clicks, but not while something else on the page is used.
    editor.stage.frame.addEventListener("focusout", ({ relatedTarget }) => {
      if (
        !(relatedTarget instanceof Node && editor.stage.frame.contains(relatedTarget)) &&
        !this.isDown
      )
        void this.finish();
    });
    editor.text.onChange.push((cause) => void (cause !== "gesture" && this.finish()));
  }

  get isHolding(): boolean {
    return this.isDown;
  }

  private get adds(): string | undefined {
    const { gesture } = this.toolbar.tool;
    return gesture?.kind === "add" ? gesture.what : undefined;
  }

  pick(point: Point): Promise<Spot> {
    return this.editor.preview.front.ask("pick", point, this.editor.stage.shareOf(this.reach));
  }

  /** Asks about one point at a time, and then about the latest. */
  async hover(point?: Point): Promise<void> {
    const { stage, preview } = this.editor;
    this.hovered = point;
    if (!point || !preview.shown) return stage.hover();
    if (this.isAsking) return;
    this.isAsking = true;
    const spot = await this.pick(point).catch(() => undefined);
    this.isAsking = false;
    stage.hover(this.hovered && spot && (this.stroke ? { ...spot, thing: -1 } : spot));
    if (this.hovered !== point) await this.hover(this.hovered);
  }

  private begin(intent: Intent): Stroke {
    return new Stroke(this.editor, intent, this.ending);
  }

  private grabAt(point: Point): Intent {
    const { stage, text } = this.editor;
    return async () => {
      const { thing } = await this.pick(point);
      const found = stage.things[thing];
      if (found?.line && this.points.length < 2) text.putCursor(found);
      else if (thing < 0) stage.select({ line: -1, column: 0 });
      return thing < 0 ? undefined : { kind: "drag", thing, handle: 0 };
    };
  }

  press(point: Point, grip?: Grip): void {
    const { gesture } = this.toolbar.tool;
    this.isDown = true;
    if (this.adds === "path") return void this.addCorner(point);
    const fixed: Gesture | undefined = gesture ?? (grip && { kind: "drag", ...grip });
    this.points = [point];
    this.stroke = this.begin(fixed ? async () => fixed : this.grabAt(point));
    if (gesture) this.stroke.reach(this.points);
  }

  move(point: Point): void {
    if (!this.isDown || this.adds === "path") return;
    // Only a brush needs the points along the way.
    const kept = this.toolbar.tool.gesture?.kind === "paint" ? MOST_POINTS - 1 : 1;
    this.points = [...this.points.slice(0, kept), point];
    this.stroke?.reach(this.points);
  }

  async release(): Promise<void> {
    const { adds } = this;
    const wasDown = this.isDown;
    this.isDown = false;
    if (!wasDown || adds === "path") return;
    if (!(await this.finish()) || !adds) return;
    this.toolbar.choose();
    if (adds === "label") this.editor.text.view.focus();
  }

  private async addCorner(point: Point): Promise<void> {
    if (!this.stroke) {
      const { gesture } = this.toolbar.tool;
      this.stroke = this.begin(async () => gesture);
      [this.points, this.corner] = [[], undefined];
    }
    const { stroke } = this;
    const { panel, cell } = await this.pick(point).catch(() => ({ panel: -1, cell: undefined }));
    const corner = cell && [panel, cell.x, cell.y].join();
    if (!corner || stroke !== this.stroke) return;
    if (corner === this.corner) return this.toolbar.choose();
    this.corner = corner;
    stroke.reach((this.points = [...this.points, point].slice(0, MOST_POINTS)));
  }

  /** Ends any stroke, and resolves to whether it changed the text. */
  async finish(isCancelled = false): Promise<boolean> {
    const { stroke } = this;
    this.stroke = undefined;
    this.isDown = false;
    return stroke ? (this.ending = stroke.end(isCancelled)) : false;
  }

  /** Drops a drag that is under way, keeps a path as far as it has come, and puts the tool away. */
  async escape(): Promise<void> {
    await this.finish(this.isDown && this.adds !== "path");
    this.toolbar.choose();
  }

  /** Makes a whole gesture at once, as a key does. */
  async apply(intent: Intent, points: () => readonly Point[]): Promise<void> {
    if (this.stroke) return;
    await this.ending;
    await this.editor.preview.settled;
    const stroke = this.begin(intent);
    stroke.reach(points());
    await (this.ending = stroke.end());
  }

  removeSelected(): Promise<void> {
    const { stage } = this.editor;
    const intent: Intent = async () =>
      stage.selected.length > 0 ? { kind: "remove", thing: stage.selected[0] } : undefined;
    return this.apply(intent, () => [[0, 0]]);
  }
}
