// Moves of several taps, which the client works out from the listed moves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { held, on, tableClient } from "../support/tables.js";

/** Taps the cells, or with `>` presses the buttons, and gives what the board then offers. */
function tapping(api, at) {
  const turn = { board: { at }, player: 1 };
  const taps = api.getTaps(turn.board, api.getLegalMoves(turn.board, 1), 1);
  const offer = { diagram: api.getDiagram({ ...turn, viewer: 1 }), viewer: 1, taps, turn };
  const voice = { t: api.createTranslator("en"), language: "en" };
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
    return { targets: marked("target"), marked, buttons, choices, pieces: diagram.pieces, prompt };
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
  assert.deepEqual(tap(45, 17).targets, []);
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
  assert.deepEqual(tap(0, 2, 4, 4, 2, 0).targets, []);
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

const HAND = "2C 5C 9C JC 3D 4D 10D 7H KH AH 6S QS AS".split(" ");
const handWithout = (...cards) => held("hand", HAND.filter((c) => !cards.includes(c)).join(" "), 1);
const tile = (letter, zone) => ({
  zone,
  kind: "chip",
  letter,
  ...(zone === "hand" && { ofPlayer: 1 }),
});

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
  assert.deepEqual([tap("0:QS"), tap(4), tap("0:AH")], ["QS", "draw", "aces"]);
  assert.deepEqual([tap("0:AS", "0:AH"), tap("0:AS", ">End the move")], ["aces", "AS"]);
  assert.equal(tap().marked("idle").length, HAND.length - 3);
  assert.deepEqual([tap("0:2C").prompt, tap("0:2C").marked("forbidden")], ["Not that.", ["0:2C"]]);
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
  assert.deepEqual(tap("0:chip-x").targets, ["6:chip-a", "6:chip-c"]);
  assert.deepEqual([tap("0:chip-x", "6:chip-a"), tap("0:chip-x", "6:chip-c")], ["left", "right"]);
});

// A track of twelve points, on which the pieces move to the left. The roll is 5 and 1.
const heaps = (counts, kind = "white") =>
  Object.entries(counts).map(([cell, count]) => ({ cell: Number(cell), kind, count }));
const { api: track } = tableClient(
  `layout: { grid: [12, 1], zones: { bar: { type: pile, perPlayer: true } } }
cells: { square: { size: [80, 400], stack: up } }
`,
  {
    twoDice: {
      pieces: heaps({ 11: 2, 8: 1 }),
      moves: {
        "11/6 8/7": { pieces: heaps({ 11: 1, 6: 1, 7: 1 }), steps: [moving(11, 6), moving(8, 7)] },
        "11/6 11/10": {
          pieces: heaps({ 10: 1, 6: 1, 8: 1 }),
          steps: [moving(11, 6), moving(11, 10)],
        },
        "11/6/5": { pieces: heaps({ 11: 1, 8: 1, 5: 1 }), steps: [moving(11, 6), moving(6, 5)] },
        "8/3 11/10": {
          pieces: heaps({ 11: 1, 10: 1, 3: 1 }),
          steps: [moving(8, 3), moving(11, 10)],
        },
      },
    },
    hitting: {
      pieces: [...heaps({ 4: 1 }), ...heaps({ 3: 1 }, "black"), ...held("bar", "white", 1)],
      moves: {
        hit: {
          pieces: [...heaps({ 3: 1 }), ...held("bar", "white", 1), ...held("bar", "black", 2)],
        },
        enter: { pieces: [...heaps({ 4: 1, 9: 1 }), ...heaps({ 3: 1 }, "black")] },
      },
    },
  },
);

test("two pieces of one move are moved in either order, and one piece can go on", () => {
  const tap = tapping(track, "twoDice");
  assert.deepEqual(tap(11).targets, ["5", "6", "10"]);
  assert.deepEqual(
    tap(11, 6).pieces,
    heaps({ 8: 1, 11: 1, 6: 1 }).sort((a, b) => (a.cell === 6) - (b.cell === 6)),
  );
  assert.deepEqual([tap(11, 6, 8, 7), tap(8, 7)], ["11/6 8/7", "11/6 8/7"]);
  assert.deepEqual([tap(11, 5), tap(11, 6, 5), tap(11, 6, 6, 5)], Array(3).fill("11/6/5"));
  assert.equal(tap(11, 10, 8, 3), "8/3 11/10");
});

test("a piece that is knocked off is not tapped, and a piece enters from its zone", () => {
  const tap = tapping(track, "hitting");
  assert.deepEqual([tap(4, 3), tap(12, 9)], ["hit", "enter"]);
  const { steps } = track.getMoveOutcome({ at: "hitting" }, "hit");
  assert.deepEqual(steps, [
    { ...moving(4, 3), piece: "white" },
    { ...moving(3, 13), piece: "black" },
  ]);
});
