#pragma once

#include "replay/played.h"

#include <array>

namespace mangala {

inline constexpr std::array<std::string_view, 3> difficulties{"easy", "medium", "hard"};

/// By the chance that random moves solve the lesson, which counts for a third if the first move
/// that scores most is wrong.
std::string_view difficultyOf(const Game& game, const PlayedLesson& lesson);

} // namespace mangala
