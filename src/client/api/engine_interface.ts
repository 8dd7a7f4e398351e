// What mangala asks of a game's engine. Every argument and answer is plain JSON data, no function
// may change its arguments, and an answer may depend only on the arguments. Players count from 1.

/** One of the layout's `zones`. With a `kind`, it names a piece in that zone. */
export interface EngineZone {
  zone: string;
  /** Whose zone it is, if each player has one. */
  ofPlayer?: number;
  kind?: string;
  letter?: string;
  numeral?: number;
}

/** What stands on a cell of the look's layout, whose indices run row by row from the top left. */
export interface EnginePiece<Cell = number> {
  cell: Cell;
  /** The zone that holds the piece. `getPieces` gives it in place of `cell`. */
  zone?: string;
  /** One of the look's `pieces`. */
  kind: string;
  /** Makes the piece a heap, which is drawn with its count, even a count of 0. */
  count?: number;
  /** A number written on the piece. Pieces with a numeral share a cell side by side. */
  numeral?: number;
  /** The owner. A player's first piece is their symbol in the legend and at their seat. */
  ofPlayer?: number;
  isDimmed?: boolean;
  /** Text written on the piece, such as a tile's letter or a card's rank. */
  letter?: string;
}

/** A piece on a cell, or in a zone. */
export type PlacedPiece<Cell = number> =
  EnginePiece<Cell> | (Omit<EnginePiece<Cell>, "cell"> & { zone: string });

/** A part of a move, to mark and animate. A move's first step also says where to tap. */
export interface EngineStep<Cell = number> {
  /** `place`, `move`, `sow`, `capture`, `sweep`, `force`, `line`, or one of the look's `steps`. */
  kind: string;
  cells: Cell[];
  /** Where the step starts. A `move` step takes two taps: this cell, and then the last of `cells`. */
  from?: Cell;
  /** Where the pieces on `cells` go. */
  to?: Cell;
  /** On a first step: more cells that play the move when tapped, such as the rest of a column. */
  taps?: Cell[];
  /** For each of `cells`, where its piece comes from. The pieces all travel at once. */
  origins?: Cell[];
  /** The pieces on `cells` leave the board. */
  clears?: boolean;
  /** On a first step: the first tap previews the move, and a second tap plays it. */
  confirms?: boolean;
  /** The name of the piece that leaves or enters a zone, such as `QS`. */
  piece?: string;
}

/** The result of a move. It has either `nextPlayer` or `winner`, and each fact of game.yaml. */
export interface EngineAnswer<Board, Cell = number> {
  board: Board;
  /** Absent once the game is over. */
  nextPlayer?: number;
  /** 0 for a draw; absent while the game goes on. With `teams`, any member or a list of members. */
  winner?: number | number[];
  /** Chance makes the next move. It may be left out, since `getChances` says the same. */
  awaitsChance?: boolean;
  /** The cells that got a piece, in order. */
  path?: Cell[];
  steps?: EngineStep<Cell>[];
  /** With `secrets`: the move as the other players see it. For chance, the default is its first word. */
  publicMove?: string | number;
}

/** A move that looks playable, and that a rule forbids. */
export interface EngineBan<Move, Cell = number> {
  move: Move;
  /** One of `bans` in game.yaml. */
  ban: string;
  /** The cell that breaks the rule. A board that is shown as text has no cells. */
  cell?: Cell;
  /** Where the move would start, if it takes two taps. */
  from?: Cell;
  /** The pieces that the move would put down. The move is tapped on the first piece's cell. */
  pieces?: EnginePiece<Cell>[];
  /** The name of the piece that would leave a zone, such as `QS`. */
  piece?: string;
}

/** A tap on a cell, a press of a button, or a key with the cell that has the focus. */
export interface DraftInput {
  cell?: number | undefined;
  button?: string;
  /** As `KeyboardEvent.key` names it. */
  key?: string;
}

/** A text to translate. The key is one of the look's `texts`, or the key of a ban's text. */
export interface DraftWords {
  key: string;
  values: Record<string, string | number>;
}

export interface DraftButton<Move> {
  id: string;
  /** A string is shown as it is. */
  label: DraftWords | string;
  /** The move that the button plays. Without a move, the button's `id` goes to `advanceDraft`. */
  move?: Move;
  /** The primary button. */
  isChief?: boolean;
  /**
   * Puts the button in the far half of the tray. When one set of buttons replaces another, give
   * them different halves, so that a second tap on the same spot presses nothing.
   */
  isApart?: boolean;
  isDisabled?: boolean;
}

/** How to show a draft: a move that the player is still putting together. */
export interface DraftView<Move> {
  /** Drawn instead of the pieces of `getPieces`. */
  pieces: EnginePiece[];
  marks: { cell: number; name: string }[];
  /** The cells that can be tapped. */
  cells: number[];
  /** The cells at which Tab stops. Enter on the first cell presses the primary button. */
  stops: number[];
  buttons: DraftButton<Move>[];
  prompt: DraftWords;
  /** The prompt says why the draft cannot be played yet. */
  isFault?: boolean;
}

export interface Engine<
  Board,
  Move extends string | number,
  Options,
  Facts = unknown,
  Cell = number,
  /** How steps and bans name a place. Write `number | EngineZone` if they name zones. */
  Place = Cell,
> {
  initialBoard(options: Options): Board;
  getValidMoves(board: Board, player: number, options: Options): Move[];
  applyMove(
    board: Board,
    move: Move,
    player: number,
    options: Options,
  ): EngineAnswer<Board, Place> & Facts;
  /** The player to move, if the board records whose turn it is. */
  getPlayer?(board: Board, options: Options): number | undefined;
  /** Accepts legal moves that `getValidMoves` does not list. */
  isValidMove?(board: Board, move: Move, player: number, options: Options): boolean;
  /** With `chance: true`. Null where a player moves, and empty if the outcomes are too many to list. */
  getChances?(board: Board, options: Options): { move: Move; weight: number }[] | null;
  /** Draws an outcome where `getChances` is empty. The seed is from 1 to 2147483646. */
  sampleChance?(board: Board, seed: number, options: Options): Move;
  /**
   * Draws as `sampleChance` does, for the dealer of an online game, where a seed could be guessed.
   * `numbers` are 1,000 secret random numbers, each from 0 up to 1.
   */
  dealChance?(board: Board, numbers: number[], options: Options): Move;
  /** Points by player. */
  getScore?(board: Board, options: Options): number[];
  getPieces?(board: Board, options: Options): PlacedPiece<Cell>[];
  getForbiddenMoves?(board: Board, player: number, options: Options): EngineBan<Move, Place>[];
  /** With `secrets`: the board as the viewer sees it, with the same legal moves. 0 is a spectator. */
  getView?(board: Board, viewer: number, options: Options): Board;
  /** With `unlisted: true`: the ban that forbids a move, or null. */
  getBan?(
    board: Board,
    move: Move,
    player: number,
    options: Options,
  ): Omit<EngineBan<Move, Place>, "move"> | null;
  /** With `unlisted: true`: how to show a half-made move. A draft starts as null. */
  showDraft?(
    board: Board,
    draft: unknown,
    player: number,
    options: Options,
  ): DraftView<Move> | null;
  /** The draft after an input, or null if the input has no effect. */
  advanceDraft?(
    board: Board,
    draft: unknown,
    input: DraftInput,
    player: number,
    options: Options,
  ): unknown;
}
