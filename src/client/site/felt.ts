// The frame around an interactive board. A large board scrolls inside the frame.
import { h } from "./dom";

export class Felt {
  readonly element: HTMLElement;
  private readonly scroller: HTMLElement;

  constructor(stage: HTMLElement, onResize: () => void) {
    this.scroller = h("div", { class: "felt" }, stage);
    const cues = ["left", "right", "up", "down"].map((side) =>
      h("span", { class: `more ${side}` }),
    );
    this.element = h("div", { class: "frame", dir: "ltr" }, this.scroller, ...cues);
    this.scroller.addEventListener("scroll", () => this.showCues());
    const observer = new ResizeObserver(() => {
      this.showCues();
      onResize();
    });
    for (const each of [stage, this.scroller]) observer.observe(each);
  }

  /** Scrolls the frame, but not the page, until the cell is in view. */
  reveal(cell: Element | null): void {
    if (!cell) return;
    const { left, right, top, bottom, width } = cell.getBoundingClientRect();
    const frame = this.scroller.getBoundingClientRect();
    this.scroller.scrollBy(
      Math.min(0, left - width - frame.left) + Math.max(0, right + width - frame.right),
      Math.min(0, top - width - frame.top) + Math.max(0, bottom + width - frame.bottom),
    );
  }

  /** Shows an arrow on each side where part of the board is out of view. */
  private showCues(): void {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } =
      this.scroller;
    const hidden = {
      left: scrollLeft,
      right: scrollWidth - clientWidth - scrollLeft,
      up: scrollTop,
      down: scrollHeight - clientHeight - scrollTop,
    };
    for (const [side, pixels] of Object.entries(hidden))
      this.element.classList.toggle(`has-${side}`, pixels > 2);
  }
}
