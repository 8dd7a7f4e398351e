#include "output/watch_script.h"

#include "output/script.h"

#include <nlohmann/json.hpp>

namespace mangala {

std::string idleWatchScript() {
  return fmt::format("// {}\n// Under `generate --watch`, this file reloads its page.\n",
                     generatedNotice);
}

std::string liveWatchScript(const std::string& version, const std::string& failure) {
  return dataScript("var MANGALA_WATCH", {{"version", version}, {"failure", failure}}) +
         embeddedFiles("scripts").at("reload.js");
}

std::string previewScript(const Names& findings) {
  return dataScript("var MANGALA_PREVIEW", findings) + embeddedFiles("scripts").at("preview.js");
}

bool isLiveWatchScript(std::string_view script) {
  return replaceAll(std::string(script), "\r\n", "\n")
      .ends_with(embeddedFiles("scripts").at("reload.js"));
}

} // namespace mangala
