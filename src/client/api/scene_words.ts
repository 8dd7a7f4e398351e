// A scene in a language: all that a renderer draws, and all that a screen reader says.

import { PACK } from "../pack/data";
import { teamOf } from "../pack/teams";
import type { CellLabel, Scene, SceneCell, SceneItem, Shape } from "./scene_types";
import type { AnyTranslator } from "./translator";
import { formatNumber, say } from "./translator";
import type { Player } from "./types";

/** The language and names in which a scene is shown. */
export interface Voice {
  t: AnyTranslator;
  /** For the digits of the numbers on a board. */
  language: string;
  /** By default, "You", "Partner" and "Opponent", or the names of the seats. */
  nameOf?: ((player: Player) => string) | undefined;
}

/** A scene's shapes, with every text translated. */
export interface Picture {
  width: number;
  height: number;
  items: SceneItem[];
}

export interface LegendEntry {
  label: string;
  picture: Picture;
}

export const IS_OPEN_GRID: boolean =
  PACK.layout.cells.length === 0 && !PACK.layout.isText && !PACK.layout.zones;

/** The key of the text that names a player to the viewer. The text takes the argument `player`. */
export function nameKeyOf(player: Player, viewer: Player): string {
  if (player === viewer) return "PictureYou";
  return teamOf(player) === teamOf(viewer) ? "PicturePartner" : "PictureOpponent";
}

export const nameSide = (player: Player, viewer: Player, t: AnyTranslator): string =>
  say(t, nameKeyOf(player, viewer), { player });

/** If the look has no label for the cell, this falls back on the cell's name and the piece's kind. */
export function labelCell(
  place: SceneCell,
  t: AnyTranslator,
  nameOf: (player: Player) => string,
): string {
  const tell = ({ label, arguments: words, ofPlayer: player = place.player }: CellLabel) => {
    const { cell, cellNumber, piece = "none", count = 0, letter, numeral } = words;
    const what = [count === 1 ? "" : `${count}`, piece, letter, numeral].filter(Boolean).join(" ");
    const text = label
      ? say(t, label, { letter: "", ...words })
      : `${cellNumber || cell}${piece === "none" ? "" : `: ${what}`}`;
    return player ? say(t, "MoveBy", { name: nameOf(player), move: text }) : text;
  };
  return [place, ...(place.others ?? [])].map(tell).join("; ");
}

function translateShape(shape: Shape, { t, language, nameOf }: Voice): Shape {
  const { tag, attributes, key, number, player = 0, room = Infinity } = shape;
  if (tag !== "text") return shape;
  const plain = number === undefined ? (shape.text ?? "") : formatNumber(language, number);
  const text = key ? (nameOf?.(player) ?? say(t, key, { player })) : plain;
  // A letter is about 0.62 of its size wide.
  const size = Math.min(Number(attributes["font-size"]), room / (0.62 * text.length));
  return { tag, attributes: { ...attributes, "font-size": size }, text };
}

/** For the SVG group that holds the item's shapes. */
export const transformOf = ({ x, y, turn, scale }: SceneItem): string =>
  `translate(${x} ${y}) rotate(${turn})${scale ? ` scale(${scale})` : ""}`;

export function pictureOf({ width, height, items }: Picture, voice: Voice): Picture {
  const inWords = (item: SceneItem) => item.shapes.map((shape) => translateShape(shape, voice));
  return { width, height, items: items.map((item) => ({ ...item, shapes: inWords(item) })) };
}

/** Shapes that fill a square 60 wide, with a margin. */
export function iconOf(shapes: Shape[], voice: Voice, turn = 0): Picture {
  const { ink = "black" } = PACK.look.colours;
  const item = { key: "", role: "sign", x: 38, y: 38, shapes, turn, opacity: 1, fill: ink };
  return pictureOf({ width: 76, height: 76, items: [item] }, voice);
}

/** Each symbol in the scenes once, with its meaning. */
export function legendOf(scenes: Scene[], viewer: Player, voice: Voice): LegendEntry[] {
  const signs = new Map<string, Shape[]>();
  for (const { legend } of scenes) for (const { key, shapes } of legend) signs.set(key, shapes);
  return Array.from(signs, ([key, shapes]) => ({
    label: (key === "PictureYou" && voice.nameOf?.(viewer)) || say(voice.t, key),
    picture: iconOf(shapes, voice),
  }));
}

/** The lines of a board that is shown as text, for screen readers. */
export const linesOf = ({ items }: Scene): string[] =>
  items.filter(({ role }) => role === "line").map(({ shapes }) => shapes[0]?.text?.trim() ?? "");
