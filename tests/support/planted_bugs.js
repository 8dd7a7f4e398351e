// Small bugs for one player or in one corner of an engine, and a test for whether `suggest` saw one.
import { chessPack, draftedPack } from "./external.js";
import { copyOf, edit, mangala } from "./run.js";

const drafts = new Map();

function cleanPack(game) {
  if (!drafts.has(game)) drafts.set(game, game === "chess" ? chessPack() : draftedPack(game));
  return drafts.get(game);
}

const bug = (game, name, from, to, lacks) => ({ game, name: `${game}: ${name}`, from, to, lacks });
const CAPTURES = "isOwn && board[last] === 1 && facing > 0";
const AGAIN = 'landing === "store" ? player';
const LINE = "lineOf(way) >= 4";
const CROWNS = "row === 6 ?";
const CHESS_MOVES = "chess.moves()).map(";

export const PLANTED_BUGS = [
  bug("kalah", "player 2 never captures", CAPTURES, `${CAPTURES} && player === 1`, "captured"),
  bug("kalah", "no capture in one pit", CAPTURES, `${CAPTURES} && last !== 12`),
  bug("kalah", "no capture of over 7", CAPTURES, `${CAPTURES} && facing < 8`),
  bug("kalah", "no capture after a lap", CAPTURES, `${CAPTURES} && before[pit] < 8`),
  bug("kalah", "player 2 captures on two stones", "board[last] === 1", "board[last] <= player"),
  bug("kalah", "player 2 gets no extra turn", AGAIN, `player === 1 && ${AGAIN}`, "playsAgain"),
  bug("kalah", "no extra turn from one pit", AGAIN, `pit !== 7 && ${AGAIN}`),
  bug("kalah", "player 1 wins by a near miss", "board[6] > board[13] ?", "board[6] > 22 ?"),
  bug("four", "player 2 needs five", LINE, "lineOf(way) >= 3 + player"),
  bug("four", "no win in the last column", LINE, `${LINE} && x < 6`),
  bug("four", "no win on the top row", LINE, `${LINE} && y > 0`),
  bug(
    "four",
    "player 1 wins with a rising three",
    LINE,
    "lineOf(way) >= (player === 1 && way[1] < 0 ? 3 : 4)",
  ),
  bug("four", "one diagonal is not counted", "  [1, -1],\n", ""),
  bug(
    "reversi",
    "a corner is free to take",
    "player).length > 0);\nconst getScore",
    "player).length + (cell === 0) > 0);\nconst getScore",
  ),
  bug(
    "reversi",
    "player 2 flips nothing from one cell",
    "[cell, ...flipsOf(before, cell, player)]",
    "[cell, ...(player === 2 && cell === 5 ? [] : flipsOf(before, cell, player))]",
  ),
  bug("reversi", "a draw goes to player 2", "white > black ? 2 : 0", "2"),
  bug("draughts", "player 2 is never crowned", CROWNS, `player === 1 && ${CROWNS}`, "newKind"),
  bug("draughts", "no crown in the corner", CROWNS, `to !== 5 && ${CROWNS}`),
  bug("draughts", "player 2 is crowned a row early", CROWNS, "row >= 7 - player ?"),
  bug("draughts", "player 2's men go backward", "b: [1]", "b: [1, -1]"),
  bug(
    "draughts",
    "a jump onto one cell takes nothing",
    'if (move.includes("x")) cells',
    'if (move.includes("x") && to !== 15) cells',
  ),
  bug(
    "draughts",
    "player 2 need not jump",
    "jumps.length > 0 ? jumps : steps",
    "jumps.length > 0 && player === 1 ? jumps : [...jumps, ...steps]",
  ),
  bug(
    "chess",
    "Black cannot castle long",
    CHESS_MOVES,
    `chess.moves()).filter((m) => chess.turn() === "w" || !m.startsWith("O-O-O")).map(`,
    "queenside",
  ),
  bug(
    "chess",
    "Black cannot promote to a knight",
    CHESS_MOVES,
    `chess.moves()).filter((m) => !m.includes("1=N")).map(`,
    "knight",
  ),
  bug(
    "chess",
    "Black's mate is a draw",
    "chess.isCheckmate() ?",
    "chess.isCheckmate() && player === 1 ?",
    "win",
  ),
  // These were written after the miner was tuned.
  bug(
    "kalah",
    "player 2's capture takes one stone less",
    "facts.captured = facing;",
    "facts.captured = facing - (player - 1);",
  ),
  bug(
    "kalah",
    "one pit captures an empty pit's neighbour",
    'const facing = landing === "store" ? 0 : board[12 - last];',
    'const facing = landing === "store" ? 0 : board[12 - last];\n    if (last === 0 && board[0] === 2 && facing > 0) return { board: board.with(12, 0).with(6, board[6] + facing), nextPlayer: 3 - player, landing, facing, landed: 2, captured: facing };',
  ),
  bug(
    "kalah",
    "player 1 plays again from the last pit",
    AGAIN,
    `last === 5 && player === 1 || ${AGAIN}`,
  ),
  bug("kalah", "a draw goes to player 1", "board[6] > board[13] ?", "board[6] >= board[13] ?"),
  bug("four", "five in a row does not win", LINE, "lineOf(way) === 4"),
  bug("four", "no win in the bottom corner", LINE, `${LINE} && (x > 0 || y < 5)`),
  bug(
    "four",
    "player 2 moves twice in the middle",
    "nextPlayer: 3 - player",
    "nextPlayer: x === 3 && y === 0 ? 2 : 3 - player",
  ),
  bug("reversi", "player 1 wins by two less", "black > white ? 1", "black > white - 3 ? 1"),
  bug(
    "reversi",
    "player 2 plays again from a corner",
    "[3 - player, player].find",
    "(player === 2 && cell === 35 ? [2, 1] : [3 - player, player]).find",
  ),
  bug(
    "draughts",
    "player 1 steps straight on the edge",
    "for (const dx of [-1, 1])",
    "for (const dx of player === 1 && x === 0 ? [0, 1] : [-1, 1])",
  ),
  bug(
    "draughts",
    "a blockade of player 1 is a draw",
    "winner: player }",
    'winner: player === 2 && board.cells.includes("w") ? 0 : player }',
  ),
  bug("draughts", "player 2's kings cannot go back", "b: [1] }", "b: [1], B: [1] }", "forward"),
];

export function packWith({ game, from, to }) {
  const pack = copyOf(cleanPack(game));
  edit(pack, "engine.mjs", from, to);
  return pack;
}

/**
 * Whether the near law's example is a move that the sound engine refuses or plays otherwise. A
 * player who lacks a move leaves no such example, so then the law must name what they lack.
 */
export function showsBug({ game, lacks }, pack, { law, example }) {
  if (law.possible && lacks) return JSON.stringify(law).includes(lacks);
  const move = [JSON.stringify(example.board), `${example.move}`, "--player", `${example.player}`];
  const [sound, buggy] = [cleanPack(game), pack].map(
    (folder) => mangala(["outcome", ...move, "--json", "--game", folder]).stdout,
  );
  return sound !== buggy;
}
