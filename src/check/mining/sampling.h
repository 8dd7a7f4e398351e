#pragma once

#include "check/mining/move_table.h"
#include "check/replay/pack_boards.h"

namespace mangala {

/// Laws are looked for in one set of games, and confirmed on another.
struct Evidence {
  MoveTable searched;
  MoveTable fresh;
};

/// Plays games as the search for rules.lock does, and random games too. The games start from the
/// initial board and from `boards`, and are the same on every machine.
Evidence gatherEvidence(const Setup& setup, const Course& course,
                        const std::vector<PackBoard>& boards);

} // namespace mangala
