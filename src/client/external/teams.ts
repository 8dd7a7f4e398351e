// Who plays with whom. The TypeScript version of src/engine/teams.h.
import type { SeatWords } from "../api/seat_words";
import type { Player } from "../api/types";
import { PACK } from "../pack/data";

/** The members of each team, in ascending order. Undefined in a game without teams. */
export const TEAMS: Player[][] | undefined = PACK.teams;

const membersOf = (player: Player): Player[] =>
  TEAMS?.find((team) => team.includes(player)) ?? [player];

/** The lowest-numbered member of the player's team. This is the `winner` when the team wins. */
export const teamOf = (player: Player): Player => membersOf(player)[0] ?? player;

/** A lone person's partner is called their partner, and a team wins as a team. */
export function withTeamWords(words: SeatWords): SeatWords {
  const { people, say } = words;
  const isOwnTeam = (player: Player) =>
    people.length === 1 && people.some((person) => teamOf(person) === teamOf(player));
  const isPartner = (player: Player) => isOwnTeam(player) && !people.includes(player);
  /** Several partners are told apart by their numbers. */
  const nameOf = (player: Player) =>
    isPartner(player)
      ? say(membersOf(player).length > 2 ? "PlayerName" : "PicturePartner", { player })
      : words.nameOf(player);
  return {
    ...words,
    nameOf,
    turnOf: (player) =>
      isPartner(player) ? say("PartnersTurn", { player }) : words.turnOf(player),
    winOf(player) {
      const team = membersOf(player);
      if (team.length === 1) return words.winOf(player);
      return say(isOwnTeam(player) ? "TeamYouWin" : "TeamWins", {
        name: team.map(nameOf).join(", "),
      });
    },
    speakerOf(player) {
      const helpsAll = people.length > 0 && people.every((each) => teamOf(each) === teamOf(player));
      return helpsAll && !people.includes(player) ? "partner" : words.speakerOf(player);
    },
  };
}

/** Adds the members of the winning team to the event that ends a game with teams. */
export function withWinners<Event extends { winner: Player }>(event: Event): Event {
  return TEAMS ? { ...event, winners: event.winner ? membersOf(event.winner) : [] } : event;
}
