// The crossword game. The board sets the number of players (2 to 4), whatever `players` says.
// The word list is always the pack's, whatever the option `words` says.

import type {
  Ban,
  CompleteEngine,
  Outcome,
  Piece,
  WeightedMove,
} from "../../../client/api/outcome";
import type { Board, Given } from "./boards";
import { boardOf, isDrawDue, stateOf, whyUnreachable } from "./boards";
import type { Draft } from "./draft";
import { advance, NO_DRAFT } from "./draft";
import { show } from "./draft_view";
import type { Details, Step } from "./facts";
import { detailsOf, factsOf, reckoningOf } from "./facts";
import { apply, judgementOf, poolOf, reasonOf, swapsOf, whyIllegal } from "./judging";
import type { Action } from "./notation";
import { actionOf, moveOf } from "./notation";
import type { Options } from "./options";
import { piecesOf, tilePiece } from "./pieces";
import { listPlays } from "./plays";
import type { Judgement, State } from "./rules";
import { endingOf, rackOf, tilesDue } from "./rules";
import type { TileSet } from "./tiles";
import { HIDDEN, sorted, tilesOf, without } from "./tiles";

export type { Board, Step };

/** `8D WINDY`, `D8 WINDY`, `swap ABC`, `pass`, `challenge`, `accept`, or chance's `draw ABC`. */
export type Move = string;

export type MoveOutcome = Outcome<Board, Move, Step> & Details;

const read = (options: Options, board: Given) => stateOf(tilesOf(options), board);

const initialBoard = (options: Options): Board =>
  boardOf(read(options, { racks: Array<string>(options.players).fill("") } as Board));

const getPlayer = (board: Given): number => board.player ?? 1;

function getView(board: Given, viewer: number, options: Options): Board {
  const state = read(options, board);
  const seen = (tiles: string, owner: number) =>
    owner + 1 === viewer ? tiles : HIDDEN.repeat(tiles.length);
  return boardOf({
    ...state,
    racks: state.racks.map(seen),
    swapped: seen(state.swapped, state.player),
  });
}

/** `pick` chooses the next tile, as an index below `count`. */
function drawTiles(board: Given, options: Options, pick: (count: number) => number): Move {
  const [set, state] = [tilesOf(options), read(options, board)];
  if (!isDrawDue(state)) throw new RangeError("Chance is not sampled on this board");
  let [pool, drawn] = [poolOf(set, state), ""];
  while (drawn.length < tilesDue(state)) {
    const tile = pool.charAt(pick(pool.length));
    [pool, drawn] = [without(pool, tile), drawn + tile];
  }
  return `draw ${sorted(set, drawn)}`;
}

/** Draws tiles with the Park-Miller random number generator. */
function sampleChance(board: Given, seed: number, options: Options): Move {
  let random = seed;
  return drawTiles(board, options, (count) => {
    random = (random * 48271) % 2147483647;
    return random % count;
  });
}

function dealChance(board: Given, numbers: number[], options: Options): Move {
  const unused = [...numbers];
  return drawTiles(board, options, (count) => Math.floor((unused.pop() as number) * count));
}

/** Lists the outcomes only when one tile is drawn, or when the draw empties the bag. */
function getChances(board: Given, options: Options): WeightedMove<Move>[] | null {
  const state = read(options, board);
  if (!isDrawDue(state)) return null;
  const [pool, due] = [poolOf(tilesOf(options), state), tilesDue(state)];
  if (pool.length === due) return [{ move: `draw ${pool}`, weight: 1 }];
  const runs = due === 1 ? (pool.match(/(.)\1*/g) ?? []) : [];
  return runs.map((run) => ({ move: `draw ${run[0]}`, weight: run.length }));
}

/** Caches the last list of plays, since a screen asks for the same board's plays repeatedly. */
let listed = { key: "", plays: [] as Move[] };

/** Plays, the highest score first, then swaps, and then `pass`. */
function getValidMoves(board: Given, player: number, options: Options): Move[] {
  const state = read(options, board);
  if (state.player + 1 !== player || state.phase === "over") return [];
  if (state.phase === "challenge") return ["accept", "challenge"];
  const key = [options.tiles, state.squares, rackOf(state)].join();
  if (listed.key !== key)
    listed = { key, plays: listPlays(tilesOf(options), state.squares, rackOf(state)) };
  return listed.plays.concat(swapsOf(state), "pass");
}

