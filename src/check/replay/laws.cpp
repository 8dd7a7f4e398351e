#include "check/replay/laws.h"

#include "check/replay/random_games.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

bool breaks(const Law& law, const Outcome& outcome) {
  return holds(law.when, outcome.facts) && !holds(law.then, outcome.facts);
}

std::optional<Outcome> simplerBreach(const Game& game, const Law& law, const Outcome& breach) {
  for (const auto& position : game.simplerPositions(breach.before)) {
    for (const auto& move : game.movesToPlay(position)) {
      if (Outcome outcome = game.play(position, move); breaks(law, outcome)) {
        return outcome;
      }
    }
  }
  return std::nullopt;
}

/// Tests laws on moves. Each thread has its own tester, and `add` merges their results.
class LawTester {
public:
  LawTester(const Game& game, std::vector<LawTrial> trials)
      : game_(&game), result_{std::move(trials)} {}

  void tryMove(const Outcome& outcome) {
    ++result_.moves;
    for (auto& trial : result_.trials) {
      if (holds(trial.law->when, outcome.facts)) {
        trial.isMet = true;
        if (!holds(trial.law->then, outcome.facts)) {
          noteBreach(trial, outcome);
        }
      }
    }
  }

  void tryMoves(const Position& position, const std::vector<Move>& moves) {
    for (const auto& move : moves) {
      tryMove(game_->play(position, move));
    }
  }

  /// Skip a board with the wrong pieces. It has its own error, and laws need not hold on it.
  void tryBoard(const Position& position) {
    if (!game_->checkMaterial(position)) {
      tryMoves(position, game_->movesToPlay(position));
    }
  }

  void tryLesson(const std::vector<Attempt>& attempts) {
    for (const auto& attempt : attempts) {
      tryMove(attempt.outcome);
      std::ranges::for_each(attempt.replies, [&](auto& reply) { tryMove(reply); });
      tryLesson(attempt.next);
    }
  }

  void add(const LawTester& later) {
    result_.moves += later.result_.moves;
    for (std::size_t i = 0; i < result_.trials.size(); ++i) {
      const LawTrial& theirs = later.result_.trials[i];
      result_.trials[i].isMet = result_.trials[i].isMet || theirs.isMet;
      if (theirs.breach) {
        noteBreach(result_.trials[i], *theirs.breach);
      }
    }
  }

  LawTrials finish() && {
    for (auto& trial : result_.trials) {
      while (auto simpler =
                 trial.breach ? simplerBreach(*game_, *trial.law, *trial.breach) : std::nullopt) {
        trial.breach = std::move(simpler);
      }
    }
    return std::move(result_);
  }

private:
  /// Keeps the breach with the fewest pieces. In a tie, the earlier breach stays.
  void noteBreach(LawTrial& trial, const Outcome& outcome) const {
    if (!trial.breach ||
        game_->piecesInPlay(outcome.before) < game_->piecesInPlay(trial.breach->before)) {
      trial.breach = outcome;
    }
  }

  const Game* game_;
  LawTrials result_;
};

using Trial = std::function<void(LawTester&)>;

/// A trial for each example and lesson of the pack. Their positions are added to `boards`.
std::vector<Trial> trialsOfPack(const Game& game, const std::vector<PlayedRule>& rules,
                                const std::vector<const PlayedLesson*>& lessons,
                                std::vector<const Position*>& boards) {
  std::vector<Trial> trials;
  const auto addBoard = [&](const Position& position) {
    boards.push_back(&position);
    trials.emplace_back([&](LawTester& tester) { tester.tryBoard(position); });
  };
  for (const auto& rule : rules) {
    for (const auto& example : rule.examples) {
      if (example.outcome) {
        addBoard(example.outcome->before);
      }
    }
    for (const auto& example : rule.forbidden) {
      if (example) {
        addBoard(example->position);
      }
    }
  }
  for (const PlayedLesson* lesson : lessons) {
    if (lesson->position && !game.checkMaterial(*lesson->position)) {
      boards.push_back(&*lesson->position);
      trials.emplace_back([lesson](LawTester& tester) { tester.tryLesson(lesson->attempts); });
    }
  }
  return trials;
}

} // namespace

LawTrials tryLaws(const Setup& setup, const std::vector<PlayedRule>& rules,
                  const std::vector<const PlayedLesson*>& lessons) {
  const Game& game = *setup.game;
  std::vector<LawTrial> trials;
  for (const auto& rule : rules) {
    for (const auto& law : rule.source->laws) {
      trials.push_back({rule.source, &law});
    }
  }
  if (trials.empty()) {
    return {};
  }
  std::vector<const Position*> boards;
  std::vector<Trial> fixed = trialsOfPack(game, rules, lessons, boards);
  std::vector<Position> starts = game.edgeCases();
  fixed.emplace_back([&](LawTester& tester) { tester.tryBoard(game.start()); });
  for (const Position& position : starts) {
    fixed.emplace_back([position](LawTester& tester) { tester.tryBoard(position); });
  }
  // An external engine has no edge cases, so start its random games from the pack's boards.
  if (game.isDeclaredByPack()) {
    starts.clear();
    std::ranges::for_each(boards, [&](const Position* board) { starts.push_back(*board); });
  }
  RandomGames games(game, std::move(starts), setup.lawMoves.value_or(defaultLawMoves));

  LawTester all(game, trials);
  const auto jobFor = [&](Trial trial) -> Workers::Job {
    return [&, trial = std::move(trial)](int /*thread*/) {
      LawTester part(game, trials);
      trial(part);
      return [&, part = std::move(part)] {
        all.add(part);
        return true;
      };
    };
  };
  const ProgressScope shown(setup.workers.steps, "trying laws");
  std::span<const Trial> left = fixed;
  setup.workers.inOrder([&]() -> Workers::Job {
    if (!left.empty()) {
      const auto run = left.first(std::min(left.size(), 1 + fixed.size() / 256));
      left = left.subspan(run.size());
      return jobFor([run](LawTester& tester) {
        std::ranges::for_each(run, [&](const Trial& trial) { trial(tester); });
      });
    }
    if (games.movesLeft() <= 0) {
      return {};
    }
    shown.show(fmt::format("trying laws: {} moves to go", games.movesLeft()));
    return jobFor([turns = games.nextGame()](LawTester& tester) {
      for (const auto& turn : turns) {
        tester.tryMoves(turn.position, turn.moves);
      }
    });
  });
  return std::move(all).finish();
}

} // namespace mangala
