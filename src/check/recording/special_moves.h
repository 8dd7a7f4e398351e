#pragma once

#include "check/recording/features.h"

namespace mangala {

/// A rare move that changes several places, such as castling, usually has conditions of its own.
/// This finds the turns at which the pieces stand ready for such a move, or nearly so, and the move
/// is still not legal.
class SpecialMoves {
public:
  explicit SpecialMoves(const Game& game);

  void add(const FoundTurn& turn, Features& features);

  /// What should stand on some places, for a player to have a special move.
  struct Setting {
    Player player = nobody;
    SeenPieces pieces{};
    /// The feature of the turns at which the move was played.
    std::uint64_t played = 0;
  };
  /// A move that has been seen, if there is one.
  std::optional<Setting> pickSeen(Random& random) const;
  /// The mirror image of a move that only the other player has been seen to make, if there is one.
  std::optional<Setting> pickMirrored(Random& random) const;

private:
  void learnFrom(const FoundTurn& turn, Features& features);

  /// For a player and a move, what stood on the places that the move changed.
  std::map<std::pair<Player, Move>, SeenPieces> needs_;
  /// If the starting board is symmetric, the opposite of each place and of each kind of piece.
  std::map<std::string, std::string> oppositePlaces_;
  std::map<std::string, std::string> oppositeStacks_;
  int moves_ = 0;
  int specialMoves_ = 0;
};

/// The number of places that hold something else than `wanted` has there.
int placesAmiss(const FoundTurn& turn, const SeenPieces& wanted);

} // namespace mangala
