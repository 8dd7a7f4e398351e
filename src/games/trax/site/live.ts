import { followArrows } from "site/arrows";
import { button, fill, h } from "site/dom";
import { frameMilliseconds, wantsMotion } from "site/motion";
import type { Visit } from "site/page";
import type { LiveBoard, Offer } from "site/view";
import type { Board, Cell, Move, MoveOutcome, PlacedTile } from "tutorial";
import { cellName, columnName, getDrop, getForbiddenMoves, getLegalMoves, START } from "tutorial";
import type { Spot } from "./table";
import {
  droppedSpots,
  frameWithRim,
  labelOf,
  place,
  sizeGrid,
  spotElement,
  spotsAfter,
  tileFace,
  triedSpots,
} from "./table";

const colourToMove = (board: Board) => (getLegalMoves(board, 1).length > 0 ? "white" : "black");

/** A move takes two choices: an empty cell, and then one of the tiles that fit there. */
export class TileBoard implements LiveBoard {
  readonly element: HTMLElement;
  private readonly grid = h("div", { class: "tiles" });
  private readonly felt = h("div", { class: "felt", dir: "ltr" }, this.grid);
  /** Tiles that are being tried or dropped, over the cells. */
  private readonly overlay = h("div", { class: "overlay", "aria-hidden": "true" });
  private readonly tray = h("div", { class: "tray" });
  private cells: HTMLButtonElement[] = [];
  private board: Board = START.board;
  private offer: Offer | undefined;
  private showings = 0;
  /** The board had the focus, and lost it only by being drawn again. */
  private wantsFocus = false;

