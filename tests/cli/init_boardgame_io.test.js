// `init --engine` on a boardgame.io game.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { parse } from "yaml";
import { projectWithBoardgameIo } from "../support/boardgame_io.js";
import { edit, LONG, mangala, output, read, scratch, write } from "../support/run.js";

const NIM = `import { INVALID_MOVE } from "boardgame.io/core";
export const Nim = {
  setup: () => ({ heap: 7 }),
  turn: { maxMoves: 1 },
  moves: { take: ({ G }, count) => (count > G.heap ? INVALID_MOVE : { heap: G.heap - count }) },
  endIf: ({ G, ctx }) => G.heap === 0 && { winner: ctx.currentPlayer },
};
`;

/** Each player in turn may add a die to their hidden card. The highest total under 6 wins. */
const BLUFF = `import { PlayerView } from "boardgame.io/core";
export default {
  minPlayers: 3,
  setup: ({ random }) => ({ players: { ...random.Shuffle([1, 2, 3]) }, turns: 0 }),
  playerView: PlayerView.STRIP_SECRETS,
  turn: { maxMoves: 1, onEnd: ({ G }) => ({ ...G, turns: G.turns + 1 }) },
  moves: {
    stay: () => {},
    risk: ({ G, playerID, random }) => void (G.players[playerID] += random.D4()),
  },
  endIf({ G, ctx }) {
    const totals = ctx.playOrder.map((id) => G.players[id] % 6);
    return G.turns >= 3 && { winner: String(totals.indexOf(Math.max(...totals))) };
  },
  ai: { enumerate: () => [{ move: "stay" }, { move: "risk" }] },
};
`;

test("a game without `enumerate` gets an adapter to mend, and then a pack and a site", () => {
  const cwd = projectWithBoardgameIo({ "src/nim.js": NIM });
  const first = mangala(["init", "tutorial", "--engine", "src/nim.js"], { cwd });
  assert.equal(first.status, 2);
  assert.match(
    first.stderr,
    /mangala init tutorial --engine tutorial\/engine.mjs\n.*no `ai.enumerate`/,
  );
  const enumerate = 'enumerate: () => [1, 2, 3].map((count) => ({ move: "take", args: [count] })),';
  edit(cwd, "tutorial/engine.mjs", "// numPlayers: 4,", enumerate);
  output(["init", "tutorial", "--engine", "tutorial/engine.mjs"], { cwd });
  const { rules } = parse(read(cwd, "tutorial/rules.yaml"));
  assert.ok([2, 3].includes(rules.find(({ id }) => id === "winning").lesson.board.G.heap));
  assert.ok(fs.existsSync(`${cwd}/tutorial/out/site/engine.js`));

  write(
    cwd,
    "typed.mts",
    `import type { Game } from "boardgame.io";
import { fromBoardgameIo } from "./tutorial/from-boardgame-io.mjs";
declare const game: Game<{ heap: number }>;
const engine = fromBoardgameIo(game, { facts: ({ after }) => ({ left: after.G.heap }) });
export const left: number = engine.applyMove({ G: { heap: 1 } }, "take 1", 1, {}).left;
// @ts-expect-error
fromBoardgameIo(game, { getScore: ({ G }) => G.points });
`,
  );
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "preserve", "typed.mts"];
  const typed = spawnSync("node_modules/.bin/tsc", flags, { cwd, encoding: "utf8" });
  assert.equal(typed.status, 0, typed.stdout);
});

test("a folder from which boardgame.io cannot be imported is refused, and left as it was", () => {
  const project = projectWithBoardgameIo({ "nim.mjs": NIM });
  const pack = `${scratch()}/tutorial`;
  const { status, stderr } = mangala(["init", pack, "--engine", `${project}/nim.mjs`]);
  assert.deepEqual([status, fs.existsSync(pack)], [2, false]);
  assert.match(stderr, /npm install boardgame.io/);
});

test("a game with secrets, a shuffle and a die is drafted as it is", LONG, () => {
  const cwd = projectWithBoardgameIo({ "bluff.mjs": BLUFF });
  output(["init", "tutorial", "--engine", "bluff.mjs"], { cwd });
  const { players, chance, secrets } = parse(read(cwd, "tutorial/game.yaml"));
  assert.deepEqual([players, chance, secrets], [3, true, true]);
  output(["accept", "tutorial", "--all", "--run-engine"], { cwd });
  output(["check", "tutorial", "--strict", "--run-engine"], { cwd });
});
