#pragma once

#include "cli/chosen_game.h"

namespace mangala {

/// An SVG file of before and after.
std::string pictureOfMove(const ChosenGame& chosen, const Outcome& outcome, const Translator& t);

} // namespace mangala
