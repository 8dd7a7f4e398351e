#pragma once

#include "check/laws/past.h"
#include "check/recording/replay.h"

#include <algorithm>

namespace mangala {

/// One way in which the engine no longer plays as rules.lock recorded, on its simplest position.
struct RuleChange {
  /// A row of the table that compares the recorded turn with the present one.
  struct Comparison {
    std::string what;
    std::string then;
    std::string now;
  };

  /// The game that the position belongs to. It can have other options than the pack's game.
  std::shared_ptr<const Game> game;
  /// For example, "player 2 could play O-O here, and now cannot".
  std::string sentence{};
  /// The rules whose texts may now be false, in the order of the course.
  std::vector<const Rule*> rules{};
  /// The option whose new value caused the change, if any.
  std::string option{};
  /// The `teams` of game.yaml have changed, which bears on every rule.
  bool isOfTeams = false;
  Position position{};
  /// The move that now does something else. Absent if the position itself or its moves differ.
  std::optional<Outcome> outcome{};
  /// The `routeText` of the position.
  std::string route{};
  /// The recorded pieces, if they differ from those that stand there now.
  std::optional<SeenPieces> piecesThen{};
  std::vector<Comparison> comparisons{};
  /// A sentence about the other recorded turns that show the change.
  std::string extent{};
  /// Stays the same for as long as the engine plays the same.
  std::string id{};

  bool isAbout(const Rule* rule) const { return std::ranges::binary_search(rules, rule); }
};

/// Finds the causes of the differences in `games`, which must be the replay of the lock.
std::vector<RuleChange> findRuleChanges(const Pack& pack, const RulesLock& lock,
                                        const std::vector<PackBoard>& boards, ReplayedGames& games);

/// Rewords a change's sentence for a place where its board is not drawn.
inline std::string inRecordedGame(const std::string& sentence) {
  return replaceAll(sentence, " here, ", " in a recorded game, ");
}

/// For example, "this position is reached from the start by e4, e5". The moves begin at the start
/// of the game, or else on `board`, which is null for a board that the pack does not have.
std::string routeText(const Game& game, bool isFromStart, const PackBoard* board,
                      const std::vector<Move>& moves);

} // namespace mangala
