// Runs a game on boardgame.io's own reducer, with our `random` in place of the seeded one.
import type { Ctx, Game, MoveFn, MoveMap, PlayerID, Plugin, State, TurnConfig } from "boardgame.io";
import {
  CreateGameReducer,
  InitializeGame,
  ProcessGameConfig,
} from "boardgame.io/dist/cjs/internal.js";
import { type Draw, replayingRandom } from "./chance";
import { type Contexts, copyOf } from "./contexts";
import { expectJson, JSON_REMEDY, refuseLateVerdict, Unsupported } from "./limits";
import type { BoardgameIoAction, BoardgameIoCtx, BoardgameIoState } from "./types";

export interface Position {
  G: unknown;
  ctx?: BoardgameIoCtx;
}

export interface Played {
  /** Where the action ended. If it is `waiting`, this rests on numbers that chance has not drawn. */
  end: Position;
  hasEndedTurn: boolean;
  /** boardgame.io's log hides the move's arguments from the other players. */
  isRedacted?: boolean;
  /** The first draw that was missing, and the game as it stood before the code that asked for it. */
  waiting?: { draw: Draw; at: Position };
}

/** What the plugin knows about the action that is being played. */
interface Run {
  drawn: number[];
  isView?: boolean;
  latest: BoardgameIoState<unknown>;
  waiting?: Played["waiting"];
}

const INVALID_MOVE = "INVALID_MOVE";
const TURN_HOOKS = ["onBegin", "onMove", "onEnd"] as const;

/** Thrown to leave the reducer, which would log each illegal move that is tried. */
const ILLEGAL = Symbol("illegal");

const ignore = () => {};

const mapValues = <Value>(
  map: Record<string, Value> | undefined,
  change: (value: Value) => Value,
) => map && Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value)]));

export const typeOf = (action: BoardgameIoAction) =>
  "move" in action ? action.move : action.event;

export class Rules {
  private readonly game: ReturnType<typeof ProcessGameConfig>;
  private readonly reduce: ReturnType<typeof CreateGameReducer>;
  private readonly hasPlugins: boolean;
  private readonly idleEvents: Record<string, () => void>;
  private run!: Run;

  constructor(
    given: Game,
    private readonly contexts: Contexts,
  ) {
    const game = this.instrumented(given);
    const turns = [game, ...Object.values(game.phases ?? {})].map(({ turn = {} }) => turn);
    const absent = turns.map((turn) => TURN_HOOKS.filter((hook) => !turn[hook]));
    this.game = ProcessGameConfig(game);
    // boardgame.io fills in each absent hook, and would run it through every plugin on each move.
    for (const [i, { wrapped = {} }] of turns.entries())
      for (const hook of absent[i] ?? []) wrapped[hook] = ({ G }) => G;
    this.reduce = CreateGameReducer({ game: this.game });
    this.hasPlugins = Boolean(given.plugins?.length);
    this.idleEvents = Object.fromEntries(this.game.flow.eventNames.map((name) => [name, ignore]));
  }

  start(options: unknown, drawn: number[] = []): Played {
    const numPlayers = this.contexts.seats.length;
    const setupData = Object.keys(options ?? {}).length > 0 ? options : undefined;
    const refusal = this.game.validateSetupData?.(setupData, numPlayers);
    if (refusal !== undefined)
      throw new Unsupported(
        `\`validateSetupData\` says: ${refusal}`,
        "the game's `setupData` is the map `options` in game.yaml",
      );
    this.run = { drawn, latest: { G: {}, ctx: this.contexts.expand() } };
    return this.played(InitializeGame({ game: this.game, numPlayers, setupData }), true);
  }

