import view from "game-view";
import type { Board, Move, MoveOutcome } from "tutorial";
import { getMoveOutcome, LAYOUT } from "tutorial";
import { fill, h } from "./dom";
import type { Visit } from "./page";
import type { Frame, Marks } from "./view";

const STEP_MILLISECONDS = 260;
const LONGEST_MOVE_MILLISECONDS = 3200;

/** A board to look at. */
export function stillBoard(visit: Visit, board: Board, marks: Marks, caption: string): HTMLElement {
  const faces = LAYOUT.cells.map(({ index }) => ({ index, ...view.face(board, index, visit) }));
  const cells = faces.map(({ index, pieces }) =>
    h("div", { class: "cell", "data-marks": marks[index] }, ...pieces),
  );
  const label = [caption, ...faces.map((face) => face.label)].join(". ");
  return h(
    "div",
    { class: "board", role: "img", "aria-label": label, dir: "ltr" },
    view.arrange(cells),
  );
}

export interface Offer {
  moves: Move[];
  hints?: Partial<Record<Move, string>>;
  onMove(move: Move): void;
}

/** A board to play on. Its cells stay in place, so that focus survives every change. */
export class LiveBoard {
  readonly element: HTMLElement;
  private readonly cells = LAYOUT.cells.map(({ index }) => this.makeCell(index));
  private frame: Frame = { board: [], marks: {} };
  private offer: Offer | undefined;
  private showings = 0;

  constructor(
    private readonly visit: Visit,
    private readonly nameOf: (player: number) => string,
  ) {
    this.element = h(
      "div",
      { class: "board live", role: "group", "aria-label": visit.t("GameTitle"), dir: "ltr" },
      view.arrange(this.cells),
    );
    this.element.addEventListener("keydown", (event) => this.onKey(event));
  }

  /** Stops any animation. Without an offer nothing can be played. */
  show(board: Board, last?: MoveOutcome, offer?: Offer): void {
    this.showings++;
    this.offer = offer;
    this.paint({ board, marks: last ? view.marks(last, true) : {} });
    // After a tap, `:hover` sticks to the cell.
    if (matchMedia("(hover: hover)").matches)
      this.preview(this.cells.findIndex((cell) => cell.matches(":hover")));
  }

  async animate(before: Board, outcome: MoveOutcome): Promise<void> {
    this.show(before);
    const showing = this.showings;
    const frames = matchMedia("(prefers-reduced-motion: reduce)").matches
      ? []
      : view.frames(before, outcome);
    const duration = Math.min(STEP_MILLISECONDS, LONGEST_MOVE_MILLISECONDS / frames.length);
    for (const frame of frames) {
      for (const { from, to } of frame.flights ?? []) this.fly(from, to, duration);
      if (!frame.flights) this.paint(frame);
      await this.visit.sleep(duration);
      if (showing !== this.showings) return;
      this.paint(frame);
    }
    this.show(outcome.board, outcome);
  }

  focus(): void {
    this.cells[this.offer?.moves[0] ?? 0]?.focus();
  }

  private makeCell(index: number): HTMLButtonElement {
    const cell = h("button", { type: "button", class: "cell", "data-cell": String(index) });
    const preview = () => this.preview(index);
    cell.addEventListener(
      "click",
      () => this.offer?.moves.includes(index) && this.offer.onMove(index),
    );
    cell.addEventListener("pointerenter", preview);
    cell.addEventListener("focus", () => cell.matches(":focus-visible") && preview());
    for (const type of ["pointerleave", "blur"])
      cell.addEventListener(type, () => this.mark(this.frame.marks));
    return cell;
  }

  private preview(index: number): void {
    const { board, marks } = this.frame;
    this.mark(
      this.offer?.moves.includes(index) ? view.marks(getMoveOutcome(board, index), false) : marks,
    );
  }

  private mark(marks: Marks): void {
    for (const [index, cell] of this.cells.entries())
      cell.setAttribute("data-marks", marks[index] ?? "");
  }

  private paint(frame: Frame): void {
    this.frame = frame;
    this.mark(frame.marks);
    for (const [index, cell] of this.cells.entries()) {
      const { pieces, label } = view.face(frame.board, index, this.visit);
      const owner = LAYOUT.cells[index]?.player;
      const hint = this.offer?.hints?.[index];
      const canPlay = this.offer?.moves.includes(index) ?? false;
      const words = [owner && this.nameOf(owner), label, hint].filter(Boolean).join(". ");
      const chip = hint && h("span", { class: "chip", dir: "auto" }, hint);
      fill(
        cell,
        h("span", { "aria-hidden": "true" }, ...pieces, chip),
        h("span", { class: "unseen" }, words),
      );
      cell.setAttribute("aria-disabled", String(!canPlay));
      cell.tabIndex = canPlay ? 0 : -1;
    }
  }

  private fly(from: number, to: number, duration: number): void {
    const origin = this.element.getBoundingClientRect();
    const keyframes = [from, to].map((index) => {
      const box = this.cells[index]?.getBoundingClientRect() ?? origin;
      return {
        translate: `${box.x + box.width / 2 - origin.x}px ${box.y + box.height / 2 - origin.y}px`,
      };
    });
    const piece = this.element.appendChild(h("i", { class: "flying" }));
    piece.animate(keyframes, { duration, easing: "ease-in-out" }).onfinish = () => piece.remove();
  }

  /** Arrows go to the nearest cell that way, playable or not, so that the whole board can be read. */
  private onKey(event: KeyboardEvent): void {
    const [dx, dy] =
      { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ??
      [];
    if (dx === undefined || dy === undefined || event.altKey || !(event.target instanceof Element))
      return;
    event.preventDefault();
    const centreOf = (cell: Element) => {
      const box = cell.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    const here = centreOf(event.target);
    const ahead = this.cells
      .map((cell) => ({ cell, x: centreOf(cell).x - here.x, y: centreOf(cell).y - here.y }))
      .map(({ cell, x, y }) => ({
        cell,
        along: x * dx + y * dy,
        across: Math.abs(x * dy + y * dx),
      }))
      .filter(({ along }) => along > 1)
      .sort((a, b) => a.along + 2 * a.across - (b.along + 2 * b.across));
    ahead[0]?.cell.focus();
  }
}
