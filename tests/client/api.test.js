import assert from "node:assert/strict";
import { test } from "node:test";
import { compile, loadClient } from "../support/client.js";
import { setUpFixture } from "../support/fixtures.js";
import { write } from "../support/run.js";

const { api, out } = loadClient("mangala");
const t = api.createTranslator("en");

function storageWith(text) {
  const items = new Map(text === undefined ? [] : [[api.STORAGE_KEY, text]]);
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
  };
}

test("the rules come in order, with keys that translate", () => {
  assert.deepEqual(
    api.RULES.map(({ id }) => id),
    ["board", "sowing", "extraTurn", "evenCapture", "emptyPitCapture", "endOfGame", "clock"],
  );
  assert.deepEqual(api.RULES[2].example, { board: api.START.board, move: 3 });
  assert.equal(t(api.RULES[2].lesson.taskKey), "Earn an extra turn.");
  assert.deepEqual([api.RULES[6].example, api.RULES[6].lesson], [undefined, undefined]);
});

test("hints mark extra turns and captures, and no plain move", () => {
  assert.deepEqual(api.getHints(api.RULES[4].lesson.board, 1, t), {
    0: "Takes 5+1",
    3: "Extra turn",
  });
});

test("the bot's moves are told from the learner's side", () => {
  assert.equal(
    api.explainMove(api.getMoveOutcome(api.START.board, 10), "bot", t),
    "The bot sowed 4 stones from its pit 4. The last stone landed in its store, so it plays again.",
  );
});

test("an illegal move throws and has no path, and a board is never changed", () => {
  const board = Object.freeze([...api.START.board]);
  assert.deepEqual(api.getSowingPath(board, 3), [3, 4, 5, 6]);
  assert.deepEqual(api.getSowingPath(board, 6), []);
  assert.throws(() => api.getMoveOutcome(board, 6), RangeError);
  assert.throws(() => api.getMoveOutcome([4, 4], 0), RangeError);
});

test("a language is found by its base, or else is the source language", () => {
  assert.equal(api.createTranslator("tr_TR")("NotNow"), "Şimdi değil");
  assert.deepEqual([api.matchLanguage(["de", "TR-tr"]), api.matchLanguage(["de"])], ["tr", "en"]);
});

test("any, all, not and ranges work as in the checker", () => {
  const { api: own } = loadClient(setUpFixture("clean").pack);
  const passing = ({ board, task }) =>
    own
      .getLegalMoves(board, 1)
      .filter((move) => own.fulfilsTask(task, own.getMoveOutcome(board, move)));
  assert.deepEqual(own.PUZZLES.map(passing), [
    [0, 3],
    [1, 2],
  ]);
  assert.equal(
    own.createTranslator("en")("ShopGreeting", { name: "<b>", coins: 1 }),
    "<b> has 1 coin",
  );
});

test("the types catch a wrong key, task or argument", () => {
  write(
    out,
    "use.ts",
    `import { createTranslator, explainMove, fulfilsTask, getMoveOutcome, RULES, START } from "./index";
const t = createTranslator("tr");
const outcome = getMoveOutcome(START.board, 3);
RULES.map((rule) => [t(rule.titleKey), rule.textKeys.map((key) => t(key)), t("MoveExplainYouEvenCapture", { captured: 2 })]);
explainMove(outcome, "bot", t);
explainMove(outcome, "you", (key: string, args?: Record<string, unknown>) => key + String(args));
// @ts-expect-error
t("Nope");
// @ts-expect-error
t("MoveExplainYouEvenCapture");
// @ts-expect-error
t("MoveExplainYouEvenCapture", { captured: "2" });
// @ts-expect-error
fulfilsTask("nope", outcome);
`,
  );
  const compiled = compile(out, ["use.ts"]);
  assert.equal(compiled.status, 0, compiled.stdout);
});

test("progress and settings are kept", () => {
  const storage = storageWith();
  const state = () => [
    api.getCompletedLessons(storage),
    api.isTutorialBannerHidden(storage),
    api.getHintsEnabled(storage),
  ];
  assert.deepEqual(state(), [[], false, true]);
  for (const id of ["sowing", "board", "sowing"]) api.completeLesson(storage, id);
  api.setHintsEnabled(storage, false);
  api.hideTutorialBanner(storage);
  assert.deepEqual(state(), [["sowing", "board"], true, false]);

  const played = storageWith();
  api.markGamePlayed(played);
  assert.equal(api.isTutorialBannerHidden(played), true);
});

test("damaged or blocked storage breaks nothing, and a newer format is left alone", () => {
  for (const text of ["{", "null", "[1]", '{"completed":7}', '{"completed":[1]}']) {
    const storage = storageWith(text);
    assert.ok(api.completeLesson(storage, "board"));
    assert.deepEqual(api.getCompletedLessons(storage), ["board"]);
  }
  const blocked = { getItem: assert.fail, setItem: assert.fail };
  assert.deepEqual(
    [api.getCompletedLessons(blocked), api.completeLesson(blocked, "board")],
    [[], false],
  );
  const newer = storageWith('{"format":2}');
  assert.deepEqual(
    [api.completeLesson(newer, "board"), newer.getItem(api.STORAGE_KEY)],
    [false, '{"format":2}'],
  );
});

test("two copies of an asynchronous storage keep each other's progress", async () => {
  const disk = storageWith('{"format":1,"completed":["board"],"review":["board"]}');
  const shared = {
    getItem: async (key) => disk.getItem(key),
    setItem: async (key, value) => disk.setItem(key, value),
  };
  const [first, second] = [await api.preloadStorage(shared), await api.preloadStorage(shared)];
  api.completeLesson(first, "sowing");
  api.setNeedsReview(first, "board", false);
  api.setSetting(first, "game", "long");
  await new Promise(setImmediate);
  api.completeLesson(second, "capture");
  api.setSetting(second, "theme", "dark");
  await new Promise(setImmediate);
  for (const storage of [disk, second])
    assert.deepEqual(JSON.parse(storage.getItem(api.STORAGE_KEY)), {
      format: 1,
      completed: ["board", "sowing", "capture"],
      review: [],
      settings: { game: "long", theme: "dark" },
    });

  disk.setItem(api.STORAGE_KEY, '{"format":2}');
  api.completeLesson(first, "extraTurn");
  await new Promise(setImmediate);
  assert.equal(disk.getItem(api.STORAGE_KEY), '{"format":2}');
});

test("an asynchronous storage is read, and written through", async () => {
  const disk = storageWith('{"format":1,"completed":["board"]}');
  const storage = await api.preloadStorage({
    getItem: async (key) => disk.getItem(key),
    setItem: async (key, value) => disk.setItem(key, value),
  });
  api.completeLesson(storage, "sowing");
  await new Promise(setImmediate);
  assert.deepEqual(api.getCompletedLessons(disk), ["board", "sowing"]);
});
