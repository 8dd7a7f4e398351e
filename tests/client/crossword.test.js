import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { bundleClient, expectSameAnswers, randomMove } from "../support/client.js";
import { crosswordWith, HOUSE } from "../support/crossword.js";
import { generate, output, read, readJson, referenceLines, seeded } from "../support/run.js";

const out = generate("crossword", "--target", "json,ts");
const api = bundleClient(out);
const t = api.createTranslator("en");

test("both engines find each reference position's plays, with their top score and their sum", () => {
  const dictionary = ["", process.env.MANGALA_DEPS]
    .map((root) => `${root}/usr/share/dict/american-english-huge`)
    .find(fs.existsSync);
  const words = read(dictionary).match(/^[a-z]{2,15}$/gm);
  assert.equal(words.length, 240_984);
  const pack = crosswordWith(words.join("\n"));
  const huge = bundleClient(generate(pack, "--target", "ts"));
  // Each takes a process that reads the list, so a seventh of them stand for the rest.
  const lines = referenceLines("crossword-placements.jsonl").filter(
    ({ placements, rack }, i) => placements < 12_000 && (i % 7 === 0 || rack.includes("??")),
  );
  for (const { rows, rack, placements, topScore, scoreSum } of lines) {
    const board = { rows, racks: [rack, ""] };
    const listed = output(["moves", JSON.stringify(board), "--game", pack]);
    const plays = [...listed.matchAll(/^ {2}(\S+ \S+) +scores (\d+)/gm)];
    const points = plays.map(([, , score]) => Number(score));
    assert.deepEqual(
      [points.length, Math.max(0, ...points), points.reduce((sum, each) => sum + each, 0)],
      [placements, topScore, scoreSum],
    );
    const ours = huge.getLegalMoves(board, 1).filter((move) => !/^(swap|pass)/.test(move));
    assert.deepEqual(
      ours.map((move) => [move, huge.getMoveOutcome(board, move).points]),
      plays.map(([, move], i) => [move, points[i]]),
    );
  }
});

test("the engines agree under other options, on bluffs and on illegal moves too", () => {
  const random = seeded(8);
  for (const changes of [
    { players: 3, failedChallenge: "fivePoints" },
    { players: 4, failedChallenge: "free" },
    { players: 2, judge: "list" },
    { players: 3 },
  ]) {
    const options = { ...api.OPTIONS, ...changes };
    const requests = [];
    const attempt = (board, move) => {
      requests.push({ board, move });
      const isValid = api.ENGINE.isValidMove(board, move, board.player, options);
      return isValid ? api.ENGINE.applyMove(board, move, undefined, options).board : board;
    };
    for (let board = api.ENGINE.initialBoard(options); board.phase !== "over"; ) {
      const move = randomMove(api, board, board.player, random);
      const at = random(move.length);
      const slip = move.slice(0, at) + "AEs.(8H"[random(7)] + move.slice(at + random(2));
      const bluff = move.replace(/(\w)(\w)$/, "$2$1");
      board = attempt(board, [move, move, slip, bluff][random(4)]);
    }
    const { words, ...flags } = options;
    const answers = expectSameAnswers(
      { applyMove: (board, move) => api.ENGINE.applyMove(board, move, undefined, options) },
      "crossword",
      flags,
      requests,
    );
    assert.ok(answers.some(({ error }) => error));
    assert.equal(
      answers.some(({ known }) => known === false),
      options.judge === "challenge",
    );
  }
});

test("of equal top scores, the higher before the racks were counted wins, and the text says so", () => {
  // A, E and I are worth 1, D is worth 2, B and C 3, and Q 10.
  for (const [racks, scores, winner, tieBreak] of [
    [["A", "B"], [10, 12], 2, true],
    [["B", "A"], [12, 10], 1, true],
    [["B", "C"], [12, 12], 0, false],
    [["A", "B"], [11, 12], 1, false],
    [["A", "D", "Q"], [10, 11, 15], 2, true],
    [["B", "A", "C"], [12, 10, 12], 0, false],
    [["A", "E", "I", "D"], [10, 10, 10, 11], 4, true],
  ]) {
    const board = { rows: HOUSE, racks, scores, scoreless: 3 * racks.length - 1 };
    const outcome = api.getMoveOutcome(board, "pass");
    const isSaid = (who) => /before the racks were counted/.test(api.explainMove(outcome, who, t));
    assert.deepEqual(
      [outcome.winner, outcome.tieBreak, isSaid("you"), isSaid("bot")],
      [winner, tieBreak, tieBreak, tieBreak],
    );
  }
});

test("a player who draws level only by going out loses", () => {
  const { board } = api.findExercise("ending").lesson;
  // LION scores 4, and the other rack is worth 30: 100 + 4 + 30 = 164 - 30.
  const laid = api.getMoveOutcome({ ...board, scores: [100, 164] }, "F1 LION");
  const { score, winner } = api.getMoveOutcome(laid.board, "accept");
  assert.deepEqual([score, winner], [[134, 134], 2]);
});

