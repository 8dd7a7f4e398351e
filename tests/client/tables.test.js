// Hexes, zones and stacks: where things lie in a scene, and that C++ and TypeScript agree.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { bundleClient } from "../support/client.js";
import { SERVER } from "../support/external.js";
import {
  diagnostics,
  edit,
  generate,
  mangala,
  output,
  read,
  readJson,
  scratch,
  write,
} from "../support/run.js";
import { held, on, tableClient, tablePack } from "../support/tables.js";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");
const DECK = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const dealt = (players, size) =>
  Array.from({ length: players }, (_, i) =>
    held("hand", DECK.slice(i * size, (i + 1) * size).join(" "), i + 1),
  ).flat();

const CARD_TABLE = `layout:
  zones:
    hand: { type: hand, perPlayer: true }
    trick: { type: pile, perPlayer: true, at: centre }
    melds: { type: row, perPlayer: true }
    deck: pile
`;

/** Player 1 plays their first card. */
function cardPositions(players, size) {
  const [first, ...others] = dealt(players, size);
  const deck = { zone: "deck", kind: "back", count: 4 };
  const played = [...others, { ...first, zone: "trick" }, deck];
  return {
    dealt: { pieces: [first, ...others, deck], moves: { play: { pieces: played } } },
    discarding: {
      pieces: [...held("hand", "QS KH", 1), deck],
      moves: { QS: { pieces: [...held("hand", "KH 3D", 1), { ...deck, count: 3 }] } },
    },
    melds: {
      pieces: [...dealt(players, 2), ...held("melds", "7H 8H 9H", 2), ...held("melds", "AS AS", 1)],
    },
    wide: { pieces: held("hand", DECK.slice(0, 30).join(" "), 1) },
  };
}

const TABLES = {
  ...Object.fromEntries(
    [2, 3, 4, 6].map((players) => [
      `cards for ${players}`,
      [CARD_TABLE, cardPositions(players, players > 4 ? 8 : 13), { players, secrets: true }],
    ]),
  ),
  "a rhombus": [
    "layout: { hex: [3, 2], columns: [a, b, c], rows: [1, 2] }\nboard: { turnsFor: 2 }\n",
    { empty: { pieces: [], moves: { b2: { pieces: on("white", 4) } } } },
  ],
  "a hexagon": [
    "layout: { hex: 2, columns: [a, b, c], rows: [1, 2, 3] }\n",
    { one: { pieces: on("white", 0), moves: { centre: { pieces: on("white", 3) } } } },
  ],
  "a chain": [
    "layout: { zones: { line: { type: row, chain: true } } }\ncells: { line: { size: [140, 70] } }\n",
    {
      long: {
        pieces: held("line", DECK.slice(0, 12).join(" ")),
        moves: { more: { pieces: held("line", DECK.slice(0, 13).join(" ")) } },
      },
    },
  ],
  "sowing beside a zone": [
    "layout: { grid: [4, 1], zones: { deck: pile } }\n",
    {
      heap: {
        pieces: [
          { cell: 0, kind: "stone", count: 2 },
          { zone: "deck", kind: "back", count: 1500 },
        ],
        moves: {
          sow: {
            pieces: [
              ...[1, 2].map((cell) => ({ cell, kind: "stone", count: 1 })),
              { zone: "deck", kind: "back", count: 1500 },
            ],
          },
        },
      },
    },
  ],
  "stacks beside zones": [
    `layout:
  cells: [{ column: 0, row: 0, kind: point }, { column: 1.5, row: 0, kind: point }, { column: 9, row: 0, number: 7 }]
  zones: { reserve: { type: row, perPlayer: true }, dice: row }
board: { spacing: [104.5, 320], turnsFor: 2 }
cells: { point: { size: [80, 300], stack: up } }
`,
    {
      mixed: {
        pieces: [
          { cell: 0, kind: "white", count: 7 },
          ...on("black", 1, 1),
          ...on("white", 2),
          ...on("black", 2),
          { zone: "reserve", ofPlayer: 1, kind: "white", count: 3 },
          { zone: "reserve", ofPlayer: 1, kind: "black" },
          ...[3, 3].map((numeral) => ({ zone: "dice", kind: "chip", numeral })),
        ],
        moves: {
          up: {
            pieces: [{ cell: 0, kind: "white", count: 6 }, ...on("black", 1, 1), ...on("white", 1)],
          },
        },
      },
    },
  ],
};

