#pragma once

#include "base/proof_store.h"
#include "cli/disk/files.h"
#include "engine/solver.h"

#include <mutex>

namespace mangala {

/// `$XDG_CACHE_HOME/mangala`, or `~/.cache/mangala`. Empty if neither is set.
Path cacheFolder();

/// Stores solver tables and proofs as files. Each file is written atomically, and ends with a
/// checksum of its key and contents.
class Cache final : public TableStore, public ProofStore {
public:
  /// With an empty path, the cache stores nothing.
  explicit Cache(Path folder) : folder_(std::move(folder)) {}

  bool mayHave(const std::string& key) const override;
  bool load(const std::string& key, std::span<std::byte> bytes) const override;
  void save(const std::string& key, std::span<const std::byte> bytes) const override;

  std::optional<std::string> findProof(const std::string& question) const override;
  void saveProof(const std::string& question, const std::string& answer) const override;

private:
  Path tablePath(const std::string& key) const { return folder_ / (key + ".table"); }
  Path proofPath(const std::string& question) const;
  void write(const Path& path, const std::string& key, std::span<const std::byte> bytes) const;

  Path folder_;
  mutable std::once_flag tidied_;
};

} // namespace mangala
