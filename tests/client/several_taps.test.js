// Moves of several taps, which the client works out from the listed moves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient } from "../support/client.js";
import { generate, output, readJson, write } from "../support/run.js";
import { held, on, tableClient, tablePack } from "../support/tables.js";

/** The moves that some series of taps and buttons plays. */
function reachableMoves(api, offer, voice) {
  const [selections, moves] = [new Map([["{}", {}]]), new Set()];
  for (const selection of selections.values()) {
    const { cells, choices } = api.displayBoard(offer, selection, voice);
    const playable = cells.filter(({ isPlayable }) => isPlayable);
    for (const next of [
      ...playable.map(({ id }) => api.selectCell(offer.taps, selection, id)),
      ...choices.map(({ tap }) => api.selectTap(selection, tap)),
    ])
      if (next.move !== undefined) moves.add(next.move);
      else selections.set(JSON.stringify(next), selections.get(JSON.stringify(next)) ?? next);
  }
  return moves;
}

/**
 * Checks that exactly the legal moves can be played. Returns a function that taps cells, or with
 * `>` presses buttons, and gives the move or what the board then offers.
 */
function tapping(api, at) {
  const turn = { board: { at }, player: 1 };
  const taps = api.getTaps(turn.board, api.getLegalMoves(turn.board, 1), 1);
  const offer = { diagram: api.getDiagram({ ...turn, viewer: 1 }), viewer: 1, taps, turn };
  const voice = { t: api.createTranslator("en"), language: "en" };
  assert.deepEqual(reachableMoves(api, offer, voice), new Set(api.getLegalMoves(turn.board, 1)));
  return (...ids) => {
    let selection = {};
    for (const id of ids.map(String)) {
      assert.equal(selection.move, undefined, `${selection.move} was played before ${id}`);
      const { cells, choices } = api.displayBoard(offer, selection, voice);
      if (id.startsWith(">")) {
        selection = api.selectTap(
          selection,
          choices.find(({ label }) => label === id.slice(1)).tap,
        );
      } else {
        assert.ok(cells.find((cell) => cell.id === id).isPlayable, `${id} cannot be tapped`);
        selection = api.selectCell(taps, selection, id);
      }
    }
    if (selection.move !== undefined) return selection.move;
    const { cells, choices, diagram, prompt } = api.displayBoard(offer, selection, voice);
    const marked = (name) => cells.filter(({ marks }) => marks.includes(name)).map(({ id }) => id);
    const buttons = choices.map(({ label }) => label);
    const playable = cells.filter(({ isPlayable }) => isPlayable).map(({ id }) => id);
    return {
      playable,
      targets: marked("target"),
      marked,
      buttons,
      choices,
      pieces: diagram.pieces,
      prompt,
    };
  };
}

const moving = (from, ...cells) => ({ kind: "move", from, cells });
const subsets = (items, count) =>
  count === 0
    ? [[]]
    : items.flatMap((item, i) => subsets(items.slice(i + 1), count - 1).map((c) => [item, ...c]));

