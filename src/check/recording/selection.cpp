#include "check/recording/selection.h"

#include "check/recording/recorded_facts.h"
#include "engine/reading.h"

#include <algorithm>

namespace mangala {
namespace {

RecordedTurn recordOfFound(const FoundTurn& turn) {
  RecordedTurn record = turn.record;
  record.facts = recordedFacts(turn.facts);
  return record;
}

/// A weighted set cover, in which keeping a turn also keeps the turns that lead to it. Each pass
/// keeps the turns whose worth for their cost is above a threshold, and lowers the threshold.
class Selection {
public:
  Selection(const Game& game, const Archive& archive, Room room)
      : game_(&game), start_(game.start()), room_(room), bytesOfAnEffort_(room.bytes / room.effort),
        worths_(archive.worths()), holders_(worths_.size()), isCovered_(worths_.size()) {
    std::map<const FoundTurn*, int> indices;
    for (const FoundTurn* turn : archive.turns()) {
      const int index = indices[turn] = static_cast<int>(candidates_.size());
      const int parent = turn->parent ? indices.at(turn->parent.get()) : -1;
      (parent < 0 ? roots_ : candidates_[parent].children).push_back(index);
      candidates_.push_back({turn, parent, turn->features, bytesOf(*turn)});
    }
  }

  std::vector<RecordedTree> select() && {
    for (std::int64_t threshold = std::int64_t{1} << 40; threshold > 0;
         threshold = threshold * 2 / 3) {
      std::vector<std::pair<std::int64_t, int>> ranked;
      std::ranges::for_each(roots_, [&](int root) { rank(root, {}, ranked); });
      std::ranges::sort(ranked, std::greater());
      threshold = std::min(threshold, ranked.empty() ? 0 : ranked.front().first * 2 / 3);
      for (const auto& [ratio, index] : ranked) {
        if (ratio >= threshold) {
          keepIfWorthIt(index, threshold);
        }
      }
    }
    return trees();
  }

private:
  struct Candidate {
    const FoundTurn* turn;
    int parent;
    /// The features that no kept turn has yet.
    std::vector<int> features;
    std::int64_t bytes;
    std::vector<int> children{};
    bool isKept = false;
  };

  /// What a turn and the turns before it that are not kept yet would add.
  struct Addition {
    std::int64_t worth = 0;
    Room room{};
  };

  std::int64_t bytesOf(const FoundTurn& turn) const {
    std::vector<const Sight*> line;
    if (const FoundTurn* earlier = turn.sameMoverBefore()) {
      line.push_back(&earlier->sight());
    }
    if (turn.parent) {
      line.push_back(&turn.parent->sight());
    }
    return std::ssize(turnLine(recordOfFound(turn), line)) +
           (turn.parent ? 0 : std::ssize(boardLine(boardText(*game_, turn.position), false)));
  }

  /// Returns 0 if the addition does not fit.
  std::int64_t ratioOf(const Addition& added) const {
    constexpr std::int64_t precision = 1 << 12;
    const auto [effort, bytes] = added.room;
    return effort > room_.effort || bytes > room_.bytes || effort == 0
               ? 0
               : added.worth * precision / (effort * bytesOfAnEffort_ + bytes);
  }

  void include(const Candidate& candidate, Addition& added) {
    added.room.effort += candidate.turn->effort;
    added.room.bytes += candidate.bytes;
    for (const int feature : candidate.features) {
      if (holders_[feature]++ == 0 && !isCovered_[feature]) {
        added.worth += static_cast<int>(worths_[feature]);
      }
    }
  }

  void exclude(const Candidate& candidate) {
    std::ranges::for_each(candidate.features, [&](int feature) { --holders_[feature]; });
  }

  void rank(int index, Addition added, std::vector<std::pair<std::int64_t, int>>& ranked) {
    Candidate& candidate = candidates_[index];
    std::erase_if(candidate.features, [&](int feature) { return bool(isCovered_[feature]); });
    if (!candidate.isKept) {
      include(candidate, added);
    }
    if (const auto ratio = ratioOf(added); ratio > 0 && !candidate.features.empty()) {
      ranked.emplace_back(ratio, index);
    }
    std::ranges::for_each(candidate.children, [&](int child) { rank(child, added, ranked); });
    exclude(candidate);
  }

  void keepIfWorthIt(int last, std::int64_t threshold) {
    if (std::ranges::all_of(candidates_[last].features,
                            [&](int id) { return bool(isCovered_[id]); })) {
      return;
    }
    Addition added;
    std::vector<Candidate*> line;
    for (int at = last; at >= 0 && !candidates_[at].isKept; at = candidates_[at].parent) {
      include(*line.emplace_back(&candidates_[at]), added);
    }
    const bool isWorthIt = ratioOf(added) >= std::max<std::int64_t>(threshold, 1);
    for (Candidate* candidate : line) {
      exclude(*candidate);
      for (std::size_t i = 0; isWorthIt && i < candidate->features.size(); ++i) {
        isCovered_[candidate->features[i]] = true;
      }
      candidate->isKept = isWorthIt;
    }
    if (isWorthIt) {
      room_ = {room_.effort - added.room.effort, room_.bytes - added.room.bytes};
    }
  }

  void addTurns(int index, std::vector<RecordedTurn>& turns) {
    Candidate& candidate = candidates_[index];
    if (candidate.isKept) {
      turns.push_back(recordOfFound(*candidate.turn));
      std::ranges::sort(candidate.children, {},
                        [&](int child) { return candidates_[child].turn->record.move; });
      std::ranges::for_each(candidate.children, [&](int child) { addTurns(child, turns); });
    }
  }

  std::vector<RecordedTree> trees() {
    std::vector<RecordedTree> trees;
    for (const int root : roots_) {
      if (const Position& first = candidates_[root].turn->position; candidates_[root].isKept) {
        trees.push_back({boardText(*game_, first), first == start_});
        addTurns(root, trees.back().turns);
      }
    }
    std::ranges::stable_sort(trees, {}, [](const RecordedTree& tree) {
      return std::tuple(!tree.isStart, tree.board, tree.turns.front().after.mover);
    });
    return trees;
  }

  const Game* game_;
  Position start_;
  Room room_;
  std::int64_t bytesOfAnEffort_;
  std::vector<Worth> worths_;
  /// For each feature, how many turns of the line that is being measured have it.
  std::vector<int> holders_;
  std::vector<bool> isCovered_;
  std::vector<Candidate> candidates_;
  std::vector<int> roots_;
};

} // namespace

std::vector<RecordedTree> selectGames(const Game& game, const Archive& archive, Room room) {
  return Selection(game, archive, room).select();
}

} // namespace mangala
