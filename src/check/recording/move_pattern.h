#pragma once

#include <string>
#include <string_view>

namespace mangala {

/// What is left of a move without its coordinates, so that moves of one sort have one pattern. For
/// example, `Nxe5` and `Nxc3` give `Naa0`, and `roll 6` gives `roll 0`.
std::string patternOfMove(std::string_view move);

} // namespace mangala
