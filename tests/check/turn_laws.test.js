// Laws about which moves are legal, and about the game so far.
import assert from "node:assert/strict";
import { test } from "node:test";
import { drift } from "../support/changes.js";
import { jumpsPack, nimPack, starterPack } from "../support/external.js";
import { copyWithoutPuzzles, edit, mangala, output } from "../support/run.js";

function withLaw(pack, rule, law) {
  edit(
    pack,
    "rules.yaml",
    new RegExp(`- id: ${rule}\\n( {4}teaches.*\\n)?( {4}laws:\\n)?`),
    `- id: ${rule}\n$1    laws:\n      - ${law}\n`,
  );
  return pack;
}

const ofLaws = (pack) =>
  drift(pack).all.filter(({ code }) => /-law$|bad-value|unknown-key/.test(code));
const verdict = (pack) =>
  ofLaws(pack)
    .map(({ code }) => code)
    .join();
const onJumps = (law, changes) => withLaw(jumpsPack(changes), "jump", law);
const onNim = (law, changes) => withLaw(nimPack(changes), "taking", law);

const JUMP = "{ jumps: { atLeast: 1 } }";

test("`compulsory` holds if every legal move meets the condition whenever one does", () => {
  assert.equal(verdict(onJumps(`{ compulsory: ${JUMP} }`)), "");
  const [broken] = ofLaws(onJumps(`{ compulsory: ${JUMP} }`, "mustJump = false;"));
  assert.match(broken.message, /broken by a move with \{jumps: 0\}/);
  assert.match(broken.help, /plays \d+-\d+, though \d+x\S+ is legal/);
  assert.equal(verdict(onJumps("{ compulsory: { jumps: 9 } }")), "idle-law");
});

test("`optional` needs a turn with both kinds of move, and `possible` needs one move", () => {
  assert.equal(verdict(onJumps(`{ optional: ${JUMP} }`, "mustJump = false;")), "");
  assert.match(
    ofLaws(onJumps(`{ optional: ${JUMP} }`))[0].message,
    /no player was seen to have a choice/,
  );
  assert.equal(verdict(onJumps(`{ possible: ${JUMP} }`)), "");
  assert.equal(verdict(onJumps("{ possible: { jumps: 9 } }")), "false-law");
});

test("a law whose move was not seen does not hide that rules.lock is missing", () => {
  assert.deepEqual(drift(onJumps("{ possible: { jumps: 9 } }")).codes, [
    "false-law",
    "missing-lock",
  ]);
});

test("each player must be seen to have the move", () => {
  const changes =
    "engine.getValidMoves = (...a) => getValidMoves(...a).filter((n) => a[1] === 1 || n < 3);";
  for (const kind of ["possible", "optional"])
    assert.match(
      ofLaws(onNim(`{ ${kind}: { taken: 3 } }`, changes))[0].message,
      /player 2 was never seen/,
    );
});

test("an `if` limits the moves that the law compares", () => {
  // Only one move of a turn can leave a trap.
  assert.equal(verdict(onNim("{ if: { leavesTrap: true }, compulsory: { taken: 2 } }")), "");
  assert.equal(
    verdict(onNim("{ if: { taken: { atLeast: 2 } }, compulsory: { taken: 2 } }")),
    "false-law",
  );
  assert.equal(verdict(onNim("{ if: { leavesTrap: true }, optional: { taken: 2 } }")), "false-law");
  assert.equal(
    verdict(onNim("{ if: { endsGame: true }, possible: { leavesTrap: false } }")),
    "false-law",
  );
});

test("`most` and `least` compare a move with the other legal moves", () => {
  const greedy =
    "engine.getValidMoves = (...a) => getValidMoves(...a).slice(a[0].heap === 7 ? 1 : -1);";
  const [broken] = ofLaws(onNim("{ always: { taken: most } }", greedy));
  assert.match(broken.message, /\{taken: 2, mostTaken: 3\}|which a fact has/);
  assert.equal(
    verdict(onJumps("{ if: { jumps: most }, then: { jumps: { atLeast: least } } }")),
    "",
  );
  assert.equal(verdict(onJumps("{ always: { jumps: most } }", "mayStop = true;")), "false-law");
  assert.equal(verdict(onJumps("{ if: { jumps: 0 }, then: { jumps: most } }")), "");
});

