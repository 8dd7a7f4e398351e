// All that a team's code can rest on, as plain data. `node tests/support/surface.js` records it in
// tests/data/release-2/output/, with the build that MANGALA names.
import path from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";
import { loadClient } from "./client.js";
import { decompressed, releaseFolder, workingCopyOfRelease } from "./releases.js";
import { filesIn, generate, output, read, write } from "./run.js";

const RECORDS = path.join(releaseFolder(2), "output");

/** The release and the name of each pack whose output is recorded. */
export const RECORDED_PACKS = [
  ...["kalah", "mangala", "tictactoe", "trax"].map((name) => [1, name]),
  ...["crossword", "duel", "ludo", "mangala"].map((name) => [2, name]),
];

const asSet = (names) => Object.fromEntries([...names].map((name) => [name, true]));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
const json = (...args) => JSON.parse(output(args));

export const recorded = (name) => JSON.parse(decompressed(path.join(RECORDS, `${name}.json.br`)));

function answersOf(api, lesson, t) {
  return {
    hints: api.getHints(lesson.board, lesson.player, t),
    score: api.getScore(lesson.board),
    moves: api
      .getLegalMoves(lesson.board, lesson.player)
      .slice(0, 40)
      .map((move) => {
        const turn = api.playLesson(api.startLesson(lesson), move);
        return {
          outcome: turn.outcome,
          passes: turn.passes,
          replies: turn.replies,
          path: api.getMovePath(lesson.board, move),
          verdict: api.explainAttempt(lesson, turn.outcome, t),
          told: ["you", "bot"].map((who) => api.explainMove(turn.outcome, who, t)),
        };
      }),
  };
}

function clientSurface(pack) {
  const { api, out, load } = loadClient(pack);
  const modules = ["index", ...api.LANGUAGES.map(({ code }) => code)];
  const types = read(out, "index.ts") + (filesIn(out)["game/extras.ts"] ?? "");
  const lessons = [...api.RULES.flatMap((rule) => rule.lesson ?? []), ...api.PUZZLES];
  return {
    exports: mapValues(asSet(modules), (_, file) =>
      mapValues({ ...load(file) }, (value) => (typeof value === "function" ? "a function" : value)),
    ),
    types: asSet(
      [...types.matchAll(/export type \{(.*?)\}/gs)].flatMap(([, names]) => names.match(/\w+/g)),
    ),
    answers: api.LANGUAGES.map(({ code }) =>
      lessons.map((lesson) => answersOf(api, lesson, api.createTranslator(code))),
    ),
  };
}

export function packSurface(pack) {
  const files = filesIn(generate(pack));
  // The modules behind index.ts are no part of the API.
  for (const name of Object.keys(files)) if (name.endsWith(".ts")) delete files[name];
  const { ok, errors, warnings, packs } = json("check", pack, "--format", "json");
  const surface = {
    files: mapValues(files, (text, name) => (name.endsWith(".json") ? JSON.parse(text) : true)),
    check: { ok, errors, warnings, lessons: packs[0].lessons, puzzles: packs[0].puzzles },
    moves: json("moves", "start", "--game", pack, "--json"),
    ...clientSurface(pack),
  };
  return JSON.parse(JSON.stringify(surface));
}

export function commandSurface() {
  const commands = /Subcommands:\n(.*?)\n\n/s.exec(output(["--help"]))[1].match(/(?<=^ {2})\w+/gm);
  return {
    flags: mapValues(asSet(commands), (_, command) =>
      asSet(output([command, "--help"]).match(/(?<=^ {2}(-h,)?)--[a-z-]+/gm)),
    ),
    games: Object.fromEntries(json("games", "--json").map((game) => [game.id, game])),
    solve: Object.keys(json("solve", "start", "--game", "tictactoe", "--all-moves", "--json")),
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const save = (name, surface) =>
    write(RECORDS, `${name}.json.br`, brotliCompressSync(JSON.stringify(surface)));
  for (const [release, name] of RECORDED_PACKS) {
    const pack = workingCopyOfRelease(release, name);
    output(["upgrade", pack]);
    save(`${name}-${release}`, packSurface(pack));
  }
  save("commands", commandSurface());
}
