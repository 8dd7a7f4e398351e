import type {
  Board,
  BoardOffer,
  Choice,
  Diagram,
  DraftInput,
  Move,
  Selection,
  Shot,
  Voice,
} from "../index";
import {
  displayBoard,
  getDiagram,
  getScene,
  getTaps,
  HAS_CHANCE,
  IS_OPEN_GRID,
  LOOK,
  pictureOf,
  START,
  selectCell,
  selectInput,
  selectTap,
  selectTyped,
  viewDraft,
} from "../index";
import { IS_TALL_BOARD, legendEntries, sizeStage } from "./board";
import { CellButtons } from "./cell_buttons";
import { button, fill, h } from "./dom";
import { DraftTray, typingForm } from "./draft_tray";
import { Felt } from "./felt";
import { followArrows, onMouseMove } from "./input";
import type { Context } from "./page";
import { drawItem, drawPicture } from "./svg";

export const isMotionReduced = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export interface Offer {
  board: Board;
  player: number;
  /** `moves` and `hints` are not called for a turn with a draft, which may have thousands. */
  moves(): Move[];
  hints?: (() => Partial<Record<Move, string>>) | undefined;
  onMove(move: Move): void;
  /** Called when the player presses the button for a chance move, such as rolling a die. */
  onChance?: (() => void) | undefined;
}

/** An interactive board. Renders the result of `displayBoard` as DOM elements. */
export class LiveBoard {
  readonly element: HTMLElement;
  private readonly voice: Voice;
  private readonly cells = new CellButtons();
  private readonly picture = h("div");
  private readonly spoken = h("p", { class: "unseen" });
  private readonly stage = h(
    "div",
    { class: "stage" },
    this.picture,
    this.spoken,
    this.cells.element,
  );
  private readonly felt = new Felt(this.stage, () => this.cells.fitHints());
  private readonly choices = h("div", { class: "choices", dir: "ltr" });
  private readonly drafts = new DraftTray((button) => this.take({ button }));
  private readonly prompt = h("p");
  private readonly tray = h(
    "div",
    { class: "tray" },
    this.choices,
    this.drafts.element,
    this.prompt,
  );
  private readonly legend = h("p", { class: "legend", "aria-hidden": "true" });
  private shown: BoardOffer;
  private onMove: Offer["onMove"] | undefined;
  private onChance: Offer["onChance"];
  private selection: Selection = {};
  /** The last cell tapped. Not previewed until the mouse leaves, so the reply stays visible. */
  private spent: Element | null = null;
  /** The id of the last cell tapped. On a tall board, the focus returns to this cell. */
  private lastTapped = "";
  private previewed: Move | undefined;
  /** True if the board has the focus, or lost the focus only because of a redraw. */
  private wantsFocus = false;

  constructor(
    private readonly context: Context,
    viewer: number,
    nameOf?: (player: number) => string,
  ) {
    this.voice = { ...context, nameOf };
    this.shown = { diagram: getDiagram(START), viewer, taps: [] };
    const kind = `board live${IS_OPEN_GRID ? " open" : ""}${LOOK.prompts ? " prompted" : ""}`;
    const attributes = { class: kind, role: "group", "aria-label": context.t("GameTitle") };
    this.element = h("div", attributes, this.felt.element, this.tray, this.legend);
    this.listen();
  }

