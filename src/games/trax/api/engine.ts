// Trax, by David Smith. Player 1 is white, and player 2 black.
import type { Facts } from "./description";
import { iconOf, normalizedAfter, winningCells } from "./icon";
import { faultOf, MOST_MOVES, moveName, parsePlacement, positionOf, replay } from "./notation";
import type { Outcome, Piece, Preview } from "./outcome";
import type { Options, Path, Placement, Turn } from "./rules";
import {
  candidates,
  countOf,
  drop,
  entering,
  hasWinningMove,
  opponentOf,
  SHAPES,
  takeTurn,
} from "./rules";
import { threatsOn } from "./threats";
import type { Cell, Layout, PlacedTile } from "./tiles";
import { ALL_EDGES, BOTTOM, beyond, EDGES, isSameCell, LEFT, opposite, RIGHT, TOP } from "./tiles";

export type { Options };
/** `start`, or the moves so far with spaces between them. */
export type Board = string;
/** Column, row and shape, such as `B2+`. */
export type Move = string;

export type Step = { kind: "place" | "force"; cells: Cell[] } | Path;

/** Its cells are those of the layout afterwards, from 0 at the top left. */
export interface MoveOutcome extends Outcome<Board, Move, Step> {
  /** The tile played, then those that it forced. */
  dropped: PlacedTile[];
  /** The cells of the winner's lines, or failing those of their loops. */
  winningPath: Cell[];
  icon: string;
  normalized: string;
}

const scoreFor = (winner: number | undefined) => [1, 2].map((player) => Number(player === winner));

export const start = (): Board => "start";

export const playerOf = (options: Options, board: Board) => positionOf(options, board).mover;

export function score(options: Options, board: Board): number[] {
  return scoreFor(positionOf(options, board).winner);
}

export function legalMoves(options: Options, board: Board, player: number): Move[] {
  const position = replay(options, board);
  if (typeof position === "string" || position.winner !== undefined || position.mover !== player)
    return [];
  return candidates(position.layout)
    .filter((placement) => !drop(options, position.layout, placement).fault)
    .map(moveName);
}

/** Why the move cannot be played; undefined if it can. */
export function refusal(options: Options, board: Board, move: Move): string | undefined {
  const position = replay(options, board);
  if (typeof position === "string") return position;
  const placement = parsePlacement(move);
  if (!placement) return "it is not a move";
  if (position.winner !== undefined) return "the game is over";
  if (position.moves.length >= MOST_MOVES) return `a position has at most ${MOST_MOVES} moves`;
  return faultOf(drop(options, position.layout, placement));
}

const piecesOf = (tiles: PlacedTile[]): Piece[] =>
  tiles.map(({ x, y, tile }) => ({ cell: { x, y }, kind: tile }));

/** Row by row. */
export const pieces = (options: Options, board: Board) =>
  piecesOf([...positionOf(options, board).layout.tiles].sort((a, b) => a.y - b.y || a.x - b.x));

export function preview(options: Options, board: Board, move: Move): Preview {
  const { layout, winner } = positionOf(options, board);
  const placement = parsePlacement(move);
  if (!placement || winner !== undefined) return { pieces: [] };
  const { tiles, cave } = drop(options, layout, placement);
  return { pieces: piecesOf(tiles), ...(cave && { forbidden: { ban: "cave", cell: cave } }) };
}

/** The moves whose tile fits, and that would make a cave. */
export function forbiddenMoves(options: Options, board: Board): Move[] {
  const moves = candidates(positionOf(options, board).layout).map(moveName);
  return moves.filter((move) => preview(options, board, move).forbidden);
}

function endingOf({ paths, winner }: Turn, mover: number) {
  const ending: Pick<Facts, "loop" | "line" | "result"> = {};
  for (const { kind, player } of paths) {
    const owner = player === mover ? "mover" : "opponent";
    ending[kind] = (ending[kind] ?? owner) === owner ? owner : "both";
  }
  const decided = winner === mover ? "win" : "loss";
  if (winner !== undefined) ending.result = winner === 0 ? "draw" : decided;
  return ending;
}

