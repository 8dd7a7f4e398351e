// The board as the look draws it. The TypeScript version of src/engine/scene/board.cpp.

import { PACK } from "../pack/data";
import { cellName } from "./cell_names";
import type { CellId, Piece } from "./outcome";
import type { Place } from "./places";
import { artOf, placesOf } from "./places";
import type { At } from "./scene_items";
import {
  cellOfScene,
  decorItem,
  fitted,
  itemAt,
  labelOf,
  legendEntry,
  nameOfSide,
  pieceItem,
  rounded,
  wholeOf,
} from "./scene_items";
import type { Diagram, Scene, SceneCell, SceneItem, Shape } from "./scene_types";

import type { Player } from "./types";

const GOLDEN_ANGLE = 2.39996;

/** Shrinks a piece that shares its cell. Two pieces lie on a diagonal, and more lie in rows. */
function shareCell(item: SceneItem, place: Place, index: number, count: number): void {
  const side = Math.ceil(Math.sqrt(count));
  const slot = count === 2 ? 3 * index : index;
  const offset = (line: number, length: number) =>
    rounded(((line - (side - 1) / 2) * length * 0.8) / side);
  item.key = `${item.role} ${place.id} ${index}`;
  item.x += offset(slot % side, place.width);
  item.y += offset(Math.floor(slot / side), place.height);
  item.scale = rounded(140 / side) / 100;
}

export const groundOf = (width: number, height: number) =>
  decorItem("ground", wholeOf(width, height));

/**
 * Draws the board alone. The diagram must not refer to a zone. The pieces on the `stacked` cells get
 * labels, and are left for the caller to draw.
 */
