#include "check/find/finder.h"

#include "base/random.h"
#include "check/find/answer_balancer.h"
#include "check/replay/replay.h"
#include "check/replay/verdicts.h"
#include "engine/search/forcing.h"

#include <algorithm>
#include <atomic>
#include <fmt/format.h>

namespace mangala {
namespace {

/// The first player's turns in one random game. The last turns come first, because they are the
/// cheapest to prove.
struct Candidates {
  std::vector<Position> positions;
  /// The work that playing the game took.
  std::uint64_t work = 0;
};

Candidates candidates(const Game& game, Random& random, const PuzzleRequest& request) {
  constexpr int longestGame = 2000;
  // Skip positions with many legal moves, because each extra move of a proof multiplies its cost by
  // the square of that number.
  constexpr std::size_t widestToProve = 32;
  const bool wantsFewMoves = request.lesson.within && request.leastPieces == 0;
  const Player learner = game.start().mover;
  std::vector<Position> positions;
  std::uint64_t work = 0;
  Position position = game.start();
  for (int moves = 0; moves < longestGame && !position.isOver(); ++moves) {
    const auto legal = game.legalMoves(position);
    work += 2 * legal.size();
    if (wantsFewMoves && legal.size() > widestToProve && !game.hasChance()) {
      break;
    }
    const int pieces = game.piecesInPlay(position);
    if (position.isChoiceOf(learner) && legal.size() > 1 && pieces >= request.leastPieces &&
        pieces <= request.mostPieces) {
      positions.push_back(position);
    }
    position = game.next(position, position.awaitsChance ? game.randomMove(position, random)
                                                         : random.pick(legal));
  }
  // Start at a random turn, so that not every puzzle is an endgame.
  const bool isCostly = needsPerfectPlay(request.lesson.taskAt(0).value->condition.value()) &&
                        request.leastPieces == 0;
  std::ranges::reverse(positions);
  if (!positions.empty()) {
    const auto reach = isCostly ? positions.size() / 2 + 1 : positions.size();
    std::ranges::rotate(positions,
                        positions.begin() + static_cast<std::ptrdiff_t>(random.below(reach)));
  }
  std::erase_if(positions, [&](const Position& each) { return request.taken.contains(each); });
  return {std::move(positions), work};
}

bool suits(const Game& game, const PlayedLesson& played, const PuzzleRequest& request) {
  const std::size_t answers = played.firstMoves(true).size();
  return answers > 0 && answers < played.attempts.size() && (!request.isSingle || answers == 1) &&
         played.par == (request.lesson.within ? request.lesson.within->value : 1) &&
         (!request.difficulty || difficultyOf(game, played) == request.difficulty) &&
         hasFairVerdicts(game, played) && slowerWin(game, played).line.empty();
}

/// The result of trying one position as a puzzle.
struct Verdict {
  std::uint64_t work = 0;
  bool isTooLarge = false;
  std::optional<FoundPuzzle> puzzle{};
};

Verdict judge(Prover& prover, const PuzzleRequest& request, const Position& position) {
  constexpr std::uint64_t workOfAPosition = 50;
  const Game& game = prover.game();
  // Check the par first. Few positions have the right par, and finding it is much cheaper than
  // building the lesson's whole tree.
  if (const auto& within = request.lesson.within) {
    prover.begin();
    try {
      if (Forcing(prover, request.lesson.taskAt(0).value->condition.value(), position.mover)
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
  const PlayedLesson played = playOut(prover, request.lesson, position, faults);
  // A built-in game's moves are included in `workOfAPosition`. An external engine's moves cost
  // extra.
  Verdict verdict{workOfAPosition + prover.spent() +
                      played.attempts.size() * (game.costOfAMove() - 1),
                  !faults.empty()};
  if (played.position && suits(game, played, request)) {
    verdict.puzzle = {position, difficultyOf(game, played)};
    for (const Attempt* attempt : played.firstMoves(true)) {
      verdict.puzzle->answers.push_back(attempt->outcome.move);
    }
  }
  return verdict;
}

/// Collects the results of the random games in order. Threads try positions ahead of time, but the
/// puzzles are the same as if one thread had tried them all.
class PuzzleCollector {
public:
  PuzzleCollector(const Setup& setup, const PuzzleRequest& request,
                  const std::function<void(const FoundPuzzle&)>& onFound)
      : prover_(proverFor(setup)), request_(&request),
        workLimit_(40'000'000 / setup.game->costOfAMove()),
        balancer_(request.count, [this, onFound](const FoundPuzzle& puzzle) {
          work_ = 0;
          onFound(puzzle);
        }) {}

  /// How much work may pass without a new puzzle. It is not a time, so that a seed gives the same
  /// puzzles on every machine.
  std::uint64_t workLimit() const { return workLimit_; }
  PuzzleSearch result() const { return {balancer_.chosen(), tried_, tooLarge_}; }

  /// `known` has the results that a thread computed for the game's first positions. Returns false
  /// when the search is over.
  bool add(const Candidates& game, const std::vector<Verdict>& known) {
    work_ += game.work;
    for (std::size_t i = 0; i < game.positions.size() && work_ < workLimit_; ++i) {
      if (found_.contains(game.positions[i])) {
        continue;
      }
      Verdict verdict = i < known.size() ? known[i] : judge(prover_, *request_, game.positions[i]);
      work_ += verdict.work;
      ++tried_;
      tooLarge_ += verdict.isTooLarge ? 1 : 0;
      // Take at most one puzzle from each game, to avoid near-duplicates.
      if (verdict.puzzle) {
        found_.insert(game.positions[i]);
        balancer_.offer(std::move(*verdict.puzzle));
        break;
      }
    }
    while (!balancer_.isFull() && work_ >= workLimit_ && balancer_.holdsAny()) {
      balancer_.loosen();
    }
    return !balancer_.isFull() && work_ < workLimit_;
  }

private:
  Prover prover_;
  const PuzzleRequest* request_;
  std::uint64_t workLimit_;
  AnswerBalancer balancer_;
  std::set<Position> found_;
  std::uint64_t work_ = 0;
  std::size_t tried_ = 0;
  std::size_t tooLarge_ = 0;
};

} // namespace

std::optional<FoundPuzzle> puzzleAt(Prover& prover, const PuzzleRequest& request,
                                    const Position& position) {
  return judge(prover, request, position).puzzle;
}

PuzzleSearch findPuzzles(const Setup& setup, const PuzzleRequest& request,
                         const std::function<void(const FoundPuzzle&)>& onFound) {
  // Turn the cache off. A cached proof would count as no work, so the cache would change which
  // puzzles are found.
  Setup uncached = setup;
  uncached.proofs = nullptr;
  Provers provers(uncached);
  const ProgressScope shown(setup.workers.steps, "searching");
  PuzzleCollector collector(uncached, request, onFound);
  Random random(request.seed);
  std::atomic<bool> goesOn = true;
  setup.workers.inOrder([&]() -> Workers::Job {
    return [&, game = candidates(*setup.game, random, request)](int thread) {
      std::vector<Verdict> known;
      std::uint64_t work = 0;
      while (goesOn && known.size() < game.positions.size() && work < collector.workLimit() &&
             (known.empty() || !known.back().puzzle)) {
        work += known.emplace_back(judge(provers.on(thread), request, game.positions[known.size()]))
                    .work;
      }
      return [&, game, known = std::move(known)] {
        goesOn = collector.add(game, known);
        const PuzzleSearch soFar = collector.result();
        shown.show(fmt::format("found {} of {} in {}", soFar.found, request.count,
                               counted(soFar.positionsTried, "position")));
        return goesOn.load();
      };
    };
  });
  return collector.result();
}

} // namespace mangala