  /** Returns nothing if the action is illegal. */
  play(
    from: Position,
    action: BoardgameIoAction,
    playerID: PlayerID,
    how: Pick<Run, "drawn" | "isView">,
  ): Played | undefined {
    const state = { G: from.G, ctx: this.contexts.expand(from.ctx) };
    const { flow } = this.game;
    const isMove = "move" in action;
    const type = typeOf(action);
    if (isMove ? !flow.getMove(state.ctx, type, playerID) : !flow.enabledEventNames.includes(type))
      return undefined;
    // The reducer would ignore this event too, but it would log a line each time.
    const { minMoves = 0 } = this.contexts.turnOf(state.ctx);
    if (!isMove && type === "endTurn" && (state.ctx.numMoves ?? 0) < minMoves) return undefined;
    this.run = { ...how, latest: state };
    try {
      const after = this.reduce(
        { ...state, plugins: { log: { data: {} } }, _undo: [], _redo: [], _stateID: 0 },
        {
          type: isMove ? "MAKE_MOVE" : "GAME_EVENT",
          payload: { type, args: copyOf(action.args), playerID, credentials: undefined },
        } as Parameters<typeof this.reduce>[1],
      );
      const refusal = after.transients?.error?.payload;
      if (refusal?.plugin === "events")
        throw new Unsupported(`boardgame.io refuses an event of \`${type}\``, refusal.message);
      if (after.transients) throw ILLEGAL;
      return this.played(after, after.ctx.turn !== state.ctx.turn);
    } catch (error) {
      if (error === ILLEGAL)
        return this.run.waiting && !how.isView ? refuseLateVerdict(type) : undefined;
      if (!this.isExcused(error)) throw error;
      return { end: this.positionOf(this.run.latest), hasEndedTurn: false };
    }
  }

  isLegal(from: Position, action: BoardgameIoAction, playerID: PlayerID): boolean {
    const verdict = this.quickVerdict(from, action, playerID);
    if (verdict !== undefined) return verdict;
    const played = this.play(from, action, playerID, { drawn: [] });
    if (!played || "move" in action) return played !== undefined;
    // boardgame.io ignores an event that is not allowed yet, such as `endStage` before `minMoves`.
    const unchanged = this.positionOf({ G: from.G, ctx: this.contexts.expand(from.ctx) });
    return played.hasEndedTurn || JSON.stringify(played.end) !== JSON.stringify(unchanged);
  }

  /**
   * Calls a move's own function on a copy of `G`, which is several times quicker than the reducer.
   * Returns nothing if that cannot tell whether the move is legal.
   */
  private quickVerdict(from: Position, action: BoardgameIoAction, playerID: PlayerID) {
    if (!("move" in action) || this.hasPlugins) return undefined;
    const ctx = this.contexts.expand(from.ctx);
    const found = this.game.flow.getMove(ctx, action.move, playerID);
    if (!found) return false;
    let hasDrawn = false;
    const context = {
      G: copyOf(from.G),
      ctx: this.contexts.guarded(ctx),
      playerID,
      events: this.idleEvents,
      log: { setMetadata: ignore },
      random: replayingRandom([], () => {
        hasDrawn = true;
      }),
    } as unknown as Parameters<MoveFn>[0];
    try {
      const move = typeof found === "function" ? found : found.move;
      if (move(context, ...copyOf(action.args ?? [])) !== INVALID_MOVE) return true;
      return hasDrawn ? undefined : false;
    } catch {
      // The move may need Immer's draft. If it is simply wrong, the reducer will say so.
      return undefined;
    }
  }

  private positionOf({ G, ctx }: BoardgameIoState<unknown>): Position {
    return { G, ctx: this.contexts.shorten(ctx) };
  }

  private played(state: State, hasEndedTurn: boolean): Played {
    if (!this.run.isView) expectJson(state.G, "G");
    // On a view, sums of hidden data can be NaN, which JSON turns into null.
    const G = this.run.isView ? JSON.parse(JSON.stringify(state.G)) : state.G;
    const end = this.positionOf({ G, ctx: state.ctx });
    const isRedacted = state.deltalog?.[0]?.redact === true;
    return { end, hasEndedTurn, isRedacted, waiting: this.run.waiting };
  }

