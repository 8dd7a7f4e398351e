#pragma once

#include "core/words.h"
#include "games/trax/rules.h"

namespace mangala::trax {

/// The words that stand for moves in a pasted or saved game. It may have its variant and
/// "A vs B" at the top, move numbers, `;` comments, and a last word such as `Resign`.
Result<Names> movesOfRecord(const Rules& rules, std::string_view text);

} // namespace mangala::trax
