// The rules are chess.js's. A board is a FEN, and a move is its SAN without `+` or `#`, which
// would give a lesson's answer away.
import { Chess, SQUARES } from "chess.js";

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

/** Castling that has its right and its room, and that an attack on the king's way forbids. */
function forbiddenCastlings(fen) {
  const chess = open(fen);
  const color = chess.turn();
  const from = cellOf(color === "w" ? "e1" : "e8");
  const sides = { k: ["O-O", [1, 2]], q: ["O-O-O", [-1, -2, -3]] };
  return Object.entries(sides).flatMap(([side, [move, between]]) => {
    const hasRoom = between.every((step) => !chess.get(SQUARES[from + step]));
    if (!chess.getCastlingRights(color)[side] || !hasRoom || movesOf(chess).includes(move))
      return [];
    const way = [from, from + between[0], from + between[1]];
    const cell = way.find((each) => chess.isAttacked(SQUARES[each], enemyOf(color)));
    const pieces = [{ cell: way[2], kind: squaresOf(fen)[from] }];
    return [{ move, ban: "castling", cell, from, pieces }];
  });
}

/** Each `{ from, to }` that the mover's pieces could make if check did not matter, castling apart. */
function reachOf(chess, passed) {
  const color = chess.turn();
  const [ahead, startRank] = color === "w" ? [-8, "2"] : [8, "7"];
  const isPawn = (square) => chess.get(square).type === "p";
  const attacks = SQUARES.filter((to) => chess.get(to)?.color !== color).flatMap((to) =>
    chess
      .attackers(to, color)
      .filter((from) => !isPawn(from) || chess.get(to) || to === passed)
      .map((from) => ({ from, to })),
  );
  const pushes = chess.findPiece({ type: "p", color }).flatMap((from) => {
    const [near, far] = [1, 2].map((steps) => SQUARES[cellOf(from) + steps * ahead]);
    const way = from[1] === startRank && !chess.get(far) ? [near, far] : [near];
    return chess.get(near) ? [] : way.map((to) => ({ from, to }));
  });
  return [...attacks, ...pushes];
}

/** Tries the move on the board and takes it back. Returns the king's square if it was attacked. */
function exposedKing(chess, { from, to }, passed) {
  const piece = chess.remove(from);
  const victimSquare = piece.type === "p" && to === passed ? to[0] + from[1] : to;
  const victim = chess.remove(victimSquare);
  chess.put(piece, to);
  const [king] = chess.findPiece({ type: "k", color: piece.color });
  const isAttacked = chess.isAttacked(king, enemyOf(piece.color));
  chess.remove(to);
  chess.put(piece, from);
  if (victim) chess.put(victim, victimSquare);
  return isAttacked ? king : undefined;
}

/** The move's SAN. It names its first square if another piece of the kind attacks its target. */
function nameOf(chess, { from, to }) {
  const { type, color } = chess.get(from);
  if (type === "p")
    return `${from[0] === to[0] ? "" : `${from[0]}x`}${to}${/[18]/.test(to) ? "=Q" : ""}`;
  const alike = chess.attackers(to, color).filter((square) => chess.get(square).type === type);
  return `${type.toUpperCase()}${alike.length > 1 ? from : ""}${chess.get(to) ? "x" : ""}${to}`;
}

/** Moves that follow the way of their piece, and would leave the mover's own king attacked. */
function movesIntoCheck(fen) {
  const [chess, passed] = [open(fen), fen.split(" ")[3]];
  const bans = reachOf(chess, passed).flatMap((way) => {
    const king = exposedKing(chess, way, passed);
    if (!king) return [];
    const from = cellOf(way.from);
    const pieces = [{ cell: cellOf(way.to), kind: squaresOf(fen)[from] }];
    return [{ move: nameOf(chess, way), ban: "check", cell: cellOf(king), from, pieces }];
  });
  // chess.js has the last word on what is legal, so that a bug in it breaks a law of the pack.
  const legal = bans.length > 0 ? movesOf(open(fen)) : [];
  return bans.filter(({ move }) => !legal.includes(move));
}

export default {
  initialBoard: () => new Chess().fen(),
  getPlayer: (fen) => (open(fen).turn() === "w" ? 1 : 2),
  getValidMoves: (fen) => movesOf(open(fen)),
  applyMove,
  getForbiddenMoves: (fen) => [...forbiddenCastlings(fen), ...movesIntoCheck(fen)],
  getPieces: (fen) =>
    [...squaresOf(fen)].flatMap((kind, cell) => (kind === "." ? [] : [{ cell, kind }])),
};
