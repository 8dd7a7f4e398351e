// Completes an external engine's answers. The TypeScript version of `EngineProxy`, in
// src/engine/external/proxy.h.
import type { EngineAnswer, EnginePiece } from "../api/engine_interface";
import type { Ban, CellId, CompleteEngine, Piece } from "../api/outcome";
import { isPass } from "../api/outcome";
import { isOnBoard } from "../api/places";
import { PLAYERS, possibleMovers } from "../api/players";
import type { PackEngine } from "../api/types";
import { PACK } from "../pack/data";
import { cellOf, pieceNamedBy, placedPiece, placedStep } from "../table/answers";
import { journeysBetween } from "../table/journeys";
import { boardLines } from "./board_text";
import type { ExternalEngine } from "./plain";
import { withoutNulls, withPlainData } from "./plain";
import { stepsBetween } from "./steps";
import { teamOf } from "./teams";

type Move = string | number;
type Played = { move: Move; mover: number };

/** A move that is written as an integer becomes a number, as in everything that mangala generates. */
const normalise = (move: Move): Move => (`${Number(move) | 0}` === move ? Number(move) : move);

function completeBan(answer: Ban): Ban {
  const { ban, cell = 0, pieces = [], from, piece } = withoutNulls(answer);
  return {
    ...{ ban, cell: cellOf(cell), pieces: pieces.map(placedPiece) },
    ...(from !== undefined && { from: cellOf(from) }),
    ...(PACK.layout.zones && piece ? { piece } : pieceNamedBy(from ?? cell)),
  };
}

/** A pass moves nothing by hand, whatever else it changes, such as the dice. */
function stepsOf(before: Piece[], after: Piece[], { move, mover }: Played, path?: CellId[]) {
  if (isPass(move)) return [];
  return (
    journeysBetween(before, after, mover) ??
    stepsBetween(before.filter(isOnBoard), after.filter(isOnBoard), path as number[])
  );
}

function complete(engine: ExternalEngine): CompleteEngine<unknown, Move, unknown, unknown> {
  const getPlayer = (board: unknown, options: unknown) =>
    engine.getPlayer?.(board, options) ?? undefined;

  const listChances = (board: unknown, options: unknown) =>
    (PACK.hasChance && engine.getChances?.(board, options)) || undefined;

  /** The first player who can make the move, and the move as the engine writes it. */
  function findTurn(board: unknown, typed: Move, player: number | undefined, options: unknown) {
    const movers = possibleMovers(getPlayer(board, options) ?? player);
    const outcomes = listChances(board, options)?.map(({ move }) => move);
    for (const mover of movers) {
      const moves = outcomes ?? engine.getValidMoves(board, mover, options);
      const move = moves.find((each) => `${each}` === `${typed}`);
      if (move !== undefined) return { mover, move };
    }
    if (outcomes?.length) return undefined;
    const move = normalise(typed);
    const mover = movers.find((each) => engine.isValidMove?.(board, move, each, options) === true);
    return mover === undefined ? undefined : { mover, move };
  }

  const getPieces = (board: unknown, options: unknown): Piece[] =>
    PACK.layout.isText
      ? []
      : (engine.getPieces?.(board, options) ?? []).map(withoutNulls).map(placedPiece);

  const getScore = (board: unknown, options: unknown, winner?: number): number[] =>
    engine.getScore?.(board, options) ?? PLAYERS.map((player) => Number(teamOf(player) === winner));

  const guessSteps = (
    before: unknown,
    after: unknown,
    played: Played,
    options: unknown,
    path?: CellId[],
  ) =>
    PACK.layout.cells.length > 0 || PACK.layout.zones
      ? stepsOf(getPieces(before, options), getPieces(after, options), played, path)
      : [];

  function outcomeOf(
    answer: EngineAnswer<unknown, CellId>,
    before: unknown,
    { move, mover }: Played,
    options: unknown,
  ) {
    const { board } = answer;
    const path = answer.path?.map(cellOf);
    const named = Array.isArray(answer.winner) ? answer.winner[0] : answer.winner;
    const winner = named === undefined ? undefined : teamOf(named);
    const decided = winner === teamOf(mover) ? "win" : "loss";
    const steps =
      answer.steps?.map(withoutNulls).map(placedStep) ??
      guessSteps(before, board, { move, mover }, options, path);
    const outcome: Record<string, unknown> = {
      ...PACK.factDefaults,
      ...answer,
      ...(winner !== undefined && { winner }),
      move: normalise(move),
      mover,
      endsGame: winner !== undefined,
      result: winner === undefined ? "none" : winner === 0 ? "draw" : decided,
      // A recorded answer already has the score, which may depend on who won.
      ...(!PACK.answers && { score: getScore(board, options, winner) }),
      path: path ?? steps[0]?.cells ?? [],
      steps,
    };
    if (PACK.hasChance) {
      for (const field of ["byChance", "awaitsChance", "weight"]) delete outcome[field];
      if (listChances(before, options)) Object.assign(outcome, { byChance: true });
      if (winner === undefined && listChances(board, options))
        Object.assign(outcome, { awaitsChance: true });
    }
    for (const fact of PACK.facts) if (outcome[fact] === "none") delete outcome[fact];
    return outcome as unknown as typeof answer;
  }

  function getForbiddenMoves(board: unknown, player: number, options: unknown) {
    const bans = listChances(board, options)
      ? []
      : engine.getForbiddenMoves?.(board, player, options);
    return (bans ?? []).map((ban) => ({ move: normalise(ban.move), ...completeBan(ban) }));
  }

  const { sampleChance, showDraft } = engine;
  return {
    ...engine,
    getPlayer,
    getPieces,
    getScore,
    guessSteps,
    boardLines,
    getForbiddenMoves,
    getValidMoves: (board, player, options) =>
      (getPlayer(board, options) ?? player) === player
        ? engine.getValidMoves(board, player, options).map(normalise)
        : [],
    getMoverOrReason: (board, move, player, options) =>
      findTurn(board, move, player, options)?.mover ?? "it is not a legal move",
    applyMove(board, move, mover, options) {
      const turn = findTurn(board, move, mover, options) ?? { mover, move };
      return outcomeOf(engine.applyMove(board, turn.move, mover, options), board, turn, options);
    },
    getChances: (board, options) =>
      listChances(board, options)?.map(({ move, weight }) => ({ move: normalise(move), weight })) ??
      null,
    ...(sampleChance && { sampleChance: (...args) => normalise(sampleChance(...args)) }),
    ...(showDraft && {
      showDraft(...args) {
        const shown = showDraft(...args);
        return shown && { ...shown, pieces: shown.pieces.map(placedPiece) as EnginePiece[] };
      },
    }),
    getBan(board, move, player, options) {
      const ban =
        getForbiddenMoves(board, player, options).find((each) => `${each.move}` === `${move}`) ??
        (PACK.hasManyMoves && engine.getBan?.(board, normalise(move), player, options));
      return ban ? completeBan(ban) : null;
    },
  };
}

/** `like` is the default export of a built-in game's like.ts, which derives facts from the boards. */
export function wrapExternalEngine(
  module: object,
  like = (engine: ExternalEngine) => engine,
): PackEngine {
  // `check` has validated the answers against the pack's types.
  return complete(like(withPlainData(module))) as unknown as PackEngine;
}
