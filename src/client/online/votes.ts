// A vote is a player's signed part in one numbered move. An honest browser gives one vote for each
// number, and so no move can be taken back once its votes are in.
import * as v from "valibot";
import { isSignedBy, sign } from "./crypto";

export const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
export const wholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** A key, a hash, a signature or a random id. */
export const token = text(100);
export const LONGEST_MOVE = 3000;
/** In a game with secrets, a move travels sealed by the dealer. */
export const move = v.union([text(LONGEST_MOVE), v.pipe(v.number(), v.safeInteger())]);

const signed = { number: wholeNumber, player: wholeNumber, signature: token };

export const VOTES = [
  /** `spent` is the time on the mover's clock, in milliseconds. */
  v.object({ type: v.literal("TURN_TAKEN"), move, spent: wholeNumber, ...signed }),
  /** With secrets: the player witnesses the move. Number 0 has no move, and agrees to the deal. */
  v.object({ type: v.literal("TURN_WITNESSED"), move, ...signed }),
  /** Without secrets: the player's part of a roll, and the hash of their part of the next roll. */
  v.object({ type: v.literal("DICE_SHARE"), share: token, next: token, ...signed }),
  v.object({ type: v.literal("OUT_OF_TIME"), ...signed }),
] as const;

export type Vote = v.InferOutput<(typeof VOTES)[number]>;

type Without<Union, Key extends string> = Union extends unknown ? Omit<Union, Key> : never;
/** What a vote says. */
export type Ballot = Without<Vote, keyof typeof signed>;

/** `context` names the game, so that the vote is worthless in any other game. */
export async function signVote(
  privateKey: string,
  context: unknown,
  unsigned: Without<Vote, "signature">,
): Promise<Vote> {
  return { ...unsigned, signature: await sign(privateKey, ["vote", context, unsigned]) };
}

/** `keys` are the public keys of the players, beginning with player 1. */
export const isGenuine = (keys: string[], context: unknown, { signature, ...unsigned }: Vote) =>
  isSignedBy(keys[unsigned.player - 1] ?? "", ["vote", context, unsigned], signature);
