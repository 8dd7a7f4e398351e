import type { Board, Move, MoveOutcome } from "./engine";
import { PACK } from "./pack_data";
import { twin } from "./twin";

/**
 * Each outcome that a move could have if a file of the pack were different, in a fixed order. A
 * challenge has two, since a word list decides it, and most moves have none. A saved game that
 * notes which one was played can be replayed after the file has changed.
 */
export function getRulings(board: Readonly<Board>, move: Move): MoveOutcome[] {
  return twin.rulings?.(PACK.options, board, move) ?? [];
}
