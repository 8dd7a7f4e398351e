// What a browser may ask of the dealer, and what the dealer answers.
import * as v from "valibot";
import type { MoveOutcome } from "../../pack/types";
import { move, token, VOTES, wholeNumber } from "../votes";

const MOST_PLAYERS = 16;

const votes = v.pipe(v.array(v.variant("type", VOTES)), v.maxLength(MOST_PLAYERS));
/** The whole game, as the dealer last sealed it for this player. */
const sealed = v.string();
/** A move that the dealer has found legal, and has sealed. */
const offer = v.string();

export const REQUEST = v.variant("type", [
  /** Starts a game. `proof` is the signature of `player`, who is the one asking. */
  v.object({
    type: v.literal("deal"),
    keys: v.pipe(v.array(token), v.maxLength(MOST_PLAYERS)),
    player: wholeNumber,
    proof: token,
    votes,
  }),
  /** The player to move asks for a move to be sealed. The answer tells nothing of what follows. */
  v.object({ type: v.literal("offer"), sealed, move }),
  /** Another player asks whether an offer is a legal next move. */
  v.object({ type: v.literal("check"), sealed, offer }),
  /** Plays an offer that every player has voted for, and then chance's moves. */
  v.object({ type: v.literal("play"), sealed, offer, votes }),
]);

export type DealerRequest = v.InferOutput<typeof REQUEST>;
export type RequestOf<Type> = Extract<DealerRequest, { type: Type }>;

export interface Dealt {
  sealed: string;
  /** The moves that were played, as the player who asked may see them. */
  outcomes: MoveOutcome[];
}

export interface Answers {
  deal: Dealt;
  offer: { offer: string };
  check: object;
  play: Dealt;
}
