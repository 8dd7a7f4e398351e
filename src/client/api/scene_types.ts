import type { CellId, Piece, Value } from "./outcome";

/** One SVG element. A text element has a literal `text`, a `number`, or the `key` of a text. */
export interface Shape {
  tag: "circle" | "rect" | "path" | "text" | "image";
  attributes: Record<string, string | number>;
  text?: string;
  number?: number;
  key?: string;
  /** For an image: its name in the look's `images`. The attributes are those of SVG's `image`. */
  image?: string;
  /** The player whom the text names. */
  player?: number;
  /** The width that the text must shrink to fit. Texts are bold, and centred on their x. */
  room?: number;
  /** In a look: the shape follows the edge of its cell, grown by this distance. */
  outline?: number;
  /** In a look: the shape is drawn only on a cell of this kind, or one that has this mark. */
  when?: string;
  /** The text is its piece's `letter`. */
  of?: "letter";
}

/** A bitmap has a `data:` URL, and a drawing has its SVG markup. `imageUrl` gives a URL for either. */
export interface Image {
  width: number;
  height: number;
  url?: string;
  svg?: string;
}

/** Shapes drawn around a point. The key stays the same from one scene to the next. */
export interface SceneItem {
  key: string;
  role: string;
  x: number;
  y: number;
  shapes: Shape[];
  /** The colour of the shapes that have no `fill` attribute. */
  fill: string;
  /** Clockwise, in degrees. */
  turn: number;
  opacity: number;
  /** For a piece that shares its cell, or lies in a zone. */
  scale?: number;
}

/** What a screen reader says of a cell, or of one piece on it. */
export interface CellLabel {
  /** The key of a text, or empty. `arguments` fill the text's placeholders. */
  label: string;
  arguments: Record<string, Value>;
  /** Whose piece it is. */
  ofPlayer?: number;
}

/** A place to tap and to read out. */
export interface SceneCell extends CellLabel {
  /** The board index, a name such as `B2`, or a zone's index and a piece in it, such as `0:QS`. */
  id: string;
  /** The centre. */
  x: number;
  y: number;
  width: number;
  height: number;
  round: number;
  /** The cell's owner, or 0. */
  player: number;
  marks: string[];
  /** The labels of the cell's other pieces, after the first. */
  others?: CellLabel[];
}

/** Everything that a renderer needs, with the texts not yet translated. */
export interface Scene {
  width: number;
  height: number;
  /** From the back to the front. */
  items: SceneItem[];
  cells: SceneCell[];
  /** For each symbol in the scene: the key of its name, and its shapes in a square 60 wide. */
  legend: { key: string; shapes: Shape[] }[];
}

/** What to show of a board, before the look is applied. */
export interface Diagram {
  pieces: Piece[];
  /** The pieces that a previewed move would put down. */
  tried: Piece[];
  /** In a hand or a row, a mark with a `piece` goes on the piece of that name. */
  marks: { cell: CellId; name: string; piece?: string | undefined }[];
  arrows: { from: CellId; to: CellId }[];
  /** Replaces the other fields where the board is shown as text. */
  lines?: string[];
}

/** One moment of a move's animation. */
export interface Frame {
  diagram: Diagram;
  /** The pieces that fly before this frame is reached, by the `id`s of a scene's cells. */
  flights: { from: string; to: string }[];
  /** The board during the flights, if it differs from the previous frame. */
  meanwhile?: Diagram;
  /** The board from which the flights leave, if a piece that flies has its own place there. */
  leaving?: Diagram | undefined;
}

/** How a cell, a piece, a mark or a part of the decor is drawn. docs/looks.md has the fields. */
export interface Art {
  shapes: Shape[];
  icon?: Shape[];
  size?: [number, number];
  round?: number;
  stack?: "up" | "down" | "left" | "right";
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
  /** For an outcome's field that lists cells: the mark to draw, or a mark for each winner. */
  details: Record<string, string[]>;
  /** The default arguments of a cell's label. */
  words: Record<string, Value>;
  /** Each player's piece. */
  players?: string[];
  /** With prompts, a move takes two taps: a cell, and then what to put there. */
  prompts?: { cell: string; move: string };
  /** The text key of the button that triggers chance's move. */
  roll?: string;
  /** The texts of a draft, each with the kinds of its placeholders. */
  texts?: Record<string, Record<string, string>>;
  /** With `everyMove`, moves are buttons too. */
  tray?: "choices" | "everyMove";
  page: Record<string, Record<string, string>>;
  /** Each image that a shape names. */
  images?: Record<string, Image>;
}
