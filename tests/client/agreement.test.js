// The generated TypeScript against the C++ engine and ICU, as on Hermes: without Intl.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadClient, randomMove } from "../support/client.js";
import {
  batch,
  copyOfPack,
  edit,
  filesIn,
  flagsOf,
  output,
  PACKS,
  read,
  readJson,
  seeded,
  write,
} from "../support/run.js";

delete globalThis.Intl;

function randomPlay(api, count) {
  const random = seeded(11);
  const requests = [];
  for (let { board, player } = api.START; requests.length < count; ) {
    const move = randomMove(api, board, player, random);
    requests.push({ board, move, player });
    const outcome = api.getMoveOutcome(board, move);
    ({ board, player } = outcome.endsGame
      ? api.START
      : { board: outcome.board, player: outcome.nextPlayer });
  }
  return requests;
}

/** A copy of the pack with the positions as puzzles, so that ICU explains each of their moves. */
function withPuzzles(name, positions, change = () => {}) {
  const pack = copyOfPack(name);
  const puzzles = positions.map(
    ({ board, player }, i) =>
      `- ${JSON.stringify({ id: `p${i}`, board, player, task: "anyMove" })} # mangala: ignore praised-loss\n`,
  );
  write(pack, "puzzles.yaml", puzzles.join(""));
  if (!read(pack, "rules.yaml").includes("anyMove:")) {
    edit(pack, "rules.yaml", /^tasks:/m, "tasks:\n  anyMove: {}");
    for (const [language, text] of Object.entries({ en: "Move.", tr: "Oyna." }))
      edit(pack, `texts/${language}.yaml`, /^LessonTask/m, `LessonTaskAnyMove: ${text}\n$&`);
    output(["accept", pack, "--all"]);
  }
  change(pack);
  return pack;
}

/** Returns the keys that were used. */
function expectSameExplanations(pack) {
  const { api, out } = loadClient(pack);
  const tutorial = readJson(out, "tutorial.json");
  const used = new Set();
  for (const lesson of [
    ...tutorial.rules.flatMap((rule) => rule.lesson ?? []),
    ...tutorial.puzzles,
  ]) {
    const written = lesson.moves.map(({ move }) => move);
    const legal = api.getLegalMoves(lesson.board, lesson.player);
    const isSample = lesson.movesComplete === false;
    assert.equal(isSample, legal.length > 300);
    assert.deepEqual(isSample ? legal.filter((move) => written.includes(move)) : legal, written);
    for (const { move, passes, verdict, explanation } of lesson.moves) {
      const outcome = api.getMoveOutcome(lesson.board, move);
      api.explainMove(outcome, "you", (key) => used.add(key));
      const { tree, proved } = api.findExercise(lesson.id).lesson;
      if (!tree) assert.equal(api.fulfilsTask(lesson.task, outcome, proved), passes);
      for (const language of tutorial.languages) {
        const t = api.createTranslator(language);
        assert.equal(api.explainMove(outcome, "you", t), explanation[language]);
        assert.equal(
          api.explainAttempt(api.findExercise(lesson.id).lesson, outcome, t),
          verdict[language],
        );
      }
    }
  }
  // No lesson starts with a move of chance's.
  for (const { board, move, explanation } of tutorial.rules.flatMap(({ examples }) => examples)) {
    const outcome = api.getMoveOutcome(board, move);
    api.explainMove(outcome, "you", (key) => used.add(key));
    for (const language of tutorial.languages)
      assert.equal(
        api.explainMove(outcome, "you", api.createTranslator(language)),
        explanation[language],
      );
  }
  return used;
}

function swapSpeakers(pack) {
  for (const file of Object.keys(filesIn(pack)).filter((name) => name.startsWith("texts/"))) {
    edit(
      pack,
      file,
      /^MoveExplain(You|Bot)/gm,
      (_, who) => `MoveExplain${who === "You" ? "Bot" : "You"}`,
    );
  }
  output(["accept", pack]);
}

