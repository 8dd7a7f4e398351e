// The expected values are the C++ engines', which share no code with a team's.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { bundleClient } from "../../support/client.js";
import { codesOf } from "../../support/editing.js";
import { likeItsEngine, roundTrip, WITHOUT_FACTS } from "../../support/external.js";
import {
  batch,
  copyOfPack,
  diagnostics,
  edit,
  filesIn,
  generate,
  LONG,
  mangala,
  output,
  PACKS,
  ROOT,
  read,
  readJson,
  seeded,
  write,
} from "../../support/run.js";

/** Each lesson of the crossword game has hundreds of moves. */
function keepThreeRules(pack) {
  edit(pack, "rules.yaml", /^ {2}- id: (?!joining|challenges|ending)\w+\n( {4}.*\n|\n)*/gm, "");
  edit(
    pack,
    "game.yaml",
    /$/,
    "lawMoves: 200\nignore: [{ code: unused-text }, { code: untaught-option }]\n",
  );
  write(pack, "puzzles.yaml", "[]\n");
  output(["accept", pack, "--all"]);
}

/** Trax has dozens of moves a turn, and its proofs would take a minute over a pipe. */
function dropWideProofs(pack) {
  if (read(pack, "game.yaml").includes("engine: crossword")) keepThreeRules(pack);
  if (!read(pack, "game.yaml").includes("engine: trax")) return;
  edit(pack, "puzzles.yaml", /^.*within: .*\n/gm, "");
}

function expectSameOutput(theirs, ours) {
  for (const file of ["tutorial.json", "conformance.json"]) {
    const [given, expected] = [theirs, ours].map((folder) => readJson(folder, file));
    // A team's engine plays shorter random games, which the built-in one's first cases begin with.
    for (const json of [given, expected]) json.cases?.splice(Math.min(150, given.cases.length));
    assert.deepEqual(given, expected);
  }
  assert.deepEqual(filesIn(theirs, "svg/"), filesIn(ours, "svg/"));
}

const reportOf = (pack) => mangala(["check", "--strict", "--format", "json"], { cwd: pack }).stdout;

for (const name of PACKS) {
  const options = ["crossword", "duel", "trax"].includes(name) ? LONG : {};
  test(
    `${name}: its generated ENGINE, as a module, gives what the C++ engine gives`,
    options,
    () => {
      const ours = copyOfPack(name);
      dropWideProofs(ours);
      const pack = roundTrip(name, { before: dropWideProofs });
      assert.equal(reportOf(pack), reportOf(ours));
      expectSameOutput(generate(pack, "--target", "json,svg", "--strict"), path.join(pack, "ours"));
    },
  );
}

for (const [name, law] of [
  ["kalah", "{ never: { captured: { atLeast: 3 } } }"],
  ["tictactoe", "{ never: { fork: true } }"],
]) {
  test(`${name}: a false law is broken on the same board`, () => {
    const [pack, ours] = [roundTrip(name), copyOfPack(name)];
    const [given, expected] = [pack, ours].map((each) => {
      edit(each, "rules.yaml", "    laws:\n", `    laws:\n      - ${law}\n`);
      return diagnostics(each).map(({ code, message, help }) => [
        code,
        message,
        /outcome (.*) --game/.exec(help)?.[1],
      ]);
    });
    assert.equal(expected[0][0], "false-law");
    assert.deepEqual(given, expected);
  });
}

function pythonPack() {
  const pack = copyOfPack();
  fs.copyFileSync(
    path.join(ROOT, "tests/fixtures/external/mangala.py"),
    path.join(pack, "engine.py"),
  );
  likeItsEngine(pack, "command: [python3, engine.py]");
  return pack;
}

test("Mangala as a Python command, which reports no facts, gives what the C++ engine gives", () => {
  const pack = pythonPack();
  assert.equal(reportOf(pack), reportOf(copyOfPack()));
  expectSameOutput(
    generate(pack, "--target", "json,svg"),
    generate("mangala", "--target", "json,svg"),
  );
});

for (const [fault, from, to, rule] of [
  ["sows into the opponent's store", "if last != 7 * other - 1:", "if True:", "sowing"],
  ["leaves no stone behind", "pit - 1 if hand > 1 else pit", "pit", "sowing"],
  ["captures only up to ten", "board[last] % 2 == 0", "board[last] in (2, 4, 6, 8)", "evenCapture"],
  ["captures when facing nothing", " and board[12 - last]:", ":", "emptyPitCapture"],
  ["gives only player 1 an extra turn", "last == store else", "last == 6 else", "extraTurn"],
  [
    "gives the last stones to their owner",
    "board[7 * empty - 1] +=",
    "board[7 * (3 - empty) - 1] +=",
    "endOfGame",
  ],
]) {
  test(`an engine that ${fault} breaks a law of that rule, from its boards alone`, () => {
    const pack = pythonPack();
    fs.rmSync(path.join(pack, "puzzles.yaml"));
    edit(pack, "engine.py", from, to);
    const broken = diagnostics(pack).filter(({ code }) => code === "false-law");
    assert.ok(
      broken.some(({ message }) => message.includes(`\`${rule}\``)),
      JSON.stringify(broken),
    );
  });
}

