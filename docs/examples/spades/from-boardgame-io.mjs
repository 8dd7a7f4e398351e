// mangala wrote this file. Do not edit it. The npm package has it as `mangala/boardgame.io`.

// limits.ts
var Unsupported = class extends Error {
  constructor(what, remedy) {
    super(`${what}
${remedy}`);
    this.name = "fromBoardgameIo";
  }
};
var ADAPTER_KEYS = [
  "numPlayers",
  "enumerate",
  "counters",
  "facts",
  "nameMove",
  "getWinner",
  "getPieces",
  "getScore",
  "getForbiddenMoves"
];
function expectSupported(game, adapter) {
  if (typeof game !== "object" || !(game?.moves || game?.phases || game?.turn))
    throw new Unsupported(
      "its first argument is not a boardgame.io game",
      "pass the object that has `moves` or `phases`; if a function makes that object, call the function"
    );
  const unknown = Object.keys(adapter).find((key) => !ADAPTER_KEYS.includes(key));
  if (unknown)
    throw new Unsupported(
      `it has no option \`${unknown}\``,
      `its options are ${ADAPTER_KEYS.join(", ")}`
    );
  if (!(adapter.enumerate ?? game.ai?.enumerate))
    throw new Unsupported(
      "the game has no `ai.enumerate`, so its moves cannot be listed",
      'add the option `enumerate: (G, ctx, playerID) => [{ move: "name", args: [] }]`, which may also list illegal moves'
    );
  const stateful = game.plugins?.find(
    (each) => each.setup || each.flush || each.action || each.dangerouslyFlushRawState
  );
  if (stateful)
    throw new Unsupported(
      `the plugin \`${stateful.name}\` keeps state outside \`G\``,
      "keep that state in `G`; if the rules do not need the plugin, replace it with one that has only a `name` and an `api`"
    );
}
function playersOf(game, adapter) {
  const { minPlayers = 1, maxPlayers = Number.POSITIVE_INFINITY } = game;
  const count = adapter.numPlayers ?? Math.min(Math.max(minPlayers, 2), maxPlayers);
  if (Number.isInteger(count) && count >= minPlayers && count <= maxPlayers)
    return count;
  throw new Unsupported(
    `the game cannot have ${JSON.stringify(count)} players`,
    "set the option `numPlayers` to a whole number between the game's `minPlayers` and `maxPlayers`"
  );
}
var JSON_REMEDY = "a board is JSON, so use only plain objects, lists, strings, finite numbers, booleans and null";
function spoiltIn(value, depth) {
  if (typeof value === "number")
    return Number.isFinite(value) ? void 0 : ["", `${value}`];
  if (["function", "bigint", "symbol"].includes(typeof value))
    return ["", `a ${typeof value}`];
  if (typeof value !== "object" || value === null)
    return void 0;
  if (depth > 60)
    return ["", "a cycle"];
  const kind = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
  if (kind !== "Object" && kind !== "Array")
    return ["", `a ${kind}`];
  const keys = Object.keys(value);
  if (Array.isArray(value)) {
    const gap = [...value].indexOf(void 0);
    if (gap >= 0)
      return [`.${gap}`, "a hole or `undefined` in a list"];
    if (keys.length > value.length)
      return [`.${keys[value.length]}`, "not a place in a list"];
  }
  for (const key of keys) {
    const found = spoiltIn(value[key], depth + 1);
    if (found)
      return [`.${key}${found[0]}`, found[1]];
  }
  return void 0;
}
function expectJson(value, name) {
  const found = spoiltIn(value, 0);
  if (found)
    throw new Unsupported(`\`${name}${found[0]}\` is ${found[1]}`, JSON_REMEDY);
}
function refuseLateVerdict(move) {
  throw new Unsupported(
    `the move \`${move}\` calls \`random\`, and then turns out to be illegal`,
    "return INVALID_MOVE before the move calls `random`; after a bad roll, let the move succeed and do nothing"
  );
}
function refuseMathRandom() {
  throw new Unsupported(
    "the game calls `Math.random`, so its moves cannot be replayed",
    "use the `random` that boardgame.io passes to `setup`, moves and hooks, as in `random.D6()`"
  );
}
function withoutMathRandom(run) {
  const { random } = Math;
  Math.random = refuseMathRandom;
  try {
    return run();
  } finally {
    Math.random = random;
  }
}

