// `fromBoardgameIo`, against boardgame.io's own client.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importWithBoardgameIo, LIBRARY, requirePackage } from "../../support/boardgame_io.js";
import { seeded } from "../../support/run.js";

const { fromBoardgameIo } = await importWithBoardgameIo("build/boardgame_io", LIBRARY);
const { Caravan } = await importWithBoardgameIo("tests/fixtures/boardgame_io/caravan.mjs");
const { Client } = requirePackage("boardgame.io/client");
const { CreateGameReducer } = requirePackage("boardgame.io/internal");
const { ActivePlayers, INVALID_MOVE, TurnOrder } = requirePackage("boardgame.io/core");
const { PluginPlayer } = requirePackage("boardgame.io/plugins");

const json = (value) => JSON.parse(JSON.stringify(value));
const movesOn = (engine, board) => engine.getValidMoves(board, engine.getPlayer(board, {}), {});
const play = (engine, board, move) =>
  json(engine.applyMove(json(board), move, engine.getPlayer(board, {}), {}));
const after = (engine, moves, start = engine.initialBoard({})) =>
  moves.reduce((board, move) => play(engine, board, move).board, start);

/** A game of one move, `go`, which lists itself. */
const gameOf = (go, more = {}) => ({
  setup: () => ({}),
  moves: { go },
  ai: { enumerate: () => [{ move: "go" }] },
  ...more,
});

/** A plugin that writes down what boardgame.io's seeded `random` gives, as our moves of chance. */
function eavesdropper(heard) {
  const listen = (random) => ({
    ...Object.fromEntries(
      ["D4", "D6", "Die", "Number"].map((name) => [
        name,
        (...args) => {
          const result = random[name](...args);
          heard.push([name === "Number" ? "number" : "roll", result].flat().join(" "));
          return result;
        },
      ]),
    ),
    Shuffle(items) {
      const shuffled = random.Shuffle(items);
      heard.push(`shuffle ${shuffled.map((item) => items.indexOf(item) + 1).join(" ")}`);
      return shuffled;
    },
  });
  const wrap =
    (method) =>
    (context, ...args) =>
      method({ ...context, random: listen(context.random) }, ...args);
  return { name: "eavesdropper", fnWrap: wrap };
}

const nameOf = ({ move, event, args = [] }) => [move ?? event, ...args].join(" ");

/** The actions that boardgame.io's reducer accepts, and that change the game. */
function acceptedBy(reduce, state, playerID) {
  const accepts = ({ move, event, args }) => {
    const type = move ? "MAKE_MOVE" : "GAME_EVENT";
    const next = reduce(json(state), { type, payload: { type: move ?? event, args, playerID } });
    return !next.transients && (move || next.ctx.turn !== state.ctx.turn);
  };
  return Caravan.ai.enumerate(state.G, state.ctx, playerID).filter(accepts);
}

