#pragma once

#include "cli/disk/stamps.h"
#include "pack/pack.h"

namespace mangala {

/// Keeps an external engine running between the runs of `--watch`, with its cached answers, until
/// one of the engine's files changes.
class KeptEngine {
public:
  explicit KeptEngine(Path pack) : pack_(std::move(pack)) {}

  /// Makes the pack use the kept engine. This object must outlive the pack.
  void attachTo(PackFiles& files);

  /// Follows the files that the engine has used so far, and `others`. Call this after each run.
  void followFiles(std::vector<Path> others, bool hasFailed);
  /// Whether one of the engine's files has changed since the engine started.
  bool isOutdated() const;
  /// Ends the engine, so that the next run starts a new one.
  void drop();

private:
  /// The files that game.yaml names, and the files near them that they may import.
  std::set<Path> likelyFiles() const;
  std::vector<Path> commandFiles() const;
  /// The files near a command that it may read its rules from.
  std::set<Path> dataFiles() const;

  Path pack_;
  EngineSource source_;
  std::shared_ptr<Calls> calls_;
  std::set<Path> usedFiles_;
  /// After a failure, a new file beside any of these may mend an import.
  std::set<Path> importers_;
  Stamps stamps_;
  /// Taken after each run, so that a log that the engine writes does not set off another run.
  Stamps dataStamps_;
  std::filesystem::file_time_type startedAt_;
  /// A file changed after the engine had started, and before it was known to be one of its files.
  bool hasMissedAChange_ = false;
};

} // namespace mangala
