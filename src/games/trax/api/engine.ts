// Trax, by David Smith. Player 1 is white, and player 2 black.

import type { Ban, CompleteEngine, Outcome, Piece } from "../../../client/api/outcome";
import { withBans } from "../../../client/api/outcome";
import { iconOf, normalizedAfter, winningCells } from "./icon";
import { faultOf, MOST_MOVES, moveName, parsePlacement, positionOf, replay } from "./notation";
import type { Options } from "./options";
import type { Drop, Path, Placement, Turn } from "./rules";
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

/** `start`, or the moves so far with spaces between them. */
export type Board = string;
/** Column, row and shape, such as `B2+`. */
export type Move = string;

export type Step = { kind: "place" | "force"; cells: Cell[] } | Path;

/** Cells are coordinates in the layout after the move, from 0 at the top left. */
export interface MoveOutcome extends Outcome<Board, Move, Step> {
  /** The tile played, followed by the forced tiles. */
  dropped: PlacedTile[];
  /** The cells of the winner's lines or, if there is no line, of the winner's loops. */
  winningPath: Cell[];
  icon: string;
  normalized: string;
}

const scoreFor = (winner: number | undefined) => [1, 2].map((player) => Number(player === winner));

function getValidMoves(board: Board, player: number, options: Options): Move[] {
  const position = replay(options, board);
  if (typeof position === "string" || position.winner !== undefined || position.mover !== player)
    return [];
  return candidates(position.layout)
    .filter((placement) => !drop(options, position.layout, placement).fault)
    .map(moveName);
}

function whyIllegal(options: Options, board: Board, move: Move): string | undefined {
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

/** Lists the tiles row by row. */
const getPieces = (board: Board, options: Options) =>
  piecesOf([...positionOf(options, board).layout.tiles].sort((a, b) => a.y - b.y || a.x - b.x));

/** The tiles that a move would put down, legal or not. */
function dropOf(options: Options, board: Board, move: Move): Drop {
  const { layout, winner } = positionOf(options, board);
  const placement = parsePlacement(move);
  return placement && winner === undefined ? drop(options, layout, placement) : { tiles: [] };
}

function getBan(board: Board, move: Move, _player: number, options: Options): Ban | null {
  const { tiles, cave } = dropOf(options, board, move);
  return cave ? { ban: "cave", cell: cave, pieces: piecesOf(tiles) } : null;
}

/** The moves whose tile fits, but that are illegal because they would make a cave. */
function getForbiddenMoves(board: Board, player: number, options: Options) {
  const moves = candidates(positionOf(options, board).layout).map(moveName);
  return withBans(moves, (move) => getBan(board, move, player, options));
}

function endingOf({ paths, winner }: Turn, mover: number) {
  type Owner = "mover" | "opponent" | "both";
  const ending: { loop?: Owner; line?: Owner; result?: "win" | "draw" | "loss" } = {};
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
  const facts = {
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
  } as const;
  return { turn, facts, mover, moves, name: moveName(placement) };
}

function applyMove(board: Board, move: Move, _player: number, options: Options) {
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
  } satisfies MoveOutcome;
}

export default {
  getValidMoves,
  applyMove,
  getPieces,
  getBan,
  getForbiddenMoves,
  initialBoard: () => "start",
  getPlayer: (board, options) => positionOf(options, board).mover,
  getScore: (board, options) => scoreFor(positionOf(options, board).winner),
  getMoverOrReason: (board, move, _player, options) =>
    whyIllegal(options, board, move) ?? positionOf(options, board).mover,
  getPreview: (board, move, _player, options) => piecesOf(dropOf(options, board, move).tiles),
  getHintFacts: (board, move, _player, options) => turnOf(options, board, move).facts,
} satisfies CompleteEngine<Board, Move, Options, MoveOutcome>;
