// A learner who follows a lesson's words is not refused, and is told why a move fails.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { bundleClient } from "../support/client.js";
import { codesOf, findings, quickPack, setTexts } from "../support/editing.js";
import { chessPack, starterPack } from "../support/external.js";
import {
  generate,
  mangala,
  output,
  PACKS,
  readJson,
  seeded,
  setText,
  write,
} from "../support/run.js";

const MADE = { chess: chessPack, starter: starterPack };
const outputs = {};
const outOf = (name) => {
  outputs[name] ??= generate(MADE[name]?.() ?? name, "--target", "json,ts");
  return outputs[name];
};
const tutorialOf = (name) => readJson(outOf(name), "tutorial.json");
const textsOf = (name, language = "en") => readJson(outOf(name), `texts/${language}.json`);
const lessonsOfRule = ({ lesson, practice }) => (lesson ? [lesson, ...practice] : practice);
function lessonsOf(name) {
  const { rules, puzzles } = tutorialOf(name);
  return [...rules.flatMap(lessonsOfRule), ...puzzles];
}
const lessonOf = (name, id) => lessonsOf(name).find((lesson) => lesson.id === id);
const everyMove = ({ moves }) =>
  moves.flatMap((each) => [each, ...(each.next ? everyMove(each.next) : [])]);
const moveOf = ({ moves }, move) => moves.find((each) => each.move === move);

function findingsOfPuzzle(puzzle) {
  const pack = quickPack();
  write(pack, "puzzles.yaml", `- { id: p, ${puzzle} }\n`);
  if (puzzle.includes("task: {")) setTexts(pack, "LessonTaskP", "Do it.", "Yap.");
  return findings(pack);
}

test("a refused move is reported if the opponent must then lose", () => {
  // Pit 1 steps to pit 2. The opponent's only move captures that pit, which empties the
  // learner's side, so the learner collects the rest.
  const [found] = findingsOfPuzzle(
    "board: [1,2,0,0,0,0,24, 0,0,0,2,0,0,19], task: emptyPitCapture",
  );
  assert.equal(found.code, "refused-win");
  assert.match(found.message, /is called wrong, and wins whatever the opponent replies/);
});

test("a refused move is reported if it forces a win in the moves that are left", () => {
  const board = "board: [0,2,0,1,0,1,21, 0,1,0,2,0,1,19]";
  const [found, ...others] = findingsOfPuzzle(
    `${board}, task: { sweptTo: mover, result: win }, within: 2`,
  );
  assert.deepEqual([found.code, others], ["refused-win", []]);
  assert.match(found.message, /\(pit 6\) is called wrong, and forces a win in time, with 1 more/);
});

test("a slower win is reported, unless the task says to end the game", () => {
  const board = "board: [1,0,0,0,0,4,23, 0,0,0,0,1,0,19]";
  assert.deepEqual(codesOf(findingsOfPuzzle(`${board}, task: win`)), ["slower-win"]);
  assert.deepEqual(findingsOfPuzzle(`${board}, task: { result: win, endsGame: true }`), []);
});

test("lastWord passes although the opponent makes the last move", () => {
  // Pit 6 reaches the store, for 23. Pit 4 then captures two, and 25 of the 48 stones win.
  const { passes, replies } = moveOf(moveOf(lessonOf("mangala", "lastWord"), 5).next, 3);
  assert.deepEqual([passes, replies.at(-1).mover, replies.at(-1).score], [true, 2, [25, 23]]);
});

test("no first move that a Mangala lesson about winning refuses would win with best play", () => {
  for (const { id, board, moves } of lessonsOf("mangala").filter(({ task }) => task === "win")) {
    const solved = JSON.parse(output(["solve", JSON.stringify(board), "--all-moves", "--json"]));
    assert.deepEqual(
      moves.filter(({ passes }) => passes).map(({ move }) => move),
      solved.moves.filter(({ value }) => value > 0).map(({ move }) => move),
      id,
    );
  }
});

