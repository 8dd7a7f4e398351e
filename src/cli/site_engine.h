#pragma once

#include "check/tutorial/tutorial.h"

namespace mangala {

/// Bundles the pack's module for browsers, and returns the script. It first plays some moves on the
/// bundle, and throws a `Refusal` unless they turn out as they did on the engine that was checked.
std::string siteEngineScript(const PackFiles& files, const Tutorial& tutorial);

} // namespace mangala
