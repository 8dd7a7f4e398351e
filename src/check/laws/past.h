#pragma once

#include "pack/pack.h"

namespace mangala {

/// A position, and the moves that were played from it.
struct Route {
  Position start;
  std::vector<Move> moves{};
};

/// All the laws of a course, and the game that they are about.
struct LawBook {
  struct Entry {
    const Rule* rule = nullptr;
    const Law* law = nullptr;
  };

  LawBook(const Game& game, const Course& course);

  const Game* game;
  Position start;
  std::vector<Entry> laws;
  /// Those of all the laws, each once.
  std::vector<Recollection> recollections;
};

/// The moves that led to a position, and what `earlier` and `previous` know about those moves.
class Past {
public:
  /// Nothing is known of the moves before `first`, unless it is the start of the game.
  Past(const LawBook& book, const Position& first);

  Past after(const Outcome& outcome) const;
  /// The move's facts, followed by each recollection whose value is known.
  Values factsOf(const Outcome& outcome) const;
  Route route() const;

private:
  struct Link {
    std::shared_ptr<const Link> before;
    Move move;
  };

  std::size_t indexOf(std::size_t recollection, Player player) const;

  const LawBook* book_;
  std::shared_ptr<const Position> first_;
  std::shared_ptr<const Link> last_;
  /// A value for each recollection and player.
  std::vector<std::optional<bool>> recalled_;
};

} // namespace mangala
