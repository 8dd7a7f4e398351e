#include "check/laws/shrink.h"

#include <algorithm>

namespace mangala {
namespace {

/// Only the engine knows which boards are valid. So apart from the simpler positions that a
/// built-in game offers, this tries only positions that moves reach.
class Shrinker {
public:
  Shrinker(const LawBook& book, const Law& law, Breach breach, int effort)
      : book_(&book), game_(book.game), law_(&law), best_(std::move(breach)), effort_(effort) {}

  Breach shrink() && {
    const Position first = best_.outcome.before;
    while (trySimplerPositions()) {
    }
    if (best_.outcome.before == first) {
      const int half = effort_ / 2;
      leaveOutMoves(half);
      playOn(half / 2);
      leaveOutMoves(0);
    }
    return std::move(best_);
  }

private:
  std::optional<Breach> breachAmong(const Position& position, const Past& past,
                                    const std::vector<Move>& moves) {
    game_->prefetch(position, moves);
    Judge judge(*game_, past, effort_);
    for (const Move& move : moves) {
      --effort_;
      if (auto judgement = judge.judge(*law_, game_->play(position, move)); judgement.breach) {
        return std::move(judgement.breach);
      }
    }
    return std::nullopt;
  }

  bool trySimplerPositions() {
    // This search ends by itself, so it costs no effort.
    const int effort = effort_;
    for (const Position& position : game_->simplerPositions(best_.outcome.before)) {
      auto breach = breachAmong(position, Past(*book_, position), game_->legalMoves(position));
      effort_ = effort;
      if (breach) {
        best_ = std::move(*breach);
        return true;
      }
    }
    return false;
  }

  /// A few legal moves, starting with those of the best breach.
  std::vector<Move> likelyMoves(const Position& position, std::size_t others) {
    const auto legal = game_->legalMoves(position);
    std::vector<Move> moves;
    std::ranges::copy_if(legal, std::back_inserter(moves), [&](const Move& move) {
      return move == best_.outcome.move || move == best_.rightMove;
    });
    for (std::size_t i = 0; i < others && !legal.empty(); ++i) {
      moves.push_back(legal.size() <= others ? legal[i % legal.size()] : random_.pick(legal));
    }
    return moves;
  }

  bool tryPosition(const Position& position, const Past& past, int mostClutter) {
    auto breach = clutterOf(*game_, position) <= mostClutter
                      ? breachAmong(position, past, likelyMoves(position, 3))
                      : std::nullopt;
    if (breach) {
      best_ = std::move(*breach);
    }
    return breach.has_value();
  }

  bool tryRoute(const Route& route) {
    Position position = route.start;
    Past past(*book_, position);
    for (const Move& move : route.moves) {
      --effort_;
      if (position.isOver() || (!game_->isSampled(position) &&
                                std::ranges::count(game_->legalMoves(position), move) == 0)) {
        return false;
      }
      const auto outcome = game_->tryMove(position, move);
      if (!outcome) {
        return false;
      }
      past = past.after(*outcome);
      position = outcome->after;
    }
    return tryPosition(position, past, clutterOf(*game_, best_.outcome.before));
  }

  /// Leaves runs of moves out of the route, from long runs down to single moves.
  void leaveOutMoves(int effortKept) {
    for (auto length = std::ssize(best_.past.route().moves); length > 0;
         length = length > 4 ? length / 4 * 2 : length - 1) {
      for (auto end = std::ssize(best_.past.route().moves);
           end >= length && effort_ > effortKept;) {
        Route route = best_.past.route();
        route.moves.erase(route.moves.begin() + end - length, route.moves.begin() + end);
        end -= tryRoute(route) || length > 4 ? length : 1;
      }
    }
  }

  /// Plays on from the best position, and prefers moves that take pieces off the board.
  void playOn(int effortKept) {
    constexpr int longestWalk = 8;
    constexpr int mostFruitlessWalks = 40;
    for (int fruitless = 0; effort_ > effortKept && fruitless < mostFruitlessWalks; ++fruitless) {
      Position position = best_.outcome.before;
      Past past = best_.past;
      for (int step = 0; step < longestWalk && !position.isOver(); ++step) {
        const Outcome outcome = leastClutteredOutcome(position);
        past = past.after(outcome);
        position = outcome.after;
        if (tryPosition(position, past, clutterOf(*game_, best_.outcome.before) - 1)) {
          fruitless = 0;
        }
      }
    }
  }

  Outcome leastClutteredOutcome(const Position& position) {
    constexpr int tries = 4;
    std::vector<Outcome> outcomes;
    for (int i = 0; i < tries; ++i, --effort_) {
      outcomes.push_back(game_->play(position, game_->randomMove(position, random_)));
    }
    return std::ranges::min(outcomes, {}, [&](const Outcome& outcome) {
      return std::pair(outcome.after.isOver(), clutterOf(*game_, outcome.after));
    });
  }

  const LawBook* book_;
  const Game* game_;
  const Law* law_;
  Breach best_;
  int effort_;
  Random random_{1};
};

} // namespace

Breach simplestBreach(const LawBook& book, const Law& law, Breach breach, int effort) {
  return Shrinker(book, law, std::move(breach), effort).shrink();
}

} // namespace mangala
