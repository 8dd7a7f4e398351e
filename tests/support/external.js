// Packs with an engine of their own. Importing this lets every command run them.
import fs from "node:fs";
import path from "node:path";
import { copyOfPack, edit, mangala, output, ROOT, read, scratch, write } from "./run.js";

process.env.MANGALA_RUN_ENGINE = "1";

/** Take from a heap; whoever takes the last wins. Tests change `engine` in the lines they add. */
export const NIM = `const engine = {
  initialBoard: ({ heap }) => ({ heap }),
  getValidMoves: ({ heap }, player, { mostTaken }) =>
    Array.from({ length: Math.min(heap, mostTaken) }, (_, i) => i + 1),
  applyMove: ({ heap }, taken, player, { mostTaken }) => ({
    board: { heap: heap - taken },
    ...(heap === taken ? { winner: player } : { nextPlayer: 3 - player }),
    taken,
    leavesTrap: (heap - taken) % (mostTaken + 1) === 0,
  }),
};
const { applyMove, getValidMoves } = engine;
`;

/** Answers calls to `engine` as a command. `answer` gives the line to print. */
export const SERVER = `
import { createInterface } from "node:readline";
for await (const line of createInterface({ input: process.stdin })) {
  const { call, arguments: given } = JSON.parse(line);
  process.stdout.write(answer(engine[call]?.(...given) ?? null, call, given));
}
`;
const PLAIN_ANSWER = 'let answer = (result) => JSON.stringify({ result }) + "\\n";\n';

const NIM_FILES = {
  "game.yaml": `format: 2
id: nim
engine: { module: engine.mjs }
languages: [en]
options: { heap: 7, mostTaken: 3 }
facts:
  taken: { from: 1, to: 4 }
  leavesTrap: flag
explanations: { Take: {} }
hints: { Win: { result: win } }
`,
  "rules.yaml": `tasks:
  win: { result: win }
rules:
  - id: taking
    teaches: [heap, mostTaken]
    laws:
      - { always: { taken: { atMost: mostTaken } } }
    examples:
      - { board: start, move: 2, shows: { taken: 2 } }
    lesson: { board: { heap: 9 }, task: { leavesTrap: true } }
  - id: last
    examples:
      - { board: { heap: 1 }, move: 1, player: 2, shows: win }
    lesson: { board: { heap: 6 }, player: 2, task: win, within: 2 }
`,
  "texts/en.yaml": `GameTitle: Nim
RuleTakingTitle: Taking
RuleTakingText1: The heap starts with {heap} sticks. Take up to {mostTaken}.
RuleLastTitle: Winning
RuleLastText1: Whoever takes the last stick wins.
LessonTaskTaking: Leave a trap.
LessonTaskWin: Take the last stick.
MoveExplainYouTake: You took {taken}.
MoveExplainBotTake: The bot took {taken}.
HintWin: Wins
`,
};

/** With `changes` to the engine, and `timeout` in seconds. It has no lock. */
export function nimPack(changes = "", { asCommand = false, timeout = 60 } = {}) {
  const pack = scratch();
  for (const [file, text] of Object.entries(NIM_FILES)) write(pack, file, text);
  const source = asCommand ? "command: [node, engine.mjs]" : "module: engine.mjs";
  edit(pack, "game.yaml", "module: engine.mjs", `${source}, timeout: ${timeout}`);
  write(
    pack,
    "engine.mjs",
    asCommand
      ? NIM + PLAIN_ANSWER + changes + SERVER
      : `${NIM}${changes}\nexport default engine;\n`,
  );
  return pack;
}

/** A dice game for three, with `changes` to its `engine`. It has no lock. */
export const dicePack = (...given) => fixturePack("dice", ...given);

/** The same for a game of secret numbers, whose moves are not all listed. */
export const guessingPack = (...given) => fixturePack("guessing", ...given);

/** The same for a game of jumps. Tests set its variables `mayStop` and `mustJump`. */
export const jumpsPack = (...given) => fixturePack("jumps", ...given);

/** The same for a card game with 286 moves in each turn. */
export const passingPack = (...given) => fixturePack("passing", ...given);

