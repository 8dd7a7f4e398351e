// Moves that look playable and are not, so that a learner who tries one can be told why.
import { Chess, SQUARES } from "chess.js";

const cellOf = (square) => SQUARES.indexOf(square);
const enemyOf = (colour) => (colour === "w" ? "b" : "w");

function kindOn(chess, cell) {
  const { type, color } = chess.get(SQUARES[cell]);
  return color === "w" ? type.toUpperCase() : type;
}

/** Castling that has its right and its room, and that an attack on the king's way forbids. */
export function attackedCastlings(fen) {
  const chess = new Chess(fen);
  const color = chess.turn();
  const from = cellOf(color === "w" ? "e1" : "e8");
  const sides = { k: ["O-O", [1, 2]], q: ["O-O-O", [-1, -2, -3]] };
  return Object.entries(sides).flatMap(([side, [move, between]]) => {
    const hasRoom = between.every((step) => !chess.get(SQUARES[from + step]));
    if (!chess.getCastlingRights(color)[side] || !hasRoom) return [];
    const way = [from, from + between[0], from + between[1]];
    const cell = way.find((each) => chess.isAttacked(SQUARES[each], enemyOf(color)));
    const pieces = [{ cell: way[2], kind: kindOn(chess, from) }];
    return cell === undefined ? [] : [{ move, ban: "castling", cell, from, pieces }];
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
export function movesIntoCheck(fen) {
  const [chess, passed] = [new Chess(fen), fen.split(" ")[3]];
  return reachOf(chess, passed).flatMap((way) => {
    const king = exposedKing(chess, way, passed);
    if (!king) return [];
    const from = cellOf(way.from);
    const pieces = [{ cell: cellOf(way.to), kind: kindOn(chess, from) }];
    return [{ move: nameOf(chess, way), ban: "check", cell: cellOf(king), from, pieces }];
  });
}
