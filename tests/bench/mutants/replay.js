// node replay.js PACK RECORDING: replays the recording on the pack's mutant, and prints the first
// difference as JSON, or `null`. It is a program of its own, because a mutant can exhaust memory.
import fs from "node:fs";
import vm from "node:vm";
import { loadGame } from "./game.js";

const BATCH_SIZE = 50;
const BATCH_TIMEOUT_MS = 2000;

const [pack, recording] = process.argv.slice(2);
const { settings, steps } = JSON.parse(fs.readFileSync(recording, "utf8"));
// The mutant plays on its own boards, so a wrong castling right shows only when it matters.
const positions = [];

function differenceOf(expected, actual) {
  for (const [key, want] of Object.entries(expected)) {
    const got = actual[key];
    if (JSON.stringify(got) === JSON.stringify(want)) continue;
    if (!Array.isArray(want)) return `${key} is ${got}, not ${want}`;
    const lost = want.filter((each) => !got.includes(each)).map((each) => `-${each}`);
    const gained = got.filter((each) => !want.includes(each)).map((each) => `+${each}`);
    return `${key}: ${[...lost, ...gained].join(" ")}`;
  }
  return null;
}

function replayBatch(game) {
  for (const step of steps.slice(positions.length, positions.length + BATCH_SIZE)) {
    const position = step.start
      ? game.start(step.start)
      : game.play(positions[step.parent], step.move);
    const difference = differenceOf(step.view, position.view);
    if (difference) return difference;
    positions.push(position);
  }
  return null;
}

async function firstDifference() {
  try {
    const game = await loadGame(pack, settings);
    // Only a script's timeout can interrupt an endless loop.
    const context = vm.createContext({ next: () => replayBatch(game) });
    while (positions.length < steps.length) {
      const difference = vm.runInContext("next()", context, { timeout: BATCH_TIMEOUT_MS });
      if (difference) return difference;
    }
    return null;
  } catch (error) {
    return error.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "hangs" : `throws ${error}`;
  }
}

function wayTo(step) {
  const moves = [];
  for (; !step.start; step = steps[step.parent]) moves.unshift(step.move);
  return { from: step.board, moves };
}

const what = await firstDifference();
console.log(JSON.stringify(what && { ...wayTo(steps[positions.length]), what }));
