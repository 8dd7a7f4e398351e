// Turns boardgame.io's `ctx` into the few fields that a board holds, and back.
import type { Ctx, FnContext, Game, PlayerID, State, TurnConfig } from "boardgame.io";
import { ProcessGameConfig } from "boardgame.io/dist/cjs/internal.js";
import { Unsupported } from "./limits";
import type { BoardgameIoCtx } from "./types";

type Counter = "turn" | "numMoves";
type Fields = Record<string, unknown>;

/** In the order in which they are worked out, since a default may depend on the fields before it. */
const FIELDS = [
  "phase",
  "currentPlayer",
  "playOrder",
  "playOrderPos",
  "turn",
  "numMoves",
  "activePlayers",
  "_activePlayersMinMoves",
  "_activePlayersMaxMoves",
  "_activePlayersNumMoves",
  "_prevActivePlayers",
  "_nextActivePlayers",
  "gameover",
] as const;

type Field = (typeof FIELDS)[number];

export const copyOf = <Value>(value: Value): Value =>
  typeof value === "object" && value !== null ? JSON.parse(JSON.stringify(value)) : value;

const areEqual = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

const bySeat = (seats: PlayerID[], value: (seat: PlayerID) => unknown) =>
  Object.fromEntries(seats.map((seat) => [seat, value(seat)]));

function missingCounter(name: Counter): never {
  throw new Unsupported(
    `\`ctx.${name}\` was read or copied, and boards leave that counter out`,
    `add the option \`counters: ["${name}"]\``,
  );
}

/** Enumerable, so that a copy such as `{ ...ctx }` fails too, and does not just lack the counter. */
const guardOf = (name: Counter) => ({
  get: () => missingCounter(name),
  enumerable: true,
  configurable: true,
});
const GUARDS = { turn: guardOf("turn"), numMoves: guardOf("numMoves") };

/** How many values of `ctx.turn` are tried on a turn order that reads it. */
const MOST_TURNS = 1000;

export class Contexts {
  readonly seats: PlayerID[];
  private readonly firstPhase: string | null;
  /** The flow of a game without rules, which applies an event and does nothing else. */
  private readonly bareFlow = ProcessGameConfig({}).flow;

  constructor(
    private readonly game: Game,
    numPlayers: number,
    private readonly counters: Counter[],
  ) {
    this.seats = Array.from({ length: numPlayers }, (_, seat) => `${seat}`);
    const starts = Object.entries(game.phases ?? {}).filter(([, phase]) => phase.start);
    this.firstPhase = starts.pop()?.[0] ?? null;
  }

  keeps(counter: Counter, ctx: Ctx): boolean {
    if (this.counters.includes(counter)) return true;
    const { minMoves, maxMoves, moveLimit } = this.turnOf(ctx);
    return counter === "numMoves" && Boolean(minMoves || maxMoves || moveLimit);
  }

  /** A new object, which shares nothing with `short`, because boardgame.io changes its `ctx`. */
  expand(short: BoardgameIoCtx = {}): Ctx {
    const ctx = { numPlayers: this.seats.length } as Ctx;
    const defaultOf = this.defaultsFor(ctx);
    for (const field of FIELDS) {
      const value = short[field] === undefined ? defaultOf(field) : copyOf(short[field]);
      // YAML reads an id without quotes as a number.
      if (value !== undefined)
        (ctx as unknown as Fields)[field] = field === "currentPlayer" ? `${value}` : value;
    }
    this.expectKnown(short, ctx);
    return ctx;
  }

  shorten(ctx: Ctx): BoardgameIoCtx {
    // Only the moves of a player who has a limit need counting.
    const counts = ctx._activePlayersNumMoves ?? {};
    const limits = { ...ctx._activePlayersMinMoves, ...ctx._activePlayersMaxMoves };
    const counted = Object.keys({ ...ctx.activePlayers, ...limits });
    const kept: Ctx = {
      ...ctx,
      turn: this.keeps("turn", ctx) ? ctx.turn : 1,
      numMoves: this.keeps("numMoves", ctx) ? ctx.numMoves : 0,
      _activePlayersNumMoves: Object.fromEntries(
        counted.map((seat) => [seat, seat in limits ? (counts[seat] ?? 0) : 0]),
      ),
    };
    const defaultOf = this.defaultsFor(kept);
    const short: Fields = {};
    for (const field of FIELDS)
      if (kept[field] !== undefined && !areEqual(kept[field], defaultOf(field)))
        short[field] = copyOf(kept[field]);
    return short;
  }