function crossingOf(layout: Layout, start: Cell, player: number): number {
  const trackAt = (cell: Cell) => (player === 2 ? layout.at(cell) : ALL_EDGES ^ layout.at(cell));
  let sides = 0;
  for (let edge of EDGES.filter((each) => trackAt(start) & each) as number[]) {
    let cell = beyond(start, edge);
    for (; layout.at(cell) && !isSameCell(cell, start); cell = beyond(cell, edge))
      edge = trackAt(cell) ^ opposite(edge);
    if (!layout.contains(cell)) sides |= edge;
  }
  if (sides === (LEFT | RIGHT)) return layout.width;
  return sides === (TOP | BOTTOM) ? layout.height : 0;
}

function measureEdges({ layout, tiles }: Turn) {
  const measures = { clashes: 0, openTracks: 0, crossing: 0 };
  for (const tile of tiles) {
    measures.crossing = Math.max(
      measures.crossing,
      ...[1, 2].map((player) => crossingOf(layout, tile, player)),
    );
    for (const edge of EDGES) {
      const next = beyond(tile, edge);
      const { black, white } = entering(layout, next);
      if (!layout.at(next))
        measures.openTracks = Math.max(measures.openTracks, countOf(black), countOf(white));
      else if ((layout.at(next) ^ black) & opposite(edge)) measures.clashes++;
    }
  }
  return measures;
}

function turnOf(options: Options, board: Board, move: Move) {
  const { layout, mover, moves } = positionOf(options, board);
  const placement = parsePlacement(move) as Placement;
  const { tiles } = drop(options, layout, placement);
  const turn = takeTurn(options, layout, mover, tiles);
  const goesOn = turn.winner === undefined;
  const threats = goesOn ? threatsOn(options, layout, tiles) : 0;
  const underThreat = (threats & opponentOf(mover)) !== 0;
  const facts: Facts = {
    shape: placement.shape === "+" ? "straight" : "curve",
    forced: tiles.length - 1,
    makesThreat: (threats & mover) !== 0,
    underThreat,
    stopsThreat: goesOn && !underThreat && hasWinningMove(options, layout, opponentOf(mover)),
    avoidsCave: SHAPES.some((shape) => drop(options, layout, { ...placement, shape }).cave),
    colour: mover === 1 ? "white" : "black",
    endsGame: !goesOn,
    touches: EDGES.filter((edge) => layout.at(beyond(placement, edge))).length,
    ...measureEdges(turn),
    span: Math.max(turn.layout.width, turn.layout.height),
    ...endingOf(turn, mover),
  };
  return { turn, facts, mover, moves, name: moveName(placement) };
}

/** The move must be legal. */
export const measure = (options: Options, board: Board, move: Move): Facts =>
  turnOf(options, board, move).facts;

/** The move must be legal. */
export function play(options: Options, board: Board, move: Move): MoveOutcome {
  const { turn, facts, mover, moves, name } = turnOf(options, board, move);
  const { winner } = turn;
  const path = turn.tiles.map(({ x, y }) => ({ x, y }));
  const steps: Step[] = [{ kind: "place", cells: path.slice(0, 1) }];
  if (path.length > 1) steps.push({ kind: "force", cells: path.slice(1) });
  return {
    move: name,
    mover,
    path,
    steps: steps.concat(turn.paths),
    dropped: turn.tiles,
    winningPath: winningCells(turn),
    icon: iconOf(turn),
    normalized: normalizedAfter(turn, mover),
    ...facts,
    board: moves.concat(name).join(" "),
    score: scoreFor(winner),
    ...(winner === undefined ? { nextPlayer: opponentOf(mover) } : { winner }),
  };
}