test("a board that no sowing leads to is a failure, not a guess", () => {
  const pack = pythonPack();
  edit(pack, "engine.py", "board[store] += board[cell]", "board[store] += 1");
  assert.match(diagnostics(pack)[0].message, /no sowing, capture and sweep lead there/);
});

test("perfect play is proved on the team's engine, not on ours", () => {
  // Under Kalah's ending the last stones go to their owner, so other moves are best.
  const board = "1,0,0,1,1,3,17,0,1,0,0,1,0,23";
  const solved = (...flags) => {
    const { value, moves } = JSON.parse(
      output(["solve", board, "--all-moves", "--json", ...flags]),
    );
    return { value, moves };
  };
  const pack = pythonPack();
  assert.deepEqual(solved("--game", pack), solved());
  edit(pack, "engine.py", "board[7 * empty - 1] +=", "board[7 * (3 - empty) - 1] +=");
  assert.notDeepEqual(solved("--set", "remainder=owner"), solved());
  assert.deepEqual(solved("--game", pack), solved("--set", "remainder=owner"));
});

test("with `like`, a pack may leave the engine's own texts out", () => {
  const pack = pythonPack();
  for (const file of ["puzzles.yaml", "texts.lock"]) fs.rmSync(path.join(pack, file));
  for (const file of ["texts/en.yaml", "texts/tr.yaml"])
    edit(pack, file, /^(MoveExplain|Hint|Board)\w+:.*\n( {2}.*\n)*/gm, "");
  assert.deepEqual(codesOf(diagnostics(pack)), ["missing-lock"]);
  const texts = (folder) => readJson(generate(folder, "--target", "json"), "texts/tr.json");
  const [given, expected] = [pack, "mangala"].map(texts);
  for (const key of ["MoveExplainYouSow", "MoveExplainBotWin", "HintCapture", "BoardPit"])
    assert.ok(given[key] && given[key] === expected[key], key);
});

test("facts from the boards alone are the rules' own, in C++ and in the client, under any options", () => {
  const pack = roundTrip("kalah", { wrapper: WITHOUT_FACTS });
  const { ENGINE } = bundleClient(generate(pack, "--target", "ts"));
  const ours = bundleClient(path.join(pack, "ours")).ENGINE;
  const random = seeded(11);
  const pick = (...choices) => choices[random(choices.length)];
  for (let round = 0; round < 12; round++) {
    const options = {
      pits: 1 + random(7),
      stones: 1 + random(9),
      firstStoneStays: pick(true, false),
      skipOpponentStore: pick(true, false),
      extraTurn: pick(true, false),
      evenCapture: pick(true, false),
      emptyPitCapture: pick("needsOpposite", "always", "never"),
      remainder: pick("emptySide", "owner", "mover", "nobody"),
    };
    const requests = [];
    while (requests.length < 300) {
      let turn = { board: ours.initialBoard(options), nextPlayer: 1 };
      while (turn.nextPlayer) {
        const move = pick(...ours.getValidMoves(turn.board, turn.nextPlayer, options));
        requests.push({ board: turn.board, move });
        turn = ours.applyMove(turn.board, move, turn.nextPlayer, options);
      }
    }
    const settings = Object.entries(options).flatMap((each) => ["--set", each.join("=")]);
    const expected = batch(requests, ...settings);
    assert.deepEqual(batch(requests, "--game", pack, ...settings), expected);
    assert.deepEqual(
      requests.map(({ board, move }) => ENGINE.applyMove(board, move, undefined, options)),
      expected,
    );
  }
});

test("every built-in client has ENGINE and BOARD_CONFIG", () => {
  for (const game of JSON.parse(output(["games", "--json"]))) {
    const { ENGINE, BOARD_CONFIG } = bundleClient(generate(game.id, "--target", "ts"));
    assert.deepEqual([ENGINE.initialBoard(), BOARD_CONFIG], [game.start, game.layout]);
    const [move] = ENGINE.getValidMoves(game.start, 1);
    assert.deepEqual(
      [1, 2].map((player) => ENGINE.isValidMove(game.start, move, player)),
      [true, false],
    );
    assert.throws(() => ENGINE.applyMove(game.start, 99, 1), RangeError);
  }
});