  constructor(private readonly visit: Visit) {
    this.element = h(
      "div",
      { class: "board live", role: "group", "aria-label": visit.t("GameTitle") },
      this.felt,
      this.tray,
    );
    followArrows(this.grid, () => this.cells);
    followArrows(this.tray, () => Array.from(this.tray.querySelectorAll("button")));
    this.tray.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.cells.find((cell) => cell.ariaExpanded === "true")?.focus();
    });
  }

  show(board: Board, last?: MoveOutcome, offer?: Offer): void {
    this.showings++;
    this.wantsFocus =
      this.element.contains(document.activeElement) ||
      (this.wantsFocus && document.activeElement === document.body);
    this.board = board;
    this.offer = offer;
    const frame = frameWithRim(board);
    const moves = this.movesByCell();
    const open = [...moves.values()].map(([move]): Spot => {
      const { x, y } = this.tileOf(move as Move);
      return { x, y, marks: ["open"] };
    });
    this.cells = [...spotsAfter(board, last), ...open]
      .sort((a, b) => a.y - b.y || a.x - b.x)
      .map((spot) => place(this.makeCell(spot, moves.get(cellName(spot))), spot, frame));
    sizeGrid(this.grid, frame);
    fill(this.grid, ...this.edgeNames(), ...this.cells, this.overlay);
    fill(this.overlay);
    fill(
      this.tray,
      offer && h("p", {}, this.visit.t("BoardPickSpace", { colour: colourToMove(board) })),
    );
    // One stop for Tab: there may be dozens of cells.
    const first = this.cells.find((cell) => cell.ariaDisabled === "false") ?? this.cells[0];
    first?.setAttribute("tabindex", "0");
    if (this.wantsFocus && offer) this.focus();
    this.reveal(this.grid.querySelector('[data-marks~="played"]'));
  }

  async animate(before: Board, outcome: MoveOutcome): Promise<void> {
    this.show(before);
    const showing = this.showings;
    const spots = wantsMotion()
      ? droppedSpots(getDrop(before, outcome.move).tiles, "dropping")
      : [];
    for (const spot of spots) {
      this.reveal(this.overlay.appendChild(spotElement(spot, frameWithRim(before))));
      await this.visit.sleep(1.5 * frameMilliseconds(spots.length));
      if (showing !== this.showings) return;
    }
    this.show(outcome.board, outcome);
  }

  focus(): void {
    this.cells.find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
  }

  /** Scrolls a wide layout to the cell, and leaves the page where it is. */
  private reveal(cell: Element | null): void {
    if (!cell) return;
    const { left, right, width } = cell.getBoundingClientRect();
    const frame = this.felt.getBoundingClientRect();
    this.felt.scrollLeft +=
      Math.min(0, left - width - frame.left) + Math.max(0, right + width - frame.right);
  }

  private tileOf(move: Move): PlacedTile {
    return getDrop(this.board, move).tiles[0] as PlacedTile;
  }

  /** Caves are offered too, so that trying one can show why it is not allowed. */
  private movesByCell(): Map<string, Move[]> {
    const byCell = new Map<string, Move[]>();
    for (const move of this.offer
      ? [...this.offer.moves, ...getForbiddenMoves(this.board)].sort()
      : []) {
      const cell = move.slice(0, -1);
      byCell.set(cell, [...(byCell.get(cell) ?? []), move]);
    }
    return byCell;
  }

  private edgeNames(): HTMLElement[] {
    const frame = frameWithRim(this.board);
    const name = (side: string, cell: Cell, text: string) =>
      place(
        h("span", { class: `edge-name ${side}`, "aria-hidden": "true", "data-name": text }),
        cell,
        frame,
      );
    return [
      ...Array.from({ length: frame.columns }, (_, i) =>
        name("above", { x: i - 1, y: -1 }, columnName(i - 1)),
      ),
      ...Array.from({ length: frame.rows }, (_, i) =>
        name("beside", { x: -1, y: i - 1 }, String(i)),
      ),
    ];
  }

  private makeCell(spot: Spot, moves?: Move[]): HTMLButtonElement {
    const hints = [...new Set(moves?.flatMap((move) => this.offer?.hints?.[move] ?? []))];
    const cell = h(
      "button",
      {
        type: "button",
        class: "cell",
        tabindex: "-1",
        "data-cell": cellName(spot),
        "data-marks": spot.marks.join(" "),
        "aria-disabled": String(!moves),
        "aria-expanded": moves && "false",
      },
      h(
        "span",
        { "aria-hidden": "true" },
        spot.tile && tileFace(spot.tile),
        hints.length > 0 && h("span", { class: "chip", dir: "auto" }, hints.join(" ")),
      ),
      h("span", { class: "unseen" }, [labelOf(this.visit, spot), ...hints].join(". ")),
    );
    if (moves) cell.addEventListener("click", () => this.pick(cell, spot, moves));
    return cell;
  }

  private pick(picked: HTMLElement, cell: Cell, moves: Move[]): void {
    for (const each of this.cells) {
      if (each.ariaExpanded) each.ariaExpanded = String(each === picked);
      each.tabIndex = each === picked ? 0 : -1;
    }
    const prompt = h("p", {}, this.visit.t("BoardPickTile", { cell: cellName(cell) }));
    const choices = moves.map((move) => this.makeChoice(move, prompt));
    fill(this.overlay);
    fill(this.tray, h("div", { class: "choices", dir: "ltr" }, ...choices), prompt);
    choices[0]?.focus({ preventScroll: true });
    this.tray.scrollIntoView({ block: "nearest" });
  }

  private makeChoice(move: Move, prompt: HTMLElement): HTMLButtonElement {
    const placed = this.tileOf(move);
    const hint = this.offer?.hints?.[move];
    const preview = () =>
      fill(
        this.overlay,
        ...triedSpots(this.board, move).map((spot) => spotElement(spot, frameWithRim(this.board))),
      );
    const choice = button("choice", tileFace(placed.tile), () => {
      if (this.offer?.moves.includes(move)) return this.offer.onMove(move);
      preview();
      prompt.className = "forbidden";
      prompt.textContent = this.visit.t("ForbiddenCave");
      this.visit.announce(prompt.textContent);
    });
    choice.setAttribute("data-move", move);
    choice.append(h("span", { class: "unseen" }, labelOf(this.visit, placed)));
    if (hint) choice.append(h("span", { class: "chip", dir: "auto" }, hint));
    choice.addEventListener("pointerenter", preview);
    choice.addEventListener("focus", () => choice.matches(":focus-visible") && preview());
    for (const type of ["pointerleave", "blur"]) {
      // After a tap on a cave, the picture stays with its sentence.
      choice.addEventListener(type, () => prompt.className || fill(this.overlay));
    }
    return choice;
  }
}
