#pragma once

namespace mangala::sowing {

/// What only changes how many nodes a search takes. docs/games.md says how to judge a change.
struct Tuning {
  /// Each endgame table is about so many times the last.
  double growth;
  /// How many of its entries are built in the time of a node.
  double builtPerNode;
  /// Moves are ordered by a look ahead that deepens from this distance to the table.
  int deepensFrom;
  /// In sixteenths: what a stone of lead to spare counts for, a pit's being later in the row, an
  /// extra turn, and each move that the opponent is denied.
  int spareLead;
  int laterPit;
  int extraTurn;
  int deniedMove;
  /// Up to this distance, moves are ordered while the tables' entries are on their way from memory.
  int ordersEarlyTo;
};

inline constexpr Tuning quickest{5, 100, 5, 7, 4, 8, 9, 8};

/// It must never change: users' proofs fit their budgets by its count of nodes.
inline constexpr Tuning forProofs{6, 25, 8, 4, 6, 0, 0, 0};

} // namespace mangala::sowing
