// Trax games as programs and players save them, in C++ and in TypeScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadClient } from "../support/client.js";
import { quickPack } from "../support/editing.js";
import { batch } from "../support/run.js";

const { engine } = loadClient(quickPack("trax"));
const MOVE = "C1+";

function both(board, variant = "trax") {
  const [answer] = batch([{ board, move: MOVE }], "--game", "trax", "--set", `variant=${variant}`);
  const mover = engine.getMoverOrReason(board, MOVE, undefined, { variant });
  assert.equal(typeof mover === "number", answer.error === undefined, board);
  if (!answer.error) assert.deepEqual(engine.applyMove(board, MOVE, mover, { variant }), answer);
  return answer;
}

test("a header, comments and a closing word are passed over", () => {
  for (const [record, variant] of [
    [
      "Trax\r\n  1 @0+  ;A quiet start, not @0/\r\n          ; 2 A2+ is usual\r\n  2 B1/\r\n  3 Resign\r\n",
    ],
    ["####GAME 1:\nTrax\nWhite vs Black\n@0+ B1/ Time"],
    ["trax 1. @0+ 2. B1/ ; then White resigned"],
    ["1. @0+ 2. B1/ 3. timeout"],
    ["1: @0+ 2: B1/ 3: puzzled"],
    ["1:@0+ B1/\n"],
    ["8x8 Trax\n@0+ B1/", "trax8"],
    ["Loop Trax\n@0+ B1/", "traxloop"],
    ["LoopTrax\n@0+ B1/ resigns", "traxloop"],
  ])
    assert.equal(both(record, variant).board, "@0+ B1/ C1+", record);
});

test("what cannot be read with certainty is refused with its cause", () => {
  for (const [record, cause, variant] of [
    ["8x8 Trax\n@0+ B1/", /another variant.*`variant: trax8`/],
    ["Loop Trax\n@0+ B1/", /`variant: traxloop`/, "trax8"],
    ["Trax\n@0+ B1/", /`variant: trax`/, "traxloop"],
    ["@0+; B1/", /`;` starts a comment/],
    ["@0+ ; a quiet start B1/", /`;` starts a comment/],
    ["@0+ Resign B1/", /`Resign` is not a move/],
    ["Chess\n1 @0+\n2 B1/", /`Chess` is not a move/],
    ["1: @0+ 3: B1/", /move 2 is numbered `3`/],
    ["timeout", /`timeout` is not a move/],
    ["A1C A1D", /old Trax notation/],
    ["1. A1S 2. 1AU", /old Trax notation/],
  ])
    assert.match(both(record, variant).error, cause);
});
