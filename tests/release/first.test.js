// What the first release made and stored. Nothing in tests/data/release-1 may change.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { loadClient } from "../support/client.js";
import { copyOfRelease, output, RELEASE, ROOT, read, readJson } from "../support/run.js";
import { commandSurface, packSurface, packsIn, recorded } from "../support/surface.js";

/** Objects may gain fields, and a list of facts may gain items at its end. */
function assertKept(now, then, where) {
  if (typeof then !== "object" || then === null) return assert.equal(now, then, where);
  assert.equal(typeof now, "object", `${where} is gone`);
  if (Array.isArray(then) && !where.endsWith(".facts"))
    assert.equal(now.length, then.length, `the length of ${where}`);
  for (const key of Object.keys(then)) assertKept(now[key], then[key], `${where}.${key}`);
}

/** A corrected result: where the opponent could win at once, the first release's reply might not. */
function allowWinningReplies(now, then) {
  if (typeof then !== "object" || then === null || !now) return;
  if (then.passes === false && now.replies?.[0]?.result === "win") then.replies = now.replies;
  // A client's tree has only the move, which tutorial.json has just been seen to play.
  if (then.verdictKey === "LessonRefuted" && WINS.has(`${then.move} ${now.replies}`))
    then.replies = now.replies;
  if (now.replies?.[0]?.result === "win") WINS.add(`${now.move} ${now.replies[0].move}`);
  for (const key of Object.keys(then)) allowWinningReplies(now[key], then[key]);
}
const WINS = new Set();

test("a lost or changed field would be noticed", () => {
  const then = { a: [1, { b: 2 }] };
  assertKept({ a: [1, { b: 2, c: 3 }] }, then, "");
  for (const now of [{}, { a: [1] }, { a: [1, { b: 3 }] }, { a: [1, { b: 2 }, 3] }])
    assert.throws(() => assertKept(now, then, ""));
  assert.deepEqual(packsIn(RELEASE), ["kalah", "mangala", "tictactoe", "trax"]);
});

for (const name of packsIn(RELEASE)) {
  test(`${name} passes --strict, and accept leaves its lock byte for byte`, () => {
    const pack = copyOfRelease(name);
    const lock = read(RELEASE, name, "texts.lock");
    output(["check", pack, "--strict"]);
    output(["accept", pack]);
    assert.equal(read(pack, "texts.lock"), lock);
    fs.rmSync(path.join(pack, "texts.lock"));
    output(["accept", pack]);
    assert.equal(read(pack, "texts.lock"), lock);
  });

  test(`${name} keeps every file name, JSON field and TypeScript export`, () => {
    const [now, then] = [packSurface(path.join(RELEASE, name)), recorded(RELEASE, name)];
    if (name === "trax") allowWinningReplies(now, then);
    assertKept(now, then, name);
  });
}

test("every command, flag and field of `games` and `solve` is still there", () => {
  assertKept(commandSurface(), recorded(RELEASE, "commands"), "commands");
});

test("every diagnostic code keeps its severity", () => {
  for (const [code, severity] of Object.entries(readJson(RELEASE, "codes.json")))
    assert.ok(
      read(ROOT, `tests/fixtures/diagnostics/${code}.txt`).includes(`${severity}[${code}]`),
    );
});

for (const [title, pack] of [
  ["its own pack", path.join(RELEASE, "mangala")],
  ["today's pack", "mangala"],
]) {
  test(`stored progress opens whole with ${title}, and a write loses none of it`, () => {
    const { api } = loadClient(pack);
    const items = readJson(RELEASE, "progress.json");
    const storage = {
      getItem: (key) => items[key] ?? null,
      setItem: (key, value) => Object.assign(items, { [key]: value }),
    };
    const state = () => [
      api.getCompletedLessons(storage),
      api.isTutorialBannerHidden(storage),
      api.getHintsEnabled(storage),
      api.getSetting(storage, "language"),
      api.getSetting(storage, "theme"),
    ];
    const done = ["board", "sowing", "win-3b0f50ee"];
    assert.deepEqual(state(), [done, true, false, "tr", "dark"]);
    assert.ok(api.completeLesson(storage, "extraTurn"));
    assert.deepEqual(state(), [[...done, "extraTurn"], true, false, "tr", "dark"]);
  });
}
