// No rules of its own: each function here calls the team's engine. The twin of src/engine/external/proxy.cpp.
import type { Options } from "./description";
import type { DraftInput, Engine, EngineAnswer } from "./engine_interface";
import { LIKENESS } from "./likeness";
import type { Board } from "./module";
import theirs from "./module";
import type { AnyStep, CellId, Outcome, Piece, Preview, WeightedMove } from "./outcome";
import { PACK } from "./pack_data";
import { spelt, withPlainData } from "./plain";
import { stepsBetween } from "./steps";

export type { Board, Options };
export type Move = string | number;
export type Step = AnyStep;
export type MoveOutcome = Outcome<Board, Move, Step>;

/** What a built-in engine can tell from the boards of one that is like it. */
export interface Likeness {
  pieces(board: unknown): Piece[];
  score(board: unknown): number[];
  /** The facts, `path` and `steps`. */
  measure(
    options: unknown,
    before: unknown,
    move: Move,
    mover: number,
    answer: EngineAnswer<unknown, CellId>,
  ): object;
}

type Given = Readonly<Board>;

const engine = withPlainData(theirs as unknown as Record<string, unknown>) as Engine<
  Given,
  Move,
  Options,
  unknown,
  CellId
>;

const players = () => Array.from({ length: PACK.players ?? 0 }, (_, i) => i + 1);

/** Python's None and JavaScript's null both mean that a field is absent. */
function withoutNulls<Fields extends object>(fields: Fields): Fields {
  const kept: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(fields))
    if (value !== null && value !== undefined) kept[name] = value;
  return kept as Fields;
}

export const start = (options: Options) => engine.initialBoard(options) as Board;

export const playerOf = (options: Options, board: Given): number | undefined =>
  engine.getPlayer?.(board, options) ?? undefined;

/** As the engine spells them. */
const listedChances = (options: Options, board: Given) =>
  (PACK.hasChance && engine.getChances?.(board, options)) || undefined;

export const chances = (options: Options, board: Given): WeightedMove<Move>[] | undefined =>
  listedChances(options, board)?.map(({ move, weight }) => ({ move: spelt(move), weight }));

export function sampleChance(options: Options, board: Given, seed: number): Move | undefined {
  const move = engine.sampleChance?.(board, seed, options);
  return move === undefined ? undefined : spelt(move);
}

export function legalMoves(options: Options, board: Given, player: number): Move[] {
  const isTheirTurn = (playerOf(options, board) ?? player) === player;
  return isTheirTurn ? engine.getValidMoves(board, player, options).map(spelt) : [];
}

/** Who the board says, or else who was named. Failing both, any player. */
function possibleMovers(options: Options, board: Given, player?: number): number[] {
  const mover = playerOf(options, board) ?? player;
  return mover === undefined ? players() : [mover];
}

/** The first player who can make the move, and the move as the engine spells it. */
function turnFor(options: Options, board: Given, typed: Move, player?: number) {
  const movers = possibleMovers(options, board, player);
  const outcomes = listedChances(options, board)?.map(({ move }) => move);
  for (const mover of movers) {
    const moves = outcomes ?? engine.getValidMoves(board, mover, options);
    const move = moves.find((each) => `${each}` === `${typed}`);
    if (move !== undefined) return { mover, move };
  }
  if (outcomes?.length) return undefined;
  const mover = movers.find(
    (each) => engine.isValidMove?.(board, spelt(typed), each, options) === true,
  );
  return mover === undefined ? undefined : { mover, move: spelt(typed) };
}

export function refusal(options: Options, board: Given, move: Move, player?: number) {
  return turnFor(options, board, move, player) ? undefined : "it is not a legal move";
}

export function pieces(options: Options, board: Given): Piece[] {
  if (PACK.layout.isText) return [];
  return LIKENESS?.pieces(board) ?? (engine.getPieces?.(board, options) ?? []).map(withoutNulls);
}

export function score(options: Options, board: Given, winner?: number): number[] {
  return (
    LIKENESS?.score(board) ??
    engine.getScore?.(board, options) ??
    players().map((player) => Number(player === winner))
  );
}

/** The move must be legal. */
export function play(options: Options, before: Given, typed: Move, player?: number): MoveOutcome {
  const { mover, move } = turnFor(options, before, typed, player) ?? { mover: 1, move: typed };
  const given = withoutNulls(engine.applyMove(before, move, mover, options));
  const answer = { ...LIKENESS?.measure(options, before, move, mover, given), ...given };
  const { board, winner, path } = answer;
  const isDrawn = PACK.layout.cells.length > 0;
  const steps =
    answer.steps?.map(withoutNulls) ??
    (isDrawn
      ? stepsBetween(pieces(options, before), pieces(options, board), path as number[])
      : []);
  const outcome: Record<string, unknown> = {
    ...answer,
    move: spelt(move),
    mover,
    endsGame: winner !== undefined,
    result:
      winner === undefined ? "none" : winner === 0 ? "draw" : winner === mover ? "win" : "loss",
    // A recorded answer has the score already, which may depend on who won.
    ...(!PACK.answers && { score: score(options, board, winner) }),
    path: path ?? steps[0]?.cells ?? [],
    steps,
  };
  if (PACK.hasChance) {
    for (const field of ["byChance", "awaitsChance", "weight"]) delete outcome[field];
    const flags = { byChance: before, awaitsChance: winner === undefined ? board : undefined };
    for (const [flag, on] of Object.entries(flags)) {
      if (on !== undefined && listedChances(options, on)) outcome[flag] = true;
    }
  }
  for (const fact of PACK.facts) if (outcome[fact] === "none") delete outcome[fact];
  return outcome as unknown as MoveOutcome;
}

function bansOn(options: Options, board: Given, player?: number) {
  if (listedChances(options, board)) return [];
  const bans = possibleMovers(options, board, player).map(
    (mover) => engine.getForbiddenMoves?.(board, mover, options) ?? [],
  );
  return bans.reduce((all, more) => all.concat(more)).map(withoutNulls);
}

export const forbiddenMoves = (options: Options, board: Given, player?: number): Move[] =>
  bansOn(options, board, player).map(({ move }) => spelt(move));

/** Undefined unless a rule forbids the move. */
export function preview(
  options: Options,
  board: Given,
  move: Move,
  player?: number,
): Preview | undefined {
  const [mover = 1] = possibleMovers(options, board, player);
  const found =
    bansOn(options, board, player).find((each) => `${each.move}` === `${move}`) ??
    (PACK.hasManyMoves && engine.getBan?.(board, spelt(move), mover, options));
  if (!found) return undefined;
  const { ban, cell = 0, from, pieces: tried = [] } = withoutNulls(found);
  return { pieces: tried, forbidden: { ban, cell }, ...(from !== undefined && { from }) };
}

export const view = (options: Options, board: Given, viewer: number) =>
  engine.getView?.(board, viewer, options) as Board | undefined;

export const showDraft = (options: Options, board: Given, draft: unknown, player: number) =>
  engine.showDraft?.(board, draft, player, options) ?? undefined;

export const advanceDraft = (
  options: Options,
  board: Given,
  draft: unknown,
  input: DraftInput,
  player: number,
) => engine.advanceDraft?.(board, draft, input, player, options);
