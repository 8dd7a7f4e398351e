#pragma once

#include "base/embedded.h"
#include "base/strings.h"

/// The site and the review page always load a script of this name, so that their HTML is the same
/// with and without `generate --watch`.
namespace mangala {

inline const std::string watchScriptName = "watch.js";

/// Returns a script that does nothing, for use without `--watch`.
std::string idleWatchScript();

/// Returns a script that reloads its page when `version` changes, and shows `failure` if any.
std::string liveWatchScript(const std::string& version, const std::string& failure);

/// Returns a script that marks its page as a preview, and lists the findings above it.
std::string previewScript(const Names& findings);

bool isLiveWatchScript(std::string_view script);

} // namespace mangala
