import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import {
  BINARY,
  copyOfPack,
  edit,
  filesIn,
  mangala,
  output,
  PACKS,
  read,
  scratch,
  write,
} from "../support/run.js";

const json = (...args) => JSON.parse(output([...args, "--json"]));

test("the shipped packs are clean, and Mangala's lessons have their known answers", () => {
  const report = JSON.parse(output(["check", "--strict", "--format", "json"]));
  assert.equal(report.packs.length, PACKS.length);
  const { lessons } = report.packs.find((pack) => pack.path === "content/mangala");
  assert.deepEqual(
    lessons.map(({ id, passing }) => `${id} ${passing.join("")}`),
    [
      "board 012345",
      "reachStore 3",
      "sowing 012345",
      "firstStays 1",
      "fullLap 3",
      "loneStone 4",
      "extraTurn 3",
      "countToStore 2",
      "loneToStore 5",
      "longLap 4",
      "twoTurns 3",
      "evenCapture 5",
      "whichIsEven 3",
      "oddCount 2",
      "emptyPitCapture 0",
      "lookOpposite 2",
      "lapCapture 4",
      "endOfGame 5",
      "emptyFirst 5",
      "safeCapture 5",
      "losingEnd 0",
      "lastWord 5",
    ],
  );
});

test("outcome explains, in the language asked for", () => {
  assert.match(output(["outcome", "start", "3"]), /path 3 → 4 → 5 → 6.*so you play again/s);
  assert.match(output(["outcome", "start", "3", "--lang", "tr_TR"]), /tekrar oynama hakkı/);
  assert.doesNotMatch(output(["outcome", "0 0 0 0 0 1 20 2 3 1 0 2 1 18", "5"]), /again/);
});

test("a board may have brackets, and options may come before it", () => {
  const outcome = json(
    "outcome",
    "--set",
    "extraTurn=false",
    "--set",
    "stones=1",
    "[4,4,4,4,4,4,0,4,4,4,4,4,4,0]",
    "010",
  );
  assert.deepEqual([outcome.path, outcome.extraTurn, outcome.mover], [[10, 11, 12, 13], false, 2]);
});

test("--set can ask for an explanation that the pack has no text for", () => {
  const args = [
    "outcome",
    "4 4 4 4 4 4 0 4 4 3 4 4 4 1",
    "5",
    "--game",
    "kalah",
    "--set",
    "evenCapture=true",
  ];
  assert.match(output(args), /even, so you take its 4 stones/);
});

test("--game takes a folder, even one whose lessons are wrong", () => {
  const pack = copyOfPack();
  edit(pack, "game.yaml", "pits: 6", "pits: 3");
  assert.equal(output(["perft", "start", "1", "--game", pack]), "3\n");
});

test("moves lists the player's legal moves", () => {
  const moves = json("moves", "2,0,4,4,4,4,3|4,0,4,4,5,4,2", "--player", "2");
  assert.deepEqual(
    moves.map(({ move }) => move),
    [7, 9, 10, 11, 12],
  );
  assert.deepEqual(json("moves", "xxxoo....", "--game", "tictactoe"), []);
});

test("games gives a layout that a client can draw", () => {
  const { layout } = json("games").find(({ id }) => id === "mangala");
  assert.deepEqual(layout.rows, [
    [12, 11, 10, 9, 8, 7],
    [0, 1, 2, 3, 4, 5],
  ]);
  assert.deepEqual(layout.scoreCells, [6, 13]);
  assert.deepEqual(layout.cells[9], { index: 9, kind: "pit", player: 2, number: 3 });
});

test("batch answers each line at once, and goes on after a bad one", async () => {
  const child = spawn(BINARY, ["outcome", "--batch"]);
  const ask = async (line) => {
    child.stdin.write(line);
    child.stdin.write("\r\n");
    return JSON.parse((await once(child.stdout, "data"))[0]);
  };
  for (const bad of [
    "nonsense",
    "[]",
    '{"board":"start"}',
    '{"board":{},"move":1}',
    '{"board":"start","move":6}',
    Buffer.from([0xfe]),
    `{"board":${"[".repeat(100000)}${"]".repeat(100000)},"move":1}`,
    "x".repeat(2 << 20),
  ]) {
    assert.deepEqual(Object.keys(await ask(bad)), ["error"]);
  }
  assert.deepEqual((await ask('{"board":"start","move":3}')).path, [3, 4, 5, 6]);
  child.stdin.end();
  assert.deepEqual(await once(child, "exit"), [0, null]);
});

for (const [args, message] of [
  [["outcom"], /no command `outcom`; did you mean `outcome`/],
  [["outcome", "4,4", "0"], /14 counts, not 2/],
  [["outcome", "start", "6"], /index 6 is player 1's store/],
  [["outcome", "start", "-1"], /`-1` is not a pit/],
  [["outcome", "0,4,4,4,4,4,4,4,4,4,4,4,4,0", "0"], /index 0 is empty/],
  [["outcome", "0,0,0,0,0,0,4,4,4,4,4,4,4,0", "7"], /game is over/],
  [["outcome", "start"], /needs a board and a move/],
  [["outcome", "4", "4", "4"], /needs quotes/],
  [["outcome", "start", "3", "--jsno"], /did you mean `--json`/],
  [["outcome", "start", "3", "--lang", "de"], /languages are: en, tr/],
  [["outcome", "xx.......", "4", "--game", "tictactoe"], /no game reaches/],
  [["moves", "start", "--game", "kala"], /did you mean `kalah`/],
  [["moves", "start", "--set", "remainder=ownr"], /did you mean `owner`/],
  [["moves", "start", "--set", "stones=22"], /264 stones/],
  [["moves", "start", "--player", "3"], /no player 3/],
  [["perft", "start", "x"], /whole number/],
  [["check"], /no pack here/],
  [["check", "mangala", "--format", "xml"], /no format `xml`/],
  [["generate", "mangala"], /--out is required/],
]) {
  test(`mangala ${args.join(" ")} is refused in one line`, () => {
    const { status, stdout, stderr } = mangala(args, { cwd: scratch() });
    assert.deepEqual([status, stdout, stderr.split("\n").length], [2, "", 2]);
    assert.match(stderr, message);
  });
}

test("help has examples, and there is a version", () => {
  assert.match(output(["--help"]), /Examples:.*mangala outcome start 3/s);
  assert.match(output(["generate", "--help"]), /Examples:\n\s*mangala generate/);
  assert.match(output(["--version"]), /^mangala \d+\.\d+\.\d+\n$/);
});

test("colour is for terminals, unless NO_COLOR is set", () => {
  const isColoured = (NO_COLOR) =>
    spawnSync("script", ["-qec", `'${BINARY}' outcome start 3`, "/dev/null"], {
      env: { ...process.env, TERM: "xterm", NO_COLOR },
    }).stdout.includes("\x1b[");
  assert.deepEqual([isColoured(""), isColoured("1")], [true, false]);
  assert.ok(!output(["outcome", "start", "3"]).includes("\x1b"));
});

test("init makes a pack that checks and finds its schemas, and overwrites nothing", () => {
  const pack = path.join(scratch(), "new");
  output(["init", pack, "--from", "kalah"]);
  output(["check", "--strict", pack]);
  const schema = /\$schema=(.*)/.exec(read(pack, "texts/en.yaml"))[1];
  assert.ok(fs.existsSync(path.join(pack, "texts", schema)));

  const occupied = scratch();
  write(occupied, "texts/tr.yaml", "mine");
  assert.equal(mangala(["init", occupied]).status, 2);
  assert.deepEqual(filesIn(occupied), { "texts/tr.yaml": "mine" });
});