const { api: grid } = tableClient("layout: { grid: [7, 7] }\n", {
  // From 45, one chain jumps to the left and one to the right. Both end on 17.
  jumps: {
    pieces: [...on("white", 45), ...on("black", 37, 23, 39, 25)],
    moves: {
      left: { pieces: [...on("white", 17), ...on("black", 39, 25)], steps: [moving(45, 29, 17)] },
      right: { pieces: [...on("white", 17), ...on("black", 37, 23)], steps: [moving(45, 33, 17)] },
    },
  },
  unexplained: {
    pieces: [...on("white", 45), ...on("black", 37, 23, 39, 25)],
    moves: {
      left: { pieces: [...on("white", 17), ...on("black", 39, 25)] },
      right: { pieces: [...on("white", 17), ...on("black", 37, 23)] },
    },
  },
  mayStop: {
    pieces: on("white", 0),
    moves: {
      one: { pieces: on("white", 2), steps: [moving(0, 2)] },
      two: { pieces: on("white", 4), steps: [moving(0, 2, 4)] },
      down: { pieces: on("white", 18), steps: [moving(0, 2, 4, 18)] },
      on: { pieces: on("white", 6), steps: [moving(0, 2, 4, 6)] },
    },
  },
  sliding: {
    pieces: on("white", 0),
    moves: {
      near: { pieces: on("white", 1), steps: [moving(0, 1)] },
      far: { pieces: on("white", 3), steps: [moving(0, 1, 2, 3)] },
    },
  },
  mill: {
    pieces: on("black", 10, 11),
    moves: {
      "0x10": { pieces: [...on("white", 0), ...on("black", 11)] },
      "0x11": { pieces: [...on("white", 0), ...on("black", 10)] },
      plain: { pieces: [...on("white", 1), ...on("black", 10, 11)] },
    },
  },
  promotion: {
    pieces: on("stone", 7),
    moves: {
      toWhite: { pieces: on("white", 0), steps: [moving(7, 0)] },
      toBlack: { pieces: on("black", 0), steps: [moving(7, 0)] },
    },
  },
  castling: {
    pieces: [...on("white", 4), ...on("stone", 6)],
    moves: {
      castle: {
        pieces: [...on("white", 2), ...on("stone", 5)],
        steps: [moving(4, 2), moving(6, 5)],
      },
      rook: { pieces: [...on("white", 4), ...on("stone", 5)] },
    },
  },
  raising: {
    pieces: [],
    moves: Object.fromEntries(
      Array.from({ length: 35 }, (_, i) => [`raise ${i + 1}`, { pieces: [] }]),
    ),
  },
  bidding: {
    pieces: [],
    moves: Object.fromEntries(
      [
        "pass",
        ...[1, 2, 3, 4, 5, 6, 7].flatMap((n) => [..."CDHSN"].map((s) => `bid ${n} ${s}`)),
      ].map((move) => [move, { pieces: [] }]),
    ),
  },
});

test("a jump is tapped hop by hop, and is played once no other move is left", () => {
  const tap = tapping(grid, "jumps");
  assert.deepEqual(tap(45).targets, ["17", "29", "33"]);
  assert.deepEqual([tap(45, 29), tap(45, 33)], ["left", "right"]);
  // The two jumps end on one cell, so the player then taps a piece to take.
  assert.equal(tap(45, 17, 25), "right");
});

test("only a jump's last cell is marked as its end", () => {
  const { marks } = grid.getDiagram({ board: { at: "jumps" }, move: "left" });
  const cellsOf = (name) => [...new Set(marks.filter((m) => m.name === name).map((m) => m.cell))];
  assert.deepEqual([cellsOf("played"), cellsOf("path"), cellsOf("landing")], [[45], [29], [17]]);
});

test("without steps, two jumps to one cell are told apart by a piece that they take", () => {
  const tap = tapping(grid, "unexplained");
  assert.deepEqual(tap(45, 17).targets, ["23", "25", "37", "39"]);
  assert.deepEqual([tap(45, 17, 23), tap(45, 17, 39)], ["left", "right"]);
});

test("a jump that may stop has a button to end it, and each tap can be taken back", () => {
  const tap = tapping(grid, "mayStop");
  const { buttons, targets, pieces } = tap(0, 2);
  assert.deepEqual(
    [buttons, targets],
    [
      ["End the move", "Take back"],
      ["4", "6", "18"],
    ],
  );
  assert.deepEqual(pieces, on("white", 2));
  assert.equal(tap(0, 2, ">End the move"), "one");
  assert.equal(tap(0, 2, 4, ">End the move"), "two");
  assert.equal(tap(0, 2, 4, 18), "down");
  assert.deepEqual(tap(0, 2, 4, ">Take back").pieces, on("white", 2));
  assert.deepEqual(tap(0, 2, ">Take back", 0).targets, []);
});

test("a piece that slides through cells still takes two taps", () => {
  const tap = tapping(grid, "sliding");
  assert.deepEqual([tap(0).targets, tap(0, 1), tap(0, 3)], [["1", "3"], "near", "far"]);
});

test("a piece to take is tapped after the piece that is put down", () => {
  const tap = tapping(grid, "mill");
  assert.deepEqual([tap(1), tap(0).targets, tap(0, 11)], ["plain", ["10", "11"], "0x11"]);
});

