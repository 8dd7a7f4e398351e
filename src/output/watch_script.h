#pragma once

#include "base/embedded.h"

/// The site and the review page each load a script of this name, so that no page differs under
/// `generate --watch`.
namespace mangala {

inline const std::string watchScriptName = "watch.js";

/// It does nothing.
std::string idleWatchScript();

/// It reloads its page once `version` changes, and shows the failure if there is one.
std::string liveWatchScript(const std::string& version, const std::string& failure);

bool isLiveWatchScript(std::string_view script);

} // namespace mangala
