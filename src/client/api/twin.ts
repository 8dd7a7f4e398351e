import type { Facts } from "./description";
import type { Board, Move, MoveOutcome, Options } from "./engine";
import * as engine from "./engine";
import type { DraftInput, DraftView } from "./engine_interface";
import type { Piece, Preview, WeightedMove } from "./outcome";

/** What every engine.ts has. A `player` matters only where the board and the move do not tell. */
export const twin: {
  start(options: Options): Board;
  /** One for each number of players, if the other functions go by the board for that. */
  starts?(options: Options): Board[];
  /** Never asked where chance moves. */
  legalMoves(options: Options, board: Readonly<Board>, player: number): Move[];
  refusal(
    options: Options,
    board: Readonly<Board>,
    move: Move,
    player?: number,
  ): string | undefined;
  play(options: Options, board: Readonly<Board>, move: Move, player?: number): MoveOutcome;
  /** For a move that a file of the pack decides, such as a word list: each way that it can go. */
  rulings?(options: Options, board: Readonly<Board>, move: Move): MoveOutcome[];
  score(options: Options, board: Readonly<Board>): number[];
  pieces(options: Options, board: Readonly<Board>): Piece[];
  /** The facts of `play` alone, in a game where the rest of an outcome is costly. */
  measure?(options: Options, board: Readonly<Board>, move: Move): Facts;
  /** Undefined where a player moves, and empty where `sampleChance` is to draw one. */
  chances?(options: Options, board: Readonly<Board>): WeightedMove<Move>[] | undefined;
  sampleChance?(options: Options, board: Readonly<Board>, seed: number): Move | undefined;
  /** The mover, in a game whose board tells. */
  playerOf?(options: Options, board: Readonly<Board>): number | undefined;
  /** These two are for a game whose moves can be tried before they are made. */
  preview?(
    options: Options,
    board: Readonly<Board>,
    move: Move,
    player?: number,
  ): Preview | undefined;
  forbiddenMoves?(options: Options, board: Readonly<Board>, player?: number): Move[];
  /** In a game with secrets. */
  view?(options: Options, board: Readonly<Board>, viewer: number): Board | undefined;
  /** These two are for a game whose moves are put together bit by bit. */
  showDraft?(
    options: Options,
    board: Readonly<Board>,
    draft: unknown,
    player: number,
  ): DraftView<Move> | undefined;
  advanceDraft?(
    options: Options,
    board: Readonly<Board>,
    draft: unknown,
    input: DraftInput,
    player: number,
  ): unknown;
} = engine;