test("a promotion is chosen among pieces", () => {
  const tap = tapping(grid, "promotion");
  const fills = tap(7, 0).choices.map(({ picture }) => picture?.items[0].shapes[0].attributes.fill);
  assert.deepEqual(fills, ["#f4ead5", "#14100c", undefined]);
  assert.equal(tap(7, 0, ">0: black"), "toBlack");
});

test("another kind of piece that moves along is not tapped", () => {
  const tap = tapping(grid, "castling");
  assert.deepEqual([tap(4, 2), tap(6, 5)], ["castle", "rook"]);
});

test("dozens of moves without a cell are chosen word by word", () => {
  const tap = tapping(grid, "bidding");
  assert.deepEqual(tap().buttons, ["pass", ...[1, 2, 3, 4, 5, 6, 7].map((n) => `bid ${n} …`)]);
  assert.deepEqual(tap(">bid 3 …").buttons, [
    ...[..."CDHSN"].map((s) => `bid 3 ${s}`),
    "Take back",
  ]);
  assert.equal(tap(">bid 3 …", ">Take back", ">bid 4 …", ">bid 4 H"), "bid 4 H");
});

test("dozens of moves that differ in one word are chosen by range", () => {
  const tap = tapping(grid, "raising");
  const ranges = ["1 – raise 10", "11 – raise 20", "21 – raise 30", "31 – raise 35"];
  assert.deepEqual(
    tap().buttons,
    ranges.map((range) => `raise ${range}`),
  );
  assert.equal(tap(">raise 11 – raise 20", ">raise 17"), "raise 17");
});

const HAND = "2C 5C 9C JC 3D 4D 10D 7H KH AH 6S QS AS".split(" ");
const handWithout = (...cards) => held("hand", HAND.filter((c) => !cards.includes(c)).join(" "), 1);
const tile = (letter, zone) => ({
  zone,
  kind: "chip",
  letter,
  ...(zone === "hand" && { ofPlayer: 1 }),
});

const goods = (...counts) =>
  ["white", "black"].map((kind, i) => ({ zone: "hand", ofPlayer: 1, kind, count: counts[i] }));

// The zones' indices: the hands are 0 and 1, the bids 2 and 3, the deck 4, the trick 5, the line 6.
const { api: cards } = tableClient(
  `layout:
  zones:
    hand: { type: hand, perPlayer: true }
    bid: { type: pile, perPlayer: true }
    deck: pile
    trick: pile
    line: row
`,
  {
    passing: {
      pieces: handWithout(),
      moves: Object.fromEntries(
        subsets(HAND.slice(0, 7), 3).map((three) => [
          three.join(" "),
          { pieces: [...handWithout(...three), ...held("hand", three.join(" "), 2)] },
        ]),
      ),
    },
    playing: {
      pieces: [...handWithout(), { zone: "deck", kind: "back", count: 9 }],
      moves: {
        QS: {
          pieces: [
            ...handWithout("QS"),
            ...held("trick", "QS"),
            { zone: "deck", kind: "back", count: 9 },
          ],
        },
        aces: {
          pieces: [
            ...handWithout("AH", "AS"),
            ...held("trick", "AH AS"),
            { zone: "deck", kind: "back", count: 9 },
          ],
        },
        AS: {
          pieces: [
            ...handWithout("AS"),
            ...held("trick", "AS"),
            { zone: "deck", kind: "back", count: 9 },
          ],
        },
        draw: {
          pieces: [
            ...handWithout(),
            ...held("hand", "2H", 1),
            { zone: "deck", kind: "back", count: 8 },
          ],
        },
      },
      bans: [{ move: "2C", ban: "rule", cell: { zone: "hand", ofPlayer: 1, kind: "2C" } }],
    },
    unnamed: {
      pieces: held("hand", "QS KH", 1),
      moves: Object.fromEntries(
        [
          ["QS", "KH"],
          ["KH", "QS"],
        ].map(([card, kept]) => [
          card,
          {
            pieces: [...held("hand", kept, 1), ...held("trick", card)],
            steps: [moving({ zone: "hand", ofPlayer: 1 }, { zone: "trick" })],
          },
        ]),
      ),
    },
    discarding: {
      pieces: [...held("hand", "QS KH", 1), ...held("deck", "back back")],
      moves: {
        QS: { pieces: [...held("hand", "KH 3D", 1), ...held("deck", "back")] },
        KH: { pieces: held("hand", "QS", 1).concat(held("deck", "back back")) },
      },
    },
    paying: {
      pieces: goods(3, 2),
      moves: {
        whites: { pieces: [...goods(1, 2), ...held("trick", "white white")] },
        mixed: { pieces: [...goods(2, 1), ...held("trick", "white black")] },
        blacks: { pieces: [...goods(3, 0), ...held("trick", "black black")] },
      },
    },
    twins: {
      pieces: held("hand", "QS QS 2C", 1),
      moves: {
        one: { pieces: [...held("hand", "QS 2C", 1), ...held("trick", "QS")] },
        both: { pieces: [...held("hand", "2C", 1), ...held("trick", "QS QS")] },
      },
    },
    bidding: {
      pieces: handWithout(),
      moves: Object.fromEntries(
        [1, 2, 3].map((numeral) => [
          `bid ${numeral}`,
          { pieces: [...handWithout(), { zone: "bid", ofPlayer: 1, kind: "chip", numeral }] },
        ]),
      ),
    },
    dominoes: {
      pieces: [
        tile("x", "hand"),
        tile("y", "hand"),
        tile("a", "line"),
        tile("b", "line"),
        tile("c", "line"),
      ],
      moves: {
        left: { pieces: [tile("y", "hand"), ...[..."xabc"].map((each) => tile(each, "line"))] },
        right: { pieces: [tile("y", "hand"), ...[..."abcx"].map((each) => tile(each, "line"))] },
      },
    },
  },
  { secrets: true },
);

