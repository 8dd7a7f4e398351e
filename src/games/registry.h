#pragma once

#include "engine/engine.h"

namespace mangala {

/// Every engine. Each lives in `src/games/<name>/`.
const std::vector<Engine>& engines();

/// The built-in pack that commands use when they are given none.
inline constexpr std::string_view defaultPack = "mangala";

} // namespace mangala
