#include "check/find/finder.h"

#include "base/random.h"
#include "check/find/spread.h"
#include "check/replay/replay.h"
#include "check/replay/verdicts.h"
#include "engine/search/forcing.h"

#include <algorithm>
#include <atomic>
#include <fmt/format.h>

namespace mangala {
namespace {

/// The first player's turns in one random game, the last first: they are the cheapest to prove.
struct Candidates {
  std::vector<Position> positions;
  /// Of playing the game.
  std::uint64_t work = 0;
};

Candidates candidates(const Game& game, Random& random, const PuzzleWish& wish) {
  constexpr int longestGame = 2000;
  // Each further move of a proof multiplies its cost by the square of the choice.
  constexpr std::size_t widestToProve = 32;
  const bool wantsFewMoves = wish.lesson.within && wish.leastPieces == 0;
  const Player learner = game.start().mover;
  std::vector<Position> positions;
  std::uint64_t work = 0;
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
  std::erase_if(positions, [&](const Position& each) { return wish.taken.contains(each); });
  return {std::move(positions), work};
}

bool suits(const Game& game, const PlayedLesson& played, const PuzzleWish& wish) {
  const std::size_t answers = played.firstMoves(true).size();
  return answers > 0 && answers < played.attempts.size() && (!wish.isSingle || answers == 1) &&
         played.par == (wish.lesson.within ? wish.lesson.within->value : 1) &&
         (!wish.difficulty || difficultyOf(game, played) == wish.difficulty) &&
         praisedLoss(game, played).empty() && refusedWin(game, played).empty();
}

/// What came of one position.
struct Verdict {
  std::uint64_t work = 0;
  bool isTooLarge = false;
  std::optional<FoundPuzzle> puzzle{};
};

Verdict judge(Prover& prover, const PuzzleWish& wish, const Position& position) {
  constexpr std::uint64_t workOfAPosition = 50;
  const Game& game = prover.game();
  // Few positions have the right par, and that is far cheaper to learn than a lesson's whole tree.
  if (const auto& within = wish.lesson.within) {
    prover.begin();
    try {
      if (Forcing(prover, wish.lesson.taskAt(0).value->condition.value(), position.mover)
              .par(position, within->value) != within->value) {
        return {workOfAPosition + prover.spent()};
      }
    } catch (const Prover::OverBudget&) {
      return {workOfAPosition + prover.spent(), true};
    } catch (const Prover::Unproved&) {
      return {workOfAPosition + prover.spent(), true};
    }
  }
  Diagnostics faults;
  const PlayedLesson played = playOut(prover, wish.lesson, position, faults);
  // Only a dear move counts for more than the position does.
  Verdict verdict{workOfAPosition + prover.spent() +
                      played.attempts.size() * (game.search.costOfAMove - 1),
                  !faults.empty()};
  if (played.position && suits(game, played, wish)) {
    verdict.puzzle = {position, difficultyOf(game, played)};
    for (const Attempt* attempt : played.firstMoves(true)) {
      verdict.puzzle->answers.push_back(attempt->outcome.move);
    }
  }
  return verdict;
}

/// Threads judge games ahead of their turn. This takes them up in order, as if it had judged each.
class Tally {
public:
  Tally(const Setup& setup, const PuzzleWish& wish,
        const std::function<void(const FoundPuzzle&)>& onFound)
      : prover_(proverFor(setup)), wish_(&wish),
        patience_(40'000'000 / setup.game->search.costOfAMove),
        spread_(wish.count, [this, onFound](const FoundPuzzle& puzzle) {
          work_ = 0;
          onFound(puzzle);
        }) {}

  /// Counted in work rather than time, so that a seed gives the same puzzles everywhere.
  std::uint64_t patience() const { return patience_; }
  PuzzleSearch result() const { return {spread_.chosen(), tried_, tooLarge_}; }

  /// `known` has the verdicts on the first positions. False once the search is over.
  bool add(const Candidates& game, const std::vector<Verdict>& known) {
    work_ += game.work;
    for (std::size_t i = 0; i < game.positions.size() && work_ < patience_; ++i) {
      if (found_.contains(game.positions[i])) {
        continue;
      }
      Verdict verdict = i < known.size() ? known[i] : judge(prover_, *wish_, game.positions[i]);
      work_ += verdict.work;
      ++tried_;
      tooLarge_ += verdict.isTooLarge ? 1 : 0;
      // One a game, so that no two are alike.
      if (verdict.puzzle) {
        found_.insert(game.positions[i]);
        spread_.offer(std::move(*verdict.puzzle));
        break;
      }
    }
    while (!spread_.isFull() && work_ >= patience_ && spread_.holdsAny()) {
      spread_.loosen();
    }
    return !spread_.isFull() && work_ < patience_;
  }

private:
  Prover prover_;
  const PuzzleWish* wish_;
  std::uint64_t patience_;
  Spread spread_;
  std::set<Position> found_;
  std::uint64_t work_ = 0;
  std::size_t tried_ = 0;
  std::size_t tooLarge_ = 0;
};

} // namespace

PuzzleSearch findPuzzles(const Setup& setup, const PuzzleWish& wish,
                         const std::function<void(const FoundPuzzle&)>& onFound) {
  // A remembered proof would cost no work, and the cache would then decide what is found.
  Setup forgetful = setup;
  forgetful.proofs = nullptr;
  Provers provers(forgetful);
  Tally tally(forgetful, wish, [&](const FoundPuzzle& puzzle) {
    setup.workers.show("");
    onFound(puzzle);
  });
  Random random(wish.seed);
  std::atomic<bool> goesOn = true;
  const Doing shown(setup.workers, "searching");
  setup.workers.inOrder([&]() -> Workers::Job {
    return [&, game = candidates(*setup.game, random, wish)](int thread) {
      std::vector<Verdict> known;
      std::uint64_t work = 0;
      while (goesOn && known.size() < game.positions.size() && work < tally.patience() &&
             (known.empty() || !known.back().puzzle)) {
        work +=
            known.emplace_back(judge(provers.on(thread), wish, game.positions[known.size()])).work;
      }
      return [&, game, known = std::move(known)] {
        goesOn = tally.add(game, known);
        const PuzzleSearch soFar = tally.result();
        setup.workers.show(fmt::format("found {} of {} in {}", soFar.found, wish.count,
                                       counted(soFar.positionsTried, "position")));
        return goesOn.load();
      };
    };
  });
  return tally.result();
}

} // namespace mangala
