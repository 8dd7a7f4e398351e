// A diagram as the look draws it. The TypeScript version of src/engine/scene/scene.cpp.

import { PACK } from "../pack/data";
import { cellName } from "./cell_names";
import type { CellId, Piece } from "./outcome";
import type { Place } from "./places";
import { artOf, placesOf } from "./places";
import type { CellLabel, Diagram, Scene, SceneCell, SceneItem, Shape } from "./scene_types";
import { nameKeyOf } from "./scene_words";
import { textItems } from "./text_scene";
import type { Player } from "./types";

const GOLDEN_ANGLE = 2.39996;

type At = Pick<Place, "id" | "x" | "y"> & Partial<Place>;

const rounded = (value: number) => Math.floor(value + 0.5);

/** Fits shapes to a place: sizes outlines, fills empty texts, and drops shapes whose `when` is unmet. */
function fitted(
  shapes: Shape[],
  at: At,
  marks: string[],
  content?: Partial<Shape>,
  letter = "",
): Shape[] {
  const shown = shapes.filter(
    ({ when }) => when === undefined || when === at.kind || marks.includes(when),
  );
  return shown.map((shape) => {
    const grow = shape.outline;
    if (grow === undefined && shape.of) return { ...shape, text: letter };
    if (grow === undefined) return shape.text === "" ? { ...shape, ...content } : shape;
    const grown = (length = 0, times = 2) => Math.max(length + times * grow, 0);
    const [width, height, rx] = [grown(at.width), grown(at.height), grown(at.round, 1)];
    const edge = { x: 0 - (width >> 1), y: 0 - (height >> 1), width, height, rx };
    return { ...shape, attributes: { ...shape.attributes, ...edge } };
  });
}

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

/** `bare` is the label that the piece's cell has when empty. */
function labelOf(
  { kind, count = 1, numeral, ofPlayer, letter }: Piece,
  bare: CellLabel,
): CellLabel {
  const { label = bare.label, words } = artOf("pieces", kind);
  const values = { ...bare.arguments, count, ...words, ...(numeral !== undefined && { numeral }) };
  return {
    label,
    arguments: { ...values, ...(letter && { letter }) },
    ...(ofPlayer && { ofPlayer }),
  };
}

function groundOf(width: number, height: number): SceneItem {
  const { round } = PACK.look.board;
  const at = { x: width >> 1, y: height >> 1 };
  const shapes = fitted(
    artOf("decor", "ground").shapes,
    { id: "", ...at, width, height, round },
    [],
  );
  return { key: "ground ", role: "ground", ...at, shapes, turn: 0, opacity: 1, fill: "black" };
}

function textScene(lines: string[]): Scene {
  const { width, height, items } = textItems(lines);
  return { width, height, legend: [], cells: [], items: [groundOf(width, height), ...items] };
}

