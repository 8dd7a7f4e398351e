// The rules are chess.js's. A board is a FEN, and a move is its SAN without `+` or `#`, which
// would give a lesson's answer away.
import { Chess, SQUARES } from "chess.js";
import { attackedCastlings, movesIntoCheck } from "./bans.mjs";

const NAMES = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };
const open = (fen) => new Chess(fen);
const cellOf = (square) => SQUARES.indexOf(square);
const enemyOf = (colour) => (colour === "w" ? "b" : "w");
const squaresOf = (fen) => fen.split(" ")[0].replace(/\d|\//g, (n) => ".".repeat(Number(n) || 0));
// chess.js still lists moves on a board that is already drawn.
const isDrawn = (chess) => chess.isInsufficientMaterial() || chess.isDrawByFiftyMoves();
const movesOf = (chess) => (isDrawn(chess) ? [] : chess.moves()).map((m) => m.replace(/[+#]/, ""));
const CORNERS = { w: { h1: "kingside", a1: "queenside" }, b: { h8: "kingside", a8: "queenside" } };

function applyMove(fen, san, player) {
  const chess = open(fen);
  const wasInCheck = chess.inCheck();
  const move = chess.move(san);
  const [from, to] = [cellOf(move.from), cellOf(move.to)];
  const isAttacked = (square) => chess.attackers(square, enemyOf(move.color)).length > 0;
  const [king] = chess.findPiece({ type: "k", color: move.color });
  const sideways = Math.abs((to % 8) - (from % 8));
  const castles = move.piece === "k" && sideways === 2;
  const steps = [{ kind: "move", from, cells: [to] }];
  if (move.isEnPassant()) steps.push({ kind: "capture", cells: [from - (from % 8) + (to % 8)] });
  const isOver = chess.isGameOver();
  return {
    board: chess.fen(),
    ...(isOver ? { winner: chess.isCheckmate() ? player : 0 } : { nextPlayer: 3 - player }),
    steps,
    // What chess.js says that it did.
    piece: NAMES[move.piece],
    captured: NAMES[move.captured],
    promotion: NAMES[move.promotion],
    castle: move.isKingsideCastle() ? "kingside" : move.isQueensideCastle() ? "queenside" : "none",
    enPassant: move.isEnPassant(),
    // What can be seen on the boards. The laws hold the two against each other.
    sideways,
    forward: (move.to[1] - move.from[1]) * (player === 1 ? 1 : -1),
    rank: player === 1 ? Number(move.to[1]) : 9 - Number(move.to[1]),
    ontoEmpty: squaresOf(fen)[to] === ".",
    ontoSkipped: fen.split(" ")[3] === move.to,
    fromCorner: CORNERS[move.color][move.from],
    rookJumps: castles && chess.get(SQUARES[(from + to) / 2])?.type === "r",
    check: chess.inCheck(),
    wasInCheck,
    crossesAttack: castles && isAttacked(SQUARES[(from + to) / 2]),
    exposesKing: isAttacked(king),
    canReply: !isOver || chess.moves().length > 0,
  };
}

function getForbiddenMoves(fen) {
  const bans = [...attackedCastlings(fen), ...movesIntoCheck(fen)];
  // chess.js has the last word on what is legal, so that a bug in it breaks a law of the pack.
  const legal = bans.length > 0 ? movesOf(open(fen)) : [];
  return bans.filter(({ move }) => !legal.includes(move));
}

export default {
  initialBoard: () => new Chess().fen(),
  getPlayer: (fen) => (open(fen).turn() === "w" ? 1 : 2),
  getValidMoves: (fen) => movesOf(open(fen)),
  applyMove,
  getForbiddenMoves,
  getPieces: (fen) =>
    [...squaresOf(fen)].flatMap((kind, cell) => (kind === "." ? [] : [{ cell, kind }])),
};