/** The same for Nine Men's Morris. Tests replace `mayFly`, `maySlide` and `winnerOfBlockade`. */
export const morrisPack = (...given) => fixturePack("morris", ...given);

/** Four players in two teams take counters, and whoever takes the last wins for their team. */
export const relayPack = (...given) => fixturePack("relay", ...given);

/**
 * The same for five in a row, on a board of any size. In its second lesson each player has four in a
 * row, in the first two rows.
 */
export function stonesPack(size, ...given) {
  const pack = fixturePack("stones", ...given);
  const board = Array.from({ length: size * size }, (_, cell) =>
    cell % size < 4 && cell < 2 * size ? 1 + Math.floor(cell / size) : 0,
  );
  edit(pack, "rules.yaml", /BOARD/g, JSON.stringify(board));
  for (const file of ["game.yaml", "look.yaml"])
    write(pack, file, read(pack, file).replaceAll("19", size));
  return pack;
}

function fixturePack(name, changes = "", { asCommand = false } = {}) {
  const pack = scratch();
  fs.cpSync(path.join(ROOT, "tests/fixtures/external", name), pack, { recursive: true });
  edit(pack, "engine.mjs", "export default", "const engine =");
  const ending = asCommand ? PLAIN_ANSWER + SERVER : "export default engine;\n";
  fs.appendFileSync(
    path.join(pack, "engine.mjs"),
    `const given = { ...engine };\n${changes}\n${ending}`,
  );
  if (asCommand) edit(pack, "game.yaml", "module: engine.mjs", "command: [node, engine.mjs]");
  return pack;
}

export function chessPack() {
  const pack = scratch();
  const isOwn = (file) => !file.includes("node_modules");
  fs.cpSync(path.join(ROOT, "docs/examples/chess"), pack, { recursive: true, filter: isOwn });
  fs.symlinkSync(path.join(ROOT, "tests/node_modules"), path.join(pack, "node_modules"));
  return pack;
}

export function starterPack() {
  const pack = path.join(scratch(), "game");
  output(["init", "--own-engine", pack]);
  return pack;
}

/** A new folder whose `engine.mjs` is one of tests/fixtures/adapters, after `change`. */
export function folderWithAdapter(name, change = (source) => source) {
  const folder = path.join(scratch(), name);
  write(folder, "engine.mjs", change(read(ROOT, "tests/fixtures/adapters", `${name}.mjs`)));
  return folder;
}

/** The pack that `init --engine` drafts from that adapter. */
export function draftedPack(...given) {
  const pack = folderWithAdapter(...given);
  output(["init", pack, "--engine", path.join(pack, "engine.mjs")]);
  return pack;
}

/** How many calls the engine answers in a run, by `--verbose`. */
export const callsOf = (words) =>
  Number(/^ +total +(\d+)/m.exec(mangala([...words, "--verbose"]).stderr)[1]);

/** Puts `source`, such as `module: engine.ts`, in place of the pack's built-in engine. */
export const likeItsEngine = (pack, source) =>
  edit(pack, "game.yaml", /^engine: (\w+)/m, `engine: { ${source}, like: $1 }`);

/** A shipped pack on its own generated `ENGINE`, or on what `wrapper` makes of that. */
export function roundTrip(name, { wrapper = "ENGINE", before = () => {} } = {}) {
  const pack = copyOfPack(name);
  before(pack);
  output(["generate", pack, "--out", path.join(pack, "ours"), "--target", "ts,json,svg"]);
  write(pack, "engine.ts", `import { ENGINE } from "./ours/index";\nexport default ${wrapper};\n`);
  likeItsEngine(pack, "module: engine.ts");
  return pack;
}

/** A `wrapper` that gives only what any engine must. */
export const WITHOUT_FACTS = `{
  initialBoard: ENGINE.initialBoard,
  getValidMoves: ENGINE.getValidMoves,
  applyMove(...given: Parameters<typeof ENGINE.applyMove>) {
    const { board, nextPlayer, winner } = ENGINE.applyMove(...given);
    return { board, nextPlayer, winner };
  },
}`;
