#include "find/finder.h"

#include "core/random.h"
#include "replay/replay.h"
#include "replay/verdicts.h"

#include <algorithm>

namespace mangala {
namespace {

/// The first player's turns in one random game, the last first: they are the cheapest to prove.
std::vector<Position> candidates(const Game& game, Random& random, const PuzzleWish& wish,
                                 std::uint64_t& work) {
  constexpr int longestGame = 2000;
  // Each further move of a proof multiplies its cost by the square of the choice.
  constexpr std::size_t widestToProve = 32;
  const bool wantsFewMoves = wish.lesson.within && wish.leastPieces == 0;
  const Player learner = game.start().mover;
  std::vector<Position> positions;
  Position position = game.start();
  for (int moves = 0; moves < longestGame && !position.isOver(); ++moves) {
    const auto legal = game.legalMoves(position);
    work += 2 * legal.size();
    if (wantsFewMoves && legal.size() > widestToProve && !game.description.hasChance) {
      break;
    }
    const int pieces = game.piecesInPlay(position);
    if (position.isChoiceOf(learner) && legal.size() > 1 && pieces >= wish.leastPieces &&
        pieces <= wish.mostPieces) {
      positions.push_back(position);
    }
    position = game.next(position, position.awaitsChance ? game.randomMove(position, random)
                                                         : random.pick(legal));
  }
  // Start anywhere, so that not every puzzle is an ending.
  const bool isCostly =
      needsPerfectPlay(wish.lesson.taskAt(0).value->condition.value()) && wish.leastPieces == 0;
  std::ranges::reverse(positions);
  if (!positions.empty()) {
    const auto reach = isCostly ? positions.size() / 2 + 1 : positions.size();
    std::ranges::rotate(positions,
                        positions.begin() + static_cast<std::ptrdiff_t>(random.below(reach)));
  }
  return positions;
}

bool suits(const Game& game, const PlayedLesson& played, const PuzzleWish& wish) {
  const std::size_t answers = played.firstMoves(true).size();
  return answers > 0 && answers < played.attempts.size() && (!wish.isSingle || answers == 1) &&
         played.par == (wish.lesson.within ? wish.lesson.within->value : 1) &&
         (!wish.difficulty || difficultyOf(game, played) == wish.difficulty) &&
         praisedLoss(game, played).empty() && refusedWin(game, played).empty();
}

/// Holds back a puzzle whose answer is that of a third of those before it, so that a learner cannot
/// guess. Some tasks have few answers, so the share grows when nothing else turns up.
class Spread {
public:
  Spread(std::size_t wanted, std::function<void(const FoundPuzzle&)> onChosen)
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
    // The oldest go, so that each offer costs the same however long the run.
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
  std::size_t sixths_ = 2;
  std::size_t refusedInARow_ = 0;
  std::map<Move, std::size_t> answered_;
  std::vector<FoundPuzzle> held_;
};

} // namespace

PuzzleSearch findPuzzles(Prover& prover, PuzzleWish wish,
                         const std::function<void(const FoundPuzzle&)>& onFound) {
  // Counted in work rather than time, so that a seed gives the same puzzles everywhere.
  const std::uint64_t patience = 40'000'000 / prover.game().search.costOfAMove;
  constexpr std::uint64_t workOfAPosition = 50;
  const Game& game = prover.game();
  PuzzleSearch search;
  Random random(wish.seed);
  std::uint64_t work = 0;
  Spread spread(wish.count, [&](const FoundPuzzle& puzzle) {
    work = 0;
    onFound(puzzle);
  });
  while (!spread.isFull() && (work < patience || spread.holdsAny())) {
    if (work >= patience) {
      spread.loosen();
      continue;
    }
    for (const auto& position : candidates(game, random, wish, work)) {
      if (work >= patience || wish.taken.contains(position)) {
        continue;
      }
      Diagnostics faults;
      const PlayedLesson played = playOut(prover, wish.lesson, position, faults);
      // Only a dear move counts for more than the position does.
      work +=
          workOfAPosition + prover.spent() + played.attempts.size() * (game.search.costOfAMove - 1);
      ++search.positionsTried;
      search.tooLargeToProve += faults.size();
      // One a game, so that no two are alike.
      if (played.position && suits(game, played, wish)) {
        FoundPuzzle puzzle{position, difficultyOf(game, played)};
        for (const Attempt* attempt : played.firstMoves(true)) {
          puzzle.answers.push_back(attempt->outcome.move);
        }
        wish.taken.insert(position);
        spread.offer(std::move(puzzle));
        break;
      }
    }
  }
  search.found = spread.chosen();
  return search;
}

} // namespace mangala
