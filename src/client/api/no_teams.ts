// Stands in for external/teams.ts in a built-in game. A bundler removes the calls of these functions.
import type { SeatWords } from "./seat_words";
import type { Player } from "./types";

export const TEAMS: Player[][] | undefined = undefined;

export function teamOf(player: Player): Player {
  return player;
}

export function withTeamWords(words: SeatWords): SeatWords {
  return words;
}

export function withWinners<Event extends { winner: Player }>(event: Event): Event {
  return event;
}
