import type { Board, Diagram, Move, MoveOutcome, Scene, SceneCell, Tap } from "tutorial";
import { getDiagram, getFrames, getOutcomeDiagram, getScene, getTaps, LOOK, START } from "tutorial";
import { followArrows } from "./arrows";
import { IS_OPEN_GRID, labelOf, sizeStage, textOf } from "./board";
import { fill, h, setChildren } from "./dom";
import type { Context, Say } from "./page";
import { drawItem, drawScene, legendEntries } from "./svg";
import { Tray } from "./tray";

/** With more cells to play than this, Tab stops at one of them and the arrow keys do the rest. */
const MOST_TAB_STOPS = 12;
const STEP_MILLISECONDS = 260;
const LONGEST_MOVE_MILLISECONDS = 3200;

export interface Offer {
  player: number;
  moves: Move[];
  hints?: Partial<Record<Move, string>>;
  onMove(move: Move): void;
}

/** A board to play on: a scene, with a button over each of its cells. */
export class LiveBoard {
  readonly element: HTMLElement;
  private readonly context: Context;
  private readonly tray: Tray;
  private readonly layer = h("div");
  private readonly picture = h("div");
  private readonly spoken = h("p", { class: "unseen" });
  private readonly stage = h("div", { class: "stage" }, this.picture, this.spoken, this.layer);
  private readonly felt = h("div", { class: "felt", dir: "ltr" }, this.stage);
  private readonly legend = h("p", { class: "legend", "aria-hidden": "true" });
  private buttons = new Map<string, HTMLButtonElement>();
  /** What shows while no move is being tried. */
  private resting = getDiagram(START);
  private offer: Offer | undefined;
  private taps: Tap[] = [];
  /** The cell that was tapped first, and whose moves are in the tray or go on to other cells. */
  private picked: string | undefined;
  private showings = 0;
  /** The board had the focus, and lost it only by being drawn again. */
  private wantsFocus = false;

