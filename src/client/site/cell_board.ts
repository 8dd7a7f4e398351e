// The boards of a game with fixed cells, whose move is a cell's index.
import type { Board, MoveOutcome } from "tutorial";
import { getMoveOutcome, LAYOUT, START } from "tutorial";
import { followArrows } from "./arrows";
import { fill, h } from "./dom";
import { frameMilliseconds, wantsMotion } from "./motion";
import type { Visit } from "./page";
import type { LiveBoard, Offer, Sight, View } from "./view";

/** Space-separated names for each marked cell, by board index. Styles find them in `data-marks`. */
export type Marks = Record<number, string>;

/** One moment of a move's animation. */
export interface Frame {
  board: Board;
  marks: Marks;
  /** Pieces that fly from cell to cell on the way to this frame. */
  flights?: { from: number; to: number }[];
}

export interface CellLook {
  /** Lays out the cells, which are in the order of `LAYOUT.cells`. */
  arrange(cells: HTMLElement[]): HTMLElement;
  /** What a cell holds, to see and in words. */
  face(board: Board, index: number, visit: Visit): { pieces: Node[]; label: string };
  /** For the board before the move, or after it. */
  marks(outcome: MoveOutcome, isDone: boolean): Marks;
  frames(before: Board, outcome: MoveOutcome): Frame[];
}

export function cellBoards(look: CellLook): Pick<View, "showpiece" | "stillBoard" | "liveBoard"> {
  return {
    showpiece: { board: START.board },
    stillBoard: (visit, sight, caption) => stillBoard(look, visit, sight, caption),
    liveBoard: (visit, nameOf) => new CellBoard(look, visit, nameOf),
  };
}

function stillBoard(look: CellLook, visit: Visit, sight: Sight, caption: string): HTMLElement {
  const { outcome, isDone = false } = sight;
  const board = outcome && isDone ? outcome.board : sight.board;
  const marks = outcome ? look.marks(outcome, isDone) : {};
  const faces = LAYOUT.cells.map(({ index }) => ({ index, ...look.face(board, index, visit) }));
  const cells = faces.map(({ index, pieces }) =>
    h("div", { class: "cell", "data-marks": marks[index] }, ...pieces),
  );
  const label = [caption, ...faces.map((face) => face.label)].join(". ");
  return h(
    "div",
    { class: "board", role: "img", "aria-label": label, dir: "ltr" },
    look.arrange(cells),
  );
}

/** Its cells stay in place, so that focus survives every change. */
class CellBoard implements LiveBoard {
  readonly element: HTMLElement;
  private readonly cells = LAYOUT.cells.map(({ index }) => this.makeCell(index));
  private frame: Frame = { board: [], marks: {} };
  private offer: Offer | undefined;
  private showings = 0;

  constructor(
    private readonly look: CellLook,
    private readonly visit: Visit,
    private readonly nameOf: (player: number) => string,
  ) {
    this.element = h(
      "div",
      { class: "board live", role: "group", "aria-label": visit.t("GameTitle"), dir: "ltr" },
      this.look.arrange(this.cells),
    );
    followArrows(this.element, () => this.cells);
  }

  show(board: Board, last?: MoveOutcome, offer?: Offer): void {
    this.showings++;
    this.offer = offer;
    this.paint({ board, marks: last ? this.look.marks(last, true) : {} });
    // After a tap, `:hover` sticks to the cell.
    if (matchMedia("(hover: hover)").matches)
      this.preview(this.cells.findIndex((cell) => cell.matches(":hover")));
  }

  async animate(before: Board, outcome: MoveOutcome): Promise<void> {
    this.show(before);
    const showing = this.showings;
    const frames = wantsMotion() ? this.look.frames(before, outcome) : [];
    const duration = frameMilliseconds(frames.length);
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
      this.offer?.moves.includes(index)
        ? this.look.marks(getMoveOutcome(board, index), false)
        : marks,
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
      const { pieces, label } = this.look.face(frame.board, index, this.visit);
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
}
