// What still boards and live ones share.
import type { Board, LegendEntry, Picture, StillBoard } from "../index";
import { getDiagram, getScene, getScore, LAYOUT, LOOK, legendOf, START } from "../index";
import { h } from "./dom";
import type { Context } from "./page";
import { drawPicture } from "./svg";

/** With so many rows the cells are small, so the board gets more room and its hints less. */
export const IS_TALL_BOARD = LAYOUT.rows.length > 10;

/** Tells the styles how large a picture is. A unit of it is at most a pixel. */
export function sizeStage(stage: HTMLElement, { width, height }: Picture): HTMLElement {
  stage.style.setProperty("--width", String(width));
  stage.style.setProperty("--height", String(height));
  return stage;
}

/** Tells the styles the look's colours, and how much room its boards want. */
export function applyLook(root: HTMLElement): void {
  const { width, height } = getScene(getDiagram(START), START.player);
  const isFixed = LAYOUT.cells.length > 0;
  for (const name of ["board", "edge", "played", "ink"])
    root.style.setProperty(`--look-${name}`, LOOK.colours[name] ?? "");
  root.classList.toggle("tall-board", IS_TALL_BOARD);
  root.classList.toggle("drafted", LOOK.texts !== undefined);
  root.style.setProperty("--board-width", `${isFixed ? width : 608}px`);
  root.style.setProperty("--board-height", `${height}px`);
  root.style.setProperty("--board-shape", `${width} / ${height}`);
  root.style.setProperty("--example-width", `${isFixed ? width / 3 : 240}px`);
}

export function stillBoard({ picture, label }: StillBoard): HTMLElement {
  const stage = sizeStage(h("div", { class: "stage" }, drawPicture(picture, "scene")), picture);
  return h("div", { class: "board", role: "img", "aria-label": label, dir: "ltr" }, stage);
}

export const legendEntries = (legend: LegendEntry[]) =>
  legend.map(({ picture, label }) => h("span", {}, drawPicture(picture, "icon"), label));

/** What stands beside a player's name: their piece, or else their points. */
export function badgeOf(context: Context, board: Board, player: number): Node | string {
  const diagram = getDiagram({ board });
  const hasPiece = LOOK.players || diagram.pieces.some(({ ofPlayer }) => ofPlayer === player);
  const shown = LOOK.players ? getDiagram(START) : diagram;
  const [symbol] = hasPiece ? legendOf([getScene(shown, player)], player, context) : [];
  return symbol
    ? drawPicture(symbol.picture, "icon")
    : context.number(getScore(board)[player - 1] ?? 0);
}