  constructor(
    context: Context,
    private readonly viewer: number,
    private readonly nameOf: (player: number) => string,
  ) {
    // Here the sides have the names of those who are playing.
    const t: Say = (key, args) =>
      ["PictureYou", "PictureOpponent"].includes(key)
        ? nameOf(Number(args?.player ?? viewer))
        : context.t(key, args);
    this.context = { ...context, t };
    this.tray = new Tray(context, {
      sceneOf: (tap) => getScene(tap.preview(), viewer),
      hintFor: (tap) => this.offer?.hints?.[tap.move],
      preview: (tap) => this.paint(tap?.preview()),
      play: (tap) => this.offer?.onMove(tap.move),
    });
    const kind = `board live${IS_OPEN_GRID ? " open" : ""}${LOOK.prompts ? " prompted" : ""}`;
    const attributes = { class: kind, role: "group", "aria-label": context.t("GameTitle") };
    this.element = h("div", attributes, this.felt, this.tray.element, this.legend);
    followArrows(this.layer, () => [...this.buttons.values()]);
    this.tray.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.focus());
    this.layer.addEventListener("keydown", ({ key }) => key === "Escape" && this.pick(undefined));
  }

  /** Stops any animation. Without an offer nothing can be played. */
  show(board: Board, last?: MoveOutcome, offer?: Offer): void {
    this.showings++;
    this.wantsFocus =
      this.element.contains(document.activeElement) ||
      (this.wantsFocus && document.activeElement === document.body);
    this.resting = last ? getOutcomeDiagram(last) : getDiagram({ board });
    // Where the opponent could win is for the player to see.
    if (offer) this.resting.marks = this.resting.marks.filter(({ name }) => name !== "threat");
    this.offer = offer;
    this.taps = offer ? getTaps(board, offer.moves, offer.player) : [];
    this.pick(undefined);
    if (this.wantsFocus && offer && !this.element.contains(document.activeElement)) this.focus();
    this.reveal(this.layer.querySelector('[data-marks~="played"]'));
    // After a tap, `:hover` sticks to the cell.
    const hovered = matchMedia("(hover: hover)").matches && this.layer.querySelector(":hover");
    if (hovered) this.preview(hovered.getAttribute("data-cell") ?? "");
  }

  async animate(before: Board, outcome: MoveOutcome): Promise<void> {
    this.show(before);
    const showing = this.showings;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const frames = isStill ? [] : getFrames(before, outcome);
    const duration = Math.min(STEP_MILLISECONDS, LONGEST_MOVE_MILLISECONDS / frames.length);
    for (const { diagram, flights } of frames) {
      if (flights.length === 0) this.resting = diagram;
      this.paint();
      const { items, cells } = getScene(diagram, this.viewer);
      for (const { from, to } of flights) {
        const piece = items.find(({ key }) => key === `piece ${to} 0`);
        const ends = [from, to].flatMap((id) => cells.filter((cell) => cell.id === id));
        if (!piece) continue;
        const flying = drawItem({ ...piece, role: "flying", x: 0, y: 0 }, this.context);
        const keyframes = ends.map(({ x, y }) => ({ translate: `${x}px ${y}px` }));
        this.picture.firstChild?.appendChild(flying).animate(keyframes, { duration, fill: "both" });
      }
      await this.context.sleep(duration);
      if (showing !== this.showings) return;
      this.resting = diagram;
      this.paint();
    }
    this.show(outcome.board, outcome);
  }

  focus(): void {
    this.element
      .querySelector<HTMLElement>('.cell[tabindex="0"], .choice')
      ?.focus({ preventScroll: IS_OPEN_GRID });
  }

  private tapsFrom = (id = "") => this.taps.filter(({ cells }) => cells.includes(id));

  /** The moves that a tap on the cell would finish, or if there are none, those that it would start. */
  private tapsOn(id: string): Tap[] {
    const arriving = this.tapsFrom(this.picked).filter(({ target }) => target === id);
    return arriving.length > 0 ? arriving : this.tapsFrom(id);
  }

  /** Whether a tap on the cell leaves no other cell to tap for the move. */
  private finishes = ({ target, cells }: Tap, id: string) =>
    target === undefined || (target === id && cells.includes(this.picked ?? ""));

  private pick(id: string | undefined): void {
    this.picked = id;
    this.tray.reset(
      this.offer?.player,
      this.taps.filter(({ cells }) => cells.length === 0),
    );
    this.paint();
  }

  /** Undefined if the cell has no move, or needs a second choice. */
  private onlyTap(id: string): Tap | undefined {
    const [tap, other] = this.tapsOn(id);
    return tap && !other && !LOOK.prompts && this.finishes(tap, id) ? tap : undefined;
  }

  private preview(id: string): void {
    const tap = this.onlyTap(id);
    if (tap && !tap.target && !tap.forbiddenKey) this.paint(tap.preview());
  }

  private press(id: string): void {
    const [tap, taps] = [this.onlyTap(id), this.tapsOn(id)];
    const finished = taps.filter((each) => this.finishes(each, id));
    if (tap && !tap.forbiddenKey) {
      this.offer?.onMove(tap.move);
    } else if (finished.length > 0) {
      if (!finished[0]?.target) this.pick(id);
      this.tray.offer(finished, id);
    } else if (taps.length > 0 || this.tapsFrom(this.picked).some(({ target }) => target)) {
      // A second tap on the piece, or one on a cell that it cannot reach, puts it down again.
      this.pick(taps.length > 0 && id !== this.picked ? id : undefined);
    }
  }

  /** Scrolls a wide board to the cell, and leaves the page where it is. */
  private reveal(cell: Element | null): void {
    if (!cell) return;
    const { left, right, width } = cell.getBoundingClientRect();
    const frame = this.felt.getBoundingClientRect();
    this.felt.scrollLeft +=
      Math.min(0, left - width - frame.left) + Math.max(0, right + width - frame.right);
  }

  /** The board, with the cells that the picked piece can go to. */
  private withTargets(): Diagram {
    const targets = this.tapsFrom(this.picked).filter((tap) => tap.target && !tap.forbiddenKey);
    const marks = targets.map(({ target }) => ({ cell: Number(target), name: "target" }));
    const picked = { cell: Number(this.picked), name: "played" };
    return marks.length > 0
      ? { ...this.resting, marks: [picked, ...marks], arrows: [] }
      : this.resting;
  }

  private paint(diagram: Diagram = this.withTargets()): void {
    const scene = getScene(diagram, this.viewer);
    this.spoken.textContent = textOf(scene).join(". ");
    sizeStage(this.stage, scene);
    fill(this.picture, drawScene(scene, this.context));
    fill(this.legend, ...legendEntries([scene], this.context));
    const playable = [...new Set(this.taps.flatMap(({ cells }) => cells.slice(0, 1)))];
    const hasOneStop = this.picked !== undefined || playable.length > MOST_TAB_STOPS;
    const targets = this.tapsFrom(this.picked).map(({ target }) => target);
    const stops = hasOneStop ? [this.picked ?? playable[0], ...targets] : playable;
    this.buttons = new Map(
      scene.cells.map((cell) => {
        const button = this.buttons.get(cell.id) ?? this.makeButton(cell.id);
        button.tabIndex = stops.includes(cell.id) ? 0 : -1;
        return [cell.id, this.updated(button, cell, scene)];
      }),
    );
    setChildren(this.layer, [...this.buttons.values()]);
  }

  private makeButton(id: string): HTMLButtonElement {
    const button = h("button", { type: "button", class: "cell", "data-cell": id });
    button.addEventListener("click", () => this.press(id));
    button.addEventListener("pointerenter", () => this.preview(id));
    button.addEventListener("focus", () => button.matches(":focus-visible") && this.preview(id));
    for (const type of ["pointerleave", "blur"])
      button.addEventListener(type, () => this.onlyTap(id) && this.paint());
    return button;
  }

  private updated(button: HTMLButtonElement, cell: SceneCell, scene: Scene): HTMLButtonElement {
    const { id, x, y, width, height, round, player, marks } = cell;
    const taps = this.tapsOn(id);
    const hints = taps.flatMap(
      ({ move, cells, target }) =>
        ((cells[0] === id || target === id) && this.offer?.hints?.[move]) || [],
    );
    const hint = [...new Set(hints)].join(" ");
    const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;
    Object.assign(button.style, {
      left: percent(x - width / 2, scene.width),
      top: percent(y - height / 2, scene.height),
      width: percent(width, scene.width),
      height: percent(height, scene.height),
      borderRadius: `${percent(round, width)} / ${percent(round, height)}`,
    });
    button.setAttribute("data-marks", marks.join(" "));
    button.ariaDisabled = String(taps.length === 0);
    button.ariaExpanded = taps.length > 0 && !this.onlyTap(id) ? String(id === this.picked) : null;
    const parts = [player && this.nameOf(player), labelOf(this.context, cell), hint];
    const words = h("span", { class: "unseen" }, parts.filter(Boolean).join(". "));
    const chip = hint && h("span", { class: "chip", dir: "auto", "aria-hidden": "true" }, hint);
    if (button.lastChild?.textContent !== words.textContent) fill(button, chip, words);
    return button;
  }
}