/** The diagram as a player sees it: their cells are at the bottom, and named as theirs. */
export function getScene(diagram: Diagram, viewer: Player): Scene {
  const { look, layout } = PACK;
  if (layout.isText) return textScene(diagram.lines ?? []);
  const { width, height, places, edges } = placesOf(diagram, viewer);
  const indices = new Map(places.map(({ id }, index) => [id, index]));
  const marks = new Map<string, string[]>();
  const standing = new Map<string, Piece[]>();
  const items = [groundOf(width, height)];

  const marksOn = (id: string) => marks.get(id) ?? [];
  const shapesOn = (at: At, shapes: Shape[]) => fitted(shapes, at, marksOn(at.id));
  const bandY = (owner: Player) => (owner === viewer ? height - 30 : 30);

  function placeOf(cell: CellId): Place {
    const place = places[indices.get(cellName(cell)) ?? -1];
    if (!place) throw new RangeError(`The layout has no cell ${cellName(cell)}`);
    return place;
  }

  function add(role: string, { id, x, y }: At, shapes: Shape[]): SceneItem {
    const item = { key: `${role} ${id}`, role, x, y, shapes, turn: 0, opacity: 1, fill: "black" };
    items.push(item);
    return item;
  }

  const decorate = (role: string, at: At, content?: Partial<Shape>) =>
    add(role, at, fitted(artOf("decor", role).shapes, at, [], content));

  /** A band along the player's cells, with their name at its end. */
  function addSide(player: Player): void {
    const xs = places.filter((place) => place.player === player).map(({ x }) => x);
    const [left, right, isViewer] = [Math.min(...xs), Math.max(...xs), player === viewer];
    const [id, y, room] = [String(player), bandY(player), look.board.spacing[0] - 8];
    const band = { width: right - left + room, height: 38, round: 19 };
    const name = { key: nameKeyOf(player, viewer), player, room: room + 8 };
    decorate(isViewer ? "ownSide" : "otherSide", { id, x: (left + right) >> 1, y, ...band });
    decorate("sideName", { id, x: isViewer ? right - 14 : left + 14, y }, name);
  }

  function addCell(place: Place): void {
    const { id, x, y, number, player } = place;
    const corner = { id, x: x - (place.width >> 1), y: y - (place.height >> 1) };
    add("hollow", place, shapesOn(place, artOf("cells", place.kind).shapes));
    if (number === undefined) return;
    if (player) decorate("sideNumber", { id, x, y: bandY(player) }, { number });
    else decorate("cornerNumber", corner, { number });
  }

  function addPieces(pieces: Piece[], role: string): void {
    const stacks = new Map<Place, Piece[]>();
    for (const piece of pieces)
      stacks.set(placeOf(piece.cell), [...(stacks.get(placeOf(piece.cell)) ?? []), piece]);
    for (const piece of pieces) {
      const place = placeOf(piece.cell);
      const stack = stacks.get(place) ?? [];
      addPiece(piece, role, place);
      if (stack.length > 1)
        shareCell(items[items.length - 1] as SceneItem, place, stack.indexOf(piece), stack.length);
      standing.set(place.id, stack);
    }
  }

  /** What fills an empty text shape of the piece: its numeral, or else its owner's name. */
  function contentOf({ numeral, ofPlayer: player }: Piece, { width: room }: Place) {
    if (numeral !== undefined) return { number: numeral };
    return player ? { key: nameKeyOf(player, viewer), player, room } : undefined;
  }

  /** A heap lies on a sunflower's spiral, so that a new piece joins it without moving the others. */
  function addPiece(piece: Piece, role: string, place: Place): void {
    const { count } = piece;
    const { id, player } = place;
    const { shapes, tints = [], turn = 0 } = artOf("pieces", piece.kind);
    const seed = indices.get(id) ?? 0;
    const reach = place.width / 2 - 12;
    const stretch = (place.height / 2 - 12) / reach;
    const spacing = Math.min(25 / (1 + Math.sqrt(stretch)), reach / Math.sqrt(count ?? 1));
    for (let i = 0; i < (count ?? 1); i++) {
      const distance = count === undefined ? 0 : spacing * Math.sqrt(i + 0.6);
      const x = place.x + rounded(distance * Math.cos(GOLDEN_ANGLE * i + seed));
      const y = place.y + rounded(stretch * distance * Math.sin(GOLDEN_ANGLE * i + seed));
      const drawn = fitted(shapes, place, marksOn(id), contentOf(piece, place), piece.letter);
      const item = add(role, { id: `${id} ${i}`, x, y }, drawn);
      const fill = tints[(i + seed) % tints.length] ?? "black";
      Object.assign(item, {
        turn,
        opacity: role === "tried" ? 0.72 : piece.isDimmed ? 0.5 : 1,
        fill,
      });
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
    const round = Math.floor((first.round * 60) / first.width);
    const sample = { id: "", x: 0, y: 0, width: 60, height: 60, round };
    const symbol = [...diagram.pieces, ...diagram.tried].find(
      ({ ofPlayer }) => ofPlayer === viewer,
    );
    const kind = symbol?.kind ?? look.players?.[viewer - 1];
    const art = kind === undefined ? undefined : artOf("pieces", kind);
    const legend = art ? [{ key: "PictureYou", shapes: art.icon ?? art.shapes }] : [];
    for (const [name, { shapes, icon, legend: key }] of Object.entries(look.marks)) {
      const marked = places.filter(({ id }) => marksOn(id).includes(name));
      for (const at of marked) add("mark", { ...at, id: `${name} ${at.id}` }, shapesOn(at, shapes));
      if (marked.length > 0 && key) legend.push({ key, shapes: icon ?? shapes });
    }
    return legend.map(({ key, shapes }) => ({ key, shapes: shapesOn(sample, shapes) }));
  }

  function cellOf({ kind, number = 0, column, row, ...cell }: Place): SceneCell {
    const name = layout.columnNames
      ? `${layout.columnNames[column]}${layout.rowNames?.[row]}`
      : cell.id;
    const names = {
      cell: name,
      cellNumber: number,
      [`${kind}Number`]: number,
      count: 0,
      numeral: 0,
    };
    const bare = {
      label: artOf("cells", kind).label ?? "",
      arguments: { ...look.words, ...names, column: column + 1, row: row + 1 },
    };
    const [first = bare, ...others] =
      standing.get(cell.id)?.map((each) => labelOf(each, bare)) ?? [];
    return { ...cell, marks: marksOn(cell.id), ...first, ...(others.length > 0 && { others }) };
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
