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
 * An `Engine` that leaves out nothing the client needs: `applyMove` gives a whole `Outcome`, and
 * three optional functions are present. `wrapExternalEngine` completes any other `Engine`.
 */
export interface CompleteEngine<Board, Move extends string | number, Options, MoveOutcome>
  extends Engine<Board, Move, Options, MoveOutcome, CellId> {
  getMoverOrReason: NonNullable<Engine<Board, Move, Options>["getMoverOrReason"]>;
  getScore(board: Board, options: Options): number[];
  getPieces(board: Board, options: Options): Piece[];
}

/** Builds the answer of `getForbiddenMoves` from candidate moves and the engine's `getBan`. */
export function withBans<Move>(moves: Move[], banOf: (move: Move) => Ban | null) {
  const forbidden: EngineBan<Move, CellId>[] = [];
  for (const move of moves) {
    const ban = banOf(move);
    if (ban) forbidden.push({ move, ...ban });
  }
  return forbidden;
}