const clients = Object.fromEntries(
  Object.entries(TABLES).map(([name, given]) => [name, tableClient(...given)]),
);

function sceneOf(name, at, viewer = 1, more = {}) {
  const { api } = clients[name];
  return api.getScene(api.getDiagram({ board: { at }, viewer, ...more }), viewer);
}
const cellOf = ({ cells }, id) => cells.find((cell) => cell.id === id);
const itemsOf = ({ items }, start) => items.filter(({ key }) => key.startsWith(start));

for (const [name, [, positions]] of Object.entries(TABLES)) {
  test(`${name}: C++ and TypeScript find the same steps and draw the same scenes`, () => {
    const { pack, api } = clients[name];
    for (const [at, { moves = { wait: 0 } }] of Object.entries(positions)) {
      const [board, [move]] = [JSON.stringify({ at }), Object.keys(moves)];
      const run = (...words) => JSON.parse(output([...words, "--game", pack, "--json"]));
      assert.deepEqual(api.getMoveOutcome({ at }, move).steps, run("outcome", board, move).steps);
      for (const viewer of move === "wait" ? [1] : [1, 2]) {
        const ours = [false, true].map((after) => sceneOf(name, at, viewer, { move, after }));
        assert.deepEqual(
          ours,
          run("picture", board, move, "--viewer", `${viewer}`),
          `${at} for ${viewer}`,
        );
        for (const { items } of ours)
          assert.equal(new Set(items.map(({ key }) => key)).size, items.length);
      }
    }
  });
}

test("every card of a hand has a strip of its own, 24 pixels each way on a screen of 360", () => {
  for (const [at, count] of [
    ["dealt", 13],
    ["wide", 30],
  ]) {
    const scene = sceneOf("cards for 4", at);
    const hand = scene.cells.filter(({ id }) => id.startsWith("0:"));
    assert.equal(hand.length, count);
    for (const one of hand) {
      assert.ok((Math.min(one.width, one.height) * 350) / scene.width >= 24, one.id);
      assert.ok(Math.abs(one.x - scene.width / 2) + one.width / 2 <= scene.width / 2, one.id);
      const overlaps = (other) =>
        Math.abs(one.x - other.x) < (one.width + other.width) / 2 - 1 &&
        Math.abs(one.y - other.y) < (one.height + other.height) / 2 - 1;
      assert.deepEqual(scene.cells.filter(overlaps), [one]);
    }
  }
});

test("the viewer sits at the bottom, and the others follow clockwise", () => {
  for (const viewer of [1, 2, 3, 4]) {
    const scene = sceneOf("cards for 4", "dealt", viewer);
    const seats = [0, 1, 2, 3].map((i) => ((viewer - 1 + i) % 4) + 1);
    const [bottom, left, top, right] = seats.map(
      (each) => itemsOf(scene, `sideName seat ${each}`)[0],
    );
    assert.ok(bottom.y > left.y && left.y > top.y && left.x < top.x && top.x < right.x);
    assert.equal(bottom.shapes[0].key, "PictureYou");
    // The piles of the trick have the indices 4 to 7.
    const [near, onLeft, far] = seats.map((each) => cellOf(scene, `${3 + each}`));
    assert.ok(near.y > onLeft.y && onLeft.y > far.y && onLeft.x < near.x);
  }
});

