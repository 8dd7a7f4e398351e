#pragma once

#include "games/sowing/rules.h"

namespace mangala::sowing {

/// Counts with commas or spaces, brackets or none, and `|` or `/` between the rows.
Result<Board> parseCounts(const Rules& rules, std::string_view text);

/// The index of a pit that can be played.
Result<int> parsePit(const Rules& rules, const Board& board, std::string_view text);

} // namespace mangala::sowing
