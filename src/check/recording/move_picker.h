#pragma once

#include "check/recording/features.h"

#include <unordered_map>

namespace mangala {

/// Picks moves by their sort, so that one way to castle is as likely as all the moves of a queen.
/// Two moves are of one sort if they are spelt alike and were last seen to move the same pieces.
class MovePicker {
public:
  void learnFrom(const FoundTurn& turn);

  /// A `habit` other than 0 makes some kinds of piece stay where they are, as far as possible. A
  /// game that leaves some moves out reaches positions that even play does not: if the king and the
  /// rooks are never moved, castling soon becomes legal.
  Move pick(const FoundTurn& turn, std::uint64_t habit, Random& random);

private:
  MovePatterns patterns_;
  /// For a player and a move, or a player and a pattern: a hash of the pieces that it last moved.
  std::unordered_map<std::uint64_t, std::uint64_t> piecesMoved_;
};

} // namespace mangala
