import type { CellId, Piece } from "./outcome";
import type { Value } from "./types";

/** One SVG element. A text is given as it is, as a number, or by its key. */
export interface Shape {
  tag: "circle" | "rect" | "path" | "text";
  attributes: Record<string, string | number>;
  text?: string;
  number?: number;
  key?: string;
  /** Whom the text names. */
  player?: number;
  /** The width that the text must shrink to fit. Texts are bold, and centred on their x. */
  room?: number;
}

/** Shapes round a point. The key stays the same from one scene to the next. */
export interface SceneItem {
  key: string;
  role: string;
  x: number;
  y: number;
  shapes: Shape[];
  /** For its shapes that have none. */
  fill?: string;
  /** Clockwise, in degrees. */
  turn?: number;
  opacity?: number;
}

/** A place to tap and to read out. */
export interface SceneCell {
  /** The board index, or a name such as `B2`. */
  id: string;
  /** The centre. */
  x: number;
  y: number;
  width: number;
  height: number;
  round: number;
  /** Its owner, or 0. */
  player: number;
  marks: string[];
  label?: { key: string; arguments: Record<string, Value> };
}

/** All that a renderer needs, in no language. */
export interface Scene {
  width: number;
  height: number;
  /** From the back to the front. */
  items: SceneItem[];
  cells: SceneCell[];
  /** A text's key for each sign that is drawn, with its shapes in a square 60 wide. */
  legend: { key: string; shapes: Shape[] }[];
}

/** What is to be shown of a board, before any look. */
export interface Diagram {
  pieces: Piece[];
  /** What a move would put down, which has not been played. */
  tried: Piece[];
  marks: { cell: CellId; name: string }[];
  arrows: { from: CellId; to: CellId; mark: string }[];
}

/** A shape of a look. It may follow its cell's edge, or wait for a mark. */
export interface LookShape extends Shape {
  outline?: number;
  when?: string;
}

export interface PieceLook {
  shapes: LookShape[];
  tints?: string[];
  turn?: number;
  label?: string;
  words?: Record<string, Value>;
}

export interface Look {
  colours: Record<"board" | "edge" | "ink" | "faint" | "own" | "other", string> &
    Record<string, string>;
  board: { spacing: [number, number]; margin: [number, number]; round: number };
  cells: Record<
    string,
    { shapes: LookShape[]; size: [number, number]; round?: number; label?: string }
  >;
  pieces: Record<string, PieceLook>;
  marks: Record<
    string,
    { shapes: LookShape[]; icon?: LookShape[]; arrow?: string; legend?: string }
  >;
  /** The mark for each kind of step. */
  steps: Record<string, string>;
  /** The mark for an outcome's own list of cells. A list has one for each winner. */
  details: Record<string, string | string[]>;
  /** What a label is told of a cell with no piece. */
  words: Record<string, Value>;
  /** Each player's piece. */
  players?: string[];
  /** With these, a move takes two taps: a cell, and then what to put there. */
  prompts?: { cell: string; move: string };
  page: Record<string, Record<string, string>>;
}
