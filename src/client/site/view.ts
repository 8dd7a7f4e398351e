import type { Board, Move, MoveOutcome } from "tutorial";
import type { Visit } from "./page";

/** A board, perhaps with one move marked on it. */
export interface Sight {
  /** Before any marked move. */
  board: Board;
  outcome?: MoveOutcome;
  /** Show what the outcome leaves, rather than where it starts. */
  isDone?: boolean;
  forbidden?: Move;
}

export interface Offer {
  moves: Move[];
  hints?: Partial<Record<Move, string>>;
  onMove(move: Move): void;
}

/** A board to play on. */
export interface LiveBoard {
  readonly element: HTMLElement;
  /** Stops any animation. Without an offer nothing can be played. */
  show(board: Board, last?: MoveOutcome, offer?: Offer): void;
  animate(before: Board, outcome: MoveOutcome): Promise<void>;
  focus(): void;
}

/** How one game looks: the default export of its `site/view.ts`. */
export interface View {
  /** For the home page. */
  showpiece: Sight;
  stillBoard(visit: Visit, sight: Sight, caption: string): HTMLElement;
  liveBoard(visit: Visit, nameOf: (player: number) => string): LiveBoard;
  /** As players know the move. */
  nameMove(outcome: MoveOutcome, visit: Visit): string;
  /** What stands beside a player's name, such as their score. */
  badge(board: Board, player: number, visit: Visit): string | HTMLElement;
}
