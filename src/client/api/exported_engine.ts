import { chanceMoves, getChances, sampleChance } from "./chance";
import type { Board, Move, MoveOutcome, Options } from "./engine";
import type { DraftInput, EngineBan } from "./engine_interface";
import type { CellId } from "./outcome";
import { PACK } from "./pack_data";
import { getView } from "./secrets";
import { twin } from "./twin";
import type { Player } from "./types";

type Given = Readonly<Board>;

/** The rules as a team's own engine gives them to mangala. The options default to the pack's. */
export const ENGINE = {
  initialBoard: (options: Options = PACK.options): Board => twin.start(options),

  /** Where chance moves, its outcomes, or a few if they are too many to list. */
  getValidMoves(board: Given, player: Player, options: Options = PACK.options): Move[] {
    const outcomes = chanceMoves(board, options);
    if (!outcomes) return twin.legalMoves(options, board, player);
    return (twin.playerOf?.(options, board) ?? player) === player ? outcomes : [];
  },
  getChances: (board: Given, options: Options = PACK.options) => getChances(board, options) ?? null,
  sampleChance,

  /** Throws a RangeError if the move is illegal. */
  applyMove(
    board: Given,
    move: Move,
    player?: Player,
    options: Options = PACK.options,
  ): MoveOutcome {
    const reason = twin.refusal(options, board, move, player);
    if (reason !== undefined) throw new RangeError(`Cannot play ${move}: ${reason}`);
    const outcome = twin.play(options, board, move, player);
    const listed = getChances(board, options)?.find((each) => each.move === outcome.move);
    return listed ? { ...outcome, weight: listed.weight } : outcome;
  },

  /** Undefined in a game whose board does not tell. */
  getPlayer: (board: Given, options: Options = PACK.options): Player | undefined =>
    twin.playerOf?.(options, board),

  isValidMove: (
    board: Given,
    move: Move,
    player: Player,
    options: Options = PACK.options,
  ): boolean =>
    twin.refusal(options, board, move, player) === undefined &&
    twin.play(options, board, move, player).mover === player,

  getScore: (board: Given, options: Options = PACK.options): number[] => twin.score(options, board),

  getPieces: (board: Given, options: Options = PACK.options) => twin.pieces(options, board),

  getForbiddenMoves(board: Given, player: Player, options: Options = PACK.options) {
    const bans: EngineBan<Move, CellId>[] = [];
    if ((twin.playerOf?.(options, board) ?? player) !== player) return bans;
    for (const move of twin.forbiddenMoves?.(options, board, player) ?? []) {
      const { forbidden, ...rest } = twin.preview?.(options, board, move, player) ?? {};
      if (forbidden) bans.push({ move, ...forbidden, ...rest });
    }
    return bans;
  },

  ...(PACK.hasSecrets && { getView }),

  getBan(board: Given, move: Move, player: Player, options: Options = PACK.options) {
    const { forbidden, ...rest } = twin.preview?.(options, board, move, player) ?? {};
    return forbidden ? { ...forbidden, ...rest } : null;
  },

  showDraft: (board: Given, draft: unknown, player: Player, options: Options = PACK.options) =>
    twin.showDraft?.(options, board, draft, player) ?? null,

  advanceDraft: (
    board: Given,
    draft: unknown,
    input: DraftInput,
    player: Player,
    options: Options = PACK.options,
  ): unknown => twin.advanceDraft?.(options, board, draft, input, player) ?? null,
};
