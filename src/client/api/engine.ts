import { PACK } from "../pack/data";
import { engine } from "../pack/engine";
import type { Board, Move, MoveOutcome, Options } from "../pack/types";
import { chanceMoves, getChances, sampleChance } from "./chance";
import type { DraftInput } from "./engine_interface";
import { withMeasuredFacts } from "./measured";
import type { Ban, CellId, Piece } from "./outcome";
import { getView } from "./secrets";
import type { Player } from "./types";

type ReadonlyBoard = Readonly<Board>;
type BanAtCell = Ban & { cell: CellId };

const mayMove = (board: ReadonlyBoard, player: Player, options: Options) =>
  (engine.getPlayer?.(board, options) ?? player) === player;

/** The pack's engine, made safe for any caller: it refuses illegal moves, and `options` is optional. */
export const ENGINE = {
  initialBoard: (options = PACK.options) => engine.initialBoard(options) as Board,

  /**
   * The legal moves. When a roll or a draw is next, the moves are its possible outcomes, or a
   * sample of them if there are too many to list.
   */
  getValidMoves(board: ReadonlyBoard, player: Player, options = PACK.options): Move[] {
    const outcomes = chanceMoves(board, options);
    if (!outcomes) return engine.getValidMoves(board, player, options);
    return mayMove(board, player, options) ? outcomes : [];
  },
  getChances: (board: ReadonlyBoard, options = PACK.options) => getChances(board, options) ?? null,
  sampleChance,

  /** Throws a RangeError if the move is illegal. */
  applyMove(
    board: ReadonlyBoard,
    move: Move,
    player?: Player,
    options = PACK.options,
  ): MoveOutcome {
    const mover = engine.getMoverOrReason(board, move, player, options);
    if (typeof mover === "string") throw new RangeError(`Cannot play ${move}: ${mover}`);
    const played = engine.applyMove(board, move, mover, options);
    const outcome = withMeasuredFacts(board, played, options);
    const listed = getChances(board, options)?.find((each) => each.move === outcome.move);
    return listed ? { ...outcome, weight: listed.weight } : outcome;
  },

  /** Undefined in a game whose board does not record whose turn it is. */
  getPlayer: (board: ReadonlyBoard, options = PACK.options): Player | undefined =>
    engine.getPlayer?.(board, options),

  isValidMove: (board: ReadonlyBoard, move: Move, player: Player, options = PACK.options) =>
    engine.getMoverOrReason(board, move, player, options) === player,

  getScore: (board: ReadonlyBoard, options = PACK.options): number[] =>
    engine.getScore(board, options),

  getPieces: (board: ReadonlyBoard, options = PACK.options): Piece[] =>
    engine.getPieces(board, options),

  getForbiddenMoves: (board: ReadonlyBoard, player: Player, options = PACK.options) =>
    (mayMove(board, player, options) && engine.getForbiddenMoves?.(board, player, options)) || [],

  ...(PACK.hasSecrets && { getView }),

  getBan: (board: ReadonlyBoard, move: Move, player: Player, options = PACK.options) =>
    (engine.getBan?.(board, move, engine.getPlayer?.(board, options) ?? player, options) ??
      null) as BanAtCell | null,

  showDraft: (board: ReadonlyBoard, draft: unknown, player: Player, options = PACK.options) =>
    engine.showDraft?.(board, draft, player, options) ?? null,

  advanceDraft: (
    board: ReadonlyBoard,
    draft: unknown,
    input: DraftInput,
    player: Player,
    options = PACK.options,
  ): unknown => engine.advanceDraft?.(board, draft, input, player, options) ?? null,
};
