import type { Scene, Tap } from "tutorial";
import { LOOK } from "tutorial";
import { followArrows } from "./arrows";
import { labelOf, nameMove } from "./board";
import { button, fill, h } from "./dom";
import type { Context } from "./page";
import { icon } from "./svg";

export interface TrayBoard {
  sceneOf(tap: Tap): Scene;
  hintFor(tap: Tap): string | undefined;
  /** Without a tap, the board as it is. */
  preview(tap?: Tap): void;
  play(tap: Tap): void;
}

/** The moves that have no cell to tap, and the second choice of a move: which of a cell's to make. */
export class Tray {
  readonly element = h("div", { class: "tray" });

  constructor(
    private readonly context: Context,
    private readonly board: TrayBoard,
  ) {
    followArrows(this.element, () => Array.from(this.element.querySelectorAll("button")));
  }

  /** Without a player, nothing can be played. `loose` are the moves with no cell. */
  reset(player: number | undefined, loose: Tap[]): void {
    const words = LOOK.pieces[LOOK.players?.[(player ?? 0) - 1] ?? ""]?.words;
    const key = player ? LOOK.prompts?.cell : undefined;
    const prompt = h("p", {}, key && this.context.t(key, { ...LOOK.words, ...words }));
    const choices = loose.map((tap) => this.makeChoice(tap, prompt));
    const hasAny = choices.length > 0;
    fill(
      this.element,
      hasAny && h("div", { class: "choices", dir: "ltr" }, ...choices),
      (hasAny || !!key) && prompt,
    );
  }

  offer(taps: Tap[], cell: string): void {
    const key = LOOK.prompts?.move;
    const prompt = h("p", {}, key && this.context.t(key, { ...LOOK.words, cell }));
    const choices = [...taps]
      .sort((a, b) => (a.move < b.move ? -1 : 1))
      .map((tap) => this.makeChoice(tap, prompt));
    fill(this.element, h("div", { class: "choices", dir: "ltr" }, ...choices), prompt);
    choices[0]?.focus({ preventScroll: true });
    // A lone forbidden move leaves nothing to choose, so it says at once why it is not allowed.
    if (taps.length === 1 && taps[0]?.forbiddenKey && !key) choices[0]?.click();
    this.element.scrollIntoView({ block: "nearest" });
  }

  private makeChoice(tap: Tap, prompt: HTMLElement): HTMLButtonElement {
    const { board, context } = this;
    const at = tap.target ?? tap.cells[0];
    const scene = at === undefined ? undefined : board.sceneOf(tap);
    const piece = scene?.items.find(({ key }) => key === `tried ${at} 0`);
    const cell = scene?.cells.find(({ id }) => id === at);
    const hint = board.hintFor(tap);
    const face = piece ? icon(piece.shapes, context, piece.turn) : nameMove(context, tap.move);
    const choice = button(piece ? "choice" : "choice named", face, () => {
      if (!tap.forbiddenKey) return board.play(tap);
      board.preview(tap);
      prompt.className = "forbidden";
      prompt.textContent = context.t(tap.forbiddenKey);
      context.announce(prompt.textContent);
    });
    choice.setAttribute("data-move", String(tap.move));
    if (piece && cell) choice.append(h("span", { class: "unseen" }, labelOf(context, cell)));
    if (hint) choice.append(h("span", { class: "chip", dir: "auto" }, hint));
    choice.addEventListener("pointerenter", () => board.preview(tap));
    choice.addEventListener("focus", () => choice.matches(":focus-visible") && board.preview(tap));
    // After a tap on a forbidden move, the picture stays with its sentence.
    for (const type of ["pointerleave", "blur"])
      choice.addEventListener(type, () => prompt.className || board.preview());
    return choice;
  }
}
