#pragma once

#include "check/mining/rows.h"
#include "pack/pack.h"

namespace mangala {

/// Many played moves, with a column for each fact, so that a condition is quick to test on all.
class MoveTable {
public:
  /// A position at which some of the moves were played.
  struct Turn {
    Position position;
    /// The row of the move that led here, unless a game starts here.
    std::optional<std::size_t> arrival{};
    /// The number of moves since the game's first board.
    int depth = 0;
    /// The game began on the initial board, and not on a board that someone composed.
    bool isFromStart = false;
  };

  explicit MoveTable(const Game& game);

  /// Returns the index of the new turn.
  std::size_t addTurn(Position position, std::optional<std::size_t> arrival);
  /// Returns the index of the new row.
  std::size_t addMove(std::size_t turn, Move move, const Values& facts);

  const Game& game() const { return *game_; }
  std::size_t size() const { return moves_.size(); }
  const Turn& turn(std::size_t index) const { return turns_[index]; }
  const Turn& turnOf(std::size_t row) const { return turns_[moves_[row].first]; }
  std::size_t turnIndexOf(std::size_t row) const { return moves_[row].first; }
  const Move& moveOf(std::size_t row) const { return moves_[row].second; }
  /// Plays the row's move again.
  Outcome outcomeOf(std::size_t row) const {
    return game_->play(turnOf(row).position, moveOf(row));
  }
  /// The fact's value in each row. A flag is 0 or 1, and a choice is its index among the choices.
  const std::vector<int>& column(std::string_view fact) const;

  Rows all() const { return Rows(size()); }
  Rows noRows() const { return all() - all(); }
  /// The moves that end the game.
  Rows endings() const { return rowsWhere(is("endsGame", true)); }
  /// A rule book's "every move" leaves out the passes.
  Rows allButPasses() const;
  Rows rowsOf(Player player) const;
  /// Whether each player made at least one of these moves.
  bool hasEveryPlayer(const Rows& rows) const;
  /// The moves that a player chose, and not chance.
  Rows choicesOf(Player player) const;
  /// The condition must test only facts of the game.
  Rows rowsWhere(const Condition& condition) const;
  /// The rows at which the recollection is known to have this value.
  Rows rowsWhere(const Recollection& recollection, bool value) const;
  /// How many separate games these moves come from, counting up to about 100. The search plays on
  /// many times from one lucky position, so moves that share an opening count as one game.
  std::size_t countLinesOfPlay(const Rows& rows) const;

private:
  Rows rowsWhereCompared(const Condition& comparison) const;

  const Game* game_;
  Position start_;
  std::vector<Turn> turns_;
  std::vector<std::pair<std::size_t, Move>> moves_;
  std::vector<Player> movers_;
  /// Each row's `Turn::arrival`, as one flat list for speed. Where a game starts, the value is
  /// `atTheStart` or `onAComposedBoard`.
  std::vector<int> arrivals_;
  std::vector<std::vector<int>> columns_;
};

/// Whether a `MoveTable` can test the condition. A table cannot test a condition that needs other
/// moves, such as one on `best` or `previous`.
bool testsOnlyFacts(const Game& game, const Condition& condition);

} // namespace mangala
