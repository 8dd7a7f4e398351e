#include "replay/laws.h"

#include "core/random.h"

#include <algorithm>

namespace mangala {
namespace {

bool breaks(const Law& law, const Outcome& outcome) {
  return holds(law.when, outcome.facts) && !holds(law.then, outcome.facts);
}

std::optional<Outcome> simplerBreach(const Game& game, const Law& law, const Outcome& breach) {
  for (const auto& position : game.samples.simplerPositions(breach.before)) {
    for (const auto& move : game.legalMoves(position)) {
      if (Outcome outcome = game.play(position, move); breaks(law, outcome)) {
        return outcome;
      }
    }
  }
  return std::nullopt;
}

class Trier {
public:
  Trier(const Game& game, std::vector<LawTrial> trials)
      : game_(&game), result_{std::move(trials)} {}

  void tryMove(const Outcome& outcome) {
    ++result_.moves;
    for (auto& trial : result_.trials) {
      if (!holds(trial.law->when, outcome.facts)) {
        continue;
      }
      trial.isMet = true;
      if (!holds(trial.law->then, outcome.facts) &&
          (!trial.breach ||
           game_->piecesInPlay(outcome.before) < game_->piecesInPlay(trial.breach->before))) {
        trial.breach = outcome;
      }
    }
  }

  /// A board with the wrong pieces has an error of its own, and the laws are not about it.
  void tryBoard(const Position& position) {
    for (const auto& move : game_->scoring.checkMaterial(position) ? std::vector<Move>()
                                                                   : game_->legalMoves(position)) {
      tryMove(game_->play(position, move));
    }
  }

  void tryLesson(const std::vector<Attempt>& attempts) {
    for (const auto& attempt : attempts) {
      tryMove(attempt.outcome);
      std::ranges::for_each(attempt.replies, [&](auto& reply) { tryMove(reply); });
      tryLesson(attempt.next);
    }
  }

  /// Every other game starts from an edge case. At each turn a handful of moves are tried, and
  /// play goes on with one that does not end it, if there is one.
  void tryRandomGames(const std::vector<Position>& edgeCases, int moves) {
    constexpr std::size_t mostTriedATurn = 6;
    constexpr int longestGame = 120;
    constexpr int searchedMovesAMove = 32;
    Random random(1);
    for (int game = 0; moves > 0; ++game) {
      Position position =
          game % 2 == 0 || edgeCases.empty() ? game_->start() : random.pick(edgeCases);
      --moves;
      for (int turn = 0; turn < longestGame && moves > 0 && !position.isOver(); ++turn) {
        auto legal = game_->legalMoves(position);
        const int cost = 1 + game_->search.movesTriedForFacts(position) / searchedMovesAMove;
        Position next;
        for (std::size_t tried = 0; tried < mostTriedATurn && !legal.empty(); ++tried) {
          std::swap(legal[random.below(legal.size())], legal.back());
          Outcome outcome = game_->play(position, legal.back());
          legal.pop_back();
          tryMove(outcome);
          moves -= cost;
          if (next.isOver()) {
            next = std::move(outcome.after);
          }
        }
        position = std::move(next);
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
  const Game* game_;
  LawTrials result_;
};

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
  Trier trier(game, std::move(trials));
  for (const auto& rule : rules) {
    for (const auto& example : rule.examples) {
      if (example.outcome) {
        trier.tryBoard(example.outcome->before);
      }
    }
    for (const auto& example : rule.forbidden) {
      if (example) {
        trier.tryBoard(example->position);
      }
    }
  }
  for (const PlayedLesson* lesson : lessons) {
    if (lesson->position && !game.scoring.checkMaterial(*lesson->position)) {
      trier.tryLesson(lesson->attempts);
    }
  }
  trier.tryBoard(game.start());
  const auto edgeCases = game.samples.edgeCases();
  std::ranges::for_each(edgeCases, [&](auto& position) { trier.tryBoard(position); });
  trier.tryRandomGames(edgeCases, setup.lawMoves.value_or(defaultLawMoves));
  return std::move(trier).finish();
}

} // namespace mangala
