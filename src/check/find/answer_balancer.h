#pragma once

#include "check/find/finder.h"

#include <algorithm>
#include <map>

namespace mangala {

/// Varies the answers of the puzzles, so that a learner cannot guess them. It holds a puzzle back
/// if a third of the chosen puzzles have the same answer. Some tasks have few possible answers, so
/// that share grows when nothing else turns up.
class AnswerBalancer {
public:
  AnswerBalancer(std::size_t wanted, std::function<void(const FoundPuzzle&)> onChosen)
      : wanted_(wanted), onChosen_(std::move(onChosen)) {}

  std::size_t chosen() const { return chosen_; }
  bool isFull() const { return chosen_ == wanted_; }
  bool holdsAny() const { return !held_.empty(); }

  void offer(FoundPuzzle puzzle) {
    constexpr std::size_t mostRefusedInARow = 60;
    held_.push_back(std::move(puzzle));
    ++refusedInARow_;
    release();
    if (refusedInARow_ > mostRefusedInARow) {
      loosen();
    }
    // Drop the oldest held puzzle, so that each offer takes the same time however long the search
    // runs.
    if (held_.size() > mostRefusedInARow) {
      held_.erase(held_.begin());
    }
  }

  void loosen() {
    ++sixths_;
    release();
  }

private:
  bool fits(const FoundPuzzle& puzzle) {
    const std::size_t most = std::max<std::size_t>((chosen_ + 1) * sixths_ / 6, 1);
    return std::ranges::all_of(puzzle.answers, [&](auto& move) { return answered_[move] < most; });
  }

  void release() {
    while (!isFull()) {
      const auto next = std::ranges::find_if(held_, [&](auto& puzzle) { return fits(puzzle); });
      if (next == held_.end()) {
        return;
      }
      std::ranges::for_each(next->answers, [&](auto& move) { ++answered_[move]; });
      onChosen_(*next);
      held_.erase(next);
      ++chosen_;
      refusedInARow_ = 0;
    }
  }

  std::size_t wanted_;
  std::function<void(const FoundPuzzle&)> onChosen_;
  std::size_t chosen_ = 0;
  /// The share of the chosen puzzles that may have the same answer.
  std::size_t sixths_ = 2;
  std::size_t refusedInARow_ = 0;
  std::map<Move, std::size_t> answered_;
  std::vector<FoundPuzzle> held_;
};

} // namespace mangala
