// The code that is mutated, and the games that the oracle plays on it.
import { chessGames } from "./chess_games.js";

const chess = {
  pack: "docs/examples/chess",
  library: "chess.js",
  file: "libraries/chess.js/dist/cjs/chess.js",
  playGames: chessGames,
};

/** `file` is relative to a copy of the pack. Without `names`, the whole file is mutated. */
export const SUBJECTS = {
  starter: {
    pack: "docs/examples/starter",
    file: "engine.mjs",
    playGames(recorder, packBoards) {
      for (const start of [{}, ...packBoards]) recorder.playTree(recorder.start(start), Infinity);
    },
  },
  chess: {
    ...chess,
    names: [
      "PAWN_OFFSETS",
      "PIECE_OFFSETS",
      "PROMOTIONS",
      "ROOKS",
      "SECOND_RANK",
      "addMove",
      "_attacked",
      "_isKingAttacked",
      "_moves",
      "_makeMove",
      "_movePiece",
      "_undoMove",
    ],
  },
  "chess-endings": {
    ...chess,
    names: [
      "isCheckmate",
      "isStalemate",
      "isInsufficientMaterial",
      "isDrawByFiftyMoves",
      "isDraw",
      "isGameOver",
    ],
  },
};
