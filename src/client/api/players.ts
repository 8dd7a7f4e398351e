import { PACK } from "../pack/data";

/** Empty for a built-in engine, whose number of players may depend on the board. */
export const PLAYERS: number[] = Array.from({ length: PACK.players ?? 0 }, (_, i) => i + 1);

/** The mover, or every player if the mover is unknown. */
export const possibleMovers = (mover: number | undefined): number[] =>
  mover === undefined ? PLAYERS : [mover];
