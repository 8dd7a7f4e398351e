// The clients' figures in docs/performance.md: Trax's hints, the site's size, long lists of puzzles, and a bot.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { open, siteOf } from "../support/browser.js";
import { bundleClient } from "../support/client.js";
import {
  copyOfPack,
  filesIn,
  generate,
  output,
  ROOT,
  read,
  scratch,
  write,
} from "../support/run.js";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1].toFixed(1);

test("Trax's hints", (t) => {
  const out = generate("trax", "--target", "ts");
  const moves = read(ROOT, "tests/bench/trax-500.txt").trim().split(/\s+/);
  const timeAfter = (api, count) => {
    const board = moves.slice(0, count).join(" ");
    api.getScore(board);
    const began = performance.now();
    api.getHints(board, 1, api.createTranslator("en"));
    return performance.now() - began;
  };
  // Each run has a client of its own, so that none has the board or its compiled code from another.
  const runs = (earlierTurns) =>
    Array.from({ length: 9 }, () => {
      const api = bundleClient(out);
      for (let turn = 1; turn <= earlierTurns; turn++) timeAfter(api, 2 * turn);
      return timeAfter(api, 110);
    });
  t.diagnostic(
    `after 110 moves: ${median(runs(54))} ms in a game, and ${median(runs(0))} ms as a page's first call`,
  );
});

test("the Mangala site", (t) => {
  const files = Object.entries(filesIn(path.join(generate("mangala", "--target", "site"), "site")));
  const size = (some) =>
    some.reduce((sum, [, text]) => sum + gzipSync(text, { level: 9 }).length, 0);
  const loaded = files.filter(([name]) => !/tr\.js$|\.txt$/.test(name));
  t.diagnostic(`gzipped: ${size(loaded)} bytes in English, and ${size(files)} bytes in all`);
  const pack = copyOfPack();
  fs.appendFileSync(path.join(pack, "game.yaml"), "online: { broker: http://127.0.0.1 }\n");
  const script = read(generate(pack, "--target", "site"), "site/online.js");
  t.diagnostic(`online.js, gzipped: ${gzipSync(script, { level: 9 }).length} bytes`);
});

test("the length of the duel's practice game", (t) => {
  const out = generate("duel", "--target", "react");
  write(
    out,
    "game.ts",
    `import { Session } from "./react/game/session"; import { automaticMove } from "./react/game/pace";
const games = Array.from({ length: 41 }, (_, seed) => {
  const session = new Session({ mode: "practice", seed }, () => {});
  let time = 0;
  while (session.match.mover && time < 600_000) {
    time += session.chooser ? 4000 : session.delay;
    if (session.chooser) session.play(automaticMove(session.match, session.chooser));
    else session.advance();
  }
  return time / 60_000;
});
console.log(JSON.stringify(games));`,
  );
  const input = execFileSync("esbuild", ["game.ts", "--bundle", "--log-level=error"], { cwd: out });
  const minutes = JSON.parse(execFileSync(process.execPath, { input }));
  const short = minutes.filter((each) => each < 10).length;
  t.diagnostic(`a median of ${median(minutes)} minutes, and ${short} of 41 games under ten`);
});

test("opening the list of puzzles", async (t) => {
  const sites = [20, 20_000].map((count) => {
    const pack = copyOfPack();
    write(
      pack,
      "puzzles.yaml",
      output(["find", "--game", pack, "--task", "evenCapture", "--count", `${count}`]),
    );
    return { count, url: siteOf(pack), times: [] };
  });
  const noteWhenListed = () =>
    new MutationObserver(() => {
      globalThis.listed ??=
        document.querySelector(".mangala-item")?.offsetHeight && performance.now();
    }).observe(document, { childList: true, subtree: true });
  const page = await open(t, sites[0].url, {
    root: "file://",
    before: (opening) => opening.addInitScript(noteWhenListed),
  });
  for (let round = 0; round < 41; round++) {
    for (const { url, times } of sites) {
      await page.goto("about:blank");
      await page.goto(`${url}#/puzzles`);
      times.push(await (await page.waitForFunction(() => globalThis.listed)).jsonValue());
    }
  }
  for (const { count, times } of sites)
    t.diagnostic(`${count} puzzles: a median of ${median(times)} ms`);
});

test("the crossword game's bot, in Chromium", async (t) => {
  const script = path.join(scratch(), "client.js");
  const entry = path.join(generate("crossword", "--target", "ts"), "index.ts");
  execFileSync("esbuild", [
    entry,
    "--bundle",
    "--global-name=api",
    `--outfile=${script}`,
    "--log-level=error",
  ]);
  const page = await open(t, siteOf("crossword"));
  await page.addScriptTag({ content: read(script) });
  // While the page loads, it takes both cores, and no bot moves.
  await page.waitForTimeout(1000);
  const times = await page.evaluate(() => {
    const all = [];
    const timed = (board, random) => {
      const began = performance.now();
      const move = api.getBotMove(board, board.player, random);
      const blanks = board.racks[board.player - 1].split("?").length - 1;
      if (!board.phase) all.push([blanks, performance.now() - began]);
      return move;
    };
    for (let seed = 0; seed < 20; seed++) {
      const random = api.createRandom(seed);
      for (let board = api.START.board, ply = 0; board.phase !== "over"; ply++) {
        // Two blanks are rare, so now and then it is handed them, with the best of letters.
        const lucky = { ...board, racks: ["AERST??", ""], player: 1 };
        if (ply % 6 === 2 && !board.phase && api.isLegalMove(lucky, "pass")) timed(lucky, random);
        const move = api.awaitsChance(board) ? api.drawChance(board, random) : timed(board, random);
        board = api.getMoveOutcome(board, move).board;
      }
    }
    return all;
  });
  for (const blanks of [0, 1, 2]) {
    const own = times.filter(([each]) => each === blanks).map(([, time]) => time);
    const [middle, most] = [median(own), Math.max(...own).toFixed(1)];
    t.diagnostic(`${blanks} blanks, ${own.length} turns: median ${middle} ms, at most ${most} ms`);
  }
});
