#pragma once

#include "check/verify/comparison.h"

/// An answer may list the legal moves on its resulting board.
namespace mangala {

inline const std::string legalMovesField = "moves";

/// False if the game's own outcomes have a field of that name.
inline bool meansLegalMoves(const Game& game, const AnswerJson& ours, const std::string& field) {
  return field == legalMovesField && !ours.contains(field) &&
         findNamed(game.facts(), field) == nullptr;
}

struct MovesDifference {
  /// The legal moves that the answer lacks, and the moves that only the answer has.
  Names missing;
  Names extra;
};

/// Compares the two lists as sets. Where chance moves next, the answer may leave its list empty.
MovesDifference compareLegalMoves(const Game& game, const Exchange& exchange);

} // namespace mangala
