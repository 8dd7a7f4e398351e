#pragma once

#include "check/mining/clauses.h"

namespace mangala {

/// One of the things that a mined law claims.
struct Claim {
  Condition condition;
  /// How much the claim tells a reader.
  double weight = 0;
  /// Set if the condition is this recollection, or its negation.
  std::optional<Recollection> recollection{};
  /// The claim is that a flag or a choice has a value.
  bool isEvent = false;
};

struct MinedLaw {
  /// Where two laws imply each other, the one of the earlier stage is kept.
  enum class Stage { signs, consequences, triggers, occasions };

  Law::Kind kind = Law::Kind::everyMove;
  Condition when{};
  /// The most telling claim comes first.
  std::vector<Claim> claims{};
  /// What the law is about, such as a capture. It is always true for a law about every move.
  Condition subject{};
  /// The number of moves, or for `compulsory` of turns, that put the law to the test.
  std::size_t evidence = 0;
  /// Below 1 for a law that is long, or that covers little of its subject.
  double plainness = 1;
  Stage stage = Stage::consequences;
  /// The law is kept even if several other laws together imply it, because a rule book would state
  /// it. The whole definition of an event is such a law, and so is the way that a piece moves.
  bool isCore = false;
  /// Tells the law apart from the other candidates.
  std::size_t serial = 0;

  /// How much the law deserves a place in a short list.
  double worth() const;
  /// The law as a rule would have it, with its claims in the order of the game's facts.
  Law asLaw(const Game& game) const;
};

/// How much it tells a reader to hear that the clause holds. A rare thing tells more.
double weightOf(const Clause& clause);

/// How unlikely it is, in bits, that `moves` moves all meet a clause by coincidence, if other moves
/// meet it at this rate.
double surpriseOf(std::size_t moves, double rate);

/// A law with less surprise than this may be a coincidence.
inline constexpr double leastSurprise = 12;

/// The moves that break the claim.
Rows rowsAgainst(const MoveTable& table, const Claim& claim);

} // namespace mangala
