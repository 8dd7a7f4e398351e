// Pieces that lie in a line or on top of each other. The TypeScript version of
// src/engine/scene/stacks.cpp, which explains each step.
import { boardScene } from "../api/board_scene";
import type { CellId } from "../api/outcome";
import type { Place } from "../api/places";
import { artOf, placesOf } from "../api/places";
import { decorItem, pieceItem, rounded } from "../api/scene_items";
import type { Diagram, Scene, SceneItem } from "../api/scene_types";
import type { Player } from "../api/types";
import { heapsOf, piecesAt, stackedCells } from "./zones";

const MOST_UNCOUNTED = 5;

function lineOf({ kind, width, height }: Place, count: number, isUpsideDown: boolean) {
  const { stack } = artOf("cells", kind);
  const gaps = Math.max(count - 1, 1);
  if (!stack) {
    const step = height * Math.min(0.1, 0.3 / gaps);
    return { across: 0, down: -1, start: (step * (count - 1)) / 2, step };
  }
  const sign = (stack === "up" || stack === "left") === isUpsideDown ? 1 : -1;
  const isUpright = stack === "up" || stack === "down";
  const size = Math.min(width, height);
  const room = (isUpright ? height : width) - size;
  const [across, down] = isUpright ? [0, sign] : [sign, 0];
  return { across, down, start: room / 2, step: Math.min(size, room / gaps) };
}

function stackItems(diagram: Diagram, place: Place, isUpsideDown: boolean, viewer: Player) {
  const cell = Number(place.id);
  const marks = diagram.marks.filter((mark) => mark.cell === cell).map(({ name }) => name);
  const items: SceneItem[] = [];
  for (const role of ["piece", "tried"])
    for (const piece of piecesAt(role === "piece" ? diagram.pieces : diagram.tried, cell))
      for (let i = 0; i < (piece.count ?? 1); i++) {
        const at = { ...place, id: `${cell} ${items.length}` };
        items.push(pieceItem(piece, role, at, marks, viewer, items.length + cell));
      }
  const number = items.length;
  const { across, down, start, step } = lineOf(place, number, isUpsideDown);
  for (const [i, item] of items.entries()) {
    item.x += rounded(across * (i * step - start));
    item.y += rounded(down * (i * step - start));
  }
  const { x, y } = items[number - 1] ?? place;
  if (number > MOST_UNCOUNTED) items.push(decorItem("tally", { id: place.id, x, y }, { number }));
  return items;
}

/** The diagram must not refer to a zone. */
export function stackedScene(given: Diagram, viewer: Player): Scene {
  const stacked = stackedCells(given.pieces);
  if (stacked.length === 0) return boardScene(given, viewer);
  const whether = (isStacked: boolean) =>
    given.pieces.filter(({ cell }) => stacked.includes(cell as number) === isStacked);
  const isPlain = (cell: CellId) => !stacked.includes(cell as number);
  const diagram = {
    ...given,
    pieces: [...whether(false), ...heapsOf(whether(true))],
    arrows: given.arrows.filter(({ from, to }) => isPlain(from) && isPlain(to)),
  };
  const { items, ...scene } = boardScene(diagram, viewer, stacked);
  const { places, isUpsideDown } = placesOf(diagram, viewer);
  const isAbove = ({ role }: SceneItem) => role === "arrow" || role === "mark";
  const below = items.filter((item) => !isAbove(item));
  for (const cell of stacked)
    below.push(...stackItems(diagram, places[cell] as Place, isUpsideDown, viewer));
  return { ...scene, items: [...below, ...items.filter(isAbove)] };
}
