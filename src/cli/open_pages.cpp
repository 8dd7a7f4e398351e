#include "cli/open_pages.h"

#include "base/hash.h"
#include "cli/disk/user_files.h"
#include "output/fitting.h"
#include "output/watch_script.h"

namespace mangala {

void OpenPages::holdBackScripts(Generated& made) {
  for (auto& [target, emitted] : made.output) {
    Files& files = emitted.files;
    if (const auto script = files.find(target + "/" + watchScriptName); script != files.end()) {
      Page& page = pages_[made.folder / script->first];
      page.idle = page.idle.empty() ? script->second : page.idle;
      std::uint64_t version = 0;
      for (const auto& [name, bytes] : files) {
        version = version * 31 + stableHash(bytes);
      }
      page.nextVersion = std::to_string(version);
      script->second = page.written.empty() ? page.idle : page.written;
    }
  }
}

void OpenPages::publish(bool isWritten, const std::string& failure) {
  for (auto& [path, page] : pages_) {
    const bool isFresh = isWritten && !page.nextVersion.empty();
    page.version = isFresh ? page.nextVersion : page.version;
    page.nextVersion.clear();
    Output script{
        {"", Files{{watchScriptName, liveWatchScript(page.version, isFresh ? "" : failure)}}}};
    fitScripts(script, ImportExtension::none);
    write(path, page, script[""].files[watchScriptName]);
  }
}

void OpenPages::close() {
  for (auto& [path, page] : pages_) {
    write(path, page, page.idle);
  }
}

void OpenPages::write(const Path& path, Page& page, const std::string& script) {
  if (!page.version.empty() && script != page.written && std::filesystem::exists(path)) {
    rewriteFile(path, script);
    page.written = script;
  }
}

} // namespace mangala