  /** Shows a diagram. Without an offer, the board is read-only. */
  show(diagram: Diagram, offer?: Offer): void {
    this.wantsFocus =
      this.element.contains(document.activeElement) ||
      (this.wantsFocus && document.activeElement === document.body);
    const tapped = offer && !viewDraft(offer) ? offer : undefined;
    const taps = tapped ? getTaps(tapped.board, tapped.moves(), tapped.player) : [];
    // A redraw within the same turn, such as for a hint, keeps the draft.
    const isSameTurn = offer?.board === this.shown.turn?.board;
    if (offer && !tapped && !isSameTurn) this.revealTray();
    const { draft } = isSameTurn ? this.selection : ({} as Selection);
    this.shown = { ...this.shown, diagram, taps, turn: offer, player: offer?.player };
    this.shown.hints = tapped?.hints?.();
    this.shown.hintsDrafts = offer?.hints !== undefined;
    this.shown.offersChance = offer?.onChance !== undefined;
    this.onChance = offer?.onChance;
    this.onMove = offer?.onMove;
    this.select({ draft });
    if (this.wantsFocus && offer && !this.element.contains(document.activeElement)) this.focus();
    this.felt.reveal(this.stage.querySelector('[data-marks~="look"], [data-marks~="played"]'));
  }

  showShot({ diagram, arriving, flights, milliseconds: duration }: Shot): void {
    this.show(diagram);
    if (flights.length === 0) return;
    const scene = getScene(arriving, this.shown.viewer);
    const { items } = pictureOf(scene, this.voice);
    for (const { from, to } of flights) {
      const piece = items.filter(({ key }) => key.startsWith(`piece ${to} `)).pop();
      const ends = [from, to].flatMap((id) => scene.cells.filter((cell) => cell.id === id));
      if (!piece) continue;
      const flying = drawItem({ ...piece, role: "flying", x: 0, y: 0, scale: 1 });
      const keyframes = ends.map(({ x, y }) => ({ translate: `${x}px ${y}px` }));
      this.picture.firstChild?.appendChild(flying).animate(keyframes, { duration, fill: "both" });
    }
  }

  /** Focuses the board without previewing a move, since the learner did not pick the cell. */
  focus(): void {
    const find = (selector: string) => this.element.querySelector<HTMLElement>(selector);
    const last = IS_TALL_BOARD && find(`[data-cell="${this.lastTapped}"][aria-disabled="false"]`);
    (last || find('.cell[tabindex="0"], .chief') || find(".choice"))?.focus({
      preventScroll: true,
    });
    this.preview(null);
  }

  /** Shows a button instead of the moves, to press once the next player has the device. */
  showCovered(diagram: Diagram, prompt: string, label: string, onReady: () => void): void {
    this.show(diagram);
    const ready = button("choice named roll", label, onReady);
    fill(this.choices, ready);
    this.prompt.textContent = prompt;
    this.tray.hidden = false;
    this.revealTray();
    if (this.wantsFocus) ready.focus({ preventScroll: true });
  }

  /** Scrolls the tray into view. Waits a frame, since a new page is not in the document yet. */
  private revealTray(): void {
    requestAnimationFrame(() => this.tray.scrollIntoView({ block: "nearest" }));
  }

  /** Passes an input to the draft. Returns false if the input has no effect. */
  private take(input: DraftInput): boolean {
    const next = this.shown.turn && selectInput(this.shown.turn, this.selection, input);
    if (!next) return false;
    const [said, hadFocus] = [
      this.prompt.textContent,
      this.element.contains(document.activeElement),
    ];
    this.select(next);
    if (next.move !== undefined) return true;
    if (this.prompt.textContent !== said) this.context.announce(this.prompt.textContent ?? "");
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus();
    return true;
  }

  private listen(): void {
    const { element } = this;
    followArrows(this.cells.element);
    followArrows(this.choices);
    followArrows(this.drafts.element);
    this.cells.element.addEventListener("click", ({ target }) => {
      this.spent = (target as Element).closest("[data-cell]");
      const id = this.spent?.getAttribute("data-cell");
      this.lastTapped = id ?? "";
      if (id && this.element.classList.contains("drafting")) this.take({ cell: Number(id) });
      else if (id) this.select(selectCell(this.shown.taps, this.selection, id));
    });
    onMouseMove(element, (target) => {
      if (this.spent?.contains(target)) return;
      this.spent = null;
      this.preview(target);
    });
    element.addEventListener("focusin", ({ target }) => {
      if ((target as Element).matches(":focus-visible")) this.preview(target as Element);
    });
    for (const type of ["pointerleave", "focusout"])
      element.addEventListener(type, () => this.preview(null));
    element.addEventListener("keydown", (event) => {
      const { key, target, ctrlKey, metaKey } = event;
      const id = (target as Element).getAttribute("data-cell");
      const input = { key, cell: id === null ? undefined : Number(id) };
      if (!ctrlKey && !metaKey && this.take(input)) event.preventDefault();
      if (key !== "Escape") return;
      if (this.tray.contains(target as Element)) this.focus();
      this.select({});
    });
  }