test("three cards to pass are tapped in any order, and a second tap puts a card back", () => {
  const tap = tapping(cards, "passing");
  assert.deepEqual(tap().buttons, []);
  assert.equal(tap("0:4D", "0:2C", "0:JC"), "2C JC 4D");
  assert.deepEqual(tap("0:4D", "0:2C").marked("played"), ["0:2C", "0:4D"]);
  assert.equal(tap("0:4D", "0:2C", "0:4D", "0:9C", "0:5C"), "2C 5C 9C");
  assert.deepEqual(tap("0:4D", "0:2C", ">Take back").marked("played"), ["0:4D"]);
});

test("a card takes one tap, the deck is tapped to draw, and a forbidden card says why", () => {
  const tap = tapping(cards, "playing");
  assert.deepEqual([tap("0:QS"), tap(4), tap("0:AH", "0:AS")], ["QS", "draw", "aces"]);
  assert.deepEqual([tap("0:AS", "0:AH"), tap("0:AS", ">End the move")], ["aces", "AS"]);
  assert.equal(tap().marked("idle").length, HAND.length - 3);
  assert.deepEqual([tap("0:2C").prompt, tap("0:2C").marked("forbidden")], ["Not that.", ["0:2C"]]);
});

test("a card is tapped even if its step does not name it, or if it goes out of sight", () => {
  for (const tap of [tapping(cards, "unnamed"), tapping(cards, "discarding")])
    assert.deepEqual([tap("0:QS"), tap("0:KH")], ["QS", "KH"]);
});

test("a heap in a hand is tapped once for each piece", () => {
  const tap = tapping(cards, "paying");
  assert.deepEqual([tap("0:white", "0:white"), tap("0:black", "0:white")], ["whites", "mixed"]);
});