test("a scene has no trace of another player's cards, nor of where in the hand a card was", () => {
  const scene = sceneOf("cards for 4", "dealt", 2, { move: "play" });
  const ranksAndSuits = scene.cells
    .filter(({ label }) => label === "CardName")
    .map((cell) => cell.arguments.suit);
  assert.deepEqual(ranksAndSuits, Array(13).fill("D"));
  assert.doesNotMatch(JSON.stringify(scene), /\b(\d+|[JQKA])[CHS]\b/);
  assert.deepEqual(
    itemsOf(scene, "mark").map(({ key }) => key),
    ["mark landing 4"],
  );
});

test("a screen reader gets the names of cards, and the number of backs", () => {
  const { api } = clients["cards for 4"];
  const diagram = api.getDiagram({ board: { at: "dealt" }, viewer: 1 });
  const voice = { t: api.createTranslator("en"), language: "en" };
  const display = api.displayBoard({ diagram, viewer: 1, taps: [] }, {}, voice);
  assert.deepEqual(
    ["0:QC", "0:10C", "1", "12"].map((id) => cellOf(display, id).label),
    [
      "You: queen of clubs; hand",
      "You: 10 of clubs; hand",
      "Opponent: 13 cards face down; hand",
      "4 cards face down; deck",
    ],
  );
});

test("each hexagon is equally far from those that it touches", () => {
  const distances = (scene, id) =>
    scene.cells.map(({ x, y }) =>
      Math.round(Math.hypot(x - cellOf(scene, id).x, y - cellOf(scene, id).y) / 10),
    );
  assert.deepEqual(distances(sceneOf("a hexagon", "one"), "3"), [8, 8, 8, 0, 8, 8, 8]);
  // b1 touches a1, c1, a2 and b2, but not c2.
  assert.deepEqual(distances(sceneOf("a rhombus", "empty"), "1"), [8, 0, 8, 8, 8, 14]);
  assert.equal(cellOf(sceneOf("a rhombus", "empty"), "4").arguments.cell, "b2");
});

test("a stack grows from one end of its cell, stays inside it, and turns with the board", () => {
  const name = "stacks beside zones";
  for (const [viewer, way] of [
    [1, -1],
    [2, 1],
  ]) {
    const scene = sceneOf(name, "mixed", viewer);
    const offsets = (id) =>
      itemsOf(scene, `piece ${id} `).map(({ y }) => (y - cellOf(scene, id).y) * way);
    assert.deepEqual(offsets("1"), [-110, -30]);
    assert.deepEqual([offsets("0").length, offsets("0")[0], offsets("0")[6]], [7, -110, 110]);
    assert.equal(itemsOf(scene, "tally 0")[0].shapes[1].number, 7);
  }
  const [lower, upper] = itemsOf(sceneOf(name, "mixed"), "piece 2 ");
  assert.ok(lower.y > upper.y && lower.x === upper.x && lower.scale === undefined);
});

test("in a chain, the right end of each piece meets the left end of the next", () => {
  const pieces = itemsOf(sceneOf("a chain", "long"), "piece");
  const endOf = ({ x, turn }, side) => x + (turn === 180 ? -70 : 70) * side;
  assert.equal(new Set(pieces.map(({ y }) => y)).size, 3);
  for (const [i, piece] of pieces.slice(1).entries())
    assert.equal(endOf(pieces[i], 1), endOf(piece, -1));
});

test("another order of the zones in look.yaml changes no rule and no text", () => {
  const { pack } = clients["cards for 6"];
  write(
    pack,
    "look.yaml",
    CARD_TABLE.replace("    deck: pile\n", "").replace(
      "zones:\n",
      "zones:\n    spare: row\n    deck: pile\n",
    ),
  );
  assert.deepEqual(
    diagnostics(pack).filter(({ severity }) => severity === "error"),
    [],
  );
});

test("a zone that a move leaves alone does not change the move's steps", () => {
  const { steps } = clients["sowing beside a zone"].api.getMoveOutcome({ at: "heap" }, "sow");
  assert.deepEqual(steps, [{ kind: "sow", from: 0, cells: [1, 2] }]);
});

