#pragma once

#include "engine/game.h"

namespace mangala {

/// How many ordinary moves take as long as playing one move here, whose facts may need a search.
inline int costOfATriedMove(const Game& game, const Position& position) {
  constexpr int searchedMovesAMove = 32;
  return 1 + game.movesTriedForFacts(position) / searchedMovesAMove;
}

struct RandomTurn {
  Position position;
  std::vector<Move> moves;
  /// The index of the move that the game goes on with.
  std::size_t played = 0;
};

/// Seeded random games for testing laws. Every second game starts from an edge case. Each turn
/// picks a few moves to test, and continues with one that does not end the game, if there is one.
class RandomGames {
public:
  RandomGames(const Game& game, std::vector<Position> edgeCases, int moves, std::uint64_t seed = 1)
      : game_(&game), edgeCases_(std::move(edgeCases)), moves_(moves), random_(seed) {}

  int movesLeft() const { return moves_; }

  std::vector<RandomTurn> nextGame() {
    constexpr std::size_t longestGame = 120;
    Position position =
        games_++ % 2 == 0 || edgeCases_.empty() ? game_->start() : random_.pick(edgeCases_);
    --moves_;
    std::vector<RandomTurn> turns;
    while (turns.size() < longestGame && moves_ > 0 && !position.isOver()) {
      std::vector<Move> handful = handfulAt(position);
      game_->prefetch(position, handful);
      moves_ -= costOfATriedMove(*game_, position) * static_cast<int>(handful.size());
      std::size_t played = 0;
      Position next = game_->next(position, handful.front());
      while (next.isOver() && played + 1 < handful.size()) {
        next = game_->next(position, handful[++played]);
      }
      turns.push_back({std::exchange(position, std::move(next)), std::move(handful), played});
    }
    return turns;
  }

private:
  std::vector<Move> handfulAt(const Position& position) {
    constexpr std::size_t mostTriedATurn = 6;
    // Draw a new outcome, because `legalMoves` would give the same sample every time.
    auto legal = game_->isSampled(position) ? std::vector{game_->randomMove(position, random_)}
                                            : game_->legalMoves(position);
    std::vector<Move> handful;
    while (handful.size() < mostTriedATurn && !legal.empty()) {
      std::swap(legal[random_.below(legal.size())], legal.back());
      handful.push_back(std::move(legal.back()));
      legal.pop_back();
    }
    return handful;
  }

  const Game* game_;
  std::vector<Position> edgeCases_;
  int moves_;
  int games_ = 0;
  Random random_;
};

} // namespace mangala
