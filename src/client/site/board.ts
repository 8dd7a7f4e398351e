// Code shared by static boards and interactive boards.
import type { Board, LegendEntry, Picture, StillBoard } from "../index";
import { getDiagram, getScene, getScore, LAYOUT, LOOK, legendOf, START } from "../index";
import { h } from "./dom";
import type { Context } from "./page";
import { drawPicture } from "./svg";

/** A board with many rows has small cells, so the board gets more room and the hints less. */
export const IS_TALL_BOARD = LAYOUT.rows.length > 10;

/** Passes the picture's size to the CSS. One unit of the picture is at most one pixel. */
export function sizeStage(stage: HTMLElement, { width, height }: Picture): HTMLElement {
  stage.style.setProperty("--width", String(width));
  stage.style.setProperty("--height", String(height));
  return stage;
}

/** Passes the look's colours and the board's size to the CSS. */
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

/** The badge beside a player's name: their piece, or their score if they have no piece. */
export function badgeOf(context: Context, board: Board, player: number): Node | string {
  const diagram = getDiagram({ board });
  const hasPiece = LOOK.players || diagram.pieces.some(({ ofPlayer }) => ofPlayer === player);
  const shown = LOOK.players ? getDiagram(START) : diagram;
  const [symbol] = hasPiece ? legendOf([getScene(shown, player)], player, context) : [];
  return symbol
    ? drawPicture(symbol.picture, "icon")
    : context.number(getScore(board)[player - 1] ?? 0);
}