test("a cell's number is drawn and read out", () => {
  const scene = sceneOf("stacks beside zones", "mixed");
  assert.deepEqual(
    [cellOf(scene, "2").arguments.cellNumber, itemsOf(scene, "cornerNumber 2")[0].shapes[0].number],
    [7, 7],
  );
});

test("the board's image turns with the board", () => {
  const look = "layout: { grid: [2, 2] }\nboard: { image: board.svg, turnsFor: 2 }\n";
  const pack = tablePack(look, { one: { pieces: on("white", 0) } });
  write(pack, "board.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>');
  output(["accept", pack]);
  const api = bundleClient(generate(pack, "--target", "ts"));
  for (const [viewer, turn] of [
    [1, 0],
    [2, 180],
  ]) {
    const [scene] = JSON.parse(
      output(["picture", "start", "--viewer", `${viewer}`, "--game", pack, "--json"]),
    );
    assert.deepEqual(
      [scene.items[0].turn, api.getScene(api.getDiagram(api.START), viewer).items[0].turn],
      [turn, turn],
    );
  }
});

test("a command with secret hands has its taps without the engine", () => {
  const pack = tablePack(CARD_TABLE, cardPositions(2, 3), { secrets: true });
  edit(pack, "game.yaml", "module: engine.mjs", "command: [node, engine.mjs]");
  edit(
    pack,
    "engine.mjs",
    "export default",
    'const answer = (result) => JSON.stringify({ result }) + "\\n";\nconst engine =',
  );
  write(pack, "engine.mjs", read(pack, "engine.mjs") + SERVER);
  output(["accept", pack]);
  const api = bundleClient(generate(pack, "--target", "ts"));
  const taps = api.getTaps(api.START.board, ["play"], 1);
  assert.deepEqual(api.selectCell(taps, {}, "0:2C"), { move: "play" });
  assert.deepEqual(
    taps[0].preview().marks.find(({ name }) => name === "played"),
    { cell: 0, name: "played", piece: "2C" },
  );
});

test("a card flies from its place in the hand, and an opponent's card turns over", () => {
  const { api } = clients["cards for 2"];
  const outcome = api.getMoveOutcome({ at: "dealt" }, "play");
  const [own, others] = [1, 2].map((viewer) => api.getFrames({ at: "dealt" }, outcome, viewer));
  assert.deepEqual(
    [own[0].flights, others[0].flights],
    [[{ from: "0:2C", to: "2" }], [{ from: "0", to: "2" }]],
  );
  const kindsIn = (zone) =>
    others[0].diagram.pieces.filter(({ cell }) => cell === zone).map(({ kind }) => kind);
  assert.deepEqual([kindsIn(0), kindsIn(2)], [Array(12).fill("back"), ["2C"]]);
});

test("tutorial.json has the learner's view of the zones, and the card to tap", () => {
  const out = generate(clients["cards for 2"].pack, "--target", "json");
  const { layout, rules } = readJson(out, "tutorial.json");
  const { pieces, moves } = rules[0].lesson;
  assert.deepEqual(layout.zones[1], {
    index: 1,
    name: "hand",
    type: "hand",
    player: 2,
    isCentral: false,
    isChain: false,
  });
  assert.deepEqual(
    new Set(pieces.filter(({ cell }) => cell === 1).map(({ kind }) => kind)),
    new Set(["back"]),
  );
  assert.deepEqual(moves[0].taps, [{ cells: [0], pieces: ["2C"] }]);
});

test("the terminal draws hexagons in shifted rows, and lists the zones", () => {
  const drawn = (name, at) =>
    output(["moves", JSON.stringify({ at }), "--game", clients[name].pack]);
  assert.match(drawn("a hexagon", "one"), /^ {3}w {3}\. .*\n \. {3}\. {3}\. .*\n {3}\. {3}\. /m);
  assert.match(
    drawn("cards for 2", "melds"),
    /^melds of player 1: AS×2\nmelds of player 2: 7H 8H 9H$/m,
  );
});

test("another order of a hand is no change of rule, but another order of a row is", () => {
  const { pack } = clients["cards for 3"];
  const changed = (zone) => {
    const source = read(pack, "engine.mjs");
    const reversed = `.pieces.toSorted((a, b) => (a.zone === "${zone}" && b.zone === a.zone ? -1 : 0)).map(`;
    edit(pack, "engine.mjs", ".pieces.map(", reversed);
    const codes = diagnostics(pack).map(({ code }) => code);
    write(pack, "engine.mjs", source);
    return codes.includes("changed-rule");
  };
  edit(pack, "rules.yaml", "board: start", "board: { at: melds }");
  output(["accept", pack, "--all"]);
  assert.deepEqual([changed("hand"), changed("melds")], [false, true]);
});

const MISTAKES = [
  ["layout: { zones: { hand: fan } }", [], /look.yaml:1:26: .*`fan`/],
  [
    "layout: { zones: { hand: { type: hand, at: centre } } }",
    [],
    /`at` is only for a `pile` with `perPlayer`/,
  ],
  ["layout: { zones: {} }", [], /`zones` must name from 1 to 40 zones/],
  ["layout: { hex: 3, grid: [2, 2] }", [], /exactly one of these/],
  [
    "layout: { zones: { dice: row } }\ncells: { dise: { round: 1 } }",
    [],
    /look.yaml:2:10: .*`dise`.*did you mean `dice`/s,
  ],
  ["layout: { hex: 21 }", [], /look.yaml:1:16: error/],
  ["layout: { cells: [{ column: 1.5x, row: 0 }] }", [], /`column` cannot be `1.5x`/],
  [
    CARD_TABLE,
    held("hnad", "QS", 1),
    /the zone `hnad`, which the layout lacks.*did you mean `hand`/s,
  ],
  [CARD_TABLE, held("hand", "QS"), /each player has a zone `hand`, so say whose, from 1 to 2/],
  [CARD_TABLE, held("hand", "QS", 3), /say whose, from 1 to 2/],
  [CARD_TABLE, held("deck", "TS"), /the kind `TS`, which the look lacks/],
  [
    "layout: { grid: [2, 2] }",
    held("deck", "white"),
    /add it under `layout` in look.yaml, in `zones`/,
  ],
];

test("a mistake in a layout, or a piece in a zone that it lacks, is named", () => {
  for (const [look, pieces, message] of MISTAKES) {
    const { status, stdout } = mangala(["check", tablePack(`${look}\n`, { only: { pieces } })]);
    assert.equal(status, 1, look);
    assert.match(stdout, message);
  }
});

test("a piece in a zone is off the board for the measured facts, and hexagons have no diagonals", () => {
  const drop = { pieces: held("reserve", "white", 1), moves: { drop: { pieces: on("white", 0) } } };
  const look = "layout: { hex: 2, zones: { reserve: { type: row, perPlayer: true } } }\n";
  const pack = tablePack(look, { drop });
  write(pack, "game.yaml", `${read(pack, "game.yaml")}measured: [placed, moved, emptyCells]\n`);
  const { placed, moved, emptyCells } = JSON.parse(
    output(["outcome", "start", "drop", "--game", pack, "--json"]),
  );
  assert.deepEqual([placed, moved, emptyCells], [1, 0, 6]);
  edit(pack, "game.yaml", "emptyCells", "inLine");
  assert.match(mangala(["check", pack]).stdout, /`inLine` is measured only on a board of squares/);
});

test("init drafts a look with the zones that getPieces names, and keeps the ready-made cards", () => {
  const [name, folder] = ["cards for 2", scratch()];
  const engine = path.join(clients[name].pack, "engine.mjs");
  assert.match(output(["init", folder, "--engine", engine]), /guesses the `type` of each zone/);
  assert.equal(
    read(folder, "look.yaml").split("\n").slice(2).join("\n"),
    "layout: { zones: { deck: pile, hand: { type: hand, perPlayer: true }, trick: { type: pile, perPlayer: true, at: centre } } }\n",
  );
});