test("whole games go as they do in boardgame.io's client", (t) => {
  // boardgame.io logs each action that it refuses.
  t.mock.method(console, "error", () => {});
  t.mock.method(console, "log", () => {});
  const engine = fromBoardgameIo(Caravan);
  const [seen, results] = [new Set(), new Set()];
  for (let seed = 1; seed <= 12; seed++) {
    const [heard, pick] = [[], seeded(seed)];
    const plugin = eavesdropper(heard);
    const game = { ...Caravan, seed, plugins: [plugin], setup: plugin.fnWrap(Caravan.setup) };
    const client = Client({ game, numPlayers: 3, debug: false });
    const reduce = CreateGameReducer({ game });
    let outcome = { board: engine.initialBoard({}) };
    for (;;) {
      for (const draw of heard.splice(0)) {
        assert.ok(engine.isValidMove(outcome.board, draw, 1, {}), draw);
        outcome = play(engine, outcome.board, draw);
        seen.add(outcome.publicMove);
      }
      const { board, nextPlayer, winner } = outcome;
      const state = client.store.getState();
      const { ctx } = state;
      assert.deepEqual([board.G, engine.getChances(board, {})], [state.G, null]);
      if (ctx.gameover) {
        assert.equal(winner, ctx.gameover.draw ? 0 : Number(ctx.gameover.winner) + 1);
        assert.deepEqual(movesOn(engine, board), []);
        results.add(winner);
        break;
      }
      const [playerID] = ctx.activePlayers ? Object.keys(ctx.activePlayers) : [ctx.currentPlayer];
      assert.equal(nextPlayer, Number(playerID) + 1);
      const actions = acceptedBy(reduce, state, playerID);
      heard.length = 0;
      assert.deepEqual(movesOn(engine, board), actions.map(nameOf));

      client.updatePlayerID(playerID);
      const view = json(engine.getView(board, nextPlayer, {}));
      assert.deepEqual(view.G, client.getState().G);
      assert.deepEqual(movesOn(engine, view), actions.map(nameOf));
      for (const action of actions) assert.ok(play(engine, view, nameOf(action)).board.view);

      const action = actions[pick(actions.length)];
      (action.move ? client.moves[action.move] : client.events[action.event])(
        ...(action.args ?? []),
      );
      outcome = play(engine, board, nameOf(action));
      assert.equal(outcome.publicMove, action.move === "give" ? "give" : undefined);
      seen.add(action.move ?? action.event);
    }
  }
  assert.equal(
    [...seen].sort().join(" "),
    "discard draw endTurn gamble give number rob roll sell shuffle",
  );
  assert.ok(results.has(0) && results.size >= 3, [...results].join());
});

test("no view or public move holds a hidden card, a draw or a secret move", () => {
  const engine = fromBoardgameIo(Caravan);
  const pick = seeded(5);
  let waits = 0;
  for (let board = engine.initialBoard({ goal: 60 }); !board.ctx?.gameover; ) {
    for (const viewer of [0, 1, 2, 3]) {
      const view = engine.getView(board, viewer, {});
      const known = JSON.stringify(board.G?.players[viewer - 1] ?? "");
      for (const card of JSON.stringify(view).match(/\b[abc][1-5]\b/g) ?? [])
        assert.ok(known.includes(card), `${card} in ${JSON.stringify(view)}`);
      assert.deepEqual(view.chance, board.chance && {});
      assert.equal(engine.getPlayer(view, {}), engine.getPlayer(board, {}));
    }
    waits += Number(Boolean(board.chance?.from));
    const moves = movesOn(engine, board);
    const move = board.chance
      ? engine.sampleChance(board, 1 + pick(1e9), { goal: 60 })
      : moves[pick(moves.length)];
    const outcome = json(engine.applyMove(board, move, 1, { goal: 60 }));
    if (board.chance) assert.match(outcome.publicMove, /^(roll|shuffle|number)$/);
    board = outcome.board;
  }
  assert.ok(waits > 10);
});

test("a board is `G` and the fields of `ctx` that are not as usual", () => {
  const engine = fromBoardgameIo(Caravan);
  const inOrder = Array.from({ length: 15 }, (_, i) => i + 1).join(" ");
  const dealt = after(engine, [`shuffle ${inOrder}`, "shuffle 2 3 1"]);
  assert.deepEqual(Object.keys(dealt), ["G"]);
  assert.deepEqual(after(engine, ["give a1"], dealt).ctx, { activePlayers: { 1: null, 2: null } });
  const { G, ctx } = after(engine, ["give a1", "give a4", "give b2", "roll 2"], dealt);
  assert.deepEqual(ctx, { phase: "market", currentPlayer: "1", playOrder: ["1", "2", "0"] });
  assert.equal(engine.getPlayer({ G, ctx: { phase: "market", currentPlayer: 2 } }, {}), 3);

  const idle = fromBoardgameIo(gameOf(() => {}, { turn: { maxMoves: 1 } }));
  assert.deepEqual(after(idle, ["go", "go", "go", "go"]), { G: {} });
});