test("the taps do not depend on the cards that the player cannot see", () => {
  // Asking for a nine takes it from the other hand, if it is there, and otherwise draws a card.
  const pack = tablePack(
    "layout: { zones: { hand: { type: hand, perPlayer: true }, deck: pile } }\n",
    {},
    { secrets: true },
  );
  write(
    pack,
    "engine.mjs",
    `const at = (zone, kind, ofPlayer) => ({ zone, kind, ofPlayer });
export default {
  initialBoard: () => ({ own: ["9S"], other: ["9H"], deck: 2 }),
  getValidMoves: () => ["ask 9", "ask 7"],
  getView: (board, viewer) => ({ ...board, other: board.other.map((card) => (viewer === 2 ? card : "back")) }),
  applyMove: ({ own, other, deck }, move) => ({
    board: other[0][0] === move.at(-1) ? { own: [...own, ...other], other: [], deck } : { own: [...own, "back"], other, deck: 1 },
    winner: 1,
  }),
  getPieces: ({ own, other, deck }) => [
    ...own.map((card) => at("hand", card, 1)), ...other.map((card) => at("hand", card, 2)), { zone: "deck", kind: "back", count: deck },
  ],
};
`,
  );
  output(["accept", pack]);
  const out = generate(pack, "--target", "ts,json");
  const api = bundleClient(out);
  const tapsWith = (card) =>
    api
      .getTaps({ own: ["9S"], other: [card], deck: 2 }, ["ask 9", "ask 7"], 1)
      .map(({ cells, preview }) => [cells, preview()]);
  assert.deepEqual(tapsWith("9H"), tapsWith("8H"));
  const [nine, seven] = readJson(out, "tutorial.json").rules[0].lesson.moves;
  assert.deepEqual(nine.taps, seven.taps);
});

test("either of two equal cards will do", () => {
  const tap = tapping(cards, "twins");
  assert.deepEqual([tap("0:QS~1", ">End the move"), tap("0:QS~1", "0:QS")], ["one", "both"]);
});

test("bids are shown as the pieces that they put down", () => {
  const { choices } = tapping(cards, "bidding")();
  const texts = choices.map(({ picture }) => picture.items[0].shapes.at(-1).text);
  assert.deepEqual([texts, choices[1].tap.move], [["1", "2", "3"], "bid 2"]);
});

test("a tile that fits both ends of a row is followed by a tap on one end", () => {
  const tap = tapping(cards, "dominoes");
  assert.deepEqual(tap("0:chip-x").marked("beside"), ["6:chip-a", "6:chip-c"]);
  assert.deepEqual([tap("0:chip-x", "6:chip-a"), tap("0:chip-x", "6:chip-c")], ["left", "right"]);
});

// A track of twelve points, on which the pieces move to the left. The zones are 12 to 15.
const heaps = (counts, kind = "white") =>
  Object.entries(counts).map(([cell, count]) => ({ cell: Number(cell), kind, count }));
const BAR = { zone: "bar", ofPlayer: 1 };

/** Each hop is `FROM/TO`. Without `hasSteps`, the engine gives only the pieces afterwards. */
function turnOf(counts, moves, hasSteps = true) {
  const after = (move) => {
    const hops = move.split(" ").map((hop) => hop.split("/").map(Number));
    const left = { ...counts };
    for (const [from, to] of hops)
      Object.assign(left, { [from]: left[from] - 1, [to]: (left[to] ?? 0) + 1 });
    return { pieces: heaps(left), ...(hasSteps && { steps: hops.map((hop) => moving(...hop)) }) };
  };
  return {
    pieces: heaps(counts),
    moves: Object.fromEntries(moves.map((move) => [move, after(move)])),
  };
}