// chance.ts
var MOST_OUTCOMES = 216;
var MOST_SIDES = 1e3;
var MOST_PLACES = 150;
function generator(seed) {
  let state = seed;
  return () => {
    state = state + 2654435769 | 0;
    let bits = Math.imul(state ^ state >>> 16, 569420461);
    bits = Math.imul(bits ^ bits >>> 15, 1935289751);
    return ((bits ^ bits >>> 15) >>> 0) / 2 ** 32;
  };
}
var upTo = (last) => Array.from({ length: last }, (_, i) => i + 1);
function sample(draw, next) {
  if (draw.kind === "number")
    return [next()];
  if (draw.kind === "roll")
    return upTo(draw.count).map(() => 1 + Math.floor(next() * draw.sides));
  const left = [...draw.left];
  return upTo(draw.count).flatMap(() => left.splice(Math.floor(next() * left.length), 1));
}
var nameOf = (draw, numbers) => [draw.kind, ...numbers].join(" ");
var sampleOutcome = (draw, seed) => nameOf(draw, sample(draw, generator(seed)));
function dealOutcome(draw, numbers) {
  const unused = [...numbers];
  return nameOf(
    draw,
    sample(draw, () => unused.pop())
  );
}
function listOutcomes(draw) {
  if (draw.kind !== "roll" || draw.sides > MOST_SIDES)
    return [];
  let names = ["roll"];
  for (let die = 0; die < draw.count; die++)
    names = names.flatMap((name) => upTo(draw.sides).map((face) => `${name} ${face}`));
  return names;
}
function readOutcome(draw, name) {
  const numbers = name.split(" ").slice(1).map(Number);
  const fits = (number, i) => {
    if (draw.kind === "number")
      return number >= 0 && number < 1;
    if (draw.kind === "roll")
      return Number.isInteger(number) && number >= 1 && number <= draw.sides;
    return draw.left.includes(number) && numbers.indexOf(number) === i;
  };
  const isOutcome = numbers.length === draw.count && nameOf(draw, numbers) === name;
  return isOutcome && numbers.every(fits) ? numbers : void 0;
}
function replayingRandom(drawn, onMissing) {
  const standIn = generator(1);
  let used = 0;
  function take(draw) {
    used += draw.count;
    if (used <= drawn.length)
      return drawn.slice(used - draw.count, used);
    onMissing(draw);
    return sample(draw, standIn);
  }
  function roll(sides, count) {
    if (!Number.isInteger(sides) || sides < 0)
      throw new Unsupported(`a die cannot have ${sides} sides`, "give `random.Die` a whole number");
    if (sides <= 1)
      return upTo(count).map(() => 1);
    let together = 1;
    while (sides ** (together + 1) <= MOST_OUTCOMES)
      together++;
    const faces = [];
    while (faces.length < count)
      faces.push(...take({ kind: "roll", sides, count: Math.min(together, count - faces.length) }));
    return faces;
  }
  function shuffle(items) {
    if (items.length <= 1)
      return [...items];
    const places = [];
    for (let left = upTo(items.length); left.length > 0; ) {
      const picked = take({ kind: "shuffle", left, count: Math.min(left.length, MOST_PLACES) });
      places.push(...picked);
      left = left.filter((place) => !picked.includes(place));
    }
    return places.map((place) => items[place - 1]);
  }
  const Die = (sides = 6, count) => count === void 0 ? roll(sides, 1)[0] : roll(sides, count);
  const die = (sides) => (count) => Die(sides, count);
  return {
    ...{ D4: die(4), D6: die(6), D8: die(8), D10: die(10), D12: die(12), D20: die(20) },
    Die,
    Shuffle: shuffle,
    Number: () => take({ kind: "number", count: 1 })[0],
    // boardgame.io's own plugin saves its seed through this.
    _private: { getState: () => ({}) }
  };
}

