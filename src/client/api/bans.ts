// Moves that look playable and that a rule forbids. A ban is the name of that rule.
import { PACK } from "../pack/data";
import { engine } from "../pack/engine";
import type { Board, Move } from "../pack/types";
import type { Ban } from "./outcome";
import { possibleMovers } from "./players";
import type { Player } from "./types";

/** The key of the text that explains a ban. */
export const banKey = (ban: string): string =>
  `Forbidden${ban.charAt(0).toUpperCase()}${ban.slice(1)}`;

export const moversOn = (board: Readonly<Board>, player?: Player) =>
  possibleMovers(engine.getPlayer?.(board, PACK.options) ?? player);

export const listBans = (board: Readonly<Board>, movers: Player[]) =>
  movers
    .map((mover) => engine.getForbiddenMoves?.(board, mover, PACK.options) ?? [])
    .reduce((all, bans) => all.concat(bans), []);

export function findBan(board: Readonly<Board>, move: Move, player?: Player): Ban | undefined {
  const [mover = 1, ...others] = moversOn(board, player);
  return (
    engine.getBan?.(board, move, mover, PACK.options) ??
    listBans(board, others).find((each) => `${each.move}` === `${move}`)
  );
}
