// Draws the seats and the zones round the board. The TypeScript version of
// src/engine/scene/table.cpp, which explains each step.
import type { Piece } from "../api/outcome";
import type { Place } from "../api/places";
import { artOf, isOnBoard } from "../api/places";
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
} from "../api/scene_items";
import type { Diagram, Scene } from "../api/scene_types";
import type { Player, Zone } from "../api/types";
import { PACK } from "../pack/data";
import type { Part } from "./seating";
import { HAND_LIFT, seatTable } from "./seating";
import { stackedScene } from "./stacks";
import { textScene } from "./text_scene";
import {
  heapsOf,
  isBunch,
  pieceName,
  piecesAt,
  totalOf,
  uniqueNames,
  zoneAt,
  zones,
} from "./zones";

const PILE_DEPTH = 3;
const MOST_IN_BUNCH = 20;
const TALLY_INSET = 15;

function withoutZones({ pieces, tried, marks, arrows }: Diagram): Diagram {
  return {
    pieces: pieces.filter(isOnBoard),
    tried: tried.filter(isOnBoard),
    marks: marks.filter(isOnBoard),
    arrows: arrows.filter(({ from, to }) => !zoneAt(from) && !zoneAt(to)),
  };
}

function placeOf({ index, x, y, width, height, scale }: Part, id: string): Place {
  const { name: kind, player } = zoneAt(index) as Zone;
  const round = rounded((artOf("cells", kind).round ?? 0) * scale);
  const box = { x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) };
  return { id, ...box, round, kind, player, column: 0, row: 0 };
}

