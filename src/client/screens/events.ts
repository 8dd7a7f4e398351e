import type { Move, Player } from "../index";

export type GameMode = "practice" | "two-players" | "table";

/** Something that a learner did. It is plain JSON data. */
export interface TutorialEvent {
  type: "start" | "move" | "pass" | "fail" | "hint" | "solution" | "finish";
  /** The id of the rule, exercise or puzzle. Absent in a game. */
  lesson?: string;
  /** Set in a game. Only the site has `friend`. */
  game?: GameMode | "friend";
  /** With `move`, `pass` and `fail`. */
  move?: Move;
  /** With `move`: who made the move. */
  player?: Player;
  /** With `hint`: how many steps of the hint have been shown. */
  step?: number;
  /** With a game's `finish`: 0 for a draw. If a team wins, its lowest-numbered member. */
  winner?: Player;
  /** With the `finish` of a game with teams: every member of the winning team. */
  winners?: Player[];
  /** In a game: the players who are bots. */
  bots?: Player[];
}

export type OnEvent = ((event: TutorialEvent) => void) | undefined;
