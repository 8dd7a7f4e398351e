// Makes one item of a scene from a look's shapes. The TypeScript version of src/engine/scene/items.cpp.

import { PACK } from "../pack/data";
import type { Piece } from "./outcome";
import type { Place } from "./places";
import { artOf } from "./places";
import type { Art, CellLabel, SceneCell, SceneItem, Shape } from "./scene_types";
import { nameKeyOf } from "./scene_words";
import type { Player } from "./types";

export type At = Pick<Place, "id" | "x" | "y"> & Partial<Place>;

/** Adding 0 turns -0 into 0. */
export const rounded = (value: number): number => Math.round(value) + 0;

function followEdge(shape: Shape, at: At, grow: number): Shape {
  const grown = (length = 0, times = 2) => Math.max(length + times * grow, 0);
  const [width, height, rx] = [grown(at.width), grown(at.height), grown(at.round, 1)];
  const [across, down] = [rounded(width / 2), rounded(height / 2 + grow / 6)];
  const side = rounded(down / 2);
  const isHex = at.kind === "hex";
  const edge: Shape["attributes"] = isHex
    ? { d: `M0 -${down}L${across} -${side}V${side}L0 ${down}L-${across} ${side}V-${side}Z` }
    : { x: 0 - width / 2, y: 0 - height / 2, width, height, rx };
  return {
    ...shape,
    tag: isHex ? "path" : shape.tag,
    attributes: { ...shape.attributes, ...edge },
  };
}

/** Fits shapes to a place: sizes outlines, fills empty texts, and drops shapes whose `when` is unmet. */
export function fitted(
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
    if (shape.outline !== undefined) return followEdge(shape, at, shape.outline);
    if (shape.of) return { ...shape, text: letter };
    return shape.text === "" ? { ...shape, ...content } : shape;
  });
}

export function itemAt(role: string, { id, x, y }: At, shapes: Shape[]): SceneItem {
  return { key: `${role} ${id}`, role, x, y, shapes, turn: 0, opacity: 1, fill: "black" };
}

export const decorItem = (role: string, at: At, content?: Partial<Shape>): SceneItem =>
  itemAt(role, at, fitted(artOf("decor", role).shapes, at, [], content));

/** The place that covers a whole scene. */
export function wholeOf(width: number, height: number): At {
  const round = rounded(PACK.look.board.round);
  return { id: "", x: width >> 1, y: height >> 1, width, height, round };
}

/** The content of a text that names the player, and shrinks to fit `room`. */
export function nameOfSide(player: Player, viewer: Player, room: number) {
  return { key: nameKeyOf(player, viewer), player, room };
}

/** The piece's empty text shows its numeral, or else its owner's name. `tint` picks one of its tints. */
export function pieceItem(
  { kind, numeral, ofPlayer, letter, isDimmed }: Piece,
  role: string,
  at: Place,
  marks: string[],
  viewer: Player,
  tint: number,
): SceneItem {
  const { shapes, tints = [], turn = 0 } = artOf("pieces", kind);
  const name = ofPlayer ? nameOfSide(ofPlayer, viewer, at.width) : undefined;
  const content = numeral === undefined ? name : { number: numeral };
  return {
    ...itemAt(role, at, fitted(shapes, at, marks, content, letter)),
    turn,
    opacity: role === "tried" ? 0.72 : isDimmed ? 0.5 : 1,
    fill: tints[tint % tints.length] ?? "black",
  };
}

/** An entry of the legend. A round cell gives a round sample. */
export function legendEntry(key: string, { icon, shapes }: Art, first: Place) {
  const round = Math.floor((first.round * 60) / first.width);
  const sample = { id: "", x: 0, y: 0, width: 60, height: 60, round };
  return { key, shapes: fitted(icon ?? shapes, sample, []) };
}

/** A cell of a scene, as it is when empty. `name` is the cell's name in its label. */
export function cellOfScene(
  { kind, number = 0, column, row, ...cell }: Place,
  name: string,
  marks: string[],
): SceneCell {
  const names = { cell: name, cellNumber: number, [`${kind}Number`]: number, count: 0, numeral: 0 };
  return {
    ...cell,
    marks,
    label: artOf("cells", kind).label ?? "",
    arguments: { ...PACK.look.words, ...names, column: column + 1, row: row + 1 },
  };
}

/** `bare` is the label that the piece's cell has when empty. */
export function labelOf(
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