for (const name of PACKS) {
  const { api, out } = loadClient(name);

  test(`${name}: the engines agree on random play and on conformance.json`, () => {
    const requests = randomPlay(api, 3000);
    assert.deepEqual(
      requests.map(({ board, move }) => api.getMoveOutcome(board, move)),
      batch(requests, "--game", name),
    );
    for (const { board, move, outcome } of readJson(out, "conformance.json").cases) {
      assert.deepEqual(api.getMoveOutcome(board, move), outcome);
    }
  });

  test(`${name}: every explanation agrees with ICU, for both speakers and languages`, () => {
    // A board for each mix of sentences, and then random ones until they have some 1,500 moves.
    const byKeys = new Map();
    for (const { board, outcome } of readJson(out, "conformance.json").cases)
      byKeys.set(api.explainMove(outcome, "you", String), { board, player: outcome.mover });
    let moves = 0;
    const isFew = ({ board, player }) => {
      moves += api.getLegalMoves(board, player).length;
      return moves < 1500;
    };
    const positions = [...byKeys.values(), ...randomPlay(api, 200).filter(isFew)].filter(
      ({ board }) => !api.awaitsChance(board),
    );
    const used = expectSameExplanations(withPuzzles(name, positions));
    assert.deepEqual(
      [...used].sort(),
      [...new Set(read(out, "pack/data.ts").match(/(?<="you": ?")\w+/g))].sort(),
    );
    expectSameExplanations(withPuzzles(name, positions, swapSpeakers));
  });
}

test("the sowing engines agree under every combination of options, on legal and illegal moves", () => {
  const { ENGINE } = loadClient("mangala").api;
  const random = seeded(5);
  for (let bits = 0; bits < 16 * 3 * 4; bits++) {
    const options = {
      pits: 1 + random(12),
      firstStoneStays: Boolean(bits & 1),
      skipOpponentStore: Boolean(bits & 2),
      extraTurn: Boolean(bits & 4),
      evenCapture: Boolean(bits & 8),
      emptyPitCapture: ["needsOpposite", "always", "never"][(bits >> 4) % 3],
      remainder: ["emptySide", "owner", "mover", "nobody"][Math.floor(bits / 48)],
    };
    const cells = 2 * options.pits + 2;
    const requests = Array.from({ length: 80 }, () => {
      const sparseness = 1 + random(6);
      const board = Array.from({ length: cells }, () => (random(sparseness) ? 0 : 1 + random(3)));
      const move = random(cells + 1);
      if (move < cells) board[move] = random(random(4) ? 4 : 2 * cells + 3);
      return { board, move };
    });
    const answers = batch(requests, ...flagsOf(options));
    requests.forEach(({ board, move }, i) => {
      const play = () => ENGINE.applyMove(board, move, undefined, options);
      if ("error" in answers[i]) assert.throws(play, RangeError);
      else assert.deepEqual(play(), answers[i]);
    });
  }
});

test("plural forms and digits agree with ICU in Russian and Arabic", () => {
  const positions = Array.from({ length: 46 }, (_, i) => ({
    board: [i + 1, 0, 0, 0, 0, 0, 46 - i, 1, 0, 0, 0, 0, 0, 0],
  }));
  const forms = {
    ru: "one {#a} few {#b} many {#c}",
    "ar-EG": "zero {#z} one {#a} two {#d} few {#b} many {#c}",
  };
  expectSameExplanations(
    withPuzzles("mangala", positions, (pack) => {
      edit(pack, "game.yaml", "[en, tr]", "[en, tr, ru, ar-EG]");
      for (const [language, branches] of Object.entries(forms)) {
        write(
          pack,
          `texts/${language}.yaml`,
          read(pack, "texts/en.yaml").replace(/one\s+\{#\s+\w+\}/g, branches),
        );
      }
    }),
  );
});
