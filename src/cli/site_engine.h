#pragma once

#include "check/tutorial/tutorial.h"

#include <filesystem>

namespace mangala {

struct SiteEngine {
  std::string script;
  /// The files that the script was made from.
  std::vector<std::filesystem::path> sources;
};

/// Bundles the pack's module for browsers. It first plays some moves on the
/// bundle, and throws a `Refusal` unless they turn out as they did on the engine that was checked.
SiteEngine siteEngineOf(const PackFiles& files, const Tutorial& tutorial);

} // namespace mangala
