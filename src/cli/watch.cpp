#include "base/system/system.h"
#include "check/replay/engine_faults.h"
#include "cli/kept_engine.h"
#include "cli/open_pack.h"
#include "cli/open_pages.h"
#include "cli/progress.h"
#include "cli/site_engine.h"

#include <iostream>
#include <mutex>
#include <thread>

namespace mangala {
namespace {

/// The pack's files that decide how its boards are played.
Files withoutTexts(Files files) {
  std::erase_if(files, [](const auto& file) {
    return file.first.starts_with("texts/") || file.first == lockFileName;
  });
  return files;
}

class Watcher {
public:
  Watcher(Invocation invocation, Path folder)
      : invocation_(std::move(invocation)), folder_(std::move(folder)), engine_(folder_) {}

  Exit run() {
    catchStop(true);
    for (bool isFirst = true; !isStopAsked(); isFirst = false) {
      Stamps seen = currentStamps();
      if (generate(isFirst) == Exit::refused && isFirst) {
        return Exit::refused;
      }
      // This run may have found new files to watch. Changes to them count from now on.
      seen.merge(stampsOf(std::exchange(newFiles_, {})));
      engine_.followFiles(siteEngine_ ? siteEngine_->sources : std::vector<Path>(),
                          hasEngineFailed_);
      if (hasEngineFailed_) {
        std::cerr << "If mending the engine does not start a new run, save any file of the pack.\n";
      }
      showProfile(invocation_);
      std::cout << "Watching for changes. Ctrl-C stops.\n" << std::flush;
      awaitChange(seen);
    }
    pages_.close();
    return Exit::ok;
  }

private:
  /// The boards as the last run played them, and the files that they were played from.
  struct Played {
    Tutorial tutorial;
    Files files;
    Stamps namedFiles;
  };

  Stamps currentStamps() const {
    std::set<Path> files = filesOfPack(folder_);
    files.insert(namedFiles_.begin(), namedFiles_.end());
    return stampsOf(files);
  }

  /// Waits until the files have changed and then stopped changing, because an editor may save in
  /// several steps.
  void awaitChange(const Stamps& seen) const {
    using std::chrono::milliseconds;
    // An engine may have hundreds of files, so they are looked at less often.
    constexpr int roundsBetweenEngineChecks = 20;
    Stamps last = seen;
    for (int round = 1; !isStopAsked(); ++round) {
      std::this_thread::sleep_for(milliseconds(last == seen ? 10 : 5));
      Stamps now = currentStamps();
      if (now != seen && now == last) {
        return;
      }
      if (round % roundsBetweenEngineChecks == 0 && engine_.isOutdated()) {
        std::this_thread::sleep_for(milliseconds(20));
        return;
      }
      last = std::move(now);
    }
  }

  PackFiles openFollowedPack() {
    PackFiles files = openPack(invocation_, folder_.string());
    files.readOther = [this, read = files.readOther](const std::string& name) {
      const std::scoped_lock held(guard_);
      if (namedFiles_.insert(folder_ / name).second) {
        newFiles_.insert(folder_ / name);
        namedAtStart_.merge(stampsOf({folder_ / name}));
      }
      return read(name);
    };
    engine_.attachTo(files);
    return files;
  }

  /// Plays the pack's boards, unless only texts have changed since the last run.
  Tutorial play(const PackFiles& files) {
    auto last = std::exchange(played_, std::nullopt);
    namedAtStart_ = stampsOf(namedFiles_);
    // An engine that has failed may have been mended in a file that is not followed.
    if (std::exchange(hasEngineFailed_, false) || engine_.isOutdated()) {
      last.reset();
      engine_.drop();
    }
    if (last && last->files == withoutTexts(files.files) && last->namedFiles == namedAtStart_) {
      return std::move(last->tutorial);
    }
    last.reset();
    siteEngine_.reset();
    return playPack(files);
  }

  SiteEngine siteEngine(const PackFiles& files, const Tutorial& tutorial) {
    if (!siteEngine_) {
      siteEngine_ = siteEngineOf(files, tutorial);
    }
    return *siteEngine_;
  }

  Exit generate(bool isFirst) {
    bool isWritten = false;
    bool isPreview = false;
    const Exit exit = reportingRefusals([&] {
      const PackFiles files = openFollowedPack();
      Generated made = generateFrom(invocation_, files,
                                    {.play = std::bind_front(&Watcher::play, this),
                                     .siteEngine = std::bind_front(&Watcher::siteEngine, this)});
      hasEngineFailed_ = std::ranges::any_of(made.checked->report.diagnostics, isEngineFault);
      isPreview = made.isPreview;
      pages_.holdBackScripts(made);
      writeGenerated(made);
      isWritten = true;
      played_ = {std::move(made.checked->tutorial), withoutTexts(files.files), namedAtStart_};
      return made.passed ? Exit::ok : Exit::failed;
    });
    pages_.publish(
        isWritten,
        exit == Exit::ok
            ? ""
            : "The pack has errors, so this page is out of date. The terminal lists them.");
    if (exit != Exit::ok && !isFirst && !(isPreview && isWritten)) {
      std::cerr << "The last good output is kept.\n";
    }
    return exit;
  }

  Invocation invocation_;
  Path folder_;
  OpenPages pages_;
  KeptEngine engine_;
  bool hasEngineFailed_ = false;
  std::optional<Played> played_;
  /// Kept for as long as the same played boards are.
  std::optional<SiteEngine> siteEngine_;
  /// The files that the pack's options and look name, such as a word list or an image.
  std::set<Path> namedFiles_;
  /// Those of `namedFiles_` that this run has read for the first time.
  std::set<Path> newFiles_;
  /// The stamps of `namedFiles_` before this run read them.
  Stamps namedAtStart_;
  /// Guards those three members, because any thread of a run may read a named file.
  std::mutex guard_;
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
