#pragma once

namespace mangala::sowing {

/// Parameters that affect only a search's speed. docs/games.md says how to measure a change.
struct Tuning {
  /// Each endgame table is about this many times larger than the previous table.
  double growth;
  /// How many table entries can be built in the time of one search node.
  double builtPerNode;
  /// The look-ahead that orders moves gets deeper beyond this distance from the table.
  int deepensFrom;
  /// Move ordering weights, in sixteenths of a stone: for each stone of surplus lead, for each step
  /// along the row, for an extra turn, and for each move that the opponent is denied.
  int spareLead;
  int laterPit;
  int extraTurn;
  int deniedMove;
  /// Up to this distance, moves are ordered while their table entries are being prefetched.
  int ordersEarlyTo;
};

inline constexpr Tuning quickest{5, 100, 5, 7, 4, 8, 9, 8};

/// These values must never change, because users' `proofNodes` budgets depend on the node counts.
inline constexpr Tuning forProofs{6, 25, 8, 4, 6, 0, 0, 0};

} // namespace mangala::sowing
