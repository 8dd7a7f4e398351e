// What still boards and live ones share.
import type { Board, Move, Scene, SceneCell } from "tutorial";
import { getDiagram, getScene, getScore, LAYOUT, LOOK, START } from "tutorial";
import { h } from "./dom";
import type { Context } from "./page";
import { drawScene, icon, legendEntries } from "./svg";

export const IS_OPEN_GRID = LAYOUT.cells.length === 0 && !LAYOUT.isText;

/** Where the look names no text, the cell's name and its piece's kind are better than nothing. */
export function labelOf({ t }: Context, { label, arguments: words }: SceneCell): string {
  if (label) return t(label, words);
  const { cell, piece = "none", count = 0 } = words;
  return piece === "none" ? `${cell}` : `${cell}: ${count === 1 ? "" : `${count} `}${piece}`;
}

/** A board that is shown as text, for screen readers. */
export const textOf = ({ items }: Scene): string[] =>
  items.filter(({ role }) => role === "line").map(({ shapes }) => shapes[0]?.text?.trim() ?? "");

/** Tells the styles how large a scene is. A unit of it is at most a pixel. */
export function sizeStage(stage: HTMLElement, { width, height }: Scene): HTMLElement {
  stage.style.setProperty("--width", String(width));
  stage.style.setProperty("--height", String(height));
  return stage;
}

/** Tells the styles the look's colours, and how much room its boards want. */
export function applyLook(root: HTMLElement): void {
  const { width } = getScene(getDiagram(START), START.player);
  const isFixed = LAYOUT.cells.length > 0;
  for (const name of ["board", "edge", "played", "ink"])
    root.style.setProperty(`--look-${name}`, LOOK.colours[name] ?? "");
  root.style.setProperty("--board-width", `${isFixed ? width : 608}px`);
  root.style.setProperty("--example-width", `${isFixed ? width / 3 : 240}px`);
}

export function stillBoard(context: Context, scene: Scene, caption: string): HTMLElement {
  const cells = scene.cells.filter((cell) => !IS_OPEN_GRID || cell.arguments.count);
  const label = [caption, ...textOf(scene), ...cells.map((cell) => labelOf(context, cell))].join(
    ". ",
  );
  const stage = sizeStage(h("div", { class: "stage" }, drawScene(scene, context)), scene);
  return h("div", { class: "board", role: "img", "aria-label": label, dir: "ltr" }, stage);
}

export const legend = (context: Context, scenes: Scene[]) =>
  h("p", { class: "legend", "aria-hidden": "true" }, ...legendEntries(scenes, context));

/** As players know the move. */
export function nameMove({ number }: Context, move: Move): string {
  const cell = LAYOUT.movesAreCells ? LAYOUT.cells[Number(move)] : undefined;
  return cell?.number === undefined ? String(move) : number(cell.number);
}

/** What stands beside a player's name: their piece, or else their points. */
export function badgeOf(context: Context, board: Board, player: number): Node | string {
  const own = LOOK.players && getScene(getDiagram(START), player).legend[0];
  return own ? icon(own.shapes, context) : context.number(getScore(board)[player - 1] ?? 0);
}
