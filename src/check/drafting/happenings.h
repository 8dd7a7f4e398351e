#pragma once

#include "check/mining/mined_law.h"

namespace mangala {

/// Something that can happen on a move, and that deserves a rule of its own.
struct Happening {
  const Clause* clause = nullptr;
  /// An id for the rule, such as `evenCapture`.
  std::string id;
};

/// In an order fit for learning: each comes after the more common things that it is a case of, and
/// the ways to end a game come last.
std::vector<Happening> findHappenings(const MoveTable& table, const Clauses& clauses,
                                      const std::vector<MinedLaw>& laws);

} // namespace mangala
