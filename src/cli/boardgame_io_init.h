#pragma once

#include "cli/disk/files.h"
#include "engine/failure.h"

#include <optional>

namespace mangala {

/// The name of the export, if a module could not be loaded because it is a boardgame.io game.
std::optional<std::string> boardgameIoExportIn(const EngineFailure& failure);

/// Writes an adapter for the game, with `fromBoardgameIo` beside it, and returns the adapter's
/// name. `module` is the game's path from `folder`.
std::string writeBoardgameIoAdapter(const Path& folder, const std::string& module,
                                    const std::string& exported);

} // namespace mangala
