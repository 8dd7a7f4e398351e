#pragma once

#include "base/embedded.h"

/// The site and the review page always load a script of this name, so that their HTML is the same
/// with and without `generate --watch`.
namespace mangala {

inline const std::string watchScriptName = "watch.js";

/// Returns a script that does nothing, for use without `--watch`.
std::string idleWatchScript();

/// Returns a script that reloads its page when `version` changes, and shows `failure` if any.
std::string liveWatchScript(const std::string& version, const std::string& failure);

bool isLiveWatchScript(std::string_view script);

} // namespace mangala
