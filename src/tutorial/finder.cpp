#include "tutorial/finder.h"

#include "core/random.h"
#include "tutorial/difficulty.h"
#include "tutorial/lesson_tree.h"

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
    if (wantsFewMoves && legal.size() > widestToProve) {
      break;
    }
    const int pieces = game.piecesInPlay(position);
    if (position.mover == learner && legal.size() > 1 && pieces >= wish.leastPieces &&
        pieces <= wish.mostPieces) {
      positions.push_back(position);
    }
    position = game.next(position, random.pick(legal));
  }
  // Start anywhere, so that not every puzzle is an ending.
  const bool isCostly =
      needsProof(wish.lesson.taskAt(0).value->condition.value()) && wish.leastPieces == 0;
  std::ranges::reverse(positions);
  if (!positions.empty()) {
    const auto reach = isCostly ? positions.size() / 2 + 1 : positions.size();
    std::ranges::rotate(positions,
                        positions.begin() + static_cast<std::ptrdiff_t>(random.below(reach)));
  }
  return positions;
}

bool suits(const Game& game, const PlayedLesson& played, const PuzzleWish& wish) {
  const std::size_t answers = played.those(true).size();
  return answers > 0 && answers < played.attempts.size() && (!wish.isSingle || answers == 1) &&
         played.par == (wish.lesson.within ? wish.lesson.within->value : 1) &&
         (!wish.difficulty || difficultyOf(game, played) == wish.difficulty);
}

} // namespace

FoundPuzzles findPuzzles(Prover& prover, PuzzleWish wish) {
  // Counted in work rather than time, so that a seed gives the same puzzles everywhere.
  constexpr std::uint64_t patience = 40'000'000;
  constexpr std::uint64_t workOfAPosition = 50;
  const Game& game = prover.game();
  FoundPuzzles found;
  Random random(wish.seed);
  for (std::uint64_t work = 0; found.withDifficulty.size() < wish.count && work < patience;) {
    for (const auto& position : candidates(game, random, wish, work)) {
      if (work >= patience || wish.taken.contains(position)) {
        continue;
      }
      Diagnostics faults;
      const PlayedLesson played = playOut(prover, wish.lesson, position, faults);
      work += workOfAPosition + prover.spent();
      ++found.positionsTried;
      found.tooLargeToProve += faults.size();
      // One a game, so that no two are alike.
      if (played.position && suits(game, played, wish)) {
        found.withDifficulty.emplace_back(position, difficultyOf(game, played));
        wish.taken.insert(position);
        work = 0;
        break;
      }
    }
  }
  return found;
}

} // namespace mangala