const { api: track } = tableClient(
  `layout: { grid: [12, 1], zones: { bar: { type: pile, perPlayer: true }, off: row, dice: row } }
cells: { square: { size: [80, 400], stack: up } }
`,
  {
    twoDice: turnOf({ 11: 2, 8: 1 }, [
      "11/6 8/7",
      "11/6 11/10",
      "11/6 6/5",
      "8/3 11/10",
      "8/7 7/2",
    ]),
    // The roll is 6 and 1. Sorted by their cells, the hops of the first move would be 7/5 and 11/6.
    guessed: turnOf(
      { 11: 2, 9: 2, 7: 2 },
      ["11/5 7/6", "11/5 9/8", "11/5 11/10", "9/3 7/6", "7/1 7/6", "9/3 11/10"],
      false,
    ),
    entering: {
      pieces: [...heaps({ 4: 1 }), ...heaps({ 9: 1 }, "black"), ...held("bar", "white", 1)],
      moves: {
        "bar/9 4/3": {
          pieces: [...heaps({ 9: 1, 3: 1 }), ...held("bar", "black", 2)],
          steps: [moving(BAR, 9), moving(9, { ...BAR, ofPlayer: 2 }), moving(4, 3)],
        },
        "bar/11 4/1": {
          pieces: [...heaps({ 11: 1, 1: 1 }), ...heaps({ 9: 1 }, "black")],
          steps: [moving(BAR, 11), moving(4, 1)],
        },
      },
    },
    bearingOff: {
      pieces: [...heaps({ 0: 1, 1: 1 }), ...held("off", "white")],
      moves: {
        both: {
          pieces: held("off", "white white white"),
          steps: [0, 1].map((from) => moving(from, { zone: "off" })),
        },
        one: {
          pieces: [...heaps({ 0: 1 }), ...held("off", "white white")],
          steps: [moving(0, { zone: "off" }), moving(1, 0)],
        },
      },
    },
    hitting: {
      pieces: [
        ...heaps({ 4: 1 }),
        ...heaps({ 3: 1 }, "black"),
        ...held("bar", "white", 1),
        ...held("dice", "stone"),
      ],
      moves: {
        hit: {
          pieces: [...heaps({ 3: 1 }), ...held("bar", "white", 1), ...held("bar", "black", 2)],
        },
        enter: { pieces: [...heaps({ 4: 1, 9: 1 }), ...heaps({ 3: 1 }, "black")] },
        pass: {
          pieces: [...heaps({ 4: 1 }), ...heaps({ 3: 1 }, "black"), ...held("bar", "white", 1)],
        },
      },
    },
  },
);

const countsOf = ({ pieces }) =>
  Object.fromEntries(
    pieces.filter(({ count }) => count).map(({ cell, kind, count }) => [`${kind} ${cell}`, count]),
  );

test("two pieces of one move are moved in any order that the listed moves have", () => {
  const tap = tapping(track, "twoDice");
  assert.deepEqual(tap(11).targets, ["5", "6"]);
  assert.deepEqual(countsOf(tap(11, 6)), { "white 6": 1, "white 8": 1, "white 11": 1 });
  assert.deepEqual([tap(11, 6, 8, 7), tap(8, 7, 11, 6)], ["11/6 8/7", "11/6 8/7"]);
  assert.deepEqual([tap(11, 5), tap(11, 6, 6, 5)], ["11/6 6/5", "11/6 6/5"]);
});

test("no second piece is moved for the player, and a piece that has moved stays", () => {
  const tap = tapping(track, "twoDice");
  const { playable, targets, buttons } = tap(8, 3);
  assert.deepEqual([playable, targets, buttons], [["11"], [], ["Take back"]]);
  assert.deepEqual(tap(11, 6, 6, 6).playable, ["6", "8", "11"]);
});

test("a piece on the bar enters first, and the piece that it hits is gone at once", () => {
  const tap = tapping(track, "entering");
  assert.deepEqual(tap().playable, ["12"]);
  assert.deepEqual(countsOf(tap(12, 9)), { "white 4": 1 });
  assert.equal(tap(12, 9, 4, 3), "bar/9 4/3");
});

test("without steps, the other moves of the turn show which piece goes where", () => {
  const tap = tapping(track, "guessed");
  assert.deepEqual(
    [tap(11).targets, tap(7).targets],
    [
      ["5", "10"],
      ["1", "6"],
    ],
  );
  assert.equal(tap(7, 6, 11, 5), "11/5 7/6");
});

test("two pieces can go to one row", () => {
  assert.equal(tapping(track, "bearingOff")(0, "14:white", 1, "14:white"), "both");
});

test("a piece that is knocked off is not tapped, a piece enters from its zone, and a pass is a button", () => {
  const tap = tapping(track, "hitting");
  assert.deepEqual([tap(4, 3), tap(12, 9), tap(">pass")], ["hit", "enter", "pass"]);
  const { steps } = track.getMoveOutcome({ at: "hitting" }, "hit");
  assert.deepEqual(steps, [
    { ...moving(4, 3), piece: "white" },
    { ...moving(3, 13), piece: "black" },
  ]);
});
