// What the host and a guest say to each other. A guest talks only to the host, who passes votes on.
import * as v from "valibot";
import { isNickname } from "./nickname";
import { text, token, VOTES, wholeNumber } from "./votes";

/** In characters. A longer message is dropped unread. */
const LONGEST_MESSAGE = 8192;

const nickname = v.pipe(text(100), v.check(isNickname));

/** `key` is the player's public key. `commit` is the hash of their part of the first roll. */
const seat = v.object({ nickname, key: token, commit: token });
export type Seat = v.InferOutput<typeof seat>;

/** Who sits where, signed by the host. Once seated, guests call the host at the secret `address`. */
const table = v.object({ seats: v.array(seat), hostKey: token, address: token, signature: token });
export type Table = v.InferOutput<typeof table>;

const member = v.object({ nickname, isReady: v.boolean(), isAway: v.boolean() });
export type Member = v.InferOutput<typeof member>;

/** The number of the next move, and the players whose votes on that move have arrived. */
const position = v.object({
  number: wholeNumber,
  voters: v.array(wholeNumber),
  isOver: v.boolean(),
});
export type Position = v.InferOutput<typeof position>;

const message = v.variant("type", [
  /** The host's first message. The guest signs the nonce, to prove which player they are. */
  v.object({ type: v.literal("WHO_IS_THERE"), version: token, nonce: token }),
  v.object({ type: v.literal("JOIN"), version: token, seat, signature: token }),
  v.object({ type: v.literal("REFUSED"), reason: v.picklist(["full", "nameTaken", "removed"]) }),
  v.object({ type: v.literal("GAME_STARTED"), table }),
  /** A guest says whether they are ready, and the host lists the members. */
  v.object({
    type: v.literal("HEARTBEAT"),
    isReady: v.optional(v.boolean()),
    members: v.optional(v.array(member)),
    position: v.optional(position),
  }),
  ...VOTES,
]);
export type Message = v.InferOutput<typeof message>;
export type MessageOf<Type> = Extract<Message, { type: Type }>;

/** Returns undefined for anything that is not a message. */
export function parseMessage(data: unknown): Message | undefined {
  if (typeof data !== "string" || data.length > LONGEST_MESSAGE) return undefined;
  try {
    return v.parse(message, JSON.parse(data));
  } catch {
    return undefined;
  }
}
