#pragma once

#include "game/engine.h"

namespace mangala {

/// A game as shared code uses it: an engine's definition, in which an optional function that was
/// left out answers with nothing. Call the rules, `next` and the terminal through these methods,
/// which hold the engine to its contract.
class Game : public Definition {
public:
  explicit Game(Definition definition);

  Position start() const { return rules.start(); }
  Result<Position> readBoard(const Json& board, std::optional<Player> mover) const;
  /// Empty exactly when play is over.
  std::vector<Move> legalMoves(const Position& position) const;
  /// For a move as someone typed it.
  Result<Outcome> tryMove(const Position& position, std::string_view move) const;
  /// For a move that is known to be legal.
  Outcome play(const Position& position, const Move& move) const;
  /// `play(…).after`, perhaps faster.
  Position next(const Position& position, const Move& move) const;

  /// Those that are not yet in a score cell.
  int piecesInPlay(const Position& position) const;
  std::string nameMove(const Move& move, Audience audience = Audience::developer) const;
  std::string summarise(const Outcome& outcome) const;
  std::string draw(const Position& position, const Outcome* marked, DrawingStyle style) const;

private:
  /// Where `endsGame` and `result` go among the facts.
  std::ptrdiff_t endingPlace_ = 0;
};

Result<std::shared_ptr<const Game>> createGame(const Engine& engine, const Values& options);

} // namespace mangala
