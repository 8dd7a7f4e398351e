#pragma once

#include "cli/drafts.h"
#include "pack/survey/declaration.h"
#include "pack/survey/first_look.h"

namespace mangala {

struct FirstDraft {
  /// The whole pack, with its schemas and its locks. It is empty if the report has errors.
  SettledDraft pack;
  Suggestions suggestions;
  /// Sentences about what was guessed, and about likely mistakes in the adapter.
  Names notes{};
};

/// Plays the engine, and drafts a pack for it. `empty` is a pack without files, which can connect
/// to the engine. Throws an `EngineFailure` if the engine fails.
FirstDraft draftPack(PackFiles empty, const std::string& id, const EngineSource& source,
                     std::optional<GridSize> grid);

} // namespace mangala
