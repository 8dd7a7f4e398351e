import { awaitsChance } from "../api/chance";
import { factsOf } from "../api/tasks";
import { PACK } from "../pack/data";
import type { MoveOutcome } from "../pack/types";
import type { Ledger } from "./ledger";
import type { Room } from "./room";

/** Where a player stands. docs/online.md describes each mode. */
export type Mode =
  "landed" | "nickname" | "connected" | "ready" | "drawing" | "playing" | "myturn" | "penalty";

/** How a challenge of the move before has ended, in a game in which a move can be a bluff. */
export function challengeOf(outcome: MoveOutcome | undefined): "success" | "failure" | undefined {
  const challenge = PACK.bluff && outcome && factsOf(outcome).challenge;
  return challenge === "success" || challenge === "failure" ? challenge : undefined;
}

/** Whether the player has lost a challenge, and has not moved since. */
function hasPenalty({ outcomes, player }: Ledger): boolean {
  const moves = outcomes.filter(({ byChance }) => !byChance);
  const own = moves.map(({ mover }) => mover).lastIndexOf(player);
  return (
    own >= 0 && (challengeOf(moves[own]) === "failure" || challengeOf(moves[own + 1]) === "success")
  );
}

export function modeInGame(ledger: Ledger): Mode {
  const { game, number } = ledger;
  if (ledger.isOver) return "playing";
  const isOpening = game.history.every(({ byChance }) => byChance);
  if (number === 0 || (isOpening && !PACK.look.roll && awaitsChance(game.board))) return "drawing";
  if (ledger.awaitsChoice) return "myturn";
  return game.turn !== ledger.player && hasPenalty(ledger) ? "penalty" : "playing";
}

export function modeOf(room: Room | undefined): Mode {
  if (!room || room.ending) return "landed";
  if (room.ledger) return modeInGame(room.ledger);
  if (room.record.isReady) return "ready";
  return room.network.members.filter(({ isAway }) => !isAway).length > 1 ? "connected" : "nickname";
}
