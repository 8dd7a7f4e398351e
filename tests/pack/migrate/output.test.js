// A program that reads the output of the last release, as its docs describe it, keeps working.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadClient } from "../../support/client.js";
import { CODES } from "../../support/fixtures.js";
import { releaseFolder, workingCopyOfRelease } from "../../support/releases.js";
import { batch, readJson } from "../../support/run.js";
import { commandSurface, packSurface, RECORDED_PACKS, recorded } from "../../support/surface.js";

/** Objects may gain fields, and a list of facts may gain items at its end. */
function assertKept(now, then, where) {
  if (typeof then !== "object" || then === null) return assert.equal(now, then, where);
  assert.equal(typeof now, "object", `${where} is gone`);
  if (Array.isArray(then) && !where.endsWith(".facts"))
    assert.equal(now.length, then.length, `the length of ${where}`);
  for (const key of Object.keys(then)) assertKept(now[key], then[key], `${where}.${key}`);
}

/** Deletes the second names that CHANGELOG.md lists, each of which must equal the name that stays. */
function dropSecondNames(value) {
  if (typeof value !== "object" || value === null) return value;
  for (const [gone, kept] of Object.entries({
    pit: "move",
    stores: "scoreCells",
    NewToMangala: "BannerTitle",
  })) {
    if (gone in value && kept in value) {
      assert.deepEqual(value[gone], value[kept]);
      delete value[gone];
    }
  }
  Object.values(value).forEach(dropSecondNames);
  return value;
}

/** Deletes where each hint points, which now depends on the task, as CHANGELOG.md says. */
function dropHintedPlaces(value) {
  if (typeof value !== "object" || value === null) return;
  for (const key of ["cells", "among"]) delete value.hint?.[key];
  Object.values(value).forEach(dropHintedPlaces);
}

/** Deletes the hints that are no longer given. tests/client/advice.test.js says which those are. */
function dropWithheldHints(then, now) {
  if (typeof then !== "object" || then === null) return;
  const isOfMoves = then.hints && then.moves;
  for (const move of isOfMoves ? Object.keys(then.hints) : [])
    if (!(move in now.hints)) delete then.hints[move];
  for (const key of Object.keys(then)) dropWithheldHints(then[key], now?.[key]);
}

/**
 * A seed now gives another deal of the duel, as CHANGELOG.md says, so the random games differ. This
 * puts today's outcomes of the release's own moves in their place.
 */
function replayDeals(then, now, pack) {
  const { cases } = then.files["conformance.json"];
  const outcomes = batch(
    cases.map(({ board, move }) => ({ board, move })),
    "--game",
    pack,
  );
  now.files["conformance.json"].cases = cases.map(({ board, move }, i) => ({
    ...now.files["conformance.json"].cases[i],
    ...{ board, move, outcome: outcomes[i] },
  }));
  now.moves = batch(
    then.moves.map(({ move }) => ({ board: "start", move })),
    "--game",
    pack,
  ).map((outcome, i) => ({ ...now.moves[i], ...outcome }));
}

test("a lost or changed field would be noticed", () => {
  const then = { a: [1, { b: 2 }] };
  assertKept({ a: [1, { b: 2, c: 3 }] }, then, "");
  for (const now of [{}, { a: [1] }, { a: [1, { b: 3 }] }, { a: [1, { b: 2 }, 3] }])
    assert.throws(() => assertKept(now, then, ""));
});

for (const [release, name] of RECORDED_PACKS) {
  test(`${name} of release ${release} keeps every file name, JSON field and TypeScript export`, () => {
    const then = dropSecondNames(recorded(`${name}-${release}`));
    if (!["kalah", "mangala"].includes(name)) delete then.exports.index.getSowingPath;
    dropHintedPlaces(then);
    // The one new warning is `missing-lock`, until `upgrade` records rules.lock.
    then.check.warnings += 1;
    const pack = workingCopyOfRelease(release, name);
    const now = packSurface(pack);
    if (name === "duel") replayDeals(then, now, pack);
    // A Ludo token has gained a star, which it wears on a safe square.
    for (const piece of name === "ludo" ? Object.values(now.exports.index.LOOK.pieces) : [])
      piece.shapes = piece.shapes.filter(({ when }) => when !== "safe");
    dropWithheldHints(then.answers, now.answers);
    assertKept(now, then, name);
    assert.deepEqual(dropSecondNames(structuredClone(now)), now);
    assert.equal("getSowingPath" in now.exports.index, "getSowingPath" in then.exports.index);
  });
}

test("every command, flag and field of `games` and `solve` is still there", () => {
  assertKept(commandSurface(), dropSecondNames(recorded("commands")), "commands");
});

test("every diagnostic code keeps its severity, but for the three that show a lesson to be false", () => {
  const errors = { "praised-loss": "error", "refused-win": "error", "wrong-board": "error" };
  assertKept(
    Object.fromEntries(CODES.map(({ name, severity }) => [name, severity])),
    { ...readJson(releaseFolder(2), "output/codes.json"), ...errors },
    "codes",
  );
});

for (const [title, packOf] of [
  ["its own pack", () => workingCopyOfRelease(1, "mangala")],
  ["today's pack", () => "mangala"],
]) {
  test(`progress of release 1 opens whole with ${title}, and a write loses none of it`, () => {
    const { api } = loadClient(packOf());
    const items = readJson(releaseFolder(1), "progress.json");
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
