// Whatever a viewer gets must stay the same when the tiles that they may not see are changed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { bundleClient, randomMove } from "../support/client.js";
import { copyWithoutPuzzles, edit, filesIn, generate, output, seeded } from "../support/run.js";

const api = bundleClient(generate("crossword", "--target", "ts"));
const t = api.createTranslator("en");

const ALL =
  "EEEEEEEEEEEEAAAAAAAAAIIIIIIIIIOOOOOOOONNNNNNRRRRRRTTTTTTLLLLSSSSUUUUDDDDGGGBBCCMMPPFFHHVVWWYYKJXQZ??";

/** Each hidden tile is drawn anew from those that the viewer cannot see. */
function reshuffled(board, viewer, random) {
  const own = board.player === viewer ? (board.swapped ?? "") : "";
  const inSight =
    board.rows.join("").replace(/[a-z]/g, "?") + (board.racks[viewer - 1] ?? "") + own;
  const unseen = [...[...inSight].reduce((left, tile) => left.replace(tile, ""), ALL)];
  const redrawn = (tiles) => tiles.replace(/./g, () => unseen.splice(random(unseen.length), 1));
  return {
    ...board,
    racks: board.racks.map((rack, i) => (i + 1 === viewer ? rack : redrawn(rack))),
    ...(board.swapped && { swapped: own || redrawn(board.swapped) }),
  };
}

/** The same move, as far as others can tell, with the tiles that the changed board has. */
function alike(board, move, random) {
  if (api.awaitsChance(board)) return randomMove(api, board, board.player, random);
  const swapped = board.racks[board.player - 1].slice(0, move.length - 5);
  return move.startsWith("swap") ? `swap ${swapped}` : move;
}

function seenOf(board, viewer) {
  const turn = board.player === viewer ? { board, player: viewer } : undefined;
  const offer = { diagram: api.getDiagram({ board, viewer }), viewer, taps: [], turn };
  const chooses = turn && !api.awaitsChance(board);
  const bot = chooses && api.getBotMove(board, viewer, api.createRandom(5));
  return {
    view: api.getView(board, viewer),
    display: api.displayBoard({ ...offer, hintsDrafts: true }, {}, { t, language: "en" }),
    onlooker: api.getDiagram({ board }),
    hints: chooses && board.racks[viewer - 1].length < 7 && api.getHints(board, viewer, t),
    bot,
  };
}

function seenOfMove(board, move, viewer) {
  const outcome = api.getMoveOutcome(board, move);
  return {
    name: api.getSeenMove(outcome, viewer),
    // The end lays every rack's value open.
    told: !outcome.endsGame && ["bot", "player"].map((who) => api.explainMove(outcome, who, t)),
    shots: api.getShots(board, outcome, viewer),
    after: !outcome.endsGame && api.getOutcomeDiagram(outcome, viewer),
  };
}

test("in seeded games, a viewer's pictures, labels, hints, explanations and bot ignore hidden tiles", () => {
  const random = seeded(21);
  const kinds = new Set();
  for (const [i, start] of api.getStarts().entries()) {
    // Only the game for two is played to its end.
    for (let board = start, ply = 0; board.phase !== "over" && (i === 0 || ply < 20); ply++) {
      const move = randomMove(api, board, board.player, random);
      const outcome = api.getMoveOutcome(board, move);
      const viewer = random(board.racks.length + 1);
      const other = reshuffled(board, viewer, random);
      assert.deepEqual(seenOf(other, viewer), seenOf(board, viewer));
      // A play shows its tiles, and so does a player's own draw.
      if (viewer === board.player ? !outcome.byChance : outcome.type !== "play") {
        const changed = viewer === board.player ? move : alike(other, move, random);
        assert.deepEqual(seenOfMove(other, changed, viewer), seenOfMove(board, move, viewer));
        kinds.add(outcome.type);
      }
      if (ply % 24 === 5) {
        const picture = (shown, who) =>
          output([
            ...["picture", JSON.stringify(shown), "--game", "crossword", "--viewer", `${who}`],
            ...["--set", `players=${board.racks.length}`],
          ]);
        assert.equal(picture(other, viewer), picture(board, viewer));
        if (ply === 5) {
          const rival = (viewer % board.racks.length) + 1;
          assert.notEqual(picture(other, rival), picture(board, rival));
          assert.notDeepEqual(seenOf(other, rival), seenOf(board, rival));
        }
      }
      board = outcome.board;
    }
  }
  for (const kind of ["accept", "challenge", "draw", "play", "swap"])
    assert.ok(kinds.has(kind), kind);
});

test("a lesson's pictures, screens, hints and terminal ignore the opponent's rack", () => {
  const [one, other] = ["BCILMOP", "JKQVXYZ"].map((rack) => {
    const pack = copyWithoutPuzzles("crossword");
    edit(pack, "rules.yaml", /\[(ADEGRST|AEMNPST), \w+\]/g, `[$1, ${rack}]`);
    output(["accept", pack, "--all"]);
    const out = generate(pack, "--target", "ts,svg");
    const client = bundleClient(out);
    const actions = ["hint", "hint", "hint", "solution", ...Array(9).fill("tick")];
    let run = client.startRun(client.findExercise("crossWords").lesson);
    const screens = actions.map((type) => {
      run = client.advanceRun(run, { type, index: 0 });
      return client.displayLesson(run, t);
    });
    const input = "?\n?\n?\nswap A\nK6 GRS\n!\nk6 gas\n";
    const terminal = output(["play", "--game", pack, "--lesson", "crossWords"], { input });
    assert.match(terminal, /GRS is not in the word list.*Well done!/s);
    const rule = client.displayRule(client.RULES[2], { t, language: "en" });
    return { screens, terminal, rule, pictures: filesIn(out, "svg/") };
  });
  assert.deepEqual(one, other);
});

test("a game at the terminal shows no rack but the player's, and no tile that is drawn", () => {
  const input = "pass\naccept\n".repeat(3);
  const said = output(["play", "--game", "crossword", "--practice", "--seed", "3"], { input });
  assert.match(said, /The bot scored/);
  assert.match(said, /Easy bot: draws 7\n/);
  assert.doesNotMatch(said, /draws [A-Z?]|^. 2 {2}[A-Z?]/m);
});
