#pragma once

#include "engine/engine.h"

namespace mangala {

/// Every built-in engine, reading the files that its options name through `files`.
std::vector<Engine> enginesReading(const FileReader& files);

/// The same engines, for callers that need no file.
const std::vector<Engine>& engines();

/// The built-in pack that commands use when they are given none.
inline constexpr std::string_view defaultPack = "mangala";

} // namespace mangala