/** Each player may take three sticks only once, and nobody may repeat the move before. */
const REMEMBERING = `
  engine.initialBoard = () => ({ heap: 20 });
  engine.getValidMoves = (board, player, options) => {
    const moves = getValidMoves(board, player, options).filter((n) => n !== board.last && !(n === 3 && board[player]));
    return moves.length > 0 || board.heap === 0 ? moves : [1];
  };
  engine.applyMove = (board, taken, player, options) => {
    const played = applyMove(board, taken, player, options);
    return { ...played, board: { ...board, ...played.board, last: taken, ...(taken === 3 && { [player]: true }) } };
  };`;

test("`earlier` is about the mover's own moves, and `previous` about anyone's last move", () => {
  for (const [law, expected] of [
    ["{ never: { taken: 3, earlier: { taken: 3 } } }", ""],
    ["{ never: { taken: 2, earlier: { taken: 2 } } }", "false-law"],
    ["{ never: { taken: 2, previous: { taken: 2 } } }", ""],
    ["{ never: { taken: 2, previous: { taken: 3 } } }", "false-law"],
    ["{ possible: { taken: 3, previous: { earlier: { taken: 3 } } } }", ""],
  ])
    assert.equal(verdict(onNim(law, REMEMBERING)), expected, law);
});

test("a breach of a law about the past shows the fewest moves that lead to it", () => {
  const [{ message, help }] = ofLaws(
    onNim("{ never: { taken: 2, earlier: { taken: 2 } } }", REMEMBERING),
  );
  assert.match(message, /\{taken: 2, earlier \(taken is 2\): true\}/);
  assert.match(help, /this position is reached from .* by (\d, )?2, \d(, \d, \d)?\n/);
});

test("the moves before a pack's board are unknown, and before the start there are none", () => {
  // The lesson's board can be won at once, and the start cannot.
  const won = (pack) => {
    edit(pack, "rules.yaml", "{ heap: 9 }", "{ heap: 3 }");
    return pack;
  };
  assert.equal(verdict(won(onNim("{ if: { endsGame: true }, then: { previous: {} } }"))), "");
  assert.equal(verdict(onNim("{ always: { previous: {} } }")), "false-law");
});

test("a fact named `previous` keeps its meaning", () => {
  const pack = onNim(
    "{ always: { previous: true } }",
    "engine.applyMove = (...a) => ({ ...applyMove(...a), previous: true });",
  );
  edit(pack, "game.yaml", "facts:\n", "facts:\n  previous: flag\n");
  assert.equal(verdict(pack), "");
});

test("a law of a wrong shape is refused", () => {
  for (const law of [
    "{ possible: { taken: 1 }, optional: { taken: 1 } }",
    "{ if: { taken: 1 }, then: { taken: 1 }, compulsory: { taken: 1 } }",
    "{ possible: {} }",
    "{ never: { earlier: { taken: least } } }",
  ])
    assert.equal(verdict(onNim(law)), "bad-value", law);
});

test("`accept` finds a rare move for a `possible` law, and refuses an impossible one", () => {
  const law = (stones) =>
    withLaw(
      copyWithoutPuzzles("mangala"),
      "sowing",
      `{ possible: { sown: ${stones}, capture: even, passedStore: false } }`,
    );
  assert.equal(mangala(["accept", law(30)]).status, 1);
  const pack = withLaw(
    copyWithoutPuzzles("tictactoe"),
    "winning",
    "{ possible: { endsGame: true, emptyCells: 1 } }",
  );
  assert.match(ofLaws(pack)[0].message, /player 1 was never seen/);
});

test("a breach on an external engine is shown with few pieces", () => {
  const pack = withLaw(starterPack(), "step", "{ never: { rowsLeft: 1, capture: false } }");
  const [{ help }] = ofLaws(pack);
  const board = /mangala outcome '?"([bw.]{16})/.exec(help)[1];
  assert.ok(board.replaceAll(".", "").length <= 4, board);
});

test("a declared value that no move has is a warning, unless a law forbids it", () => {
  const pack = nimPack(
    'engine.applyMove = (...a) => ({ ...applyMove(...a), cheats: false, size: "small" });',
  );
  edit(pack, "game.yaml", "facts:\n", "facts:\n  cheats: flag\n  size: [none, small, large]\n");
  output(["accept", pack]);
  assert.deepEqual(
    drift(pack).all.map(({ code, message }) => `${code} ${message.split(" is ")[1]}`),
    ["unseen-value `cheats` true", "unseen-value `size` large"],
  );
  output([
    "accept",
    withLaw(pack, "taking", "{ never: { any: [{ cheats: true }, { size: large }] } }"),
  ]);
  assert.deepEqual(drift(pack).all, []);
});
