import type { Arguments } from "./translator";
import type { Player } from "./types";

/** Whose sentences explain a move. `explainMove` says what each means. */
export type Speaker = "you" | "bot" | "partner" | "player" | "named";

/** How the screen of a game speaks of each player. */
export interface SeatWords {
  /** The players who are not bots. */
  people: Player[];
  say(key: string, args?: Arguments): string;
  nameOf(player: Player): string;
  /** Says that the player is to move. */
  turnOf(player: Player): string;
  /** Says that the player has won. */
  winOf(player: Player): string;
  speakerOf(player: Player): Speaker;
}
