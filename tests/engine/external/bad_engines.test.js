// Each run has a cap on its time and its memory, and must leave no process behind.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { NIM, nimPack } from "../../support/external.js";
import {
  BINARY,
  edit,
  IS_PACKAGE,
  mangala,
  output,
  read,
  scratch,
  write,
} from "../../support/run.js";

/** The engine leaves its id, and that of a child of its own, in a file. */
const WITH_CHILD = `
import { spawn } from "node:child_process";
import fs from "node:fs";
fs.appendFileSync("ids", process.pid + " " + spawn("sleep", ["600"], { stdio: "ignore" }).pid + " ");
`;

function isRunning(id) {
  try {
    return !/\) Z /.test(fs.readFileSync(`/proc/${id}/stat`, "utf8"));
  } catch {
    return false;
  }
}

async function until(holds) {
  for (let tries = 0; tries < 600 && !holds(); tries++) await sleep(50);
  assert.ok(holds());
}

const idsIn = (pack) => read(pack, "ids").trim().split(" ");
const allGone = (pack) => until(() => !idsIn(pack).some(isRunning));

// The sanitizers reserve terabytes, so there they keep the limit themselves.
const CAP = BINARY.includes("sanitize") ? "" : "ulimit -d 1500000; ";

function capped(pack, ...words) {
  const result = spawnSync("bash", ["-c", `${CAP}exec "$0" "$@"`, BINARY, ...words], {
    cwd: pack,
    encoding: "utf8",
    timeout: 60_000,
    env: { ...process.env, ASAN_OPTIONS: "exitcode=99:hard_rss_limit_mb=1500" },
  });
  assert.ok([0, 1, 2].includes(result.status), `${result.signal} ${result.stderr}`);
  assert.ok(result.stdout.length + result.stderr.length < 60_000);
  return result;
}

/** Runs the code in `applyMove` on the board of the second lesson, which is on line 14. */
const onSix = (code) => `engine.applyMove = (board, ...rest) => {
  const answer = applyMove(board, ...rest);
  if (board.heap === 6) { ${code} }
  return answer;
};`;
const answerOnSix = (line) => `const usual = answer;
answer = (result, call, [board]) => call === "applyMove" && board.heap === 6 ? ${line} : usual(result);`;
const listing = (moves) =>
  `engine.getValidMoves = (board, ...rest) => board.heap === 6 ? ${moves} : getValidMoves(board, ...rest);`;
const command = { asCommand: true };
// Starting Node counts towards the limit, so leave room for a busy machine.
const brief = { timeout: 5 };

