#pragma once

#include "disk/files.h"
#include "game/solver.h"

namespace mangala {

/// Tables as files under `$XDG_CACHE_HOME/mangala`, or `~/.cache/mangala`. A file is the table and
/// then a checksum of its key and bytes. It appears whole or not at all.
class TableCache final : public TableStore {
public:
  TableCache();

  bool mayHave(const std::string& key) const override;
  bool load(const std::string& key, std::span<std::byte> bytes) const override;
  void save(const std::string& key, std::span<const std::byte> bytes) const override;

private:
  Path pathOf(const std::string& key) const { return folder_ / (key + ".table"); }

  /// Empty if there is nowhere to keep tables.
  Path folder_;
};

} // namespace mangala