export function boardScene(diagram: Diagram, viewer: Player, stacked: CellId[] = []): Scene {
  const { look, layout } = PACK;

  const { width, height, places, edges, isUpsideDown } = placesOf(diagram, viewer);
  const indices = new Map(places.map(({ id }, index) => [id, index]));
  const marks = new Map<string, string[]>();
  const standing = new Map<string, Piece[]>();
  const ground = groundOf(width, height);
  if (isUpsideDown && ground.shapes.some(({ tag }) => tag === "image")) ground.turn = 180;
  const items = [ground];

  const marksOn = (id: string) => marks.get(id) ?? [];
  const shapesOn = (at: At, shapes: Shape[]) => fitted(shapes, at, marksOn(at.id));
  const bandY = (owner: Player) => (owner === viewer ? height - 30 : 30);

  function placeOf(cell: CellId): Place {
    const place = places[indices.get(cellName(cell)) ?? -1];
    if (!place) throw new RangeError(`The layout has no cell ${cellName(cell)}`);
    return place;
  }

  function add(item: SceneItem): SceneItem {
    items.push(item);
    return item;
  }

  const decorate = (role: string, at: At, content?: Partial<Shape>) =>
    add(decorItem(role, at, content));

  /** A band along the player's cells, with their name at its end. */
  function addSide(player: Player): void {
    const xs = places.filter((place) => place.player === player).map(({ x }) => x);
    const [left, right, isViewer] = [Math.min(...xs), Math.max(...xs), player === viewer];
    const [id, y, room] = [String(player), bandY(player), rounded(look.board.spacing[0]) - 8];
    const band = { width: right - left + room, height: 38, round: 19 };
    const name = nameOfSide(player, viewer, room + 8);
    decorate(isViewer ? "ownSide" : "otherSide", { id, x: (left + right) >> 1, y, ...band });
    decorate("sideName", { id, x: isViewer ? right - 14 : left + 14, y }, name);
  }

  function addCell(place: Place): void {
    const { id, x, y, number, player } = place;
    const corner = { id, kind: place.kind, x: x - (place.width >> 1), y: y - (place.height >> 1) };
    add(itemAt("hollow", place, shapesOn(place, artOf("cells", place.kind).shapes)));
    if (number === undefined) return;
    if (player) decorate("sideNumber", { id, x, y: bandY(player) }, { number });
    else decorate("cornerNumber", corner, { number });
  }

  function addPieces(pieces: Piece[], role: string): void {
    const byPlace = new Map<Place, Piece[]>();
    for (const piece of pieces) {
      const place = placeOf(piece.cell);
      byPlace.set(place, [...(byPlace.get(place) ?? []), piece]);
    }
    for (const piece of pieces) {
      const place = placeOf(piece.cell);
      const sharing = byPlace.get(place) as Piece[];
      standing.set(place.id, sharing);
      if (stacked.includes(piece.cell)) continue;
      addPiece(piece, role, place);
      if (sharing.length > 1)
        shareCell(
          items[items.length - 1] as SceneItem,
          place,
          sharing.indexOf(piece),
          sharing.length,
        );
    }
  }

  /** A heap lies on a sunflower's spiral, so that a new piece joins it without moving the others. */
  function addPiece(piece: Piece, role: string, place: Place): void {
    const { count } = piece;
    const { id, player } = place;
    const seed = indices.get(id) ?? 0;
    const reach = place.width / 2 - 12;
    const stretch = (place.height / 2 - 12) / reach;
    const spacing = Math.min(25 / (1 + Math.sqrt(stretch)), reach / Math.sqrt(count ?? 1));
    for (let i = 0; i < (count ?? 1); i++) {
      const distance = count === undefined ? 0 : spacing * Math.sqrt(i + 0.6);
      const x = place.x + rounded(distance * Math.cos(GOLDEN_ANGLE * i + seed));
      const y = place.y + rounded(stretch * distance * Math.sin(GOLDEN_ANGLE * i + seed));
      add(
        pieceItem(piece, role, { ...place, id: `${id} ${i}`, x, y }, marksOn(id), viewer, i + seed),
      );
    }
    const y = place.y + (player === viewer || !player ? 1 : -1) * ((place.height >> 1) + 24);
    if (count !== undefined) decorate("count", { id, x: place.x, y }, { number: count });
  }

  /** An arrow lies between two cells. If one cell is tall, the arrow is level with the other. */
  function addArrow(from: Place, to: Place): void {
    const levelWith = (place: Place, y: number) => {
      const slack = Math.max(place.height - place.width, 0) >> 1;
      return Math.min(Math.max(y, place.y - slack), place.y + slack);
    };
    const [id, start] = [`${from.id} ${to.id}`, levelWith(from, to.y)];
    const end = levelWith(to, start);
    if (from === to || items.some(({ key }) => key === `arrow ${id}`)) return;
    const turn = rounded((Math.atan2(end - start, to.x - from.x) * 180) / Math.PI);
    decorate("arrow", { id, x: (from.x + to.x) >> 1, y: (start + end) >> 1 }).turn = turn;
  }

  /** Returns the legend: the viewer's piece, and each mark that is drawn. */
  function addMarks(): Scene["legend"] {
    const first = places[0] as Place;
    const symbol = [...diagram.pieces, ...diagram.tried].find(
      ({ ofPlayer }) => ofPlayer === viewer,
    );
    const kind = symbol?.kind ?? look.players?.[viewer - 1];
    const legend = kind ? [legendEntry("PictureYou", artOf("pieces", kind), first)] : [];
    for (const [name, art] of Object.entries(look.marks)) {
      const marked = places.filter(({ id }) => marksOn(id).includes(name));
      for (const at of marked)
        add(itemAt("mark", { ...at, id: `${name} ${at.id}` }, shapesOn(at, art.shapes)));
      if (marked.length > 0 && art.legend) legend.push(legendEntry(art.legend, art, first));
    }
    return legend;
  }

  function cellOf(place: Place): SceneCell {
    const { id, column, row } = place;
    const name = layout.columnNames ? `${layout.columnNames[column]}${layout.rowNames?.[row]}` : id;
    const bare = cellOfScene(place, name, marksOn(id));
    const [first, ...others] = standing.get(id)?.map((each) => labelOf(each, bare)) ?? [];
    return { ...bare, ...first, ...(others.length > 0 && { others }) };
  }

  for (const { cell, name } of diagram.marks)
    marks.set(cellName(cell), Array.from(new Set([...marksOn(cellName(cell)), name])));
  const owners = Array.from(new Set(places.map(({ player }) => player))).filter(Boolean);
  for (const owner of owners.sort((a, b) => a - b)) addSide(owner);
  for (const edge of edges) if (edge.id) decorate("edgeName", edge, { text: edge.id });
  for (const place of places) addCell(place);
  addPieces(diagram.pieces, "piece");
  addPieces(diagram.tried, "tried");
  for (const { from, to } of diagram.arrows) addArrow(placeOf(from), placeOf(to));
  return { width, height, legend: addMarks(), cells: places.map(cellOf), items };
}
