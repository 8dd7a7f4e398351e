// Moves and positions as players write them.
import type { Drop, Options, Placement, Shape } from "./rules";
import { drop, opponentOf, takeTurn } from "./rules";
import type { Cell } from "./tiles";
import { Layout } from "./tiles";

export const MOST_MOVES = 1000;

/** `@` is left of the layout, then come `A` to `Z`, `AA` and so on. */
export function columnName(x: number): string {
  if (x < 0) return "@";
  return (x < 26 ? "" : columnName(Math.floor(x / 26) - 1)) + String.fromCharCode(65 + (x % 26));
}

export const cellName = ({ x, y }: Cell) => `${columnName(x)}${y + 1}`;
export const moveName = (placement: Placement) => cellName(placement) + placement.shape;

export function parsePlacement(text: string): Placement | undefined {
  const [, column, row, shape] = /^\s*(@|[a-z]{1,4})(0|[1-9]\d{0,3})([+/\\])\s*$/i.exec(text) ?? [];
  if (!column) return undefined;
  const x = column
    .toUpperCase()
    .split("")
    .reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  return { x: x - 1, y: Number(row) - 1, shape: shape as Shape };
}

/** Why the move is illegal, if it is. */
export const faultOf = ({ fault, cave }: Drop) => (cave ? `${fault} at ${cellName(cave)}` : fault);

/** The moves, or why not: any numbers must count the moves, or their pairs. */
function splitMoves(text: string): string[] | string {
  const moves: string[] = [];
  let [countsMoves, countsPairs, awaitsMove] = [true, true, false];
  for (const word of text.split(/[ \t\r\n,\u00A0]+/)) {
    const [, number, move = word] = /^(\d+)(?:[.)]|$)(.*)$/.exec(word) ?? [];
    if (number) {
      countsMoves = countsMoves && Number(number) === moves.length + 1;
      countsPairs = countsPairs && 2 * (Number(number) - 1) === moves.length;
      if (awaitsMove || !(countsMoves || countsPairs))
        return `move ${moves.length + 1} is numbered ${number}`;
      awaitsMove = true;
    }
    if (move) {
      moves.push(move);
      awaitsMove = false;
    }
  }
  return awaitsMove ? `move ${moves.length + 1} is missing after its number` : moves;
}

export interface Position {
  layout: Layout;
  moves: string[];
  /** Whose turn it is, or would be. */
  mover: number;
  winner: number | undefined;
}

function replayAfresh(options: Options, board: string): Position | string {
  const words = board.trim().toLowerCase() === "start" ? [] : splitMoves(board);
  if (typeof words === "string") return words;
  if (words.length > MOST_MOVES) return `a position has at most ${MOST_MOVES} moves`;
  const position: Position = { layout: new Layout([]), moves: [], mover: 1, winner: undefined };
  for (const word of words) {
    const at = `at move ${position.moves.length + 1}`;
    const placement = parsePlacement(word);
    if (!placement) return `${at}, ${word} is not a move`;
    if (position.winner !== undefined) return `${at}, the game is over`;
    const dropped = drop(options, position.layout, placement);
    if (dropped.fault) return `${at}, ${word} cannot be played: ${faultOf(dropped)}`;
    const { layout, winner } = takeTurn(options, position.layout, position.mover, dropped.tiles);
    Object.assign(position, { layout, winner, mover: opponentOf(position.mover) });
    position.moves.push(moveName(placement));
  }
  return position;
}

/** Hints ask about one board a hundred times over. */
let latest: { key: string; position: Position | string } | undefined;

/** The position, which must not be changed, or why the board cannot be read. */
export function replay(options: Options, board: string): Position | string {
  const key = `${options.variant} ${board}`;
  if (latest?.key !== key) latest = { key, position: replayAfresh(options, board) };
  return latest.position;
}

/** Throws a RangeError if the board cannot be read. */
export function positionOf(options: Options, board: string): Position {
  const position = replay(options, board);
  if (typeof position === "string") throw new RangeError(`Cannot read the board: ${position}`);
  return position;
}
