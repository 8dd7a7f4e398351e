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
    for (const auto& move : game.movesToPlay(position)) {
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
                                                                   : game_->movesToPlay(position)) {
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
        // The sample that is listed would bring the same outcomes again and again.
        auto legal = game_->isSampled(position) ? std::vector{game_->randomMove(position, random)}
                                                : game_->legalMoves(position);
        const int cost = 1 + game_->search.movesTriedForFacts(position) / searchedMovesAMove;
        std::vector<Move> handful;
        while (handful.size() < mostTriedATurn && !legal.empty()) {
          std::swap(legal[random.below(legal.size())], legal.back());
          handful.push_back(std::move(legal.back()));
          legal.pop_back();
        }
        game_->prepare(position, handful);
        Position next;
        for (const Move& move : handful) {
          Outcome outcome = game_->play(position, move);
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
  std::vector<Position> boards;
  for (const auto& rule : rules) {
    for (const auto& example : rule.examples) {
      if (example.outcome) {
        trier.tryBoard(boards.emplace_back(example.outcome->before));
      }
    }
    for (const auto& example : rule.forbidden) {
      if (example) {
        trier.tryBoard(boards.emplace_back(example->position));
      }
    }
  }
  for (const PlayedLesson* lesson : lessons) {
    if (lesson->position && !game.scoring.checkMaterial(*lesson->position)) {
      trier.tryLesson(lesson->attempts);
      boards.push_back(*lesson->position);
    }
  }
  trier.tryBoard(game.start());
  const auto edgeCases = game.samples.edgeCases();
  std::ranges::for_each(edgeCases, [&](auto& position) { trier.tryBoard(position); });
  // A team's engine has no edge cases, and the pack's boards are the next best thing.
  trier.tryRandomGames(setup.describesItsGame() ? boards : edgeCases,
                       setup.lawMoves.value_or(defaultLawMoves));
  return std::move(trier).finish();
}

} // namespace mangala
