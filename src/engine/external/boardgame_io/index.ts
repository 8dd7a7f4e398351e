// Makes an `Engine` from a boardgame.io game.
import type { Game } from "boardgame.io";
import type { Engine, EngineZone } from "../../../client/api/engine_interface";
import { type Draw, dealOutcome, listOutcomes, readOutcome, sampleOutcome } from "./chance";
import { Contexts } from "./contexts";
import {
  type Adapter,
  expectSupported,
  playersOf,
  refuseLateVerdict,
  Unsupported,
  withoutMathRandom,
} from "./limits";
import { type Board, Moves, type Turn } from "./moves";
import { type Played, type Position, Rules, typeOf } from "./rules";
import type { BoardgameIoAction, BoardgameIoMove, FromBoardgameIo } from "./types";
import { viewOf } from "./views";
import { refuseResult, usualWinner, winnerOf } from "./winner";

type AnyEngine = Engine<Board, string, unknown, unknown, number, number | EngineZone>;

/** An action that is under way. Nothing is `made` while the game is being set up. */
interface Attempt {
  played: Played;
  drawn: number[];
  made?: { turn: Turn; name: string; action: BoardgameIoAction };
}

/** Stops a game that draws for ever. */
const MOST_NUMBERS = 5000;

const playerOf = (turn: Turn) => Number(turn.playerID) + 1;

const tidy = ({ G, ctx = {} }: Position): Position =>
  Object.keys(ctx).length > 0 ? { G, ctx } : { G };

function expectBoard(board: Board): void {
  if (board?.G === undefined && !board?.chance)
    throw new Unsupported(
      "the board has no `G`",
      'write a board as `{ G: …, ctx: { currentPlayer: "1" } }`, where `ctx` is optional',
    );
}

