#pragma once

#include "pack/pack.h"

namespace mangala {

/// How the game is drawn, as `Look` of src/client/api/scene_types.ts: the shared look, with the
/// engine's laid over it, and the pack's look.yaml over that. The engine must be known.
Json loadLook(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics);

/// The texts that a look names for screen readers and prompts, each with its placeholders.
std::map<std::string, std::vector<Field>> labelsOf(const Json& look);

} // namespace mangala
