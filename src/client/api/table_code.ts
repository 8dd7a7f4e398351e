import type { Board, Move, MoveOutcome } from "../pack/types";
import type { BoardDisplay, BoardOffer } from "./display_types";
import type { AnyStep, Piece } from "./outcome";
import type { Diagram, Frame, Scene } from "./scene_types";
import type { Voice } from "./scene_words";
import type { Selection, Tap } from "./tap_types";
import type { Player } from "./types";

export type Display = (offer: BoardOffer, selection: Selection, voice: Voice) => BoardDisplay;

export interface TapTurn {
  /** The board with all its secrets. */
  board: Readonly<Board>;
  player: Player | undefined;
  /** The outcome of a legal move on the player's view. */
  foresee(move: Move): MoveOutcome;
}

/** What only a team's own engine has: zones, stacks, moves of several taps, and boards as text. */
export interface TableCode {
  tableScene(diagram: Diagram, viewer: Player): Scene;
  /** The taps of a turn, each with a `follow`, if two taps are not enough for every move. */
  withRoutes(taps: Tap[], turn: TapTurn): Tap[];
  /** `selectCell`, for taps that have a `follow`. */
  tapOn(taps: Tap[], selection: Selection, id: string): Selection;
  /** `displayBoard`, for taps that have a `follow`. `display` shows any other taps. */
  displayRoutes(
    offer: BoardOffer,
    selection: Selection,
    voice: Voice,
    display: Display,
  ): BoardDisplay;
  /** The frames of one of a move's steps. Undefined unless the step touches a zone or a stack. */
  framesOfStep(
    step: AnyStep,
    standing: Piece[],
    after: Piece[],
    steps: AnyStep[],
  ): Frame[] | undefined;
}
