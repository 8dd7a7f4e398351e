// The figures of "Your own engine" in docs/performance.md. The runs that are compared alternate.
// node --test --test-reporter=spec tests/bench/engines.js
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { open } from "../support/browser.js";
import { callsOf, chessPack, stonesPack } from "../support/external.js";
import { BINARY, edit, output, scratch, setText, write } from "../support/run.js";
import { median, seconds } from "../support/timing.js";
import { startWatch } from "../support/watch.js";

// Node reads these certificates each time that it starts.
delete process.env.NODE_EXTRA_CA_CERTS;

/** The median of each measure, over rounds that run each measure once. */
function medians(rounds, measures) {
  const times = Array.from({ length: rounds }, () => measures.map((measure) => measure()));
  return measures.map((_, i) => median(times.map((round) => round[i])));
}

const checking =
  (pack, ...flags) =>
  () =>
    seconds(BINARY, "check", pack, ...flags);
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const compare = (what, time, other) =>
  row(what, `${time.toFixed(2)} s`, `${other.toFixed(2)} s`, (time / other).toFixed(2));

test("five in a row", () => {
  const packs = [19, 40].map((size) => stonesPack(size));
  for (const pack of packs) output(["accept", pack]);
  const generating = (pack) => () => seconds(BINARY, "generate", pack, "--out", scratch());
  const [check19, generate19, check40, generate40] = medians(
    7,
    packs.flatMap((pack) => [checking(pack), generating(pack)]),
  );
  compare("19×19: `generate` against `check`", generate19, check19);
  compare("`check`: 40×40 against 19×19", check40, check19);
  compare("`generate`: 40×40 against 19×19", generate40, generate19);
  for (const pack of packs)
    row("calls", callsOf(["check", pack]), callsOf(["generate", pack, "--out", scratch()]));
});

const LOGGING = `import fs from "node:fs";
import engine from "./engine.mjs";
const calls = [];
process.on("exit", () => fs.writeFileSync("calls.json", JSON.stringify(calls)));
const logged = ([name, run]) => [name, (...given) => calls.push([name, given]) && run(...given)];
export default Object.fromEntries(Object.entries(engine).map(logged));`;

/** Its time leaves out starting Node and reading the calls. */
const REPLAYING = `import fs from "node:fs";
const calls = JSON.parse(fs.readFileSync("calls.json", "utf8"));
const start = performance.now();
const { default: engine } = await import("./engine.mjs");
for (const [name, given] of calls) engine[name](...given);
console.log((performance.now() - start) / 1000);`;

test("the chess course", () => {
  const [pack, logging] = [chessPack(), chessPack()];
  write(logging, "logging.mjs", LOGGING);
  write(logging, "replaying.mjs", REPLAYING);
  edit(logging, "game.yaml", "engine.mjs", "logging.mjs");
  output(["check", logging, "--threads", "1"]);
  const onOneCore = ["taskset", "--cpu-list", "0"];
  const replaying =
    (program, ...words) =>
    () =>
      Number(execFileSync(program, [...words, "replaying.mjs"], { cwd: logging }));
  const [alone, one, two, aloneOnTwo, oneOnTwo] = medians(9, [
    replaying(...onOneCore, process.execPath),
    () => seconds(...onOneCore, BINARY, "check", pack, "--threads", "1"),
    checking(pack, "--threads", "2"),
    replaying(process.execPath),
    checking(pack, "--threads", "1"),
  ]);
  compare("Chess on one core: `check` against chess.js alone", one, alone);
  compare("Chess: `check` on one core against two", one, two);
  compare("Chess on two cores: `check --threads 1` against chess.js alone", oneOnTwo, aloneOnTwo);
  compare("Chess on two cores: `check --threads 1` against `--threads 2`", oneOnTwo, two);
});

test("the chess course under --watch", async (t) => {
  const [pack, out] = [chessPack(), scratch()];
  const [whole] = medians(5, [checking(pack)]);
  const watch = startWatch(pack, out);
  t.after(() => watch.stop());
  await watch.next();
  const page = await open(t, pathToFileURL(`${out}/site/index.html`).href, {
    route: "rules",
    // The page notes when it shows a text, so that the time leaves out Playwright's own polling.
    before: (fresh) =>
      fresh.addInitScript(() =>
        new MutationObserver(() => {
          const [word] = document.body?.textContent.match(/edit[a-z]+x/) ?? [];
          if (word && !globalThis.shown) globalThis.shown = { word, at: Date.now() };
        }).observe(document, { childList: true, subtree: true }),
      ),
  });
  const [written, shown] = [[], []];
  for (const letter of "abcdefghijklmno") {
    const word = `edit${letter}x`;
    await sleep(300 + 7 * written.length);
    const start = Date.now();
    setText(pack, "en", "RuleCheckText1", `A king that is attacked is in check, ${word}.`);
    await watch.next();
    await sleep(500);
    await page.waitForFunction((wanted) => globalThis.shown?.word === wanted, word);
    shown.push(((await page.evaluate(() => globalThis.shown.at)) - start) / 1000);
    const texts = `${out}/site/texts/en.js`;
    assert.match(fs.readFileSync(texts, "utf8"), new RegExp(word));
    written.push((fs.statSync(texts).mtimeMs - start) / 1000);
  }
  compare(
    "Chess under `--watch`: from an edit to the site's new files, against `check`",
    median(written),
    whole,
  );
  compare(
    "Chess under `--watch`: from an edit to the open page, against `check`",
    median(shown),
    whole,
  );
});