  /** The `ctx` that the team's code gets. Reading a counter that boards leave out is an error. */
  guarded(ctx: Ctx): Ctx {
    const { turn, numMoves, ...others } = ctx;
    const kept = others as Ctx;
    if (this.keeps("turn", ctx)) kept.turn = turn;
    else Object.defineProperty(kept, "turn", GUARDS.turn);
    if (this.keeps("numMoves", ctx)) kept.numMoves = numMoves;
    else Object.defineProperty(kept, "numMoves", GUARDS.numMoves);
    return kept;
  }

  withGuards<Context extends { ctx: Ctx }>(context: Context): Context {
    return { ...context, ctx: this.guarded(context.ctx) };
  }

  /**
   * Asks a turn order who begins a phase. `TurnOrder.DEFAULT` reads `ctx.turn` only to see whether
   * the game has begun, so an order needs the counter only if some later turn changes its answer.
   */
  askFirst(first: (context: FnContext) => number, given: FnContext): number {
    const context = this.withGuards(given);
    if (this.keeps("turn", given.ctx)) return first(context);
    let { turn } = given.ctx;
    let isRead = false;
    const get = () => {
      isRead = true;
      return turn;
    };
    Object.defineProperty(context.ctx, "turn", { get });
    const place = first(context);
    if (!isRead || turn === 0) return place;
    // An order that also draws cannot be asked twice.
    Object.defineProperty(context, "random", GUARDS.turn);
    for (turn = 1; turn <= MOST_TURNS; turn++) if (first(context) !== place) missingCounter("turn");
    return place;
  }

  turnOf(ctx: Ctx): TurnConfig {
    return this.game.phases?.[ctx.phase]?.turn ?? this.game.turn ?? {};
  }

  /** The fields about active players, as they are when a turn of this phase begins. */
  private openingOf(ctx: Ctx): Partial<Ctx> {
    const { activePlayers } = this.turnOf(ctx);
    if (!activePlayers) return {};
    const { currentPlayer, playOrder } = ctx;
    const bare = { currentPlayer, playOrder, activePlayers: null, _prevActivePlayers: [] };
    const state = { ctx: bare } as unknown as State;
    return this.bareFlow.eventHandlers.setActivePlayers(state, currentPlayer, activePlayers).ctx;
  }

  private defaultsFor(ctx: Ctx): (field: Field) => unknown {
    let opening: Partial<Ctx> | undefined;
    const limitsOfActive = (limits: Record<PlayerID, number> | undefined) =>
      limits && ctx.activePlayers
        ? bySeat(
            Object.keys(limits).filter((seat) => ctx.activePlayers?.[seat] !== undefined),
            (seat) => limits[seat],
          )
        : null;
    return (field) => {
      switch (field) {
        case "phase":
          return this.firstPhase;
        case "currentPlayer":
          return "0";
        case "playOrder":
          return [...this.seats];
        case "playOrderPos":
          return ctx.playOrder.findIndex((seat) => `${seat}` === ctx.currentPlayer);
        case "turn":
          return 1;
        case "numMoves":
          return 0;
        case "activePlayers":
        case "_nextActivePlayers":
          opening ??= this.openingOf(ctx);
          return opening[field] ?? null;
        case "_activePlayersMinMoves":
        case "_activePlayersMaxMoves":
          opening ??= this.openingOf(ctx);
          return limitsOfActive(opening[field]);
        case "_activePlayersNumMoves":
          return bySeat(Object.keys(ctx.activePlayers ?? {}), () => 0);
        case "_prevActivePlayers":
          return [];
        case "gameover":
          return undefined;
      }
    };
  }

  private expectKnown(short: BoardgameIoCtx, ctx: Ctx): void {
    for (const name of Object.keys(short))
      if (!FIELDS.includes(name as Field) && name !== "firstToMove" && name !== "numPlayers")
        throw new Unsupported(`\`ctx\` has no field \`${name}\``, `it has ${FIELDS.join(", ")}`);
    const phases = Object.keys(this.game.phases ?? {});
    if (ctx.phase !== null && !phases.includes(ctx.phase))
      throw new Unsupported(
        `the game has no phase ${JSON.stringify(ctx.phase)}`,
        `\`ctx.phase\` is one of ${[...phases, "null"].join(", ")}`,
      );
    for (const seat of [ctx.currentPlayer, ...Object.keys(ctx.activePlayers ?? {})])
      if (!this.seats.includes(seat))
        throw new Unsupported(
          `the game has no player ${JSON.stringify(seat)}`,
          `in \`ctx\`, players count from "0"; the option \`numPlayers\` is ${this.seats.length}`,
        );
  }
}
