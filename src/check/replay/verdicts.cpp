#include "check/replay/verdicts.h"

#include "engine/lead.h"
#include "engine/search/prover.h"
#include "engine/search/win_finder.h"

namespace mangala {
namespace {

/// The first line whose last move meets the test. The test also gets the number of moves that the
/// learner made before that move.
template <class Test>
Line findLine(const std::vector<Attempt>& attempts, const Test& test, std::size_t depth = 0) {
  for (const auto& attempt : attempts) {
    if (test(attempt, depth)) {
      return {&attempt};
    }
    if (Line line = findLine(attempt.next, test, depth + 1); !line.empty()) {
      line.insert(line.begin(), &attempt);
      return line;
    }
  }
  return {};
}

/// Whether only a winning move can meet the task.
bool asksToWin(const Condition& task) {
  return std::ranges::all_of(Names{"none", "draw", "loss"}, [&](const std::string& result) {
    return truthOf(task, {{"result", Interned(result)}}) == false;
  });
}

/// If the learner had already won before the move, refusing it is wrong only when the task is to
/// win.
bool isWinAtStake(const Game& game, const Attempt& attempt) {
  const Position& before = attempt.outcome.before;
  return testsFact(*attempt.task, "result") || !isAheadForGood(game, before, before.mover);
}

/// Proves that the learner wins, or gets too far ahead to be caught, whatever the opponents do. It
/// has a small budget, and finds no more wins once that is spent. `Forcing` cannot do this job: its
/// goal must be a condition on a move's facts, and it fails the lesson when its budget runs out.
class CertainWinSearch {
public:
  CertainWinSearch(const Game& game, Player learner)
      : game_(&game), learner_(learner), budget_(20'000 / game.costOfAMove()) {}

  /// The fewest moves that the learner must still make, if `most` are enough.
  std::optional<int> fewestMoves(const Position& position, int most) {
    for (int moves = 0; moves <= most; ++moves) {
      if (wins(position, moves, 0)) {
        return moves;
      }
    }
    return std::nullopt;
  }

private:
  bool wins(const Position& position, int moves, int waited) {
    // A die that earns another roll could delay the learner's turn for ever.
    constexpr int longestWait = 24;
    if (isAheadForGood(*game_, position, learner_)) {
      return true;
    }
    const bool isLearner = position.isChoiceOf(learner_);
    if (position.isOver() || (isLearner && moves == 0) || waited > longestWait || budget_ <= 0 ||
        game_->hasManyMoves() || game_->isSampled(position)) {
      return false;
    }
    const auto legal = game_->legalMoves(position);
    budget_ -= std::ssize(legal);
    const auto winsAfter = [&](const Move& move) {
      const Position after = game_->next(position, move);
      return isLearner ? wins(after, moves - 1, 0) : wins(after, moves, waited + 1);
    };
    const bool isOurs =
        !position.awaitsChance && game_->teams().areTogether(position.mover, learner_);
    return isOurs ? std::ranges::any_of(legal, winsAfter) : std::ranges::all_of(legal, winsAfter);
  }

  const Game* game_;
  Player learner_;
  std::ptrdiff_t budget_;
};

/// Whether the lesson stops where the opponent can win at once, although another move would have
/// prevented that.
bool handsOverTheGame(const Game& game, const Attempt& attempt, WinFinder& wins) {
  const Position& before = attempt.outcome.before;
  // A win that is missed after another move would raise a false alarm, so that search has no limit.
  WinFinder surely(game, std::numeric_limits<std::size_t>::max());
  return attempt.next.empty() && wins.isLostAtOnce(attempt.reached(), before.mover) &&
         !std::ranges::all_of(game.movesToPlay(before), [&](auto& move) {
           return surely.isLostAtOnce(game.next(before, move), before.mover);
         });
}

} // namespace

bool asksAboutResult(const Condition& task) {
  return testsFact(task, "result") || testsFact(task, "perfectPlay") || testsFact(task, "best");
}

Line praisedLoss(const Game& game, const PlayedLesson& lesson) {
  constexpr std::size_t mostRepliesATurn = 10'000;
  std::map<Position, WinFinder> winsByTurn;
  const auto winsAfter = [&](const Attempt& attempt) -> WinFinder& {
    return winsByTurn.try_emplace(attempt.outcome.before, game, mostRepliesATurn).first->second;
  };
  return findLine(lesson.attempts, [&](const Attempt& attempt, std::size_t /*depth*/) {
    const Condition& task = *attempt.task;
    const bool hasLost = game.teams().hasLost(attempt.last().after, attempt.outcome.before.mover);
    return attempt.passes && !asksAboutResult(task) &&
           (hasLost ||
            (task != Condition() && handsOverTheGame(game, attempt, winsAfter(attempt))));
  });
}

Line refusedWin(const Game& game, const PlayedLesson& lesson) {
  return findLine(lesson.attempts, [&](const Attempt& attempt, std::size_t /*depth*/) {
    if (attempt.passes || game.teams().hasWon(attempt.last().after, attempt.outcome.before.mover)) {
      return !attempt.passes;
    }
    return isAheadForGood(game, attempt.outcome.after, attempt.outcome.before.mover) &&
           isWinAtStake(game, attempt);
  });
}

ForcedWin refusedForcedWin(const Game& game, const PlayedLesson& lesson) {
  CertainWinSearch search(game, lesson.position.value().mover);
  const bool hasCount = !game.layout().scoreCells.empty();
  ForcedWin found;
  found.line = findLine(lesson.attempts, [&](const Attempt& attempt, std::size_t depth) {
    if (attempt.passes || needsPerfectPlay(*attempt.task) || !isWinAtStake(game, attempt)) {
      return false;
    }
    const bool mayPlayOn = lesson.source->within && asksToWin(*attempt.task);
    // The lesson's own proof has refuted such a move already.
    if (mayPlayOn && !hasCount && factsTested(*attempt.task).size() == 1) {
      return false;
    }
    const auto movesLeft = static_cast<int>(mayPlayOn ? lesson.source->moves() - depth - 1 : 0);
    const auto moves = search.fewestMoves(attempt.outcome.after, movesLeft);
    found.moves = moves.value_or(0);
    return moves.has_value();
  });
  return found;
}

ForcedWin slowerWin(const Game& game, const PlayedLesson& puzzle) {
  constexpr int mostMoves = 6;
  const Condition& task = puzzle.task().condition.value();
  if (game.layout().scoreCells.empty() || !puzzle.judgesByFacts(0) || !asksToWin(task) ||
      factsTested(task).size() > 1) {
    return {};
  }
  CertainWinSearch search(game, puzzle.position.value().mover);
  for (const Attempt* attempt : puzzle.firstMoves(false)) {
    if (const auto moves = search.fewestMoves(attempt->outcome.after, mostMoves)) {
      return {{attempt}, *moves};
    }
  }
  return {};
}

bool hasFairVerdicts(const Game& game, const PlayedLesson& lesson) {
  return praisedLoss(game, lesson).empty() && refusedWin(game, lesson).empty() &&
         refusedForcedWin(game, lesson).line.empty();
}

} // namespace mangala
