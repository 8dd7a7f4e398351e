// Mutation fuzzing of what the generated client parses: moves, boards and stored progress.
import assert from "node:assert/strict";
import { bundleClient, randomMove } from "./client.js";
import { batch, generate, PACKS, seeded } from "./run.js";

const PIECES = [...'0123456789 ,.-+/\\@?*:_aAzZhH"[]{}ıİşß\n\0', "99999999999", "null", "1e3"];

function mutated(text, random) {
  let result = text;
  for (let edits = 1 + random(3); edits > 0; edits--) {
    const at = random(result.length + 1);
    const added = [PIECES[random(PIECES.length)], "", text.slice(random(text.length + 1))];
    result = result.slice(0, at) + added[random(3)] + result.slice(at + random(3));
  }
  return result;
}

/** Gives a function that plays one seeded game with mutants beside it, and says how many. */
export function clientFuzzer(pack) {
  const api = bundleClient(generate(pack, "--target", "ts"));
  const unlessRefused = (work) => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  };
  return (seed) => {
    const random = seeded(seed);
    const accepted = [];
    let [{ board, player }, tried] = [api.START, 0];
    for (let turn = 0; turn < 12 && player; turn++) {
      const move = randomMove(api, board, player, random);
      for (let i = 0; i < 40; i++, tried++) {
        const isOfBoard = typeof board === "string" && i % 2 === 0;
        const request = isOfBoard
          ? { board: mutated(board, random), move }
          : { board, move: mutated(String(move), random) };
        const outcome = unlessRefused(() => api.getMoveOutcome(request.board, request.move));
        if (outcome) accepted.push({ request, outcome });
      }
      ({ board, nextPlayer: player } = api.getMoveOutcome(board, move, player));
    }
    // A client may refuse a spelling that the commands take, but must take none that they refuse.
    const requests = accepted.map(({ request }) => request);
    for (const [i, theirs] of (requests.length ? batch(requests, "--game", pack) : []).entries())
      assert.deepEqual(accepted[i].outcome, theirs, `${pack}: ${JSON.stringify(requests[i])}`);

    const saved = '{"format":1,"completed":["a"],"review":["a"],"hints":true,"settings":{"b":"c"}}';
    for (let i = 0; i < 100; i++, tried++) {
      let text = mutated(saved, random);
      const storage = { getItem: () => text, setItem: (_, value) => (text = value) };
      if (api.completeLesson(storage, "z"))
        assert.ok(api.getCompletedLessons(storage).includes("z"), text);
    }
    return tried;
  };
}

export const clientFuzzers = () => PACKS.map(clientFuzzer);