const BAD = [
  [
    "throws",
    onSix("board.a.b;"),
    /TypeError: Cannot read.*applyMove\(\{"heap":6\},1,2,.*at .*engine\.mjs:\d+/s,
  ],
  ["throws what is no error", onSix("throw { code: 7 };"), /it threw \{ code: 7 \}/],
  ["overflows its stack", onSix("(function f() { f(); })();"), /Maximum call stack/],
  [
    "hangs",
    onSix('console.log("thinking"); for (;;);'),
    /did not answer within 5 s.*timeout.*thinking/s,
    brief,
  ],
  [
    "logs for ever",
    onSix('for (;;) try { fs.writeSync(1, "x".repeat(999) + "\\n"); } catch {}'),
    /did not answer/,
    brief,
  ],
  [
    "exits",
    onSix('console.error("out of cheese"); process.exit(3);'),
    /exited with code 3.*out of cheese/s,
  ],
  ["is killed", onSix('process.kill(process.pid, "SIGSEGV"); for (;;);'), /killed by signal 11/],
  ["answers with megabytes", onSix('answer.log = "x".repeat(3e7);'), /1 MiB/],
  [
    "changes its board",
    onSix("board.heap = 0;"),
    /changed the board that it was given.*\{"heap":0\}/s,
  ],
  ["changes its options", onSix("rest[2].heap = 0;"), /changed the options/],
  [
    "answers at random",
    onSix("answer.id = Math.random();"),
    /differently the second time.*first: .*then: /s,
  ],
  ["answers with a promise", onSix("return Promise.reject(answer);"), /a promise/],
  ["answers with a Map", onSix("answer.board = new Map();"), /a Map/],
  ["answers with NaN", onSix("answer.board.heap = NaN;"), /NaN/],
  ["answers with a cycle", onSix("answer.board.self = answer;"), /a cycle/],
  ["refuses a listed move", onSix("return null;"), /`null` for a move that it lists/],
  [
    "calls a listed move invalid",
    "engine.isValidMove = ({ heap }) => heap !== 6;",
    /`false` for a move that it lists/,
  ],
  ["gives no board", onSix("delete answer.board;"), /no `board`/],
  ["gives no next player", onSix("delete answer.nextPlayer;"), /neither `nextPlayer` nor `winner`/],
  ["counts players from 0", onSix("answer.nextPlayer = 0;"), /players count from 1 to 2/],
  ["gives bad steps", onSix("answer.steps = [{ kind: 'move' }];"), /list of cells/],
  ["lists no list", listing('"1 2 3"'), /must give a list/],
  ["lists objects", listing("[{ take: 1 }]"), /a move is a whole number, or a string/],
  ["lists a move twice", listing("[1, 1]"), /twice/],
  [
    "omits a fact",
    onSix("answer.leaves_trap = true; delete answer.leavesTrap;"),
    /no `leavesTrap`.*it did give `leaves_trap`/s,
    {},
    "bad-fact",
  ],
  [
    "gives a fact out of range",
    onSix("answer.taken = 9;"),
    /`9` for `taken`.*from 1 to 4/s,
    {},
    "bad-fact",
  ],
  [
    "gives a fact of another type",
    onSix("answer.leavesTrap = 1;"),
    /true or false/,
    {},
    "bad-fact",
  ],
  [
    "prints rubbish",
    answerOnSix('"\\u001b[2Jrubbish\\xff\\n"'),
    /did not answer.*it printed:.* \[2Jrubbish/s,
    { ...command, ...brief },
  ],
  ["prints broken JSON", answerOnSix("\"{'result': None}\\n\""), /is not JSON/, command],
  ["prints no end of line", answerOnSix('"x".repeat(3e7)'), /1 MiB with no end of line/, command],
  [
    "nests without end",
    answerOnSix("'{\"result\":' + '['.repeat(4e5) + ']'.repeat(4e5) + '}\\n'"),
    /nested/,
    command,
  ],
  [
    "answers with an error",
    answerOnSix('\'{"error": "no such pit\\\\n  at line 3"}\\n\''),
    /no such pit.*at line 3/s,
    command,
  ],
  [
    "dies with a trace",
    onSix('throw new Error("boom");'),
    /exited with code 1.*Error: boom.*engine\.mjs/s,
    command,
  ],
];

for (const [what, changes, expected, options = {}, code = "engine-failed"] of BAD) {
  test(`${options.asCommand ? "a command" : "a module"} that ${what}`, async () => {
    const pack = nimPack(WITH_CHILD + changes, options);
    const { status, stdout } = capped(pack, "check", "--format", "json");
    const [first, ...others] = JSON.parse(stdout).diagnostics;
    assert.deepEqual([status, first.code, first.file, first.line], [1, code, "rules.yaml", 14]);
    assert.match(`${first.message}\n${first.help}`, expected);
    assert.ok(others.every((each) => each.code === code) && others.length <= 1, stdout);
    assert.ok(idsIn(pack).length <= 2 * 6, "it is started no more often than there are boards");
    await allGone(pack);
  });
}

for (const [what, file, text, expected] of [
  ["is absent", "other.mjs", "", /there is no file `other.mjs`/],
  ["has a syntax error", "engine.mjs", "export default {", /cannot be loaded: SyntaxError/],
  [
    "imports what is not installed",
    "engine.mjs",
    'import "no-such-rules";',
    /Cannot find package 'no-such-rules'/,
  ],
  ["has no default export", "engine.mjs", "export const a = 1;", /no default export/],
  [
    "lacks a function",
    "engine.mjs",
    "export default { initialBoard() {}, applyMove() {} };",
    /lacks getValidMoves/,
  ],
  [
    "is TypeScript with a syntax error",
    "engine.ts",
    "export default { a: ;",
    /esbuild cannot bundle it.*engine\.ts:1:/s,
  ],
  [
    "is TypeScript that throws",
    "engine.ts",
    "type A = 1;\n\nthrow new Error('early');",
    /early.*engine\.ts:3/s,
  ],
  [
    "has no move at the start",
    "engine.mjs",
    `${NIM}engine.getValidMoves = () => [];\nexport default engine;`,
    /no move at the start/,
  ],
]) {
  test(`a module that ${what} is reported once, at \`engine\``, () => {
    const pack = nimPack();
    edit(pack, "game.yaml", "module: engine.mjs", `module: "${file}"`);
    if (text) write(pack, file, text);
    const found = JSON.parse(capped(pack, "check", "--format", "json").stdout).diagnostics;
    assert.deepEqual(
      [found[0].code, found[0].file, found[0].line],
      ["engine-failed", "game.yaml", 3],
    );
    assert.match(`${found[0].message}\n${found[0].help}`, expected);
    assert.equal(found.filter(({ code }) => code === "engine-failed").length, 1);
  });
}

test("a missing program is named", () => {
  const pack = nimPack();
  // The npm package itself needs Node.
  const PATH = IS_PACKAGE ? process.env.PATH : scratch();
  const without = (...words) => mangala(words, { cwd: pack, env: { ...process.env, PATH } });
  if (!IS_PACKAGE) assert.match(without("check").stdout, /cannot start `node`.*needs Node\.js/s);
  edit(pack, "game.yaml", "module: engine.mjs", "command: [./no-such-engine]");
  assert.match(without("check").stdout, /engine-failed.*cannot start `\.\/no-such-engine`/);
});

test("an engine whose answers change only much later is caught", () => {
  const pack = nimPack(`let calls = 0;
engine.applyMove = (...given) => ({ ...applyMove(...given), isLate: ++calls > 1000 });`);
  edit(pack, "game.yaml", "heap: 7", "heap: 3000");
  assert.match(capped(pack, "check", "--threads", "1").stdout, /differently the second time/);
});

test("a fault on a board of random play is reported with that board", () => {
  const pack = nimPack(
    `engine.getValidMoves = (board, ...rest) => board.heap === 33 ? [] : getValidMoves(board, ...rest);`,
  );
  edit(pack, "game.yaml", "heap: 7", "heap: 50");
  assert.match(
    capped(pack, "check").stdout,
    /^game\.yaml:3:\d+: error\[engine-failed\].*no move on \{"heap":33\}/,
  );
});

test("other commands exit with 2, and show the trace", () => {
  const pack = nimPack(onSix("board.a.b;"));
  const { status, stderr } = capped(pack, "outcome", '{"heap":6}', "1", "--game", ".");
  assert.equal(status, 2);
  assert.match(stderr, /error\[engine-failed\].*TypeError.*engine\.mjs:\d+/s);
});

for (const asCommand of [false, true]) {
  test(`what a ${asCommand ? "command" : "module"} logs changes no result, and goes to stderr`, () => {
    const partly = asCommand ? "" : "fs.writeSync(1, '{\"result\": 1}\\nhalf a line');";
    const noisy = `import fs from "node:fs"; console.log("starting");
engine.applyMove = (...given) => {
  console.log(JSON.stringify({ level: 30, result: "win" })); console.log({ given }); console.error("\\u001b[2J"); ${partly}
  return applyMove(...given);
};`;
    const run = (changes) => capped(nimPack(changes, { asCommand }), "check");
    const { stdout, stderr } = run(noisy);
    assert.equal(stdout, run("").stdout);
    assert.match(stderr, /^engine: starting\n/);
    assert.ok(!stderr.includes("\u001b"));
  });
}

for (const [signal, words, repeats] of [
  ["SIGINT", ["check"], false],
  ["SIGTERM", ["check"], false],
  ["SIGKILL", ["check"], false],
  // The first signal only asks the search to stop. Two that arrive together count as one.
  ["SIGINT", ["solve", '{"heap":9}', "--game", "."], true],
]) {
  test(`${signal} during \`${words[0]}\` ends a hanging engine, and its children`, async () => {
    const pack = nimPack(WITH_CHILD + onSix('fs.writeFileSync("hangs", ""); for (;;);'), {
      timeout: 600,
    });
    const child = spawn(BINARY, words, { cwd: pack, stdio: "ignore" });
    const closed = once(child, "close");
    await until(() => fs.existsSync(path.join(pack, "hangs")));
    while (child.kill(signal) && repeats) await sleep(200);
    assert.deepEqual(await closed, [null, signal]);
    await allGone(pack);
  });
}

test("without leave, every command exits with 2, having started nothing", () => {
  const pack = nimPack(WITH_CHILD);
  const run = (words, allowed = "") =>
    mangala(words, { cwd: pack, input: "", env: { ...process.env, MANGALA_RUN_ENGINE: allowed } });
  const onBoards = [
    ["outcome", "start", "1"],
    ["moves", "start"],
    ["perft", "start", "1"],
    ["picture", "start"],
    ["solve", "start"],
    ["find", "--task", "win", "--count", "1"],
    ["play"],
  ];
  const commands = [
    ["check"],
    ["generate", ".", "--out", "out", "--target", "json"],
    ["accept"],
    ["upgrade"],
    ...onBoards.map((words) => [...words, "--game", "."]),
  ];
  for (const words of [
    ...commands,
    ["outcome", "--batch", "--game", "."],
    ["verify", "--", "touch", "ids"],
  ]) {
    const { status, stderr } = run(words, "0");
    assert.equal(status, 2, words[0]);
    assert.match(stderr, /--run-engine or set MANGALA_RUN_ENGINE=1/);
  }
  output(["schemas", pack], { env: { ...process.env, MANGALA_RUN_ENGINE: "" } });
  assert.deepEqual(
    ["ids", "out", "texts.lock"].filter((file) => fs.existsSync(path.join(pack, file))),
    [],
  );
  for (const words of commands) assert.equal(run([...words, "--run-engine"]).status, 0, words[0]);
});
