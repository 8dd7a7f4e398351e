// A game of which every player keeps a copy. The copies agree if they get the same numbered moves.
import { PACK } from "../pack/data";
import type { Board, Move, MoveOutcome } from "../pack/types";
import { findStart, getMoveOutcome, getScore } from "./moves";
import { getSeenMove } from "./secrets";
import type { Player } from "./types";

export interface PlayedMove {
  /** Who made the move, or in whose turn chance made it. */
  player: Player;
  /** The move as an onlooker sees it, so that the history holds no secret. */
  move: Move;
  /** How much the move added to the player's score. */
  points: number;
  byChance?: true;
}

/** Plain JSON data. */
export interface SharedGame {
  /** The name of each player, beginning with player 1. */
  players: string[];
  /** The player to move. Absent once the game is over. */
  turn?: Player;
  history: PlayedMove[];
  board: Board;
  score: number[];
  /** 0 for a draw. Absent while the game goes on. */
  winner?: Player;
}

/** Throws a RangeError if the game is not for that many players. */
export function startGame(players: string[]): SharedGame {
  const board = findStart(players.length);
  if (board === undefined)
    throw new RangeError(`The number of players cannot be ${players.length}`);
  const turn = PACK.start.player;
  return { players: [...players], turn, history: [], board, score: getScore(board) };
}

/** Throws a RangeError unless the player to move can make the move. */
export function outcomeIn(
  { board, turn }: { board: Board; turn?: Player | undefined },
  move: Move,
): MoveOutcome {
  if (turn === undefined) throw new RangeError(`Cannot play ${move}: the game is over`);
  const outcome = getMoveOutcome(board, move, turn);
  if (outcome.mover !== turn)
    throw new RangeError(`Cannot play ${move}: player ${turn} is to move`);
  return outcome;
}

export function withOutcome(game: SharedGame, outcome: MoveOutcome): SharedGame {
  const { mover: player, board, score, nextPlayer, winner, byChance } = outcome;
  const points = (score[player - 1] ?? 0) - (game.score[player - 1] ?? 0);
  const played = { player, move: getSeenMove(outcome), points, ...(byChance && { byChance }) };
  return {
    ...{ players: game.players, history: [...game.history, played], board, score },
    ...(nextPlayer !== undefined && { turn: nextPlayer }),
    ...(winner !== undefined && { winner }),
  };
}

/**
 * Returns the game after a move. Moves count from 1, and chance's moves count too. For a number that
 * has been played already, it returns `game` itself, so a message that comes twice does no harm.
 * Throws a RangeError if the move is illegal, or if an earlier move is still missing.
 */
export function playMove(game: SharedGame, moveNumber: number, move: Move): SharedGame {
  const next = game.history.length + 1;
  if (Number.isInteger(moveNumber) && moveNumber >= 1 && moveNumber < next) return game;
  if (moveNumber !== next)
    throw new RangeError(`Cannot play move ${moveNumber}: the next move is number ${next}`);
  return withOutcome(game, outcomeIn(game, move));
}
