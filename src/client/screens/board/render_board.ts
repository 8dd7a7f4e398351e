import type { ReactNode } from "react";
import type { Board, CellButton, Diagram, Move, Player } from "../../index";

export interface CustomBoardProps {
  /** The position, without the secrets that the viewer may not see. */
  board: Board;
  /** The player at the bottom. */
  viewer: Player;
  /** The pieces and marks to draw. During an animation, it changes with each frame. */
  diagram: Diagram;
  /** The moves that may be played now. Empty on a read-only board, and where moves are drafted. */
  moves: Move[];
  /** Plays a legal move. It does nothing while no move is due. */
  onMove(move: Move): void;
  /** Each cell's label, marks, hint and state. Empty in the pictures of a rule. */
  cells: CellButton[];
  /** Taps a cell as on the built-in board, which then picks a piece up or plays a move. */
  onTap(id: string): void;
  /** The built-in board, to wrap or to fall back on. */
  defaultBoard: ReactNode;
}

export type RenderBoard = (props: CustomBoardProps) => ReactNode;
