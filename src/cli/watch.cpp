#include "base/hash.h"
#include "cli/disk/stamps.h"
#include "cli/disk/user_files.h"
#include "cli/generation.h"
#include "cli/open_pack.h"
#include "engine/external/process/launcher.h"
#include "output/fitting.h"
#include "output/watch_script.h"

#include <fmt/format.h>
#include <iostream>
#include <mutex>
#include <thread>

namespace mangala {
namespace {

/// Manages watch.js for the site and for the review page. While `--watch` runs, that script reloads
/// an open page after each change.
class OpenPages {
public:
  /// Keeps `writeOutput` from changing the scripts, so that no page reloads while files are half
  /// written.
  void holdBackScripts(Generated& made) {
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

  /// Updates the scripts, so that open pages reload or show the failure. `isWritten` says whether
  /// the new output is on disk.
  void publish(bool isWritten, const std::string& failure) {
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

  void close() {
    for (auto& [path, page] : pages_) {
      write(path, page, page.idle);
    }
  }

private:
  struct Page {
    std::string idle;
    std::string written;
    std::string version;
    std::string nextVersion;
  };

  static void write(const Path& path, Page& page, const std::string& script) {
    if (!page.version.empty() && script != page.written && std::filesystem::exists(path)) {
      rewriteFile(path, script);
      page.written = script;
    }
  }

  std::map<Path, Page> pages_;
};

class Watcher {
public:
  Watcher(Invocation invocation, Path folder)
      : invocation_(std::move(invocation)), folder_(std::move(folder)) {}

  Exit run() {
    catchStop(true);
    for (bool isFirst = true; !isStopAsked(); isFirst = false) {
      Stamps seen = currentStamps();
      if (generate(isFirst) == Exit::refused && isFirst) {
        return Exit::refused;
      }
      // This run may have found new files to watch. Changes to them count from now on.
      seen.merge(stampsOf(std::exchange(newFiles_, {})));
      std::cout << "Watching for changes. Ctrl-C stops.\n" << std::flush;
      awaitChange(seen);
    }
    pages_.close();
    return Exit::ok;
  }

private:
  Stamps currentStamps() const {
    std::set<Path> files = filesOfPack(folder_);
    files.insert(namedFiles_.begin(), namedFiles_.end());
    files.insert(engineFiles_.begin(), engineFiles_.end());
    // Watch the engine's folder too, because a new file there may fix a failed import.
    for (const Path& named : engineEntries_) {
      files.merge(withSiblings(named));
    }
    return stampsOf(files);
  }

  /// Waits until the files have changed and then stopped changing, because an editor may save in
  /// several steps.
  void awaitChange(const Stamps& seen) const {
    for (Stamps last = seen; !isStopAsked();) {
      std::this_thread::sleep_for(std::chrono::milliseconds(last == seen ? 20 : 5));
      Stamps now = currentStamps();
      if (now != seen && now == last) {
        return;
      }
      last = std::move(now);
    }
  }

  void follow(std::set<Path>& files, const Path& file) {
    if (files.insert(file).second) {
      newFiles_.insert(file);
    }
  }

  void followEngine(const EngineSource& source) {
    for (const auto& word : source.command.empty() ? Names{source.module} : source.command) {
      if (std::error_code ignored;
          source.command.empty() || std::filesystem::is_regular_file(folder_ / word, ignored)) {
        engineEntries_.insert(folder_ / word);
        std::ranges::for_each(withSiblings(folder_ / word),
                              [&](auto& file) { follow(engineFiles_, file); });
      }
    }
    // Listing the imports loads the module again, so do it only after one of its files has changed.
    if (source.command.empty() && stampsOf(engineFiles_) != listedAt_) {
      for (const Path& file : importedFiles(folder_, source)) {
        follow(engineFiles_, file);
      }
      listedAt_ = stampsOf(engineFiles_);
    }
  }

  /// Caches the bundle, because bundling takes longer than everything else.
  std::string bundle(const Path& pack, const std::string& module) {
    std::pair now{module, stampsOf(engineFiles_)};
    if (now != bundledAt_) {
      script_ = bundleForBrowser(pack, module);
      bundledAt_ = std::move(now);
    }
    return script_;
  }

  Exit generate(bool isFirst) {
    bool isWritten = false;
    std::optional<Generated> made;
    const Exit exit = reportingRefusals([&] {
      PackFiles files = openPack(invocation_, folder_.string());
      files.readOther = [this, read = files.readOther](const std::string& name) {
        const std::scoped_lock held(guard_);
        follow(namedFiles_, folder_ / name);
        return read(name);
      };
      made = generateFrom(invocation_, files,
                          [&](auto& pack, auto& module) { return bundle(pack, module); });
      pages_.holdBackScripts(*made);
      writeGenerated(*made);
      isWritten = true;
      return made->passed ? Exit::ok : Exit::failed;
    });
    pages_.publish(
        isWritten,
        exit == Exit::ok
            ? ""
            : "The pack has errors, so this is the last good output. The terminal lists them.");
    if (exit != Exit::ok && !isFirst) {
      std::cerr << "The last good output is kept.\n";
    }
    if (made && made->checked->tutorial.pack->setup.external) {
      followEngine(made->checked->tutorial.pack->setup.external->source);
    }
    return exit;
  }

  Invocation invocation_;
  Path folder_;
  OpenPages pages_;
  std::mutex guard_;
  std::set<Path> namedFiles_;
  std::set<Path> engineEntries_;
  std::set<Path> engineFiles_;
  std::set<Path> newFiles_;
  Stamps listedAt_;
  std::pair<std::string, Stamps> bundledAt_;
  std::string script_;
};

} // namespace

Exit watch(const Invocation& invocation, const std::string& pack) {
  const auto folder = packFolder(fromSystemPath(pack));
  if (!folder) {
    throw Refusal(Failure{quote(pack) + " is not a pack's folder, so there is nothing to watch",
                          "start one with `mangala init DIR`"});
  }
  return Watcher(invocation, *folder).run();
}

} // namespace mangala
