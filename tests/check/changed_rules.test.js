// A change to an engine is found wherever it shows, once, and leads to the rule that it is about.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { drift, recordedOnce, wrapEngine } from "../support/changes.js";
import {
  dicePack,
  guessingPack,
  jumpsPack,
  morrisPack,
  nimPack,
  starterPack,
} from "../support/external.js";
import {
  BINARY,
  copyWithoutPuzzles,
  edit,
  mangala,
  output,
  read,
  scratch,
  write,
} from "../support/run.js";

function theChange(pack) {
  const { changes } = drift(pack);
  assert.equal(changes.length, 1, changes.map(({ message }) => message).join("\n"));
  return changes[0];
}

function starterWith(from, to) {
  const pack = starterPack();
  edit(pack, "engine.mjs", from, to);
  return pack;
}

const blackTakesItsOwn = () => starterWith("pawnOf(3 - player);", '"b";');

test("Black captures its own pawns: one finding, and only the capture's sentence is stale", () => {
  const pack = blackTakesItsOwn();
  const { changes, stale } = drift(pack);
  assert.deepEqual(
    [changes.map(({ rules }) => rules), stale],
    [[["capture"]], ["RuleCaptureText1"]],
  );
  assert.match(changes[0].message, /^player 2 (could|can now) play \w\d-\w\d/);
  assert.match(changes[0].help, /only for player 2/);
  assert.equal(mangala(["generate", pack, "--out", scratch()]).status, 1);
});

test("the command in a finding shows the position's moves as they are now", () => {
  const pack = starterWith("sideways === 0 &&", 'sideways === 0 && name(to) !== "a1" &&');
  const { message, help } = theChange(pack);
  assert.match(message, /^player 2 could play a2-a1 here, and now cannot$/);
  const command = /to see it again, run: mangala (.*)/.exec(help)[1];
  const shown = execSync(`"${BINARY}" ${command}`, { cwd: pack, encoding: "utf8" });
  assert.match(shown, /Player 2 has \d+ moves?:/);
  assert.doesNotMatch(shown, /a2-a1/);
});

test("two changes at once are two findings", () => {
  const pack = blackTakesItsOwn();
  edit(pack, "engine.mjs", "{ winner: player }", "{ winner: facts.rowsLeft === 0 ? player : 0 }");
  assert.deepEqual(
    drift(pack)
      .changes.map(({ rules }) => rules.join())
      .sort(),
    ["capture", "winning"],
  );
});

test("a move that leaves other pieces says which, in the finding and in the stale text", () => {
  const pack = starterWith(
    'square === from ? "." :',
    'square === from && before[to] === "." ? "." :',
  );
  const { changes, all } = drift(pack);
  assert.deepEqual(
    changes.map(({ rules }) => rules),
    [["capture"]],
  );
  assert.match(
    changes[0].message,
    /^after player \d plays (\w\d)-\w\d here, \1 has `(white|black)` instead of nothing$/,
  );
  assert.match(
    all.find(({ code }) => code === "stale-text").message,
    /after b2-c3 in example 1, b2 stays as it is, instead of having nothing/,
  );
});

test("a change of the starting board is one finding", () => {
  const { message } = theChange(starterWith('"bbbb........wwww"', '"bbb.........wwww"'));
  assert.equal(message, "at the start of a game, d4 has nothing instead of `black`");
});

test("a changed ending names a rule whose moves end the game, though it never tests the result", () => {
  const pack = starterPack();
  const winning = `- id: winning
    examples: [{ board: ".b.bw..b......ww", move: a3-a4, shows: { rowsLeft: 0 } }]
`;
  edit(pack, "rules.yaml", /- id: winning.*/s, winning);
  edit(pack, "rules.yaml", "  win: { result: win }\n", "");
  edit(pack, "texts/en.yaml", /LessonTaskWin.*\n/, "");
  output(["accept", pack, "--all"]);
  edit(
    pack,
    "engine.mjs",
    "{ winner: player }",
    '{ winner: name(to) === "b1" && facts.rowsLeft === 0 ? 0 : player }',
  );
  assert.deepEqual(theChange(pack).rules, ["winning"]);
});

const recordedNim = recordedOnce(nimPack);

