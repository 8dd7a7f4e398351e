// The buttons that lie over a live board's cells, and the hints on them.
import type { CellButton } from "../index";
import { IS_TALL_BOARD } from "./board";
import { fill, h, setChildren } from "./dom";

const SIGNS = "★●▲■◆✚✖♥";

const overlap = (a: DOMRect, b: DOMRect) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export class CellButtons {
  readonly element = h("div");
  /** The legend for the symbols that replace the hints when the cells are too small. */
  readonly key = h("span", { class: "signs" });
  private buttons = new Map<string, HTMLButtonElement>();

  /** Reuses each cell's button element, so that the button keeps the focus. */
  update(cells: CellButton[]): void {
    const hints = [...new Set(cells.map(({ hint }) => hint).filter(Boolean))].sort();
    // A tall board uses numbers, since a symbol could be mistaken for a piece.
    const signs = IS_TALL_BOARD ? "" : SIGNS;
    const signOf = (hint: string) => signs[hints.indexOf(hint)] ?? String(hints.indexOf(hint) + 1);
    this.buttons = new Map(cells.map((cell) => [cell.id, this.updated(cell, signOf(cell.hint))]));
    setChildren(this.element, [...this.buttons.values()]);
    const keyOf = (hint: string) => `${signOf(hint).replace(/\d+/, "($&)")} ${hint}`;
    fill(this.key, ...hints.map((hint) => h("span", {}, keyOf(hint))));
    this.fitHints();
  }

  /** Replaces the hints with symbols if any hints overlap, or if the board is tall. */
  fitHints(): void {
    this.element.classList.remove("terse");
    const boxes = Array.from(this.element.querySelectorAll(".chip"), (chip) =>
      chip.getBoundingClientRect(),
    );
    const isCrowded =
      IS_TALL_BOARD || boxes.some((a, i) => boxes.slice(0, i).some((b) => overlap(a, b)));
    this.element.classList.toggle("terse", isCrowded);
    this.key.hidden = !isCrowded;
  }

  private updated(cell: CellButton, sign: string): HTMLButtonElement {
    const { id, box, round, marks, hint, label } = cell;
    const button =
      this.buttons.get(id) ?? h("button", { type: "button", class: "cell", "data-cell": id });
    for (const [side, size] of Object.entries(box)) button.style.setProperty(side, `${size}%`);
    button.style.borderRadius = `${100 * round[0]}% / ${100 * round[1]}%`;
    button.tabIndex = cell.isTabStop ? 0 : -1;
    button.setAttribute("data-marks", marks.join(" "));
    button.ariaDisabled = String(!cell.isPlayable);
    button.ariaExpanded = cell.isPicked === undefined ? null : String(cell.isPicked);
    if (button.lastChild?.textContent !== label) {
      const chip = hint && h("span", { class: "chip", dir: "auto", "aria-hidden": "true" }, hint);
      fill(button, chip, h("span", { class: "unseen" }, label));
    }
    button.querySelector(".chip")?.setAttribute("data-sign", sign);
    return button;
  }
}
