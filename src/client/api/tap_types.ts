import type { Move } from "../pack/types";
import type { Diagram } from "./scene_types";

/** A move, and where to tap to play it. If several moves share a cell, the player then chooses. */
export interface Tap {
  move: Move;
  /**
   * The ids of the scene's cells on which a tap starts this move. The Tab key reaches only the
   * first cell. If there are no cells, the move needs a button.
   */
  cells: string[];
  /** The cell to tap next, for a move that goes from one cell to another. */
  target?: string;
  /** The first tap previews the move, and a second tap plays it. */
  confirms?: boolean;
  /** For a move that a rule forbids, the text that says why. */
  forbiddenKey?: string;
  /** For a move of several taps: where to tap next, or undefined if `tapped` does not begin it. */
  follow?(tapped: string[]): Progress | undefined;
  /** For a choice that plays no move, such as "Take back": the selection after the choice. */
  leadsTo?: Selection;
  /** The board with a preview of the move. */
  preview(): Diagram;
}

/** How far some taps have taken a move. */
export interface Progress {
  next: string[];
  /** The move needs no further tap. */
  isWhole: boolean;
  /** The last tap picked a piece up, and the next tap puts it down. */
  isCarrying: boolean;
  /** The next tap picks a piece up. */
  isBetweenPieces: boolean;
  /** The move has a piece that the player has not touched yet. */
  hasPiecesLeft: boolean;
  /** The board with the move made so far. */
  preview(): Diagram;
}

/** What the player has tapped so far in this turn. It starts as `{}`. */
export interface Selection {
  /** The cell that was tapped first. */
  picked?: string | undefined;
  /** A cell that has several moves, among which the player is choosing. */
  choosing?: string;
  /** The taps so far, in a turn whose moves take several. */
  tapped?: string[] | undefined;
  /** Among many buttons: the moves of each group that the player has chosen. */
  among?: Move[][];
  /** The move to preview. A forbidden move is shown with its reason. */
  tried?: Move | undefined;
  /** The half-made move, in a game whose engine has `advanceDraft`. */
  draft?: unknown;
  /** The key of the text that says why a typed move cannot be played. */
  refusalKey?: string;
  /** The move to play, once the selection is complete. */
  move?: Move;
}
