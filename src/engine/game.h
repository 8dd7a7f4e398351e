#pragma once

#include "base/random.h"
#include "engine/engine.h"

namespace mangala {

/// A game as shared code uses it: an engine's definition, in which an optional function that was
/// left out answers with nothing. Where there is a method, call that: those that read, list
/// and play check the engine's answers.
class Game : public Definition {
public:
  explicit Game(Definition definition);

  Position start() const { return rules.start(); }
  Result<Position> readBoard(const Json& board, std::optional<Player> mover) const;
  /// Empty exactly when play is over. Where they are `sampled`, it has the same few each time.
  std::vector<Move> legalMoves(const Position& position) const;
  /// The same, for a caller that will play them all.
  std::vector<Move> movesToPlay(const Position& position) const;
  /// Chance is to move, and has too many outcomes to list.
  bool isSampled(const Position& position) const;
  /// Absent unless the move is a listed one of chance's.
  std::optional<int> weightOf(const Outcome& outcome) const;
  /// Chance's as often as its weight says, and a player's evenly.
  Move randomMove(const Position& position, Random& random) const;
  /// Says that these moves are about to be played.
  void prepare(const Position& position, const std::vector<Move>& moves) const;
  /// Says that the moves after each of these are about to be listed.
  void prepareAfter(const Position& position, const std::vector<Move>& moves) const;
  /// For a move as someone typed it.
  Result<Outcome> tryMove(const Position& position, std::string_view move) const;
  /// For a move that is known to be legal.
  Outcome play(const Position& position, const Move& move) const;
  /// `play(…).after`, perhaps faster.
  Position next(const Position& position, const Move& move) const;

  /// The position as a player knows it. Whatever is shown to one is drawn from this.
  Position view(const Position& position, Player viewer) const;
  /// The move as the viewer knows it: without the tiles that were drawn, say.
  Move seenMove(const Outcome& outcome, Player viewer) const;
  /// The description's `phrases`, as the move has them.
  std::vector<std::pair<Interned, std::string>> phrasesOf(const Outcome& outcome) const;
  bool isBluff(const Outcome& outcome) const {
    return description.bluff && holds(*description.bluff, outcome.facts);
  }

  /// Those that are not yet in a score cell.
  int piecesInPlay(const Position& position) const;
  std::string nameMove(const Move& move, Audience audience = Audience::developer) const;
  std::string summarise(const Outcome& outcome) const;
  std::string draw(const Position& position, const Outcome* marked, DrawingStyle style) const;

private:
  /// Each fixed cell with its count or its piece's first letter, or else the board as it is typed.
  std::string drawPlainGrid(const Position& position, const Outcome* marked,
                            DrawingStyle style) const;

  /// Where `endsGame` and `result` go among the facts.
  std::ptrdiff_t endingPlace_ = 0;
};

Result<std::shared_ptr<const Game>> createGame(const Engine& engine, const Values& options);

} // namespace mangala
