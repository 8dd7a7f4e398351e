#pragma once

#include "check/mining/mined_law.h"
#include "check/mining/sampling.h"

namespace mangala {

/// A law that holds but for a few moves, or but for one player's moves.
struct NearLaw {
  MinedLaw law;
  /// How many of the `law.evidence` moves break the law.
  std::size_t exceptions = 0;
  /// The only player who breaks the law, if there is just one. For a `possible` law, a player who
  /// was never seen to have the move.
  Player onlyFor = nobody;
  /// The only move that breaks the law, if there is just one.
  Move onlyWith{};
  /// The simplest exception. For a `possible` law, such a move by another player.
  Outcome shown{};
  /// How likely it is that the exceptions are a bug.
  double suspicion = 0;
};

/// The most suspicious near laws, best first.
std::vector<NearLaw> findNearLaws(const Evidence& evidence, const Clauses& clauses,
                                  const Workers& workers);

} // namespace mangala