/** Parses and validates a move, and returns the reason if it is illegal. Does not check bans. */
function attempt(options: Options, board: Given, move: Move): [State, Action] | string {
  const set = tilesOf(options);
  const fault = whyUnreachable(set, board);
  if (fault) return fault;
  const state = stateOf(set, board);
  const action = actionOf(set, state.squares, move);
  return typeof action === "string" ? action : (whyIllegal(set, state, action) ?? [state, action]);
}

function getMoverOrReason(board: Given, move: Move, _player: unknown, options: Options) {
  const tried = attempt(options, board, move);
  if (typeof tried === "string") return tried;
  return reasonOf(tilesOf(options), judgementOf(options, ...tried)) ?? getPlayer(board);
}

function resultOf(set: TileSet, state: State, mover: number) {
  const winner = (endingOf(set, state).winner ?? -1) + 1;
  const result = winner === 0 ? "draw" : winner === mover ? "win" : "loss";
  return { endsGame: true, result, winner } as const;
}

function outcomeOf(options: Options, before: State, action: Action, judged: Judgement) {
  const set = tilesOf(options);
  const after = apply(options, before, action, judged);
  const mover = before.player + 1;
  const turn = { endsGame: false, nextPlayer: after.player + 1 };
  return {
    move: moveOf(before.squares, action),
    mover,
    ...(isDrawDue(before) && { byChance: true }),
    ...factsOf(options, before, action, judged, after),
    ...(after.phase === "over" ? resultOf(set, after, mover) : turn),
    ...(isDrawDue(after) && { awaitsChance: true }),
    board: boardOf(after),
    score: [...after.scores],
    ...detailsOf(set, before, action, judged),
    ...(after.phase === "over" && { reckoning: reckoningOf(set, after) }),
  } satisfies MoveOutcome;
}

function applyMove(board: Given, move: Move, _player: number, options: Options) {
  const before = read(options, board);
  const action = actionOf(tilesOf(options), before.squares, move) as Action;
  return outcomeOf(options, before, action, judgementOf(options, before, action));
}

/** Returns both outcomes of a challenge, failure and then success, since the word list decides. */
function getRulings(board: Given, move: Move, options: Options) {
  const tried = attempt(options, board, move);
  if (typeof tried === "string" || tried[1].type !== "challenge") return [];
  const judged = judgementOf(options, ...tried);
  // If all the words are valid, assume that another word list would lack the shortest.
  const [shortest] = [...judged.words].sort((a, b) => a.tiles.length - b.tiles.length);
  return [undefined, judged.unknown ?? shortest].map((unknown) =>
    outcomeOf(options, ...tried, { ...judged, unknown }),
  );
}

/** The tiles that a play would lay. Null unless the move is a play of tiles from the rack. */
function getPreview(board: Given, move: Move, _player: number, options: Options): Piece[] | null {
  const tried = attempt(options, board, move);
  if (typeof tried === "string" || tried[1].type !== "play") return null;
  return tried[1].placement.map((laid) => tilePiece(tilesOf(options), laid));
}

function getBan(board: Given, move: Move, player: number, options: Options): Ban | null {
  const [tried, pieces] = [attempt(options, board, move), getPreview(board, move, player, options)];
  if (typeof tried === "string" || !pieces) return null;
  const { fault } = judgementOf(options, ...tried);
  return fault ? { ban: fault.ban, cell: fault.square, pieces } : null;
}

const draftOf = (draft: unknown) => (draft ?? NO_DRAFT) as Draft;

export default {
  initialBoard,
  getValidMoves,
  applyMove,
  getPlayer,
  getMoverOrReason,
  getChances,
  sampleChance,
  dealChance,
  getView,
  getRulings,
  getPreview,
  getBan,
  getInitialBoards: (options) => [2, 3, 4].map((players) => initialBoard({ ...options, players })),
  getScore: (board, options) => [...read(options, board).scores],
  getPieces: (board, options) => piecesOf(tilesOf(options), read(options, board)),
  showDraft: (board, draft, _player, options) =>
    show(options, read(options, board), draftOf(draft)),
  advanceDraft: (board, draft, input, _player, options) =>
    advance(tilesOf(options), read(options, board), draftOf(draft), input) ?? null,
} satisfies CompleteEngine<Board, Move, Options, MoveOutcome>;