test("with Turkish tiles, both list the plays of a Turkish list, and the keys tell i from ı", () => {
  const pack = crosswordWith("ılık\nilik\nışık\niş\nkış\n", { tiles: "turkish" });
  const turkish = bundleClient(generate(pack, "--target", "ts"));
  const board = { racks: ["IİKLŞ?", ""] };
  const theirs = JSON.parse(output(["moves", JSON.stringify(board), "--game", pack, "--json"]));
  const ours = turkish.getLegalMoves(board, 1).map((move) => turkish.getMoveOutcome(board, move));
  assert.deepEqual(ours, theirs);
  assert.deepEqual([...new Set(ours.flatMap(({ words }) => words))].sort(), [
    "ILIK",
    "IŞIK",
    "KIŞ",
    "İLİK",
    "İŞ",
  ]);
  const typed = [..."ilik", "Enter"].reduce(
    (selection, key) => turkish.selectInput({ board, player: 1 }, selection, { key, cell: 112 }),
    {},
  );
  assert.deepEqual(typed, { move: "8H İLiK" });
});

test("any play that meets a task passes, though the JSON has only a sample; a bluff never does", () => {
  const { rules, puzzles } = readJson(out, "tutorial.json");
  const written = rules.find(({ id }) => id === "crossWords").lesson;
  const { lesson } = api.findExercise("crossWords");
  const judged = (move, at = lesson) => api.playLesson(api.startLesson(at), move);
  assert.equal(written.movesComplete, false);
  assert.ok(written.moves.every(({ move }) => move !== "K6 GAS"));
  assert.deepEqual([judged("K6 GAS").passes, judged("F8 HAT").passes], [true, false]);
  const bluff = judged("K6 GRS");
  assert.deepEqual([bluff.outcome.wordCount, bluff.passes], [2, false]);
  assert.match(api.explainTurn(bluff, t), /^GRS is not in the word list/);

  for (const puzzle of api.PUZZLES.slice(0, 3)) {
    const turns = api.getLegalMoves(puzzle.board, 1).map((move) => judged(move, puzzle));
    const top = Math.max(...turns.map(({ outcome }) => outcome.points));
    for (const { passes, outcome } of turns) assert.equal(passes, outcome.points === top);
  }
  assert.ok(puzzles.every(({ movesComplete }) => movesComplete === false));
  assert.equal(judged("8H KHNSTAE", api.PUZZLES[0]).passes, false);
  assert.ok(fs.statSync(`${out}/tutorial.json`).size < 2_000_000);
});

test("a draft takes its tiles in any order, and says what is wrong with it", () => {
  const turn = { board: { rows: HOUSE, racks: ["AMPS?", ""] }, player: 1 };
  const drafted = (...inputs) =>
    inputs.reduce((selection, input) => {
      const given = typeof input === "number" ? { cell: input } : { button: input };
      return api.selectInput(turn, selection, given) ?? selection;
    }, {});
  const promptOf = (...inputs) =>
    api.displayBoard(
      { diagram: api.getDiagram(turn), viewer: 1, taps: [], turn },
      drafted(...inputs),
      { t, language: "en" },
    ).prompt;
  const [A, M, P, S, BLANK] = [225, 226, 227, 228, 229];
  assert.deepEqual(drafted(70, "turn", M, A, P, S, "play"), { move: "K5 MAPS" });
  assert.deepEqual(drafted(S, 115, M, 70, P, 100, A, 85, "play"), { move: "K5 MAPS" });
  // The cursor steps over HOUSE, and a tap on a tile takes it back.
  assert.deepEqual(drafted(109, M, S, 109, "play"), { move: "8F HOUSES" });
  assert.deepEqual(drafted(115, BLANK, "D", "play"), { move: "8F HOUSEd" });
  assert.deepEqual(drafted(BLANK, 115, "S", A, 100, "play"), { move: "K7 As" });
  // The board's own letters may be typed or left out, and a word may start on one.
  const typed = (from, word) =>
    [...word, "Enter"].reduce(
      (selection, key) => api.selectInput(turn, selection, { key, cell: from.at(-1) }),
      drafted(...from),
    ).move;
  assert.deepEqual(
    [
      typed([96, 96], "mop"),
      typed([96, 96], "mp"),
      typed([96, 96], "moop"),
      typed([110, 110], "ham"),
    ],
    ["G7 MOP", "G7 MOP", "G7 MOoP", "F8 HAM"],
  );
  assert.deepEqual(drafted("swap", S, A, BLANK, S, "confirm"), { move: "swap A?" });
  assert.equal(drafted(0, A, M, "play").move, undefined);
  assert.equal(promptOf(115, S), "HOUSES 4 + 1 + 1 + 1 + 1 + 1 = 9");
  assert.equal(promptOf(S, 115, A, 85), "The tiles must leave no gap.");
  assert.equal(promptOf(S, 115, A, 0), "The tiles must lie in a single row or column.");
  assert.equal(promptOf(115, S, "takeBack"), "Tap a square, and then your tiles in order.");
});
