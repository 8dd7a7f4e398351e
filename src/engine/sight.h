#pragma once

#include "engine/seen_pieces.h"

/// What the players can see of a position. Two engines play the same game if the same moves always
/// lead to the same sights and facts. rules.lock stores these values, so they must not change.
namespace mangala {

/// The moves that can be played at a turn. Each list is sorted.
struct Choices {
  std::vector<Move> moves;
  /// The weight of each of chance's `moves`, in lowest terms. Empty if all are equally likely.
  std::vector<int> weights{};
  /// Replaces `moves` where there are too many to store: their number, a space, and their hash.
  std::string digest{};
  /// Where `moves` does not tell which moves are legal: some moves that the engine accepts, and
  /// some that it refuses.
  std::vector<Move> accepted{};
  std::vector<Move> refused{};

  bool operator==(const Choices&) const = default;
};

struct Sight {
  Player mover = nobody;
  bool awaitsChance = false;
  std::optional<Player> winner{};
  std::vector<int> score{};
  SeenPieces pieces{};
  Choices choices{};

  bool hasSameTurn(const Sight& other) const {
    return mover == other.mover && awaitsChance == other.awaitsChance && winner == other.winner;
  }
  bool operator==(const Sight&) const = default;
};

/// The listed moves and their weights. Where chance has too many outcomes to list, there are none.
Choices choicesAt(const Game& game, const Position& position);

/// Replaces the moves and the weights with their `digest`.
void abridge(Choices& choices);

/// Tries each move, and adds it to `accepted` or to `refused`.
void probe(const Game& game, const Position& position, std::vector<Move> moves, Choices& choices);

Sight sightOf(const Game& game, const Position& position);

/// Asks an external engine, in batches, for what `sightOf` will need after each planned move.
void prefetchSights(const Game& game, std::vector<PlannedMoves> planned);

} // namespace mangala