// contexts.ts
import { ProcessGameConfig } from "boardgame.io/dist/cjs/internal.js";
var FIELDS = [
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
  "gameover"
];
var copyOf = (value) => typeof value === "object" && value !== null ? JSON.parse(JSON.stringify(value)) : value;
var areEqual = (a, b) => a === b || JSON.stringify(a) === JSON.stringify(b);
var bySeat = (seats, value) => Object.fromEntries(seats.map((seat) => [seat, value(seat)]));
function missingCounter(name) {
  throw new Unsupported(
    `\`ctx.${name}\` was read or copied, and boards leave that counter out`,
    `add the option \`counters: ["${name}"]\``
  );
}
var guardOf = (name) => ({
  get: () => missingCounter(name),
  enumerable: true,
  configurable: true
});
var GUARDS = { turn: guardOf("turn"), numMoves: guardOf("numMoves") };
var MOST_TURNS = 1e3;
var Contexts = class {
  constructor(game, numPlayers, counters) {
    this.game = game;
    this.counters = counters;
    /** The flow of a game without rules, which applies an event and does nothing else. */
    this.bareFlow = ProcessGameConfig({}).flow;
    this.seats = Array.from({ length: numPlayers }, (_, seat) => `${seat}`);
    const starts = Object.entries(game.phases ?? {}).filter(([, phase]) => phase.start);
    this.firstPhase = starts.pop()?.[0] ?? null;
  }
  keeps(counter, ctx) {
    if (this.counters.includes(counter))
      return true;
    const { minMoves, maxMoves, moveLimit } = this.turnOf(ctx);
    return counter === "numMoves" && Boolean(minMoves || maxMoves || moveLimit);
  }
  /** A new object, which shares nothing with `short`, because boardgame.io changes its `ctx`. */
  expand(short = {}) {
    const ctx = { numPlayers: this.seats.length };
    const defaultOf = this.defaultsFor(ctx);
    for (const field of FIELDS) {
      const value = short[field] === void 0 ? defaultOf(field) : copyOf(short[field]);
      if (value !== void 0)
        ctx[field] = field === "currentPlayer" ? `${value}` : value;
    }
    this.expectKnown(short, ctx);
    return ctx;
  }
  shorten(ctx) {
    const counts = ctx._activePlayersNumMoves ?? {};
    const limits = { ...ctx._activePlayersMinMoves, ...ctx._activePlayersMaxMoves };
    const counted = Object.keys({ ...ctx.activePlayers, ...limits });
    const kept = {
      ...ctx,
      turn: this.keeps("turn", ctx) ? ctx.turn : 1,
      numMoves: this.keeps("numMoves", ctx) ? ctx.numMoves : 0,
      _activePlayersNumMoves: Object.fromEntries(
        counted.map((seat) => [seat, seat in limits ? counts[seat] ?? 0 : 0])
      )
    };
    const defaultOf = this.defaultsFor(kept);
    const short = {};
    for (const field of FIELDS)
      if (kept[field] !== void 0 && !areEqual(kept[field], defaultOf(field)))
        short[field] = copyOf(kept[field]);
    return short;
  }
  /** The `ctx` that the team's code gets. Reading a counter that boards leave out is an error. */
  guarded(ctx) {
    const { turn, numMoves, ...others } = ctx;
    const kept = others;
    if (this.keeps("turn", ctx))
      kept.turn = turn;
    else
      Object.defineProperty(kept, "turn", GUARDS.turn);
    if (this.keeps("numMoves", ctx))
      kept.numMoves = numMoves;
    else
      Object.defineProperty(kept, "numMoves", GUARDS.numMoves);
    return kept;
  }
  withGuards(context) {
    return { ...context, ctx: this.guarded(context.ctx) };
  }
  /**
   * Asks a turn order who begins a phase. `TurnOrder.DEFAULT` reads `ctx.turn` only to see whether
   * the game has begun, so an order needs the counter only if some later turn changes its answer.
   */
  askFirst(first, given) {
    const context = this.withGuards(given);
    if (this.keeps("turn", given.ctx))
      return first(context);
    let { turn } = given.ctx;
    let isRead = false;
    const get = () => {
      isRead = true;
      return turn;
    };
    Object.defineProperty(context.ctx, "turn", { get });
    const place = first(context);
    if (!isRead || turn === 0)
      return place;
    Object.defineProperty(context, "random", GUARDS.turn);
    for (turn = 1; turn <= MOST_TURNS; turn++)
      if (first(context) !== place)
        missingCounter("turn");
    return place;
  }
  turnOf(ctx) {
    return this.game.phases?.[ctx.phase]?.turn ?? this.game.turn ?? {};
  }
  /** The fields about active players, as they are when a turn of this phase begins. */
  openingOf(ctx) {
    const { activePlayers } = this.turnOf(ctx);
    if (!activePlayers)
      return {};
    const { currentPlayer, playOrder } = ctx;
    const bare = { currentPlayer, playOrder, activePlayers: null, _prevActivePlayers: [] };
    const state = { ctx: bare };
    return this.bareFlow.eventHandlers.setActivePlayers(state, currentPlayer, activePlayers).ctx;
  }
  defaultsFor(ctx) {
    let opening;
    const limitsOfActive = (limits) => limits && ctx.activePlayers ? bySeat(
      Object.keys(limits).filter((seat) => ctx.activePlayers?.[seat] !== void 0),
      (seat) => limits[seat]
    ) : null;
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
          opening ?? (opening = this.openingOf(ctx));
          return opening[field] ?? null;
        case "_activePlayersMinMoves":
        case "_activePlayersMaxMoves":
          opening ?? (opening = this.openingOf(ctx));
          return limitsOfActive(opening[field]);
        case "_activePlayersNumMoves":
          return bySeat(Object.keys(ctx.activePlayers ?? {}), () => 0);
        case "_prevActivePlayers":
          return [];
        case "gameover":
          return void 0;
      }
    };
  }
  expectKnown(short, ctx) {
    for (const name of Object.keys(short))
      if (!FIELDS.includes(name) && name !== "firstToMove" && name !== "numPlayers")
        throw new Unsupported(`\`ctx\` has no field \`${name}\``, `it has ${FIELDS.join(", ")}`);
    const phases = Object.keys(this.game.phases ?? {});
    if (ctx.phase !== null && !phases.includes(ctx.phase))
      throw new Unsupported(
        `the game has no phase ${JSON.stringify(ctx.phase)}`,
        `\`ctx.phase\` is one of ${[...phases, "null"].join(", ")}`
      );
    for (const seat of [ctx.currentPlayer, ...Object.keys(ctx.activePlayers ?? {})])
      if (!this.seats.includes(seat))
        throw new Unsupported(
          `the game has no player ${JSON.stringify(seat)}`,
          `in \`ctx\`, players count from "0"; the option \`numPlayers\` is ${this.seats.length}`
        );
  }
};