  /** On a view, code that fails is taken to have needed hidden data, and is skipped. */
  private isExcused(error: unknown): boolean {
    if (/not JSON-serial/.test((error as Error)?.message))
      throw new Unsupported("a move or a hook put a value in `G` that is not JSON", JSON_REMEDY);
    return this.run.isView === true;
  }

  private plugin(): Plugin {
    return {
      name: "random",
      api: () =>
        replayingRandom(this.run.drawn, (draw) => {
          this.run.waiting ??= { draw, at: this.positionOf(this.run.latest) };
        }),
      fnWrap:
        (method) =>
        (context, ...args) => {
          const { run } = this;
          run.latest = context;
          let { G } = context;
          try {
            G = method(this.contexts.withGuards(context), ...args);
          } catch (error) {
            if (!this.isExcused(error)) throw error;
          }
          if (G === INVALID_MOVE && !run.isView) throw ILLEGAL;
          run.latest = { G: G === INVALID_MOVE ? context.G : G, ctx: context.ctx };
          return run.latest.G;
        },
    };
  }

  /** Wraps a function that plugins cannot wrap, such as an `endIf`. */
  private trigger<Context extends { ctx: Ctx }, Result>(ask?: (context: Context) => Result) {
    if (!ask) return undefined;
    return (context: Context) => {
      try {
        return ask(this.contexts.withGuards(context));
      } catch (error) {
        if (!this.isExcused(error)) throw error;
        return undefined;
      }
    };
  }

  private guarded<Context extends { ctx: Ctx }, Result>(ask: (context: Context) => Result) {
    return (context: Context) => ask(this.contexts.withGuards(context));
  }

  private instrumentedMoves(moves?: MoveMap): MoveMap | undefined {
    return mapValues(moves, (move) =>
      typeof move === "object" && typeof move.redact === "function"
        ? { ...move, redact: this.guarded(move.redact) }
        : move,
    );
  }

  private instrumentedTurn(turn: TurnConfig = {}): TurnConfig {
    const { order } = turn;
    return {
      ...turn,
      endIf: this.trigger(turn.endIf),
      stages: mapValues(turn.stages, (stage) => ({
        ...stage,
        moves: this.instrumentedMoves(stage.moves),
      })),
      order: order && {
        playOrder: order.playOrder && this.guarded(order.playOrder.bind(order)),
        next: this.guarded((context) => order.next(context)),
        first: (context) => this.contexts.askFirst((each) => order.first(each), context),
      },
    };
  }

  /** A copy, because boardgame.io writes its plugins into the phases and turns that it is given. */
  private instrumented({ processMove: _, ...game }: Game): Game {
    const phases = mapValues(game.phases, (phase) => ({
      ...phase,
      moves: this.instrumentedMoves(phase.moves),
      endIf: this.trigger(phase.endIf),
      next: typeof phase.next === "function" ? this.trigger(phase.next) : phase.next,
      turn: this.instrumentedTurn(phase.turn ?? game.turn),
    }));
    const plugins = (game.plugins ?? []).map((plugin) => ({
      ...plugin,
      fnWrap: plugin.fnWrap,
      api: plugin.api && this.guarded(plugin.api.bind(plugin)),
      isInvalid: plugin.isInvalid && this.guarded(plugin.isInvalid.bind(plugin)),
    }));
    return {
      ...game,
      seed: 0,
      disableUndo: true,
      setup: (context, setupData) => {
        const G = game.setup ? game.setup(context, setupData) : {};
        expectJson(G, "G");
        return G;
      },
      endIf: this.trigger(game.endIf),
      turn: this.instrumentedTurn(game.turn),
      moves: this.instrumentedMoves(game.moves),
      phases,
      plugins: [...plugins, this.plugin()],
    };
  }
}