test("a big capture counts the stone that lands in the empty pit, as the rule does", () => {
  const puzzles = lessonsOf("mangala").filter(({ task }) => task === "bigCapture");
  const last = puzzles.flatMap(everyMove).filter(({ next }) => !next);
  const taken = ({ outcome }) => outcome.captured + Number(outcome.capture === "emptyPit");
  for (const move of last) assert.equal(move.passes, taken(move) >= 6);
  assert.ok(moveOf(lessonOf("mangala", "bigCapture-4f9a675a"), 5).passes);
  // Pit 1 lands in an empty pit that faces five stones.
  const board = "board: [2,0,4,4,4,4,2, 4,4,4,4,5,4,3]";
  assert.deepEqual(findingsOfPuzzle(`${board}, task: bigCapture`), []);
});

test("the hint for an empty pit counts the capturing stone too", () => {
  for (const [name, pit, hint] of [
    ["mangala", 0, "Takes 5+1"],
    ["kalah", 1, "Takes 6+1"],
  ]) {
    const api = bundleClient(outOf(name));
    const { board } = lessonOf(name, "emptyPitCapture");
    assert.equal(api.getHints(board, 1, api.createTranslator("en"))[pit], hint);
  }
});

test("a hint marks the cells that its task is about", () => {
  for (const name of ["mangala", "kalah"])
    assert.deepEqual(lessonOf(name, "reachStore").hint.cells, [6]);
  // The cell after the lone stone is a wrong answer.
  assert.equal(lessonOf("mangala", "loneStone").hint.cells, undefined);
  const { cells } = tutorialOf("crossword").layout;
  for (const [id, kind] of [
    ["letterBonus", /Letter$/],
    ["wordBonus", /Word$/],
    ["toTheEdge", /^tripleWord$/],
  ])
    for (const cell of lessonOf("crossword", id).hint.cells) assert.match(cells[cell].kind, kind);
  // Koray's opponent has the upper half of 8 by 12 cells.
  assert.ok(lessonOf("duel", "koray").hint.cells.every((cell) => cell < 48));
});

test("a mate in one gets the hint for mate, and a mate in two the hint for forcing it", () => {
  assert.equal(lessonOf("chess", "back-rank").hint.rule, "checkmate");
  for (const id of ["mateInTwo", "rook-sacrifice"]) {
    const lesson = lessonOf("chess", id);
    assert.deepEqual([lesson.hint.rule, lesson.hint.isRuleLater], ["mateInTwo", undefined]);
    assert.equal(moveOf(lesson, lesson.hint.move).next.hint.rule, "checkmate");
  }
});

test("a hint may not start with a sentence that refers to one that is left out", () => {
  const pack = chessPack();
  const hint = output(["play", "--game", pack, "--lesson", "castling"], { input: "?\nq\n" });
  assert.match(hint, /“Castling”\. To castle, .* Neither may have moved/);
  setText(pack, "en", "RuleCastlingText1", "Move your king {sideways} squares towards a rook.");
  assert.match(mangala(["check", pack]).stdout, /dangling-sentence.*`Neither`/);
});

for (const name of [...PACKS, ...Object.keys(MADE)]) {
  test(`${name}: every failing move is told why it fails`, () => {
    const vague = textsOf(name).LessonFailed;
    for (const lesson of lessonsOf(name))
      for (const { move, passes, verdict } of everyMove(lesson)) {
        assert.notEqual(verdict.en, vague, `${lesson.id}: ${move}`);
        if (!passes) assert.notEqual(lesson.missKey, "LessonFailed", lesson.id);
      }
  });
}

