// The moves and pieces that the client works with, whichever engine it has.
import type { Engine, EngineAnswer, EngineBan, EnginePiece, EngineStep } from "./engine_interface";

/** A cell of an open grid, from 0 at the top left of the pieces. */
export interface GridPoint {
  x: number;
  y: number;
}

/** A board index, or a point of an open grid. */
export type CellId = number | GridPoint;

/** The value of a fact, or of a text's argument. */
export type Value = string | number | boolean;

export type Piece = EnginePiece<CellId>;
export type AnyStep = EngineStep<CellId>;
export type Ban = Omit<EngineBan<never, CellId>, "move">;

/** One outcome of chance. Its likelihood is its share of all the weights. */
export interface WeightedMove<Move> {
  move: Move;
  weight: number;
}

/** A complete answer of `applyMove`, apart from the game's facts and details. */
export interface Outcome<Board, Move, Step extends AnyStep> extends EngineAnswer<Board, CellId> {
  /** 0 for a draw; absent while the game goes on. If a team wins, its lowest-numbered member. */
  winner?: number;
  move: Move;
  /** The player who made the move, or in whose turn chance made it. */
  mover: number;
  byChance?: true;
  /** For a move by chance that `getChances` lists. */
  weight?: number;
  /** The cells that got a piece, in order. */
  path: Step["cells"];
  steps: Step[];
  /** Chance makes the next move, in the turn of `nextPlayer`. */
  awaitsChance?: true;
  score: number[];
}

/**
 * An `Engine` whose answers leave nothing out, as a built-in game's do. `wrapExternalEngine`
 * completes any other engine. Most optional functions are only for built-in games, because
 * `mangala check` cannot test them in an external engine.
 */
export interface CompleteEngine<Board, Move extends string | number, Options, MoveOutcome>
  extends Engine<Board, Move, Options, MoveOutcome, CellId> {
  /** The player who makes a legal move, or why the move is illegal. */
  getMoverOrReason(
    board: Board,
    move: Move,
    player: number | undefined,
    options: Options,
  ): number | string;
  getScore(board: Board, options: Options): number[];
  getPieces(board: Board, options: Options): Piece[];
  /** An initial board for each number of players, fewest first. */
  getInitialBoards?(options: Options): Board[];
  /** A start that gives a shorter game, for practice against the bots. */
  getShortBoard?(options: Options): Board;
  /** The pieces that a move would put down, to draw faintly before the move is played. */
  getPreview?(board: Board, move: Move, player: number, options: Options): Piece[] | null;
  /** The facts that hints test, where that is much faster than all of `applyMove`. */
  getHintFacts?(board: Board, move: Move, player: number, options: Options): object;
  /** Only for an external engine: a board that has no layout, as a few short lines. */
  boardLines?(board: Board): string[];
  /** Only for an external engine: the steps of a move, as the two boards alone show them. */
  guessSteps?(
    before: Board,
    after: Board,
    played: { move: Move; mover: number },
    options: Options,
  ): AnyStep[];
  /** Each possible result of a move that a data file decides, such as a word list. */
  getRulings?(board: Board, move: Move, options: Options): MoveOutcome[];
}

export const isPass = (move: unknown) => /^(pass|Pass|PASS)$/.test(`${move}`);

/** Builds the answer of `getForbiddenMoves` from candidate moves and the engine's `getBan`. */
export function withBans<Move>(moves: Move[], banOf: (move: Move) => Ban | null) {
  const forbidden: EngineBan<Move, CellId>[] = [];
  for (const move of moves) {
    const ban = banOf(move);
    if (ban) forbidden.push({ move, ...ban });
  }
  return forbidden;
}
