// Converts between a board's JSON and the `State` that the rules use, and validates boards.
import type { Phase, State } from "./rules";
import { bagSize, isEmptyBoard, rackOf, tilesDue, unseenOn } from "./rules";
import type { TileSet } from "./tiles";
import {
  BLANK,
  EMPTY,
  HIDDEN,
  isLetter,
  RACK_SIZE,
  SIDE,
  sorted,
  squareName,
  squareOf,
} from "./tiles";

export interface Board {
  /** A dot is an empty square, and a lowercase letter is a blank played as that letter. */
  rows: string[];
  /** `?` is a blank, and `*` a tile that the viewer may not see. */
  racks: string[];
  scores: number[];
  player: number;
  /** Absent in an ordinary turn. */
  phase?: Phase;
  /** The squares of the play that may be challenged, such as `H8`. */
  laid?: string[];
  /** The number of consecutive turns with no score. */
  scoreless?: number;
  /** The tiles given up in a swap. They return to the bag after the player has drawn. */
  swapped?: string;
  /** 1 if the player after the drawing player has lost their turn. */
  skips?: number;
}

export type Given = Readonly<Board>;

export function stateOf(set: TileSet, board: Given): State {
  const { player = 1, laid = [], scoreless = 0, swapped = "", skips = 0 } = board;
  const squares = board.rows?.join("") ?? EMPTY.repeat(SIDE * SIDE);
  const racks = board.racks.map((rack) => sorted(set, rack));
  const isDeal = racks[player - 1] === "" && isEmptyBoard(squares);
  return {
    squares,
    racks,
    scores: board.scores ?? racks.map(() => 0),
    player: player - 1,
    phase: board.phase ?? (laid.length > 0 ? "challenge" : isDeal ? "deal" : "turn"),
    laid: laid.map((name) => squareOf(name) ?? -1).sort((a, b) => a - b),
    scoreless,
    swapped: sorted(set, swapped),
    skips,
  };
}

export function boardOf(state: State): Board {
  const { squares, racks, scores, player, phase, laid, scoreless, swapped, skips } = state;
  return {
    rows: Array.from({ length: SIDE }, (_, row) => squares.slice(row * SIDE, (row + 1) * SIDE)),
    racks: [...racks],
    scores: [...scores],
    player: player + 1,
    ...((phase !== "turn" || rackOf(state) === "") && { phase }),
    ...(laid.length > 0 && { laid: laid.map(squareName) }),
    ...(scoreless > 0 && { scoreless }),
    ...(swapped !== "" && { swapped }),
    ...(skips > 0 && { skips }),
  };
}

/** Returns why the board cannot occur in a game, or undefined if the board is valid. */
export function whyUnreachable(set: TileSet, board: Given): string | undefined {
  const { rows, racks, scores } = board;
  if (![2, 3, 4].includes(racks?.length)) return "a board has racks for two to four players";
  if (scores && scores.length !== racks.length) return "a board has a score for each rack";
  if (rows && (rows.length !== SIDE || rows.some((row) => row.length !== SIDE)))
    return `a board has ${SIDE} rows of ${SIDE} squares`;
  if (racks.some((rack) => rack.length > RACK_SIZE)) return `a rack holds ${RACK_SIZE} tiles`;
  const state = stateOf(set, board);
  const held = [...racks.join("")].filter((tile) => tile !== BLANK && tile !== HIDDEN);
  const strange = [...state.squares.replace(/\.+/g, ""), ...held].find(
    (tile) => !isLetter(set, tile),
  );
  if (strange) return `there is no tile ${strange}`;
  if (racks[state.player] === undefined) return `there is no player ${board.player}`;
  const [excess] = Object.entries(unseenOn(set, state)).find(([, count]) => count < 0) ?? [];
  if (excess || bagSize(state) < 0) return `the game has too few of ${excess ?? "its tiles"}`;
  if (state.laid.some((square) => (state.squares[square] ?? EMPTY) === EMPTY))
    return "each square of `laid` must have a tile";
  if ((state.phase === "challenge") !== state.laid.length > 0)
    return "the `phase` is `challenge` exactly when the board has `laid`";
  return isDrawDue(state) && tilesDue(state) === 0 ? "there is nothing to draw" : undefined;
}

export const isDrawDue = ({ phase }: State): boolean => phase === "deal" || phase === "draw";