function withZones(diagram: Diagram, viewer: Player, board: Scene): Scene {
  const heldIn = ({ index }: { index: number }) =>
    piecesAt([...diagram.pieces, ...diagram.tried], index);
  const table = seatTable(heldIn, board, viewer);
  const [width, height] = [rounded(table.width), rounded(table.height)];
  const scene: Scene = { width, height, legend: board.legend, cells: [], items: [] };
  const { items, cells, legend } = scene;
  const addTally = ({ id, x, y, width, height }: Place, number: number) => {
    const corner = { x: x + (width >> 1) - TALLY_INSET, y: y + (height >> 1) - TALLY_INSET };
    items.push(decorItem("tally", { id, ...corner }, { number }));
  };

  function marksOn(part: Part, name: string): string[] {
    const [held, isPile] = [heldIn(part), zoneAt(part.index)?.type === "pile"];
    const ofBunch = isBunch(held) ? pieceName(held[0] as Piece) : name;
    const marks = diagram.marks.filter(
      ({ cell, piece = "" }) =>
        cell === part.index && (isPile || piece === name || piece === ofBunch),
    );
    return Array.from(new Set(marks.map((mark) => mark.name)));
  }

  function addBoard(part: Part): void {
    const [left, top] = [rounded(part.x - part.width / 2), rounded(part.y - part.height / 2)];
    const shifted = <Each extends { x: number; y: number }>(each: Each) => ({
      ...each,
      x: each.x + left,
      y: each.y + top,
    });
    items.push(...board.items.map(shifted));
    cells.push(...board.cells.map(shifted));
  }

  function addPlate(part: Part): void {
    const [x, y, width, height] = [part.x, part.y, part.width, part.height].map(rounded) as [
      number,
      number,
      number,
      number,
    ];
    const at = { id: `seat ${part.index}`, x, y, width, height, round: height >> 1 };
    const name = nameOfSide(part.index, viewer, width - 24);
    items.push(decorItem(name.key === "PictureOpponent" ? "otherSide" : "ownSide", at));
    items.push(decorItem("sideName", at, name));
  }

  function addPiece(
    { scale, isReversed }: Part,
    piece: Piece,
    at: Place,
    marks: string[],
    index: number,
  ) {
    const { size = [0, 0], round = 0 } = artOf("cells", at.kind);
    const unscaled = { width: rounded(size[0]), height: rounded(size[1]), round: rounded(round) };
    const role = diagram.tried.includes(piece) ? "tried" : "piece";
    const place = { ...at, ...unscaled, id: `${at.id} ${index}` };
    const item = pieceItem(piece, role, place, marks, viewer, index);
    items.push({
      ...item,
      turn: item.turn + (isReversed ? 180 : 0),
      ...(scale !== 1 && { scale }),
    });
  }

  function addMarks(place: Place, marks: string[]): void {
    for (const [name, art] of Object.entries(PACK.look.marks)) {
      if (!marks.includes(name)) continue;
      const at = { ...place, id: `${name} ${place.id}` };
      items.push(itemAt("mark", at, fitted(art.shapes, place, marks)));
      if (art.legend && legend.every(({ key }) => key !== art.legend))
        legend.push(legendEntry(art.legend, art, place));
    }
  }

  function addCell(place: Place, marks: string[], piece: Piece | undefined): void {
    const bare = cellOfScene(place, place.kind, marks);
    const ofZone = { label: bare.label, arguments: bare.arguments, ofPlayer: 0 };
    cells.push({
      ...bare,
      ...(piece && artOf("pieces", piece.kind).label && { others: [ofZone] }),
      ...(piece && labelOf(place.player ? { ...piece, ofPlayer: 0 } : piece, bare)),
    });
  }

  function addZone(part: Part): void {
    const [held, place, marks] = [heldIn(part), placeOf(part, `${part.index}`), marksOn(part, "")];
    const { shapes, size = [0, 0] } = artOf("cells", place.kind);
    const isPile = zoneAt(part.index)?.type === "pile";
    items.push(itemAt("hollow", place, fitted(shapes, place, marks)));
    if (!isPile && !isBunch(held) && held.length > 0) {
      addMarks(place, marks);
      return;
    }
    const units: Piece[] = [];
    for (const piece of held)
      units.push(...Array<Piece>(Math.min(piece.count ?? 1, MOST_IN_BUNCH)).fill(piece));
    const shown = units.slice(isPile ? -PILE_DEPTH : -MOST_IN_BUNCH);
    const [count, total, width] = [shown.length, totalOf(held), size[0] * part.scale];
    const step = isPile ? 0 : Math.min(width * 1.04, (part.width - width) / Math.max(count - 1, 1));
    const at = { ...place, width: rounded(width) };
    for (const [i, piece] of shown.entries()) {
      at.x = rounded(part.x + (i - (count - 1) / 2) * step);
      at.y = place.y + (isPile ? 3 * (count - 1 - i) : 0);
      addPiece(part, piece, at, marks, i);
    }
    const top = heapsOf(held).pop();
    if (top && (isPile ? total > 1 || top.count : step < width || total > count))
      addTally(at, total);
    addMarks(place, marks);
    addCell(place, marks, top);
  }

  function addLoosePiece(part: Part): void {
    const { index, piece: number = 0, shown = part } = part;
    const held = heldIn(part);
    const [piece, name] = [held[number] as Piece, uniqueNames(held)[number] as string];
    const [marks, place] = [marksOn(part, name), placeOf(part, `${index}:${name}`)];
    const isLifted = zoneAt(index)?.type === "hand" && marks.some((mark) => mark !== "idle");
    const at = { ...place, y: place.y - (isLifted ? rounded(HAND_LIFT * part.scale) : 0) };
    addPiece(part, piece, at, marks, 0);

    addMarks(at, marks);
    const x = part.x - (part.width - shown.width) / 2;
    const y = part.y - (part.height - shown.height) / 2;
    const inSight = placeOf({ ...part, ...shown, x, y }, place.id);
    if (piece.count) addTally(inSight, piece.count);
    addCell(inSight, marks, piece);
  }

  const adders = { board: addBoard, plate: addPlate, zone: addZone, piece: addLoosePiece };
  items.push(decorItem(board.width > 0 ? "table" : "ground", wholeOf(width, height)));
  for (const part of table.parts) adders[part.kind](part);
  return scene;
}

export function tableScene(diagram: Diagram, viewer: Player): Scene {
  if (PACK.layout.isText) return textScene(diagram.lines ?? []);
  const board =
    PACK.layout.cells.length > 0
      ? stackedScene(withoutZones(diagram), viewer)
      : { width: 0, height: 0, items: [], cells: [], legend: [] };
  return zones().length > 0 ? withZones(diagram, viewer, board) : board;
}
