// Reads the result of a game from `ctx.gameover`.
import type { PlayerID } from "boardgame.io";
import { Unsupported } from "./limits";

/** The winners' ids in the usual shapes of `ctx.gameover`, null for a draw, or else undefined. */
export function usualWinner(gameover: unknown): unknown {
  if (typeof gameover !== "object") return typeof gameover === "string" ? gameover : undefined;
  const { winner, winners, draw } = (gameover ?? {}) as Record<string, unknown>;
  return winner ?? winners ?? (draw ? null : undefined);
}

/** Our number for the winner, a list for several, 0 for a draw, or nothing if `ids` are no seats. */
export function winnerOf(ids: unknown, seats: PlayerID[]): number | number[] | undefined {
  if (ids === null) return 0;
  const players = [...new Set([ids].flat().map((id) => seats.indexOf(`${id}`) + 1))];
  if (players.includes(0)) return undefined;
  return players.length <= 1 ? (players[0] ?? 0) : players;
}

export function refuseResult(gameover: unknown): never {
  throw new Unsupported(
    `the game ended with ${JSON.stringify(gameover)}, and no winner can be read from that`,
    'add the option `getWinner: ({ G, ctx }) => …`, which returns an id such as "0", a list of ids, or null for a draw',
  );
}