test("a lesson's only failing move stops being legal", () => {
  const lesson = "lesson: { board: { heap: 2 }, task: win }";
  const recorded = recordedOnce((changes) => {
    const pack = nimPack(changes);
    edit(pack, "rules.yaml", /lesson: \{ board: \{ heap: 6.*/, lesson);
    return pack;
  });
  const pack = recorded(
    "engine.getValidMoves = (...a) => (a[0].heap === 2 ? [2] : getValidMoves(...a));",
  );
  assert.match(theChange(pack).message, /could play 1 here, and (now cannot|can now only play 2)/);
});

test("a change that no rule teaches is an error all the same", () => {
  const pack = recordedNim("engine.getScore = ({ heap }) => [heap === 5 ? 1 : 0, 0];");
  assert.equal(mangala(["check", pack]).status, 1);
  assert.ok(
    drift(pack).changes.some(({ help }) => help.includes("the tutorial does not teach this")),
  );
});

const recordedJumps = recordedOnce(jumpsPack);

test("a jump that may now stop early names the rule that forbids it, and no other", () => {
  const pack = recordedJumps("mayStop = true;");
  const { changes, stale } = drift(pack);
  assert.deepEqual([changes.map(({ rules }) => rules), stale], [[["chain"]], ["RuleChainText1"]]);
  assert.match(changes[0].message, /can now play \d+x\d+ here, and could not before/);
});

test("a jump that is lost, and the steps that become legal for it, name the rule of jumps", () => {
  const pack = recordedJumps();
  edit(pack, "engine.mjs", '!== ".") return [];', '!== "." || at % 4 === 0) return [];');
  assert.ok(drift(pack).changes.every(({ rules }) => rules.length > 0 && !rules.includes("step")));
});

test("a rare ending that a law covers is recorded, though random games miss it", () => {
  // The game is drawn only if the heap is emptied by taking the most sticks nine times running.
  const rare = (winner) => `
    engine.initialBoard = () => ({ heap: 60, run: 0 });
    engine.applyMove = (board, taken, ...rest) => {
      const run = taken === 3 ? (board.run ?? 0) + 1 : 0;
      const { nextPlayer, ...played } = applyMove(board, taken, ...rest);
      return { ...played, board: { ...played.board, run }, run, ...(run === 9 ? { winner: ${winner} } : { nextPlayer }) };
    };`;
  const recorded = recordedOnce((winner = 0) => {
    const pack = nimPack(rare(winner));
    edit(pack, "game.yaml", "facts:\n", "facts:\n  run: { from: 0, to: 9 }\n");
    edit(pack, "game.yaml", "heap: 7", "heap: 60");
    edit(pack, "game.yaml", "languages", "ignore: [{ code: unshown-option }]\nlanguages");
    edit(
      pack,
      "rules.yaml",
      "- id: last\n",
      "- id: last\n    laws: [{ if: { run: 9 }, then: { result: draw } }]\n",
    );
    return pack;
  });
  assert.deepEqual(drift(recorded()).codes, []);
  const { codes, changes } = drift(recorded(1));
  assert.deepEqual(
    [codes, changes[0].rules],
    [["changed-rule", "false-law", "stale-text"], ["last"]],
  );
  const unrecorded = recorded(1);
  write(
    unrecorded,
    "rules.lock",
    read(recordedNim(), "rules.lock").replace(/\nstart.*/s, "\nend 0\n"),
  );
  assert.ok(!drift(unrecorded).codes.includes("false-law"));
});

const recordedDice = recordedOnce(dicePack);

test("the weights of chance are compared, in a game for three", () => {
  const pack = recordedDice(
    "engine.getChances = (b) => given.getChances(b)?.map((each) => ({ ...each, weight: 1 })) ?? null;",
  );
  assert.equal(theChange(pack).message, "the chance of roll 1 was 2 in 7 here, and is now 1 in 6");
});

test("a change for the third player alone is found", () => {
  const pack = recordedDice(
    'engine.getValidMoves = (b, p, o) => given.getValidMoves(b, p, o).filter((move) => p < 3 || b.pot < 10 || move === "hold");',
  );
  const { message, help } = theChange(pack);
  assert.match(`${message} ${help}`, /^player 3 could play again here.*only for player 3/s);
});

const recordedMorris = recordedOnce(morrisPack);

test("a change to a rare ending, in which a player is shut in, is found", () => {
  const { message } = theChange(recordedMorris("winnerOfBlockade = () => 0;"));
  assert.match(message, /the game is a draw; before the change, player \d won$/);
});

test("a second change does not hide that a player has lost a kind of move", () => {
  const { all, stale } = drift(
    recordedMorris(`mayFly = (player, men) => player === 1 && men === 3;
      maySlide = (from, to) => from % 8 !== 0 || to % 8 !== 7;`),
  );
  assert.ok(stale.includes("RuleFlyingText1"));
  assert.ok(all.some(({ message }) => /`flying` does not hold: player 2/.test(message)));
});

test("two changes to one rule, one for each player, are not put down to one player", () => {
  const { help } = theChange(recordedMorris("mayFly = (player, men) => player === 1 && men <= 4;"));
  assert.doesNotMatch(help, /only for player/);
});

test("the stale text of a lesson that has lost a passing move names that move alone", () => {
  // A comma in a move must not be taken for the comma between two moves.
  const pack = starterWith(/(\)\}|split\(")-/g, "$1,");
  edit(pack, "rules.yaml", /move: (\w+)-(\w+)/g, 'move: "$1,$2"');
  edit(pack, "game.yaml", /$/, "lawMoves: 100\n");
  output(["accept", pack, "--all"]);
  edit(pack, "engine.mjs", "sideways === 0 &&", 'sideways === 0 && name(to) !== "d2" &&');
  const messages = drift(pack).all.map(({ message }) => message);
  assert.match(messages.join("\n"), /the lesson no longer accepts d1,d2(;|$)/m);
});

test("an option that takes moves away is described by a lost move, and not by an earlier ending", () => {
  const pack = starterPack();
  edit(pack, "game.yaml", "captures: true", "captures: false");
  assert.match(
    theChange(pack).message,
    /now false: player \d could play \S+ here, and now cannot$/,
  );
});

const recordedGuessing = recordedOnce(guessingPack);

test("a secret that a player can now see is a change", () => {
  const pack = recordedGuessing(
    "engine.getView = (board, viewer) => (viewer === 2 ? board : given.getView(board, viewer));",
  );
  assert.match(
    theChange(pack).message,
    /`board\/numbers\/0`, as player 2 sees it, has `37` instead of nothing/,
  );
});

test("a change to the moves that are not listed is found", () => {
  const isValid = (test) => `engine.isValidMove = (_, move) => ${test};`;
  const narrower = recordedGuessing(
    isValid(
      'given.isValidMove(_, move) && !/^guess (1[1-9]|2.)$/.test(move) || move === "guess 12"',
    ),
  );
  assert.match(drift(narrower).changes[0].message, /could play guess \d+.* here, and now cannot/);
});

test("an option of a built-in game is a cause of its own, and names the rule that teaches it", () => {
  const pack = copyWithoutPuzzles("mangala");
  edit(pack, "game.yaml", "emptySide", "owner");
  edit(pack, "game.yaml", "evenCapture: true", "evenCapture: false");
  assert.deepEqual(
    drift(pack).changes.map(({ file, message, rules }) => [file, message.split(":")[0], rules]),
    [
      ["game.yaml", "`evenCapture` was true, now false", ["evenCapture"]],
      ["game.yaml", "`remainder` was emptySide, now owner", ["endOfGame"]],
    ],
  );
});

test("a word that leaves the word list is a change of rule", () => {
  const pack = copyWithoutPuzzles("crossword");
  edit(pack, "words.txt", /^(qi|za|xu|jo)\n/gim, "");
  const { message, rules } = theChange(pack);
  assert.deepEqual(
    [message.split(":")[0], rules],
    ["the file of `words` seems to have changed", []],
  );
});

test("an engine that fails on a recorded game is reported with the change that explains it", () => {
  const pack = starterPack();
  wrapEngine(
    pack,
    'getValidMoves: (...a) => [...given.getValidMoves(...a), ...(a[1] === 2 ? ["pass"] : [])]',
  );
  edit(
    pack,
    "engine.mjs",
    "    const [from = 0",
    '    if (move === "pass") throw new Error("no such move");\n$&',
  );
  assert.deepEqual(drift(pack).codes, ["changed-rule", "engine-failed"]);
});

test("the review page draws a change that breaks a law or a lesson too", () => {
  for (const [from, to, failure] of [
    ["sideways === 1 &&", "sideways <= 1 &&", /a law of the rule <code>\w+<\/code> is broken/],
    ["options.captures &&", "false &&", /no move passes <code>capture<\/code>/],
  ]) {
    const out = scratch();
    mangala(["generate", starterWith(from, to), "--out", out, "--target", "review"]);
    const [changes, failures] = read(out, "review/index.html").split(
      "Laws and boards that now fail",
    );
    assert.match(changes, /class="change".*<svg/s);
    assert.match(failures, failure);
    assert.match(failures, /<tr id="RuleCaptureText1" /);
  }
});

test("the review page draws a change before and after, and links to the texts", () => {
  const pack = starterWith(
    'square === from ? "." :',
    'square === from && before[to] === "." ? "." :',
  );
  const out = scratch();
  mangala(["generate", pack, "--out", out, "--target", "review"]);
  const [, section] = /<section class="change">(.*?)<\/section>/s.exec(
    read(out, "review/index.html"),
  );
  assert.match(section, /Changed rule: after player \d plays/);
  const figures = [...section.matchAll(/<figure>(.*?)<figcaption>(.*?)<\/figcaption>/gs)];
  assert.deepEqual(
    figures.slice(1).map((figure) => figure[2]),
    ["Before the change", "After the change"],
  );
  assert.match(section, /Reread <a href="#RuleCaptureText1">/);
  assert.ok(!section.includes(pack));
  output(["export", pack, "--lang", "de"]);
});
