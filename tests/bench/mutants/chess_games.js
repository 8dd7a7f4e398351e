// The games of chess that the oracle compares. Each position is also played with the colours
// swapped. Every step compares the legal moves, so a tree of depth 1 sees two moves ahead.
import { seeded } from "../../support/run.js";

const CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w";
const SHELTERED = "r3k2r/p6p/8/8/8/8/P6P/R3K2R w";

/** Each is a FEN, the depth of the tree to play, and the moves to play before that tree. */
const TREES = [
  // The usual perft positions: the start, Kiwipete, and positions 3 to 6.
  ["rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 1],
  ["r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 1],
  ["8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 2],
  ["r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 1],
  ["rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 1],
  ["r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 1],

  // Castling with each set of rights, and after the king or a rook has left and come back.
  ...["KQkq", "Kq", "Qk", "Kk", "Qq", "-"].map((rights) => [`${CASTLES} ${rights} - 0 1`, 1]),
  ...["KQkq", "Kk", "Qq"].flatMap((rights) =>
    ["Rg1 a6 Rh1 a5", "Rb1 a6 Ra1 a5", "Kd1 a6 Ke1 a5", "Ke2 a6 Ke1 a5", "a3 a6"].map((moves) => [
      `${SHELTERED} ${rights} - 0 1`,
      0,
      moves,
    ]),
  ),
  ...["O-O a6 Rfe1 Kd7", "O-O-O a6 Kb1 a5"].map((moves) => [`${SHELTERED} KQkq - 0 1`, 1, moves]),
  // A knight on each square of the first rank, and a rook that attacks each.
  ...["RN2K2R", "R1N1K2R", "R2NK2R", "R3KN1R", "R3K1NR", "Rn2K1nR"].map((rank) => [
    `4k3/8/8/8/8/8/8/${rank} w KQ - 0 1`,
    0,
  ]),
  ...["r7", "1r6", "2r5", "3r4", "4r3", "5r2", "6r1", "7r"].map((rank) => [
    `4k3/8/${rank}/8/8/8/8/R3K2R w KQ - 0 1`,
    0,
  ]),
  // A rook is captured at home, with and without its right, and another takes its place.
  ...["kq", "k", "q"].map((rights) => [`r3k2r/8/1N4N1/8/8/8/8/4K3 w ${rights} - 0 1`, 1]),
  ["r3k2r/1P4P1/8/8/8/8/8/4K3 w kq - 0 1", 1],
  ["r3k2r/7r/8/8/8/8/1B6/4K3 w kq - 0 1", 0, "Bxh8 Rxh8 Ke2"],
  ["r3k2r/r7/8/8/8/8/6B1/4K3 w kq - 0 1", 0, "Bxa8 Rxa8 Ke2"],

  // En passant from each side, at the edges, beside other pieces, out of check and a move late.
  ["4k3/8/8/8/1p4p1/8/P1P2P1P/4K3 w - - 0 1", 2],
  ["4k3/8/8/8/p6p/8/1P4P1/4K3 w - - 0 1", 2],
  ["4k3/8/8/8/P1n2p1p/8/1P1P2P1/4K3 w - - 0 1", 1],
  ["8/8/8/2k5/4p3/8/3P4/4K3 w - - 0 1", 1, "d4"],
  ["4k3/8/8/8/4p3/8/3P4/4K3 w - - 0 1", 0, "d4 Kd8 Kd1"],
  ["4k3/p7/8/8/4p3/8/2PP4/4K3 w - - 0 1", 1, "d4 a5"],
  ["4k3/8/8/2PpP3/8/8/8/4K3 w - d6 0 2", 1],

  // A king on each square of its first rank, beside squares that it may not enter.
  ...["K7", "1K6", "2K5", "3K4", "4K3", "5K2", "6K1", "7K"].map((rank) => [
    `4k3/8/8/8/8/8/3r4/${rank} w - - 0 1`,
    0,
  ]),

  // Promotion, mate and stalemate.
  ["n1n5/PPPk4/8/8/8/8/4Kppp/5N1N w - - 0 1", 1],
  ["8/P7/8/8/8/8/8/K1k5 w - - 0 1", 1],
  ["7k/8/5K2/6Q1/8/8/8/8 w - - 0 1", 1],

  // Captures that leave only minor pieces, with bishops on either colour, or one other piece.
  ...["8", "N7", "B7", "1B6", "R7", "Q7", "P7", "NN6", "Nn6", "BN6", "Bn6", "1Bn5", "BB6", "Bb6"]
    .concat(["B1b5", "1B1b4", "B1B5", "1B1B4", "B1b1B3", "1B1b1B2", "BbB5", "1BbB4", "B1bP4"])
    .map((rank) => [`6k1/8/8/8/${rank}/8/6p1/6K1 w - - 0 1`, 0, "Kxg2"]),
  ...["B7/b7", "B7/1b6", "1B6/b7", "7B/b7", "7b/7B"].map((ranks) => [
    `6k1/8/8/${ranks}/8/6p1/6K1 w - - 0 1`,
    0,
    "Kxg2",
  ]),

  // Each kind of move at the fifty-move limit, and just before it.
  ...[97, 98, 99].map((clock) => [`6k1/1P3ppp/8/3pP3/7n/8/6P1/R3K2R w KQ d6 ${clock} 80`, 1]),
  ["6k1/8/8/8/8/8/8/R3K3 w - - 96 80", 0, "Ra2 Kh8 Ra3 Kg8"],
  // A count that was not reset shows only on the next quiet move.
  ...["g3", "Rxh4", "exd6"].map((move) => [
    "6k1/5ppp/8/3pP3/7n/8/6P1/R3K2R w KQ d6 99 80",
    0,
    `${move} Kh8`,
  ]),
];

const GAMES_OF_EACH_KIND = 6;
const LONGEST_GAME = 160;

const swapCase = (text) =>
  text.replace(/[a-z]/gi, (each) => (each < "a" ? each.toLowerCase() : each.toUpperCase()));
const flipRanks = (text) => text.replace(/[1-8]/g, (rank) => 9 - rank);

function withColoursSwapped([fen, depth, moves = ""]) {
  const [squares, turn, rights, skipped, ...counters] = fen.split(" ");
  const fields = [
    swapCase(squares).split("/").reverse().join("/"),
    turn === "w" ? "b" : "w",
    [...swapCase(rights)].sort().join(""),
    flipRanks(skipped),
    ...counters,
  ];
  return [fields.join(" "), depth, flipRanks(moves)];
}

function playRandomGame(recorder, random, isPreferred) {
  let at = recorder.start({});
  for (let i = 0; i < LONGEST_GAME && recorder.movesAt(at).length > 0; i++) {
    const preferred = recorder.movesAt(at).filter(isPreferred);
    const moves = preferred.length > 0 ? preferred : recorder.movesAt(at);
    at = recorder.play(at, moves[random(moves.length)]);
  }
}

export function chessGames(recorder, packBoards) {
  for (const [board, depth, moves] of TREES.flatMap((tree) => [tree, withColoursSwapped(tree)])) {
    let at = recorder.start({ board });
    for (const move of moves ? moves.split(" ") : []) at = recorder.play(at, move);
    recorder.playTree(at, depth);
  }
  for (const start of packBoards) recorder.playTree(recorder.start(start), 1);
  const random = seeded(1);
  for (let i = 0; i < GAMES_OF_EACH_KIND; i++) {
    playRandomGame(recorder, random, () => true);
    playRandomGame(recorder, random, (move) => move.includes("x"));
  }
}