  /** Previews the move that a tap on `target` would play, if the tap would complete a move. */
  private preview(target: Element | null): void {
    const { taps } = this.shown;
    const [id, name] = ["cell", "move"].map((kind) =>
      target?.closest(`[data-${kind}]`)?.getAttribute(`data-${kind}`),
    );
    const next = id ? selectCell(taps, this.selection, id) : {};
    const whole = next.move ?? (this.selection.choosing ? undefined : next.tried);
    const tap = taps.find(({ move, target }) =>
      id ? move === whole && !target : `${move}` === name,
    );
    if (tap?.move === this.previewed) return;
    this.previewed = tap?.move;
    this.paint();
  }

  private select(selection: Selection): void {
    if (selection.move !== undefined) {
      this.onMove?.(selection.move);
      return;
    }
    const isSameTray =
      selection.refusalKey ||
      (selection.choosing && selection.choosing === this.selection.choosing);
    this.selection = selection;
    this.previewed = undefined;
    const { choices, draftChoices, typing, chanceLabel, isChoiceDue, prompt, isForbidden } =
      this.paint();
    const { turn } = this.shown;
    this.drafts.update(draftChoices, isChoiceDue);
    if (!isSameTray) {
      const roll = chanceLabel && button("choice named roll", chanceLabel, () => this.onChance?.());
      const form =
        typing && turn && typingForm(typing, (text) => this.select(selectTyped(turn, text)));
      fill(this.choices, roll, ...choices.map((choice) => this.makeChoice(choice)), form);
      if (isChoiceDue) this.choices.querySelector("button")?.focus({ preventScroll: true });
    }
    if (isForbidden && draftChoices.length === 0) this.context.announce(prompt);
  }

  private paint() {
    const selection = { ...this.selection, tried: this.previewed ?? this.selection.tried };
    const display = displayBoard(this.shown, selection, this.voice);
    this.spoken.textContent = display.text;
    sizeStage(this.stage, display.picture);
    fill(this.picture, drawPicture(display.picture, "scene"));
    fill(this.legend, this.cells.key, ...legendEntries(display.legend));
    this.cells.update(display.cells);
    this.prompt.textContent = display.prompt;
    this.prompt.className = display.isForbidden ? "forbidden" : "";
    // A game of chance keeps an empty tray, so that the page does not jump as buttons appear.
    const isDrafting = display.draftChoices.length > 0;
    const isOffered = display.choices.length > 0 || display.typing !== undefined || isDrafting;
    this.tray.hidden = !LOOK.prompts && !HAS_CHANCE && !isOffered;
    this.element.classList.toggle("drafting", isDrafting);
    return display;
  }

  private makeChoice({ tap, label, hint, picture }: Choice): HTMLButtonElement {
    const face = picture ? drawPicture(picture, "icon") : label;
    const choice = button(picture ? "choice" : "choice named", face, () =>
      this.select(selectTap(this.selection, tap)),
    );
    choice.setAttribute("data-move", String(tap.move));
    // Sets a move without cells (ending the turn) apart, so that a confirming tap cannot hit it.
    const isApart = tap.cells.length === 0 && this.shown.taps.some(({ confirms }) => confirms);
    choice.classList.toggle("apart", isApart);
    if (picture) choice.append(h("span", { class: "unseen" }, label));
    if (hint) choice.append(h("span", { class: "chip", dir: "auto" }, hint));
    return choice;
  }
}
