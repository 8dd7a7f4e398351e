#pragma once

#include "base/hash.h"
#include "check/recording/found_turn.h"
#include "check/recording/topics.h"

#include <bit>
#include <unordered_map>

/// Decides what is remarkable about a turn. The search looks for turns with new features, and
/// rules.lock keeps the games that have the most. Changing this changes no file format.
namespace mangala {

/// Hashes numbers and texts in the same way on every machine.
inline std::uint64_t hashOfParts(const auto&... parts) {
  std::uint64_t hash = 0;
  const auto mix = [&](const auto& part) {
    if constexpr (std::is_convertible_v<decltype(part), std::string_view>) {
      hash ^= stableHash(part);
    } else {
      hash ^= static_cast<std::uint64_t>(part);
    }
    hash = (std::rotl(hash, 23) + 1) * 0x9e3779b97f4a7c15;
  };
  (mix(parts), ...);
  return hash;
}

struct Features {
  std::vector<Feature> list;

  void add(Worth worth, const auto&... parts) { list.push_back({hashOfParts(parts...), worth}); }
};

/// Gives each number below `exactBelow` a group of its own, and puts larger numbers in groups that
/// grow with the number.
int groupOf(std::int64_t number, int exactBelow);

/// The hash of each flag and choice of the move that is not `false` or `none`.
std::vector<std::uint64_t> flagHashesOf(const FoundTurn& turn);

// move_features.cpp

/// Each fact's value and each pair of values, the endings, and what the move does to the pieces.
void addMoveFeatures(const Game& game, const FoundTurn& turn, Features& features);

// position_features.cpp

/// A player who has had at most this many moves at two turns in a row may soon have none.
constexpr std::size_t movesWhenCramped = 4;
inline std::uint64_t crampedFeature(Player player, std::size_t moves) {
  return hashOfParts("cramped", player, moves);
}

/// Gives the hash of a move's `patternOfMove`. The hashes are cached, because the search asks for
/// the same moves at every turn.
class MovePatterns {
public:
  std::uint64_t hashOf(const Move& move);

private:
  std::unordered_map<Move, std::uint64_t> hashes_;
};

/// Finds the features of the position that a turn reaches, and of the game that led there.
class PositionFeatures {
public:
  explicit PositionFeatures(const Game& game) : game_(&game) {}

  void add(const FoundTurn& turn, Features& features);

private:
  using Patterns = std::vector<std::uint64_t>;

  /// The hashes of the patterns of the turn's legal moves, sorted.
  Patterns patternsAt(const FoundTurn& turn);
  void addLegalMoves(const FoundTurn& turn, Features& features);
  void addRepetition(const FoundTurn& turn, Features& features);
  void addBoardFields(const FoundTurn& turn, Features& features);

  const Game* game_;
  MovePatterns patterns_;
  /// For each player, the number of turns so far, and of those with each pattern.
  std::map<Player, int> turns_;
  std::map<std::pair<Player, std::uint64_t>, int> turnsWithPattern_;
  std::map<std::uint64_t, std::set<std::uint64_t>> valuesOfField_;
};

// law_features.cpp

/// Finds the features that the course asks for: its laws, tasks, explanations and hints.
class LawFeatures {
public:
  LawFeatures(const LawBook& book, const Course& course);

  void add(const FoundTurn& turn, const Outcome& outcome, Features& features);

  /// A law that some player has not met yet, and the feature of the turns that came closest.
  struct Goal {
    const Condition* condition = nullptr;
    std::uint64_t nearestFeature = 0;
  };
  std::optional<Goal> pickGoal(Random& random) const;

private:
  struct Progress {
    Condition wanted;
    std::map<Player, int> timesMet{};
    std::set<int> distances{};
  };

  const LawBook* book_;
  std::vector<Progress> progress_;
  std::vector<Condition> others_;
  int allowance_ = 0;
};

} // namespace mangala
