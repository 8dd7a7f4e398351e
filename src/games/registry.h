#pragma once

#include "engine/engine.h"

namespace mangala {

/// Returns every built-in engine. The engines use `files` to read the files that options name.
std::vector<Engine> enginesReading(const FileReader& files);

/// The same engines, for callers that need no file.
const std::vector<Engine>& engines();

/// The built-in pack that commands use when they are given none.
inline constexpr std::string_view defaultPack = "mangala";

} // namespace mangala