test("chess forbids exactly the moves that chess.js drops for leaving the king in check", async () => {
  const pack = chessPack();
  const { Chess, SQUARES } = createRequire(`${pack}/`)("chess.js");
  const engine = (await import(`${pack}/engine.mjs`)).default;
  const random = seeded(1);
  // En passant would open the rank, and the pawn's promotions would leave the king in check.
  const boards = ["8/8/8/K2pP2r/8/8/8/7k w - d6 0 2", "7k/1P6/8/8/8/8/8/K6r w - - 0 1"];
  for (const chess = new Chess(); boards.length < 200 && !chess.isGameOver(); ) {
    chess.move(chess.moves()[random(chess.moves().length)]);
    boards.push(chess.fen());
  }
  const square = (index) => SQUARES[(index >> 4) * 8 + (index & 7)];
  for (const fen of boards) {
    const ways = (legal) =>
      new Chess(fen)
        ._moves({ legal })
        .filter(({ piece, from, to }) => piece !== "k" || Math.abs(from - to) !== 2)
        .map(({ from, to }) => square(from) + square(to));
    const legal = ways(true);
    const bans = engine.getForbiddenMoves(fen).filter(({ ban }) => ban === "check");
    assert.deepEqual(
      bans.map(({ from, pieces }) => SQUARES[from] + SQUARES[pieces[0].cell]).sort(),
      [...new Set(ways(false))].filter((way) => !legal.includes(way)).sort(),
      fen,
    );
  }
  assert.match(
    output(["play", "--game", pack, "--lesson", "escape"], { input: "Ke2\nq\n" }),
    /would leave your king in check/,
  );
});

test("Ludo's lessons do not speak of home or the yard before the rule that teaches it", () => {
  const { rules } = tutorialOf("ludo");
  for (const [id, language, word] of [
    ["home", "en", /\bhome\b/i],
    ["home", "tr", /\bev(e|de|in)?\b/i],
    ["entering", "en", /\byard\b/i],
  ]) {
    const texts = textsOf("ludo", language);
    const place = rules.findIndex((rule) => rule.id === id);
    for (const lesson of rules.slice(0, place).flatMap(lessonsOfRule))
      for (const key of [...lesson.textKeys, lesson.taskKey, lesson.missKey])
        assert.doesNotMatch(texts[key], word);
  }
});

test("a Ludo token wears a star on a safe square, and nowhere else", () => {
  const api = bundleClient(outOf("ludo"));
  const { cells } = tutorialOf("ludo").layout;
  const seen = new Set();
  for (const { board } of lessonsOf("ludo"))
    for (const { role, key, shapes } of api.getScene(api.getDiagram({ board }), 1).items) {
      if (role !== "piece") continue;
      const isSafe = cells[Number(key.split(" ")[1])].kind === "safe";
      assert.equal(shapes.filter(({ when }) => when === "safe").length, Number(isSafe));
      seen.add(isSafe);
    }
  assert.equal(seen.size, 2);
});

test("a swap of too few tiles says so", () => {
  const play = (move) =>
    output(["play", "--game", "crossword", "--lesson", "swapping"], { input: `${move}\nq\n` });
  assert.match(play("swap UV"), /swaps only 2 tiles\. Choose at least 3/);
  assert.match(play("pass"), /That is no swap/);
});

for (const ending of ["out", "scoreless"]) {
  test(`a crossword game that ends as "${ending}" explains each player's change of score`, () => {
    const api = bundleClient(outOf("crossword"));
    let { board } = lessonOf("crossword", "ending");
    let [before, outcome] = [];
    const goesOut = lessonOf("crossword", "ending").hint.move;
    for (const move of ending === "out" ? [goesOut, "accept"] : Array(6).fill("pass")) {
      before = api.getScore(board);
      outcome = api.getMoveOutcome(board, move);
      board = outcome.board;
    }
    assert.equal(outcome.ending, ending);
    for (const language of ["en", "tr"])
      for (const speaker of ["you", "bot", "player"]) {
        const said = api.explainMove(outcome, speaker, api.createTranslator(language));
        for (const [i, score] of outcome.score.entries()) {
          const sign = score > before[i] ? "+" : "−";
          const sum = `${before[i]} ${sign} ${Math.abs(score - before[i])} = ${score}`;
          assert.ok(said.includes(sum.replaceAll("-", "−")), said);
        }
      }
  });
}
