// Changes to chess.js under the chess course. The rule that each should name is the rule whose
// sentences it makes false.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { CHESS_JS, drift, editedChess } from "../support/changes.js";
import { chessPack } from "../support/external.js";
import { LONG, output, read } from "../support/run.js";

const onlyIf = (wanted) => [
  "        return legalMoves;",
  `const wanted = legalMoves.filter((m) => ${wanted}); return wanted.length ? wanted : legalMoves;`,
];
const never = (banned) => [
  "        return legalMoves;",
  `return legalMoves.filter((m) => !(${banned}));`,
];
const CASTLES = "m.flags & (BITS.KSIDE_CASTLE | BITS.QSIDE_CASTLE)";

/** A name, the edit, the rule to name, and words that the finding must have. */
const CHANGES = [
  [
    "a king that has moved may castle",
    ["this._castling[us] = 0;", ""],
    "castling",
    /can now play .*, and could not before/,
  ],
  [
    "Black cannot castle",
    never(`us === BLACK && ${CASTLES}`),
    "castling",
    /^player 2 could play O-O(-O)?( or O-O-O)? here, and now cannot$/,
  ],
  [
    "pawns promote only to a queen",
    ["[KNIGHT, BISHOP, ROOK, QUEEN]", "[QUEEN]"],
    "promotion",
    /=B, .*=N or .*=R here, and now cannot/,
  ],
  [
    "Black has no en passant",
    ["else if (to === this._epSquare)", "else if (to === this._epSquare && us === WHITE)"],
    "enPassant",
    /^player 2 could play \wx\w3 here, and now cannot$/,
  ],
  [
    "a draw after twenty moves",
    ["this._halfMoves >= 100", "this._halfMoves >= 40"],
    null,
    /the game now ends in a draw/,
  ],
  ["a queen must be taken", onlyIf("m.captured === QUEEN"), null, /can now only play \w+x\w\d/],
  // The recorded games reach this ending by promotion, but no rule of promotion has changed.
  [
    "a lone knight can mate",
    ["(pieces[BISHOP] === 1 || pieces[KNIGHT] === 1)", "pieces[BISHOP] === 1"],
    null,
    /the game no longer ends in a draw/,
  ],
];

const MORE_CHANGES = [
  [
    "a rook that has moved may castle",
    ["this._castling[us] ^= ROOKS[us][i].flag;", ""],
    "castling",
    /can now play O-O/,
  ],
  [
    "Black may castle out of check",
    [
      /!this._attacked\(them, this._kings\[us\]\) &&/g,
      "(us === BLACK || !this._attacked(them, this._kings[us])) &&",
    ],
    "castling",
    /player 2 can now play O-O/,
  ],
  [
    "castling long may cross an attack",
    ["!this._attacked(them, castlingFrom - 1) &&", ""],
    "castling",
    /can now play O-O-O/,
  ],
  [
    "castling long may jump a knight",
    ["!this._board[castlingFrom - 3] &&", ""],
    "castling",
    /can now play O-O-O/,
  ],
  [
    "en passant is compulsory",
    onlyIf("m.flags & BITS.EP_CAPTURE"),
    "enPassant",
    /can now only play/,
  ],
  [
    "Black cannot promote to a knight",
    never("us === BLACK && m.promotion === KNIGHT"),
    "promotion",
    /player 2 could play .*=N/,
  ],
  ["captures are compulsory", onlyIf("m.captured"), null, /can now only play/],
  [
    "a bishop moves at most five squares",
    never("m.piece === BISHOP && Math.abs(file(m.to) - file(m.from)) > 5"),
    null,
    /could play B/,
  ],
  [
    "a king cannot take a rook",
    never("m.piece === KING && m.captured === ROOK"),
    null,
    /could play Kx/,
  ],
  [
    "the fifty-move rule comes a move later",
    ["this._halfMoves >= 100", "this._halfMoves >= 102"],
    null,
    /the game no longer ends in a draw/,
  ],
];

for (const [changes, options] of [
  [CHANGES, {}],
  [MORE_CHANGES, LONG],
]) {
  for (const [name, [from, to], rule, words] of changes) {
    test(`${name}: one finding, which names ${rule ?? "no rule"}`, options, () => {
      const found = drift(editedChess([[CHESS_JS, from, to]]));
      assert.deepEqual(
        found.changes.map(({ rules }) => rules),
        [rule ? [rule] : []],
      );
      assert.match(found.changes[0].message, words);
      if (!rule) assert.match(found.changes[0].help, /the tutorial does not teach this/);
      const byChange = found.all.filter(
        ({ code, message }) => code === "stale-text" && message.includes("recorded game"),
      );
      // No text is judged while the engine fails.
      assert.equal(byChange.length > 0, rule !== null && !found.codes.includes("engine-failed"));
      for (const { message } of byChange)
        assert.match(message, new RegExp(`^\`(Rule|LessonText|LessonTask)${rule}`, "i"));
    });
  }
}

const REFACTORINGS = {
  "the moves and the pieces are listed in reverse": [
    [CHESS_JS, "        return legalMoves;", "return legalMoves.reverse();"],
    ["engine.mjs", "[{ cell, kind }])),", "[{ cell, kind }])).reverse(),"],
  ],
  "the number of the move is no longer counted": [[CHESS_JS, /this._moveNumber\+\+;/g, ""]],
};

for (const [name, edits] of Object.entries(REFACTORINGS))
  test(`${name}: no finding`, () => assert.deepEqual(drift(editedChess(edits)).all, []));

test("a puzzle cannot castle without a rook, or start on a drawn board", () => {
  const pack = chessPack();
  fs.appendFileSync(
    `${pack}/puzzles.yaml`,
    `- { id: noRook, board: 4k3/pppp4/8/8/8/8/PPP2PPP/R3K3 w KQ - 0 1, task: castle }
- { id: drawn, board: 4k3/8/8/8/8/8/8/4KB2 w - - 0 1, task: check }\n`,
  );
  const [drawn, noRook, ...others] = drift(pack).all;
  assert.match(`${drawn.message} ${drawn.help}`, /`drawn`.*the game is over on this board/);
  assert.match(`${noRook.message} ${noRook.help}`, /rookJumps: false.*puzzle `noRook`/s);
  assert.deepEqual(others, []);
});

test("the course's rules.lock is what `accept` records", LONG, () => {
  const pack = chessPack();
  const shipped = read(pack, "rules.lock");
  fs.rmSync(`${pack}/rules.lock`);
  output(["accept", pack], { timeout: 600_000 });
  assert.ok(read(pack, "rules.lock") === shipped);
});
