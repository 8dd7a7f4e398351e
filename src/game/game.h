#pragma once

#include "game/engine.h"

namespace mangala {

/// A game as shared code uses it: an engine's definition, with the parts that it left out filled
/// in, and its answers held to the contract. Any call may throw `EngineFailure`.
class Game {
public:
  explicit Game(Definition definition);

  const Description& description() const { return parts_.description; }
  const Search& search() const { return parts_.search; }

  Position start() const { return parts_.rules.start(); }
  /// Empty exactly when play is over.
  std::vector<Move> legalMoves(const Position& position) const;
  /// For a move as someone typed it.
  Result<Outcome> tryMove(const Position& position, std::string_view move) const;
  /// For a move that is known to be legal.
  Outcome play(const Position& position, const Move& move) const;
  /// `play(…).after`, perhaps faster.
  Position next(const Position& position, const Move& move) const;

  Result<Position> readBoard(const Json& board, std::optional<Player> mover) const;
  Json boardJson(const Position& position) const;

  std::vector<int> score(const Position& position) const;
  int greatestLead() const { return parts_.scoring.greatestLead; }
  std::optional<Failure> checkMaterial(const Position& position) const;
  int movesTriedForFacts(const Position& position) const;

  std::vector<Position> edgeCases() const;
  std::vector<Position> simplerPositions(const Position& position) const;
  std::vector<Position> neighbours(const Position& position) const;
  std::vector<ForbiddenMove> forbiddenMoves(const Position& position, DrawingStyle style) const;
  Result<PlanMatch> matchPlan(const Position& position, const Plan& plan) const;

  std::vector<Piece> pieces(const Position& position) const;
  /// Those that are not yet in a score cell.
  int piecesInPlay(const Position& position) const;
  Json details(const Outcome& outcome) const;
  Json extraDetails(const Outcome& outcome) const;

  std::string nameMove(const Move& move) const;
  std::string nameMoveForPlayers(const Move& move) const;
  std::string summarise(const Outcome& outcome) const;
  std::string draw(const Position& position, const Outcome* marked, DrawingStyle style) const;

private:
  /// Null unless the move is a cell that has a number.
  const FixedCell* cellOf(const Move& move) const;

  Definition parts_;
  /// Where `endsGame` and `result` go among the facts.
  std::ptrdiff_t endingPlace_ = 0;
};

Result<std::shared_ptr<const Game>> createGame(const Engine& engine, const Values& options);

} // namespace mangala
