#include "cli/kept_engine.h"

#include "engine/external/process/launcher.h"

namespace mangala {
namespace {

constexpr int deepestFolder = 3;

} // namespace

void KeptEngine::attachTo(PackFiles& files) {
  files.connect = [this, connect = files.connect](const std::string& root,
                                                  const EngineSource& source) {
    if (!calls_ || source != source_) {
      drop();
      source_ = source;
      startedAt_ = std::filesystem::file_time_type::clock::now();
      stamps_ = stampsOf(likelyFiles());
      calls_ = connect(root, source);
    }
    return calls_;
  };
}

std::set<Path> KeptEngine::likelyFiles() const {
  std::set<Path> files = usedFiles_;
  for (const Path& importer : importers_) {
    files.merge(filesLike(importer, 0));
  }
  // A new file beside a module may mend a failed import. A command need not say what it imports.
  if (!source_.module.empty()) {
    files.merge(filesLike(pack_ / source_.module, 0));
  }
  for (const Path& file : commandFiles()) {
    files.merge(filesLike(file, deepestFolder));
  }
  return files;
}

std::vector<Path> KeptEngine::commandFiles() const {
  std::vector<Path> files;
  for (const std::string& word : source_.command) {
    if (std::error_code ignored; std::filesystem::is_regular_file(pack_ / word, ignored)) {
      files.push_back(pack_ / word);
    }
  }
  return files;
}

std::set<Path> KeptEngine::dataFiles() const {
  std::set<Path> files;
  for (const Path& file : commandFiles()) {
    files.merge(filesUnder(file.parent_path(), {".json", ".csv", ".toml", ".xml"}, deepestFolder));
  }
  return files;
}

void KeptEngine::followFiles(std::vector<Path> others, bool hasFailed) {
  if (!calls_) {
    return;
  }
  const auto now = std::filesystem::file_time_type::clock::now();
  std::ranges::move(filesOfEngine(*calls_, pack_), std::back_inserter(others));
  for (const Path& file : others) {
    usedFiles_.insert(file);
    if (hasFailed && file.extension() != ".json" && std::ranges::count(file, "node_modules") == 0) {
      importers_.insert(file);
    }
  }
  dataStamps_ = stampsOf(dataFiles());
  std::set<Path> added = likelyFiles();
  std::erase_if(added, [&](const Path& file) { return stamps_.contains(file); });
  for (const auto& [file, stamp] : stampsOf(added)) {
    hasMissedAChange_ = hasMissedAChange_ || (stamp.second >= startedAt_ && stamp.second <= now);
    stamps_.emplace(file, stamp);
  }
}

bool KeptEngine::isOutdated() const {
  return calls_ && (hasMissedAChange_ || stampsOf(likelyFiles()) != stamps_ ||
                    stampsOf(dataFiles()) != dataStamps_);
}

void KeptEngine::drop() {
  calls_.reset();
  importers_.clear();
  hasMissedAChange_ = false;
}

} // namespace mangala
