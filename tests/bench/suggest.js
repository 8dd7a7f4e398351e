// The figures of "Laws found by play" in docs/performance.md. It needs z3.
// [GAMES="ludo chess"] node tests/bench/suggest.js [refound] [broken] [bugs] [time]
import fs from "node:fs";
import { parse, stringify } from "yaml";
import { chessPack } from "../support/external.js";
import { PLANTED_BUGS, packWith, showsBug } from "../support/planted_bugs.js";
import { BINARY, copyOfPack, mangala, output, PACKS, read, write } from "../support/run.js";
import { median, seconds } from "../support/timing.js";
import { isImplied } from "./implication.js";

process.env.TEST_SECONDS = "7200";
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const wants = (step) => process.argv.length === 2 || process.argv.includes(step);
const isChosen = (game) => process.env.GAMES?.split(" ").includes(game) ?? true;
const suggest = (pack) => JSON.parse(output(["suggest", pack, "--json"]));

/** The facts and the constants of a built-in game, or those that game.yaml declares. */
function gameOf(name, pack) {
  const builtIn = JSON.parse(output(["games", "--json"])).find(({ id }) => id === name);
  const { facts } = parse(read(pack, "game.yaml"));
  const declared = { ...facts, endsGame: "flag", result: ["none", "win", "draw", "loss"] };
  function field([name, given]) {
    const type = given.type ?? given;
    if (Array.isArray(type)) return { name, type: "choice", choices: type };
    return type === "flag" ? { name, type } : { name, least: type.from, most: type.to };
  }
  return builtIn ?? { facts: Object.entries(declared).map(field), constants: {} };
}

/** Puts the laws in the pack, and counts those that `check` breaks with so many random moves. */
function countBroken(pack, course, laws, moves) {
  // A `possible` or an `optional` law is shown by one move, and no further play can break it.
  course.rules[0].laws = laws.filter((law) => !law.possible && !law.optional);
  write(pack, "rules.yaml", stringify(course));
  const game = { ...parse(read(pack, "game.yaml")), lawMoves: moves };
  write(pack, "game.yaml", stringify(game));
  const { diagnostics } = JSON.parse(mangala(["check", pack, "--format", "json"]).stdout);
  const broken = diagnostics.filter(({ code }) => code === "false-law");
  for (const { message } of broken) console.log(`  ${message}`);
  return broken.length;
}

for (const name of wants("refound") || wants("broken")
  ? ["mangala", "ludo", "chess"].filter(isChosen)
  : []) {
  const pack = name === "chess" ? chessPack() : copyOfPack(name);
  fs.rmSync(`${pack}/puzzles.yaml`);
  const course = parse(read(pack, "rules.yaml"));
  const written = course.rules.flatMap(({ laws = [] }) => laws);
  for (const rule of course.rules) delete rule.laws;
  write(pack, "rules.yaml", stringify(course));
  const { laws, moves } = suggest(pack);
  const mined = laws.map(({ law }) => law);
  const missed = written.filter((law) => !isImplied(law, mined, gameOf(name, pack)));
  for (const law of missed) console.log(`  missed ${JSON.stringify(law)}`);
  const broken = wants("broken") ? countBroken(pack, course, mined, 100 * moves) : "";
  row(name, `${written.length - missed.length} of ${written.length}`, mined.length, moves, broken);
}

for (const bug of wants("bugs") ? PLANTED_BUGS.filter(({ game }) => isChosen(game)) : []) {
  const pack = packWith(bug);
  const { nearLaws } = suggest(pack);
  const rank = nearLaws.findIndex((near) => showsBug(bug, pack, near)) + 1;
  row(
    bug.name,
    rank ? `${rank} of ${nearLaws.length}` : "missed",
    JSON.stringify(nearLaws[rank - 1]?.law),
  );
}

for (const pack of wants("time") ? [...PACKS, chessPack()] : []) {
  const runs = Array.from({ length: PACKS.includes(pack) ? 5 : 1 }, () =>
    seconds(BINARY, "suggest", pack),
  );
  row(PACKS.includes(pack) ? pack : "chess", `${median(runs).toFixed(1)} s`);
}
