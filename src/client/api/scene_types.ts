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
  /** In a look: it follows the edge of its cell, grown by so much, or it waits for a mark. */
  outline?: number;
  when?: string;
  /** The text is its piece's `letter`. */
  of?: "letter";
}

/** Shapes round a point. The key stays the same from one scene to the next. */
export interface SceneItem {
  key: string;
  role: string;
  x: number;
  y: number;
  shapes: Shape[];
  /** For its shapes that have none. */
  fill: string;
  /** Clockwise, in degrees. */
  turn: number;
  opacity: number;
  /** Below 1, for a piece that shares its cell. */
  scale?: number;
}

/** What a screen reader says of a cell, or of one piece on it. */
export interface CellLabel {
  /** The key of a text, or empty, and what that text may use. */
  label: string;
  arguments: Record<string, Value>;
  /** Whose piece it is. */
  ofPlayer?: number;
}

/** A place to tap and to read out. */
export interface SceneCell extends CellLabel {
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
  /** For each piece after the first. */
  others?: CellLabel[];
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
  arrows: { from: CellId; to: CellId }[];
  /** In place of all that, where the board is shown as its text. */
  lines?: string[];
}

/** How a cell, a piece, a mark or a part of the decor is drawn. docs/looks.md has the fields. */
export interface Art {
  shapes: Shape[];
  icon?: Shape[];
  size?: [number, number];
  round?: number;
  tints?: string[];
  turn?: number;
  label?: string;
  legend?: string;
  words?: Record<string, Value>;
}

export interface Look extends Record<"cells" | "pieces" | "marks" | "decor", Record<string, Art>> {
  colours: Record<string, string>;
  board: { spacing: [number, number]; margin: [number, number]; round: number; turnsFor?: number };
  /** The mark for each kind of step. */
  steps: Record<string, string>;
  /** The mark for an outcome's own list of cells, or one for each winner. */
  details: Record<string, string[]>;
  /** What a label is told of a cell with no piece. */
  words: Record<string, Value>;
  /** Each player's piece. */
  players?: string[];
  /** With these, a move takes two taps: a cell, and then what to put there. */
  prompts?: { cell: string; move: string };
  /** The key of the button with which a person sets off chance's move. */
  roll?: string;
  /** The texts of a draft, each with the kinds of its placeholders. */
  texts?: Record<string, Record<string, string>>;
  /** With `everyMove`, moves are buttons too. */
  tray?: "choices" | "everyMove";
  page: Record<string, Record<string, string>>;
}