test("the board shows a move's effect while a hook waits for chance", () => {
  const game = gameOf(({ G }) => ({ ...G, steps: G.steps + 1 }), {
    setup: () => ({ steps: 0 }),
    turn: { maxMoves: 1, onBegin: ({ G, random }) => ({ ...G, die: random.D6() }) },
  });
  const facts = ({ before, after, move, args }) => ({
    gain: after.G.steps - before.G.steps,
    move,
    args,
  });
  const engine = fromBoardgameIo(game, { facts });
  const moved = play(engine, after(engine, ["roll 2"]), "go");
  assert.deepEqual([moved.gain, moved.nextPlayer, moved.board.G], [1, 2, { steps: 1, die: 2 }]);
  const rolled = play(engine, moved.board, "roll 5");
  assert.deepEqual([rolled.gain, rolled.move, rolled.args], [0, "roll", [5]]);
  assert.deepEqual(rolled.board, { G: { steps: 1, die: 5 }, ctx: { currentPlayer: "1" } });
});

test("dice have their true odds, and many dice are rolled in groups", () => {
  const rolling = (count) => fromBoardgameIo(gameOf(({ random }) => ({ dice: random.D6(count) })));
  const pair = rolling(2);
  const ways = Array(13).fill(0);
  for (const { move, weight } of pair.getChances(after(pair, ["go"]), {})) {
    const [first, second] = after(pair, ["go", move]).G.dice;
    ways[first + second] += weight;
  }
  assert.deepEqual(ways.slice(2), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  assert.deepEqual(after(rolling(5), ["go", "roll 6 5 4", "roll 1 2"]).G.dice, [6, 5, 4, 1, 2]);
  for (const wrong of ["roll 7 1", "roll 1", "roll 1 1.5", "roll 1  2", "shuffle 1 2", "go"])
    assert.equal(pair.isValidMove(after(pair, ["go"]), wrong, 1, {}), false, wrong);
});

test("a shuffle is fair, and a long one takes several moves", () => {
  const shuffling = (deck) => fromBoardgameIo(gameOf(({ random }) => random.Shuffle(deck)));
  const small = shuffling([..."abc"]);
  const [board, counts] = [after(small, ["go"]), {}];
  assert.deepEqual(small.getChances(board, {}), []);
  assert.equal(small.isValidMove(board, "shuffle 1 1 2", 1, {}), false);
  for (let seed = 1; seed <= 3000; seed++) {
    const move = small.sampleChance(board, seed, {});
    counts[move] = (counts[move] ?? 0) + 1;
  }
  // Each of the six orders is expected 500 times, with a standard deviation of 20.
  assert.deepEqual(
    Object.values(counts).map((count) => Math.abs(count - 500) < 70),
    Array(6).fill(true),
  );

  const deck = Array.from({ length: 400 }, (_, i) => i);
  const large = shuffling(deck);
  let long = after(large, ["go"]);
  while (long.chance) {
    const move = large.sampleChance(long, 7, {});
    assert.ok(move.length <= 1000);
    long = play(large, long, move).board;
  }
  assert.notDeepEqual(long.G, deck);
  assert.deepEqual(
    long.G.toSorted((a, b) => a - b),
    deck,
  );
});

test("active players move in seat order, and one without a move is skipped", () => {
  const go = ({ G, playerID }) => (G.out === playerID ? INVALID_MOVE : undefined);
  const game = gameOf(go, { turn: { activePlayers: ActivePlayers.ALL } });
  const engine = fromBoardgameIo(game, { numPlayers: 4 });
  const movers = [];
  for (let board = { G: { out: "1" } }; movers.length < 7; board = play(engine, board, "go").board)
    movers.push(engine.getPlayer(board, {}));
  assert.deepEqual(movers, [1, 3, 4, 1, 3, 4, 1]);
});

test("a view has the true moves, and skips the code that needs a secret", () => {
  const engine = fromBoardgameIo({
    ...gameOf(({ G }) => (G.secret.deck.length > 0 ? { ...G, steps: 1 } : INVALID_MOVE)),
    playerView: ({ G: { secret: _, ...G } }) => G,
    turn: { maxMoves: 1 },
    endIf: ({ G }) => G.secret.deck.length > 5,
    ai: { enumerate: (G) => G.secret.deck.map(() => ({ move: "go" })) },
  });
  const view = engine.getView({ G: { steps: 0, secret: { deck: ["x", "y"] } } }, 1, {});
  assert.deepEqual(movesOn(engine, view), ["go"]);
  assert.deepEqual(engine.getView(view, 1, {}), view);
  const { board, nextPlayer } = play(engine, view, "go");
  assert.deepEqual([board.G, nextPlayer], [{ steps: 0 }, 2]);
});

test("results, names and the other functions are in terms of `G` and `ctx`", () => {
  const winnerOf = (result, adapter) => {
    const game = gameOf(({ events }) => events.endGame(result), { minPlayers: 4 });
    return play(fromBoardgameIo(game, adapter), { G: {} }, "go").winner;
  };
  const results = [{ winner: "0" }, { winner: 0 }, { winner: ["1", "3"] }, { draw: true }, "2"];
  assert.deepEqual(
    results.map((result) => winnerOf(result)),
    [1, 1, [2, 4], 0, 3],
  );
  assert.equal(winnerOf({ best: 3 }, { getWinner: ({ ctx }) => `${ctx.gameover.best}` }), 4);

  const engine = fromBoardgameIo(
    gameOf(() => {}),
    {
      enumerate: (G) => [{ move: "go", args: [G.hand.length - 1] }],
      nameMove: ({ G, move, args }) => `${move} ${G.hand[args[0]]}`,
      getScore: ({ G, options }) => [G.hand.length, options.bonus],
      getPieces: ({ G, ctx }) => [{ cell: Number(ctx.currentPlayer), kind: G.hand[0] }],
      getForbiddenMoves: () => [{ move: "go", args: [0], ban: "first" }],
    },
  );
  const board = { G: { hand: ["QS", "2C"] }, ctx: { currentPlayer: "1" } };
  assert.deepEqual(movesOn(engine, board), ["go 2C"]);
  assert.deepEqual(engine.getScore(board, { bonus: 5 }), [2, 5]);
  assert.deepEqual(engine.getPieces(board, {}), [{ cell: 1, kind: "QS" }]);
  assert.deepEqual(engine.getForbiddenMoves(board, 2, {}), [{ move: "go QS", ban: "first" }]);
});

test("a game that counts its turns keeps the counter", () => {
  const game = gameOf(() => {}, {
    turn: { maxMoves: 1, order: TurnOrder.DEFAULT },
    endIf: ({ ctx }) => ctx.turn > 3 && { draw: true },
  });
  assert.throws(() => fromBoardgameIo(game).initialBoard({}), /counters: \["turn"\]/);
  const engine = fromBoardgameIo(game, { counters: ["turn"] });
  assert.equal(play(engine, after(engine, ["go", "go"]), "go").winner, 0);
});

/** `G` after some moves of `go`, in boardgame.io's client. */
function inClient(game, count) {
  const client = Client({ game, numPlayers: 2, debug: false });
  for (let made = 0; made < count; made++) client.moves.go();
  return client.store.getState().G;
}

test("a counter is an error or is right, however the game's code comes by it", () => {
  const noting = (read, more) =>
    gameOf((context) => void context.G.notes.push(read(context)), {
      setup: () => ({ notes: [] }),
      turn: { maxMoves: 1 },
      ...more,
    });
  const mover = ({ ctx }) => ctx.currentPlayer;
  const plugin = (parts) => ({ plugins: [{ name: "clock", ...parts }] });
  const secretly = { go: { move: () => {}, redact: ({ ctx }) => ctx.turn > 1 } };
  const phased = (first) => {
    const turn = { order: { ...TurnOrder.DEFAULT, first } };
    const onMove = ({ events }) => events.endPhase();
    const phase = (next) => ({ next, turn: { ...turn, onMove } });
    return noting(mover, { phases: { a: { ...phase("b"), start: true }, b: phase("a") } });
  };
  const moves = Array(5).fill("go");
  for (const game of [
    noting(({ ctx }) => ({ ...ctx }).turn),
    noting(({ clock }) => clock.now(), plugin({ api: ({ ctx }) => ({ now: () => ctx.turn }) })),
    noting(mover, plugin({ isInvalid: ({ ctx }) => ctx.turn > 9 && "too late" })),
    noting(mover, { moves: secretly }),
    noting(mover, { turn: { activePlayers: { all: "s" }, stages: { s: { moves: secretly } } } }),
    phased(({ ctx }) => (ctx.turn === 0 ? 0 : Math.floor(ctx.turn / 2) % 2)),
    phased(({ ctx }) => (ctx.turn === 0 || ctx.turn === 3 ? 1 : 0)),
  ]) {
    assert.throws(() => after(fromBoardgameIo(game), moves), /counters: \["turn"\]/);
    const engine = fromBoardgameIo(game, { counters: ["turn", "numMoves"] });
    assert.deepEqual(after(engine, moves).G, inClient(game, moves.length));
  }
  for (const first of [TurnOrder.DEFAULT.first, ({ ctx }) => (ctx.turn ? 1 : 0)])
    assert.deepEqual(after(fromBoardgameIo(phased(first)), moves).G, inClient(phased(first), 5));
});

test("a move that draws and is then illegal is an error, whichever rolls it refuses", (t) => {
  t.mock.method(console, "error", () => {});
  const enumerate = () => [{ move: "go" }, { move: "wait" }];
  for (let bad = 1; bad <= 6; bad++) {
    const plugins = [{ name: "judge", isInvalid: ({ G }) => G.die === bad && "bad luck" }];
    for (const [go, more] of [
      [({ random }) => (random.D6() === bad ? INVALID_MOVE : {})],
      [({ random }) => ({ die: random.D6() }), { plugins }],
    ]) {
      const game = gameOf(go, { moves: { go, wait() {} }, ...more });
      const engine = fromBoardgameIo(game, { enumerate });
      assert.throws(() => {
        assert.deepEqual(movesOn(engine, { G: {} }), ["go", "wait"]);
        after(engine, ["go", `roll ${bad}`]);
      }, /`go` calls `random`, and then turns out to be illegal/);
    }
  }
});

test("a move may name a hidden card's place, but not the card's number", () => {
  const viewOf = (deck, argumentOf) => {
    const enumerate = (G) => G.deck.map((...each) => ({ move: "go", args: [argumentOf(...each)] }));
    const game = gameOf(() => {}, { playerView: () => ({}) });
    return fromBoardgameIo(game, { enumerate }).getView({ G: { deck } }, 1, {});
  };
  assert.throws(() => viewOf([17, 42], (card) => card), /`go 17` tells player "0" of `17`/);
  assert.deepEqual(viewOf([1, 0], (_, place) => place).view.moves.map(nameOf), ["go 0", "go 1"]);
});

test("a plugin without state works, and may refuse a move", () => {
  const limit = {
    name: "limit",
    api: () => ({ most: 2 }),
    fnWrap:
      (method) =>
      (context, ...args) =>
        args[0] > context.limit.most ? INVALID_MOVE : method(context, ...args),
  };
  const game = gameOf(({ limit }, count) => ({ left: limit.most - count }), { plugins: [limit] });
  const enumerate = () => [1, 2, 3].map((count) => ({ move: "go", args: [count] }));
  const engine = fromBoardgameIo(game, { enumerate });
  assert.deepEqual(movesOn(engine, { G: {} }), ["go 1", "go 2"]);
  assert.deepEqual(after(engine, ["go 1"]), { G: { left: 1 } });
});

test("a move that changes its argument leaves the board as it was", () => {
  const game = gameOf(({ G }, card) => void G.table.push(Object.assign(card, { isUp: true })));
  const engine = fromBoardgameIo(game, { enumerate: (G) => [{ move: "go", args: G.hand }] });
  const board = { G: { hand: [{ suit: "S", rank: 12 }], table: [] } };
  assert.deepEqual(movesOn(engine, board), ["go 12 S"]);
  assert.equal(engine.applyMove(board, "go 12 S", 1, {}).board.G.table[0].isUp, true);
  assert.deepEqual(board.G.hand, [{ suit: "S", rank: 12 }]);
});

test("the team's game object is left as it was", () => {
  const game = gameOf(() => {}, { phases: { only: { start: true, turn: {} } } });
  const before = JSON.stringify(game);
  after(fromBoardgameIo(game), ["go"]);
  assert.equal(JSON.stringify(game), before);
});

test("what cannot be taken is named, with what to do", (t) => {
  t.mock.method(console, "error", () => {});
  const idle = () => {};
  const listing = (...listed) => gameOf(idle, { ai: { enumerate: () => listed } });
  const cases = [
    [/not a boardgame.io game\n.*call the function/, () => Caravan],
    [/no `ai.enumerate`.*\nadd the option `enumerate/, gameOf(idle, { ai: undefined })],
    [/plugin `player` keeps state/, gameOf(idle, { plugins: [PluginPlayer()] })],
    [/no option `getPeices`/, gameOf(idle), { getPeices: idle }],
    [/cannot have 2 players/, Caravan, { numPlayers: 2 }],
    [/`G.seen.0` is a Set/, gameOf(idle, { setup: () => ({ seen: [new Set()] }) })],
    [/`G.row.0` is a hole/, gameOf(idle, { setup: () => ({ row: Array(3) }) })],
    [/`G.row.1` is a hole or `undefined`/, gameOf(() => ({ row: [1, undefined] }))],
    [/`G.row.-1` is not a place/, gameOf(() => ({ row: Object.assign([1], { "-1": 2 }) }))],
    [/`args.0` is a hole or `undefined`/, listing({ move: "go", args: [undefined, 1] })],
    [/`G.mean` is NaN/, gameOf(() => ({ mean: Number.NaN }))],
    [/not JSON\n/, gameOf(() => ({ at: new Date(0) }))],
    [/calls `Math.random`.*\n.*random.D6/, gameOf(() => ({ die: Math.random() }))],
    [/counters: \["numMoves"\]/, gameOf(({ ctx }) => ({ count: ctx.numMoves }))],
    [/ended with true.*\n.*getWinner/, gameOf(({ events }) => events.endGame())],
    [/ended with {"winner":"X"}/, gameOf(({ events }) => events.endGame({ winner: "X" }))],
    [/player "0" has no legal move/, gameOf(() => INVALID_MOVE)],
    [/`enumerate` listed "go"/, listing("go")],
    [
      /both named `go 1`\n.*nameMove/,
      listing({ move: "go", args: [1] }, { move: "go", args: ["1"] }),
    ],
    [/says: too short/, gameOf(idle, { validateSetupData: () => "too short" })],
    [
      /`endTurn` is disallowed in `onEnd`/,
      gameOf(idle, { turn: { maxMoves: 1, onEnd: ({ events }) => events.endTurn() } }),
    ],
    [
      /tells player "0" of `QS`/,
      gameOf(idle, {
        setup: () => ({ secret: ["QS"] }),
        playerView: () => ({ secret: [] }),
        ai: { enumerate: (G) => G.secret.map((card) => ({ move: "go", args: [card] })) },
      }),
    ],
  ];
  const { random } = Math;
  for (const [message, game, adapter] of cases)
    assert.throws(() => {
      const engine = fromBoardgameIo(game, adapter);
      const board = engine.initialBoard({});
      engine.getView?.(board, 1, {});
      play(engine, board, movesOn(engine, board)[0]);
    }, message);
  assert.equal(Math.random, random);

  for (const [board, message] of [
    [{ coins: [] }, /the board has no `G`/],
    [{ G: {}, ctx: { phase: "markt" } }, /no phase "markt"\n.*passing, market/],
    [{ G: {}, ctx: { player: "1" } }, /no field `player`/],
    [{ G: {}, ctx: { currentPlayer: 3 } }, /no player "3"/],
  ])
    assert.throws(() => fromBoardgameIo(Caravan).getPlayer(board, {}), message);
});