// rules.ts
import {
  CreateGameReducer,
  InitializeGame,
  ProcessGameConfig as ProcessGameConfig2
} from "boardgame.io/dist/cjs/internal.js";
var INVALID_MOVE = "INVALID_MOVE";
var TURN_HOOKS = ["onBegin", "onMove", "onEnd"];
var ILLEGAL = Symbol("illegal");
var ignore = () => {
};
var mapValues = (map, change) => map && Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value)]));
var typeOf = (action) => "move" in action ? action.move : action.event;
var Rules = class {
  constructor(given, contexts) {
    this.contexts = contexts;
    const game = this.instrumented(given);
    const turns = [game, ...Object.values(game.phases ?? {})].map(({ turn = {} }) => turn);
    const absent = turns.map((turn) => TURN_HOOKS.filter((hook) => !turn[hook]));
    this.game = ProcessGameConfig2(game);
    for (const [i, { wrapped = {} }] of turns.entries())
      for (const hook of absent[i] ?? [])
        wrapped[hook] = ({ G }) => G;
    this.reduce = CreateGameReducer({ game: this.game });
    this.hasPlugins = Boolean(given.plugins?.length);
    this.idleEvents = Object.fromEntries(this.game.flow.eventNames.map((name) => [name, ignore]));
  }
  start(options, drawn = []) {
    const numPlayers = this.contexts.seats.length;
    const setupData = Object.keys(options ?? {}).length > 0 ? options : void 0;
    const refusal = this.game.validateSetupData?.(setupData, numPlayers);
    if (refusal !== void 0)
      throw new Unsupported(
        `\`validateSetupData\` says: ${refusal}`,
        "the game's `setupData` is the map `options` in game.yaml"
      );
    this.run = { drawn, latest: { G: {}, ctx: this.contexts.expand() } };
    return this.played(InitializeGame({ game: this.game, numPlayers, setupData }), true);
  }
  /** Returns nothing if the action is illegal. */
  play(from, action, playerID, how) {
    const state = { G: from.G, ctx: this.contexts.expand(from.ctx) };
    const { flow } = this.game;
    const isMove = "move" in action;
    const type = typeOf(action);
    if (isMove ? !flow.getMove(state.ctx, type, playerID) : !flow.enabledEventNames.includes(type))
      return void 0;
    const { minMoves = 0 } = this.contexts.turnOf(state.ctx);
    if (!isMove && type === "endTurn" && (state.ctx.numMoves ?? 0) < minMoves)
      return void 0;
    this.run = { ...how, latest: state };
    try {
      const after = this.reduce(
        { ...state, plugins: { log: { data: {} } }, _undo: [], _redo: [], _stateID: 0 },
        {
          type: isMove ? "MAKE_MOVE" : "GAME_EVENT",
          payload: { type, args: copyOf(action.args), playerID, credentials: void 0 }
        }
      );
      const refusal = after.transients?.error?.payload;
      if (refusal?.plugin === "events")
        throw new Unsupported(`boardgame.io refuses an event of \`${type}\``, refusal.message);
      if (after.transients)
        throw ILLEGAL;
      return this.played(after, after.ctx.turn !== state.ctx.turn);
    } catch (error) {
      if (error === ILLEGAL)
        return this.run.waiting && !how.isView ? refuseLateVerdict(type) : void 0;
      if (!this.isExcused(error))
        throw error;
      return { end: this.positionOf(this.run.latest), hasEndedTurn: false };
    }
  }
  isLegal(from, action, playerID) {
    const verdict = this.quickVerdict(from, action, playerID);
    if (verdict !== void 0)
      return verdict;
    const played = this.play(from, action, playerID, { drawn: [] });
    if (!played || "move" in action)
      return played !== void 0;
    const unchanged = this.positionOf({ G: from.G, ctx: this.contexts.expand(from.ctx) });
    return played.hasEndedTurn || JSON.stringify(played.end) !== JSON.stringify(unchanged);
  }
  /**
   * Calls a move's own function on a copy of `G`, which is several times quicker than the reducer.
   * Returns nothing if that cannot tell whether the move is legal.
   */
  quickVerdict(from, action, playerID) {
    if (!("move" in action) || this.hasPlugins)
      return void 0;
    const ctx = this.contexts.expand(from.ctx);
    const found = this.game.flow.getMove(ctx, action.move, playerID);
    if (!found)
      return false;
    let hasDrawn = false;
    const context = {
      G: copyOf(from.G),
      ctx: this.contexts.guarded(ctx),
      playerID,
      events: this.idleEvents,
      log: { setMetadata: ignore },
      random: replayingRandom([], () => {
        hasDrawn = true;
      })
    };
    try {
      const move = typeof found === "function" ? found : found.move;
      if (move(context, ...copyOf(action.args ?? [])) !== INVALID_MOVE)
        return true;
      return hasDrawn ? void 0 : false;
    } catch {
      return void 0;
    }
  }
  positionOf({ G, ctx }) {
    return { G, ctx: this.contexts.shorten(ctx) };
  }
  played(state, hasEndedTurn) {
    if (!this.run.isView)
      expectJson(state.G, "G");
    const G = this.run.isView ? JSON.parse(JSON.stringify(state.G)) : state.G;
    const end = this.positionOf({ G, ctx: state.ctx });
    const isRedacted = state.deltalog?.[0]?.redact === true;
    return { end, hasEndedTurn, isRedacted, waiting: this.run.waiting };
  }
  /** On a view, code that fails is taken to have needed hidden data, and is skipped. */
  isExcused(error) {
    if (/not JSON-serial/.test(error?.message))
      throw new Unsupported("a move or a hook put a value in `G` that is not JSON", JSON_REMEDY);
    return this.run.isView === true;
  }
  plugin() {
    return {
      name: "random",
      api: () => replayingRandom(this.run.drawn, (draw) => {
        var _a;
        (_a = this.run).waiting ?? (_a.waiting = { draw, at: this.positionOf(this.run.latest) });
      }),
      fnWrap: (method) => (context, ...args) => {
        const { run } = this;
        run.latest = context;
        let { G } = context;
        try {
          G = method(this.contexts.withGuards(context), ...args);
        } catch (error) {
          if (!this.isExcused(error))
            throw error;
        }
        if (G === INVALID_MOVE && !run.isView)
          throw ILLEGAL;
        run.latest = { G: G === INVALID_MOVE ? context.G : G, ctx: context.ctx };
        return run.latest.G;
      }
    };
  }
  /** Wraps a function that plugins cannot wrap, such as an `endIf`. */
  trigger(ask) {
    if (!ask)
      return void 0;
    return (context) => {
      try {
        return ask(this.contexts.withGuards(context));
      } catch (error) {
        if (!this.isExcused(error))
          throw error;
        return void 0;
      }
    };
  }
  guarded(ask) {
    return (context) => ask(this.contexts.withGuards(context));
  }
  instrumentedMoves(moves) {
    return mapValues(
      moves,
      (move) => typeof move === "object" && typeof move.redact === "function" ? { ...move, redact: this.guarded(move.redact) } : move
    );
  }
  instrumentedTurn(turn = {}) {
    const { order } = turn;
    return {
      ...turn,
      endIf: this.trigger(turn.endIf),
      stages: mapValues(turn.stages, (stage) => ({
        ...stage,
        moves: this.instrumentedMoves(stage.moves)
      })),
      order: order && {
        playOrder: order.playOrder && this.guarded(order.playOrder.bind(order)),
        next: this.guarded((context) => order.next(context)),
        first: (context) => this.contexts.askFirst((each) => order.first(each), context)
      }
    };
  }
  /** A copy, because boardgame.io writes its plugins into the phases and turns that it is given. */
  instrumented({ processMove: _, ...game }) {
    const phases = mapValues(game.phases, (phase) => ({
      ...phase,
      moves: this.instrumentedMoves(phase.moves),
      endIf: this.trigger(phase.endIf),
      next: typeof phase.next === "function" ? this.trigger(phase.next) : phase.next,
      turn: this.instrumentedTurn(phase.turn ?? game.turn)
    }));
    const plugins = (game.plugins ?? []).map((plugin) => ({
      ...plugin,
      fnWrap: plugin.fnWrap,
      api: plugin.api && this.guarded(plugin.api.bind(plugin)),
      isInvalid: plugin.isInvalid && this.guarded(plugin.isInvalid.bind(plugin))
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
      plugins: [...plugins, this.plugin()]
    };
  }
};

// moves.ts
function wordsOf(value) {
  if (typeof value !== "object" || value === null)
    return value === void 0 ? [] : [value];
  if (Array.isArray(value))
    return value.flatMap(wordsOf);
  const fields = value;
  return Object.keys(fields).sort().flatMap((key) => wordsOf(fields[key]));
}
function actionOf(item) {
  const withArguments = (given) => {
    const args = given === void 0 ? [] : Array.isArray(given) ? given : [given];
    expectJson(args, "args");
    return args.length > 0 ? { args } : {};
  };
  if (typeof item === "object" && item !== null) {
    if ("move" in item)
      return { move: item.move, ...withArguments(item.args) };
    if ("event" in item)
      return { event: item.event, ...withArguments(item.args) };
    if ("payload" in item) {
      const { type, args } = item.payload;
      return {
        ...item.type === "MAKE_MOVE" ? { move: type } : { event: type },
        ...withArguments(args)
      };
    }
  }
  throw new Unsupported(
    `\`enumerate\` listed ${JSON.stringify(item)}`,
    'list a move as `{ move: "name", args: [] }`, and an event as `{ event: "endTurn" }`'
  );
}
var activeSeats = (ctx) => ctx.activePlayers ? Object.keys(ctx.activePlayers) : [ctx.currentPlayer];
var Moves = class {
  constructor(rules, contexts, enumerate, nameMove) {
    this.rules = rules;
    this.contexts = contexts;
    this.enumerate = enumerate;
    this.nameMove = nameMove;
  }
  /** Of several active players, the first in seat order who has a move is the one who moves. */
  turnOn(board) {
    const ctx = this.contexts.guarded(this.contexts.expand(board.ctx));
    const first = Number(board.ctx?.firstToMove ?? 0);
    const seats = activeSeats(ctx);
    const turns = [
      ...seats.filter((seat) => Number(seat) >= first),
      ...seats.filter((seat) => Number(seat) < first)
    ].map((playerID) => ({ board, G: board.G, ctx, playerID }));
    const isOpen = turns.length > 1 && !board.view && !board.chance && ctx.gameover === void 0;
    const canMove = (turn) => [...this.listed(turn).values()].some((action) => this.isLegal(turn, action));
    const stuck = { board, G: board.G, ctx, playerID: ctx.currentPlayer };
    return (isOpen ? turns.find(canMove) : void 0) ?? turns[0] ?? stuck;
  }
  /** While the same players stay active, they take one move each, so that none is kept waiting. */
  passedOn(before, after) {
    if (!before.ctx.activePlayers)
      return after;
    const stages = Object.entries(this.contexts.expand(after.ctx).activePlayers ?? {});
    const goesOn = stages.every(([seat, stage]) => before.ctx.activePlayers?.[seat] === stage);
    const next = stages.findIndex(([seat]) => Number(seat) > Number(before.playerID));
    return goesOn && next > 0 ? { ...after, ctx: { ...after.ctx, firstToMove: stages[next]?.[0] } } : after;
  }
  /** Names the mover among several active players, on a board where moves cannot be tried. */
  pinned(ctx, playerID) {
    const isShared = activeSeats(this.contexts.expand(ctx)).length > 1;
    return { ...ctx, ...isShared && { firstToMove: playerID } };
  }
  nameOf({ G, ctx, playerID }, action) {
    const [move, args] = [typeOf(action), action.args ?? []];
    return `${this.nameMove?.({ G, ctx, playerID, move, args }) ?? [move, ...wordsOf(args).map(String)].join(" ").trim()}`;
  }
  /** What `enumerate` lists, by name. Some of these actions may be illegal. */
  listed(turn) {
    const byName = /* @__PURE__ */ new Map();
    for (const action of turn.board.view?.moves ?? this.enumerated(turn)) {
      const name = this.nameOf(turn, action);
      const other = byName.get(name);
      if (other && JSON.stringify(other) !== JSON.stringify(action))
        throw new Unsupported(
          `${JSON.stringify(other)} and ${JSON.stringify(action)} are both named \`${name}\``,
          "give each move a name of its own with the option `nameMove`"
        );
      byName.set(name, action);
    }
    return byName;
  }
  /** A view cannot judge a move, so it has the legal moves with it, or trusts `enumerate`. */
  isLegal(turn, action) {
    const { G, board, playerID } = turn;
    return board.view !== void 0 || this.rules.isLegal({ G, ctx: board.ctx }, action, playerID);
  }
  legal(turn) {
    if (turn.board.chance || turn.ctx.gameover !== void 0)
      return [];
    return [...this.listed(turn)].filter(([, action]) => this.isLegal(turn, action));
  }
  enumerated({ G, ctx, playerID, board }) {
    try {
      return (this.enumerate(G, ctx, playerID) ?? []).map(actionOf);
    } catch (error) {
      if (board.view)
        return [];
      throw error;
    }
  }
};

// views.ts
function copiedFrom(whole, numbers, moves) {
  if (numbers.length === 0)
    return [];
  const marked = (number) => number + 1 / 1024;
  const mark = (_, value) => numbers.includes(value) ? marked(value) : value;
  try {
    const listed = moves.listed({ ...whole, G: JSON.parse(JSON.stringify(whole.G), mark) });
    const words = [...listed.values()].flatMap(({ args }) => wordsOf(args));
    return numbers.filter((number) => words.includes(marked(number)));
  } catch {
    return [];
  }
}
function expectNoSecretIn(legal, whole, seen, moves) {
  const listed = moves.listed(seen);
  const unlisted = legal.filter(([name]) => !listed.has(name));
  if (unlisted.length === 0)
    return;
  const [known, all] = [wordsOf(seen.G), wordsOf(whole.G)];
  const hidden = unlisted.flatMap(([, { args }]) => wordsOf(args)).filter((word) => all.includes(word) && !known.includes(word));
  const numbers = hidden.filter((word) => typeof word === "number");
  const secrets = [
    ...hidden.filter((word) => typeof word === "string"),
    ...copiedFrom(whole, numbers, moves)
  ];
  for (const [name, { args }] of unlisted) {
    const secret = wordsOf(args).find((word) => secrets.includes(word));
    if (secret !== void 0)
      throw new Unsupported(
        `the move \`${name}\` tells player "${whole.playerID}" of \`${secret}\`, which \`playerView\` hides`,
        "let the move take something that the player can see, such as a card's place in a hand"
      );
  }
}
function viewOf(turn, viewer, playerView, moves) {
  const { board, G, ctx, playerID } = turn;
  if (board.view?.of === viewer)
    return board;
  const view = { of: viewer };
  const chance = board.chance && { chance: {} };
  if (G === void 0)
    return { ...chance, view };
  const short = moves.pinned(board.ctx, playerID);
  const seen = {
    G: playerView({ G, ctx, playerID: viewer }),
    ...Object.keys(short).length > 0 && { ctx: short },
    ...chance,
    view
  };
  if (viewer !== playerID)
    return seen;
  const legal = moves.legal(turn);
  expectNoSecretIn(legal, turn, { ...turn, G: seen.G, board: seen }, moves);
  return { ...seen, view: { ...view, moves: legal.map(([, action]) => action) } };
}

// winner.ts
function usualWinner(gameover) {
  if (typeof gameover !== "object")
    return typeof gameover === "string" ? gameover : void 0;
  const { winner, winners, draw } = gameover ?? {};
  return winner ?? winners ?? (draw ? null : void 0);
}
function winnerOf(ids, seats) {
  if (ids === null)
    return 0;
  const players = [...new Set([ids].flat().map((id) => seats.indexOf(`${id}`) + 1))];
  if (players.includes(0))
    return void 0;
  return players.length <= 1 ? players[0] ?? 0 : players;
}
function refuseResult(gameover) {
  throw new Unsupported(
    `the game ended with ${JSON.stringify(gameover)}, and no winner can be read from that`,
    'add the option `getWinner: ({ G, ctx }) => \u2026`, which returns an id such as "0", a list of ids, or null for a draw'
  );
}

// index.ts
var MOST_NUMBERS = 5e3;
var playerOf = (turn) => Number(turn.playerID) + 1;
var tidy = ({ G, ctx = {} }) => Object.keys(ctx).length > 0 ? { G, ctx } : { G };
function expectBoard(board) {
  if (board?.G === void 0 && !board?.chance)
    throw new Unsupported(
      "the board has no `G`",
      'write a board as `{ G: \u2026, ctx: { currentPlayer: "1" } }`, where `ctx` is optional'
    );
}
function engineOf(game, adapter) {
  const contexts = new Contexts(game, playersOf(game, adapter), adapter.counters ?? []);
  const rules = new Rules(game, contexts);
  const enumerate = adapter.enumerate ?? game.ai?.enumerate ?? (() => []);
  const moves = new Moves(rules, contexts, enumerate, adapter.nameMove);
  const stateOf = ({ G, ctx }) => ({ G, ctx: contexts.guarded(contexts.expand(ctx)) });
  function attempt(turn, name, drawn) {
    const { G, ctx, board, playerID } = turn;
    const action = ctx.gameover === void 0 ? moves.listed(turn).get(name) : void 0;
    const how = { drawn, isView: board.view !== void 0 };
    const played = action && rules.play({ G, ctx: board.ctx }, action, playerID, how);
    if (action && played)
      return { played, drawn, made: { turn, name, action } };
    if (drawn.length === 0)
      throw new RangeError(`\`${name}\` is not a legal move`);
    return refuseLateVerdict(name);
  }
  function resume(board, more, options) {
    const { move, from = { G: board.G, ctx: board.ctx }, drawn: earlier = [] } = board.chance ?? {};
    const drawn = [...earlier, ...more];
    if (drawn.length > MOST_NUMBERS)
      throw new Unsupported(
        `one move has drawn over ${MOST_NUMBERS} random numbers`,
        "look for a loop that never ends"
      );
    if (move === void 0)
      return { played: rules.start(options, drawn), drawn };
    return attempt(moves.turnOn({ ...from, view: board.view }), move, drawn);
  }
  const hidesDraw = (board) => board.view !== void 0 && board.chance?.move === void 0;
  let lastAsked = {};
  function drawOn(board, options) {
    const key = JSON.stringify([board, options]);
    if (key !== lastAsked.key && !hidesDraw(board))
      lastAsked = { key, draw: resume(board, [], options).played.waiting?.draw };
    if (key === lastAsked.key && lastAsked.draw)
      return lastAsked.draw;
    throw new Unsupported(
      "the board has `chance`, and nothing can be drawn on it",
      "`chance.move` must name a move that calls `random`, and the board must not be a view"
    );
  }
  function boardAfter({ played, drawn, made }) {
    const view = made?.turn.board.view;
    if (!played.waiting) {
      const goesOn = made && !played.hasEndedTurn;
      const end = goesOn ? moves.passedOn(made.turn, played.end) : played.end;
      return { ...tidy(end), ...view && { view: { of: view.of } } };
    }
    const numbers = drawn.length > 0 && { drawn };
    if (!made)
      return { chance: { ...numbers } };
    const { G, board, playerID } = made.turn;
    const { gameover: _, ...ctx } = played.waiting.at.ctx ?? {};
    const at = tidy({ G: played.waiting.at.G, ctx: moves.pinned(ctx, playerID) });
    const from = tidy({ G, ctx: moves.pinned(board.ctx, playerID) });
    const hasMoved = JSON.stringify(from) !== JSON.stringify(at);
    const chance = { move: made.name, ...hasMoved && { from }, ...numbers };
    return { ...at, chance, ...view && { view } };
  }
  function endingOf(board, options) {
    const turn = moves.turnOn(board);
    const { G, ctx } = turn;
    if (ctx.gameover === void 0)
      return { nextPlayer: playerOf(turn) };
    let winner;
    try {
      const ids = adapter.getWinner ? adapter.getWinner({ G, ctx, options }) : usualWinner(ctx.gameover);
      winner = winnerOf(ids, contexts.seats);
    } catch (error) {
      if (!board.view)
        throw error;
    }
    return { winner: winner ?? (board.view ? 0 : refuseResult(ctx.gameover)) };
  }
  function factsOf(move, isView) {
    try {
      return adapter.facts?.(move);
    } catch (error) {
      if (isView && error instanceof Error)
        error.message += "\nhints and bots play on a player's view, so `facts` must work without what `playerView` hides";
      throw error;
    }
  }
  function applyMove(before, name, options) {
    const turn = moves.turnOn(before);
    const { playerID } = turn;
    const draw = before.chance && drawOn(before, options);
    const numbers = draw && readOutcome(draw, name);
    if (draw && !numbers)
      throw new RangeError(`chance cannot play \`${name}\``);
    const tried = numbers ? resume(before, numbers, options) : attempt(turn, name, []);
    const board = boardAfter(tried);
    const action = draw ? { move: draw.kind, args: numbers } : tried.made?.action;
    const [move, args] = [action ? typeOf(action) : name, action?.args ?? []];
    const after = stateOf(board.G === void 0 ? tried.played.end : board);
    const states = { before: before.G === void 0 ? after : { G: turn.G, ctx: turn.ctx }, after };
    const isView = before.view !== void 0;
    const isSecret = draw || tried.played.isRedacted;
    return {
      ...isSecret && game.playerView && { publicMove: move },
      ...factsOf({ ...states, move, args, playerID, byChance: Boolean(draw), options }, isView),
      board,
      ...endingOf(board, options)
    };
  }
  function getValidMoves(board, player) {
    const turn = moves.turnOn(board);
    if (player !== playerOf(turn))
      return [];
    const names = moves.legal(turn).map(([name]) => name);
    if (names.length > 0 || board.view || board.chance || turn.ctx.gameover !== void 0)
      return names;
    throw new Unsupported(
      `the game is not over, and player "${turn.playerID}" has no legal move`,
      'let `enumerate` list a move, or an event that your screens send, such as `{ event: "endTurn" }`'
    );
  }
  const { getPieces, getScore, getForbiddenMoves } = adapter;
  const { playerView } = game;
  return {
    initialBoard: (options) => boardAfter({ played: rules.start(options), drawn: [] }),
    getPlayer: (board) => playerOf(moves.turnOn(board)),
    getValidMoves,
    applyMove: (board, move, _player, options) => applyMove(board, `${move}`, options),
    isValidMove: (board, move, player, options) => board.chance ? !hidesDraw(board) && readOutcome(drawOn(board, options), `${move}`) !== void 0 : getValidMoves(board, player).includes(`${move}`),
    getChances(board, options) {
      if (!board.chance)
        return null;
      const outcomes = hidesDraw(board) ? [] : listOutcomes(drawOn(board, options));
      return outcomes.map((move) => ({ move, weight: 1 }));
    },
    sampleChance: (board, seed, options) => sampleOutcome(drawOn(board, options), seed),
    dealChance: (board, numbers, options) => dealOutcome(drawOn(board, options), numbers),
    ...playerView && {
      getView: (board, viewer) => viewOf(moves.turnOn(board), viewer > 0 ? `${viewer - 1}` : null, playerView, moves)
    },
    ...getPieces && {
      getPieces: (board, options) => board.G === void 0 ? [] : getPieces({ ...stateOf(board), options })
    },
    ...getScore && {
      getScore: (board, options) => board.G === void 0 ? contexts.seats.map(() => 0) : getScore({ ...stateOf(board), options })
    },
    ...getForbiddenMoves && {
      getForbiddenMoves(board, player, options) {
        const turn = moves.turnOn(board);
        const { G, ctx, playerID } = turn;
        if (board.chance || ctx.gameover !== void 0 || player !== playerOf(turn))
          return [];
        return getForbiddenMoves({ G, ctx, playerID, options }).map(({ move, args, ...ban }) => ({
          ...ban,
          move: moves.nameOf(turn, { move, args })
        }));
      }
    }
  };
}
var fromBoardgameIo = (game, adapter = {}) => {
  expectSupported(game, adapter);
  const functions = Object.entries(engineOf(game, adapter)).map(([name, run]) => [
    name,
    (...args) => {
      if (name !== "initialBoard")
        expectBoard(args[0]);
      return withoutMathRandom(() => run(...args));
    }
  ]);
  return Object.fromEntries(functions);
};
export {
  fromBoardgameIo
};