function engineOf(game: Game, adapter: Adapter): AnyEngine {
  const contexts = new Contexts(game, playersOf(game, adapter), adapter.counters ?? []);
  const rules = new Rules(game, contexts);
  const enumerate = adapter.enumerate ?? game.ai?.enumerate ?? (() => []);
  const moves = new Moves(rules, contexts, enumerate, adapter.nameMove);

  const stateOf = ({ G, ctx }: Board) => ({ G, ctx: contexts.guarded(contexts.expand(ctx)) });

  function attempt(turn: Turn, name: string, drawn: number[]): Attempt {
    const { G, ctx, board, playerID } = turn;
    const action = ctx.gameover === undefined ? moves.listed(turn).get(name) : undefined;
    const how = { drawn, isView: board.view !== undefined };
    const played = action && rules.play({ G, ctx: board.ctx }, action, playerID, how);
    if (action && played) return { played, drawn, made: { turn, name, action } };
    if (drawn.length === 0) throw new RangeError(`\`${name}\` is not a legal move`);
    return refuseLateVerdict(name);
  }

  /** Plays the waiting action again, with `more` numbers from chance. */
  function resume(board: Board, more: number[], options: unknown): Attempt {
    const { move, from = { G: board.G, ctx: board.ctx }, drawn: earlier = [] } = board.chance ?? {};
    const drawn = [...earlier, ...more];
    if (drawn.length > MOST_NUMBERS)
      throw new Unsupported(
        `one move has drawn over ${MOST_NUMBERS} random numbers`,
        "look for a loop that never ends",
      );
    if (move === undefined) return { played: rules.start(options, drawn), drawn };
    return attempt(moves.turnOn({ ...from, view: board.view }), move, drawn);
  }

  /** A view does not say what is being drawn. */
  const hidesDraw = (board: Board) => board.view !== undefined && board.chance?.move === undefined;

  // Finding the draw takes a replay, and each of its outcomes is tried on the same board.
  let lastAsked: { key?: string; draw?: Draw } = {};

  function drawOn(board: Board, options: unknown): Draw {
    const key = JSON.stringify([board, options]);
    if (key !== lastAsked.key && !hidesDraw(board))
      lastAsked = { key, draw: resume(board, [], options).played.waiting?.draw };
    if (key === lastAsked.key && lastAsked.draw) return lastAsked.draw;
    throw new Unsupported(
      "the board has `chance`, and nothing can be drawn on it",
      "`chance.move` must name a move that calls `random`, and the board must not be a view",
    );
  }

  function boardAfter({ played, drawn, made }: Attempt): Board {
    const view = made?.turn.board.view;
    if (!played.waiting) {
      const goesOn = made && !played.hasEndedTurn;
      const end = goesOn ? moves.passedOn(made.turn, played.end) : played.end;
      return { ...tidy(end), ...(view && { view: { of: view.of } }) };
    }
    const numbers = drawn.length > 0 && { drawn };
    if (!made) return { chance: { ...numbers } };
    const { G, board, playerID } = made.turn;
    const { gameover: _, ...ctx } = played.waiting.at.ctx ?? {};
    const at = tidy({ G: played.waiting.at.G, ctx: moves.pinned(ctx, playerID) });
    const from = tidy({ G, ctx: moves.pinned(board.ctx, playerID) });
    const hasMoved = JSON.stringify(from) !== JSON.stringify(at);
    const chance = { move: made.name, ...(hasMoved && { from }), ...numbers };
    return { ...at, chance, ...(view && { view }) };
  }

  function endingOf(board: Board, options: unknown) {
    const turn = moves.turnOn(board);
    const { G, ctx } = turn;
    if (ctx.gameover === undefined) return { nextPlayer: playerOf(turn) };
    let winner: ReturnType<typeof winnerOf>;
    try {
      const ids = adapter.getWinner
        ? adapter.getWinner({ G, ctx, options })
        : usualWinner(ctx.gameover);
      winner = winnerOf(ids, contexts.seats);
    } catch (error) {
      if (!board.view) throw error;
    }
    // On a view, a result that rests on hidden data counts as a draw.
    return { winner: winner ?? (board.view ? 0 : refuseResult(ctx.gameover)) };
  }

  function factsOf(move: BoardgameIoMove<unknown, unknown>, isView: boolean) {
    try {
      return adapter.facts?.(move) as object | undefined;
    } catch (error) {
      if (isView && error instanceof Error)
        error.message +=
          "\nhints and bots play on a player's view, so `facts` must work without what `playerView` hides";
      throw error;
    }
  }

  function applyMove(before: Board, name: string, options: unknown) {
    const turn = moves.turnOn(before);
    const { playerID } = turn;
    const draw = before.chance && drawOn(before, options);
    const numbers = draw && readOutcome(draw, name);
    if (draw && !numbers) throw new RangeError(`chance cannot play \`${name}\``);
    const tried = numbers ? resume(before, numbers, options) : attempt(turn, name, []);
    const board = boardAfter(tried);
    const action = draw ? { move: draw.kind, args: numbers } : tried.made?.action;
    const [move, args] = [action ? typeOf(action) : name, action?.args ?? []];
    // There is no `G` until the setup has ended, so its draws are described by how it could end.
    const after = stateOf(board.G === undefined ? tried.played.end : board);
    const states = { before: before.G === undefined ? after : { G: turn.G, ctx: turn.ctx }, after };
    const isView = before.view !== undefined;
    const isSecret = draw || tried.played.isRedacted;
    return {
      ...(isSecret && game.playerView && { publicMove: move }),
      ...factsOf({ ...states, move, args, playerID, byChance: Boolean(draw), options }, isView),
      board,
      ...endingOf(board, options),
    };
  }

  function getValidMoves(board: Board, player: number): string[] {
    const turn = moves.turnOn(board);
    if (player !== playerOf(turn)) return [];
    const names = moves.legal(turn).map(([name]) => name);
    if (names.length > 0 || board.view || board.chance || turn.ctx.gameover !== undefined)
      return names;
    throw new Unsupported(
      `the game is not over, and player "${turn.playerID}" has no legal move`,
      'let `enumerate` list a move, or an event that your screens send, such as `{ event: "endTurn" }`',
    );
  }

  const { getPieces, getScore, getForbiddenMoves } = adapter;
  const { playerView } = game;
  return {
    initialBoard: (options) => boardAfter({ played: rules.start(options), drawn: [] }),
    getPlayer: (board) => playerOf(moves.turnOn(board)),
    getValidMoves,
    applyMove: (board, move, _player, options) => applyMove(board, `${move}`, options),
    isValidMove: (board, move, player, options) =>
      board.chance
        ? !hidesDraw(board) && readOutcome(drawOn(board, options), `${move}`) !== undefined
        : getValidMoves(board, player).includes(`${move}`),
    getChances(board, options) {
      if (!board.chance) return null;
      const outcomes = hidesDraw(board) ? [] : listOutcomes(drawOn(board, options));
      return outcomes.map((move) => ({ move, weight: 1 }));
    },
    sampleChance: (board, seed, options) => sampleOutcome(drawOn(board, options), seed),
    dealChance: (board, numbers, options) => dealOutcome(drawOn(board, options), numbers),
    ...(playerView && {
      getView: (board, viewer) =>
        viewOf(moves.turnOn(board), viewer > 0 ? `${viewer - 1}` : null, playerView, moves),
    }),
    ...(getPieces && {
      getPieces: (board, options) =>
        board.G === undefined ? [] : getPieces({ ...stateOf(board), options }),
    }),
    ...(getScore && {
      getScore: (board, options) =>
        board.G === undefined
          ? contexts.seats.map(() => 0)
          : getScore({ ...stateOf(board), options }),
    }),
    ...(getForbiddenMoves && {
      getForbiddenMoves(board, player, options) {
        const turn = moves.turnOn(board);
        const { G, ctx, playerID } = turn;
        if (board.chance || ctx.gameover !== undefined || player !== playerOf(turn)) return [];
        return getForbiddenMoves({ G, ctx, playerID, options }).map(({ move, args, ...ban }) => ({
          ...ban,
          move: moves.nameOf(turn, { move, args }),
        }));
      },
    }),
  };
}

export const fromBoardgameIo = ((game: Game, adapter: Adapter = {}) => {
  expectSupported(game, adapter);
  const functions = Object.entries(engineOf(game, adapter)).map(([name, run]) => [
    name,
    (...args: unknown[]) => {
      if (name !== "initialBoard") expectBoard(args[0] as Board);
      return withoutMathRandom(() => run(...args));
    },
  ]);
  return Object.fromEntries(functions);
}) as FromBoardgameIo;
