// @ts-check
// Pawn race: step your pawns forward, capture on the slant, and reach the far row first.
// Replace these rules with calls to your own. mangala.d.ts describes each function.

/** @typedef {string} Board Its squares from the top left: `w` and `b` are pawns, and `.` is empty. */
/** @typedef {string} Move From and to, as in `a1-a2`. */
/** @typedef {{ captures: boolean }} Options */
/** @typedef {{ capture: boolean, sideways: number, rowsLeft: number, canReply: boolean }} Facts */

const SIZE = 4;
const SQUARES = Array.from({ length: SIZE * SIZE }, (_, square) => square);

const column = (/** @type {number} */ square) => square % SIZE;
const row = (/** @type {number} */ square) => Math.floor(square / SIZE);
const name = (/** @type {number} */ square) => `${"abcd"[column(square)]}${SIZE - row(square)}`;
const pawnOf = (/** @type {number} */ player) => (player === 1 ? "w" : "b");

/** @type {(board: Board, player: number, options: Options) => Move[]} */
function getValidMoves(board, player, options) {
  const moves = [];
  for (const from of SQUARES.filter((square) => board[square] === pawnOf(player))) {
    for (const to of SQUARES.filter((each) => row(each) === row(from) + (player === 1 ? -1 : 1))) {
      const sideways = Math.abs(column(to) - column(from));
      const captures = options.captures && sideways === 1 && board[to] === pawnOf(3 - player);
      if (captures || (sideways === 0 && board[to] === "."))
        moves.push(`${name(from)}-${name(to)}`);
    }
  }
  return moves;
}

/** @type {import("./mangala.js").Engine<Board, Move, Options, Facts>} */
export default {
  initialBoard: () => "bbbb........wwww",

  getValidMoves,

  applyMove(before, move, player, options) {
    const [from = 0, to = 0] = move.split("-").map((each) => SQUARES.map(name).indexOf(each));
    const board = SQUARES.map((square) =>
      square === to ? pawnOf(player) : square === from ? "." : before[square],
    ).join("");
    // Facts are measured on the boards, so that the laws in rules.yaml test the rules.
    const facts = {
      capture: before[to] !== ".",
      sideways: Math.abs(column(to) - column(from)),
      rowsLeft: player === 1 ? row(to) : SIZE - 1 - row(to),
      canReply: getValidMoves(board, 3 - player, options).length > 0,
    };
    const wins = facts.rowsLeft === 0 || !facts.canReply;
    return { board, ...facts, ...(wins ? { winner: player } : { nextPlayer: 3 - player }) };
  },

  getPieces: (board) =>
    SQUARES.filter((cell) => board[cell] !== ".").map((cell) => ({
      cell,
      kind: board[cell] === "w" ? "white" : "black",
    })),
};
