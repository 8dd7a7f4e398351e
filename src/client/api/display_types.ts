// A board to play on, as plain data: a picture, a button over each cell, and a tray of choices.

import type { Move } from "../pack/types";
import type { Turn } from "./drafts";
import type { Diagram, SceneCell } from "./scene_types";
import type { LegendEntry, Picture } from "./scene_words";
import type { Tap } from "./tap_types";
import type { Player } from "./types";

/** What a board shows, and the moves that the player may make on it. */
export interface BoardOffer {
  diagram: Diagram;
  viewer: Player;
  /** Who may make the `taps`, if not the viewer. */
  player?: Player | undefined;
  /** Empty while nothing can be played. */
  taps: Tap[];
  /** Chance moves next, when the player presses a button. */
  offersChance?: boolean | undefined;
  hints?: Partial<Record<Move, string>> | undefined;
  /** Set while the player may move. It enables drafts and typed moves, in games that have them. */
  turn?: Turn | undefined;
  /** Each button of a draft shows the hint for the button's move. */
  hintsDrafts?: boolean | undefined;
}

/** A button of a draft. Pass its `id` to `selectInput`. */
export interface DraftChoice {
  id: string;
  label: string;
  hint: string;
  isChief: boolean;
  isDisabled: boolean;
  isApart: boolean;
}

export interface CellButton extends Pick<SceneCell, "id" | "marks"> {
  /** In percent of the picture's width and height. */
  box: { left: number; top: number; width: number; height: number };
  /** The corner radius, as a fraction of the button's width and of its height. */
  round: [number, number];
  label: string;
  hint: string;
  /** The numbers of the cell's hints in `hintKey`, from 1. They fit where the words would not. */
  signs: number[];
  isPlayable: boolean;
  /** A rule forbids every move of this cell, so a tap only says why. */
  isForbidden: boolean;
  isTabStop: boolean;
  /** Undefined unless a tap on this cell starts a move of two taps. */
  isPicked: boolean | undefined;
}

export interface Choice {
  tap: Tap;
  label: string;
  hint: string;
  /** The piece that the move puts down. Without a picture, show the label. */
  picture: Picture | undefined;
}

export interface BoardDisplay {
  /** What `picture` draws: the offer's diagram, with the selection or the draft on it. */
  diagram: Diagram;
  picture: Picture;
  /** For screen readers, where the board is shown as its text. */
  text: string;
  cells: CellButton[];
  choices: Choice[];
  /** Shown instead of `choices` during a draft. */
  draftChoices: DraftChoice[];
  /** The labels of the text field for an unlisted move, and of the field's button. */
  typing: { label: string; button: string } | undefined;
  /** Only a choice can finish the move, so the first choice should take the focus. */
  isChoiceDue: boolean;
  /** The label of the button that triggers chance's move; empty if there is no such button. */
  chanceLabel: string;
  /** Each different hint of this turn. */
  hintKey: string[];
  prompt: string;
  /** The prompt says why the move that is shown is not allowed. */
  isForbidden: boolean;
  legend: LegendEntry[];
}
