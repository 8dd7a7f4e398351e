#pragma once

#include "base/strings.h"

namespace mangala {

/// Does the work of `nearestName` for many typos among many names, without comparing every pair.
class NameIndex {
public:
  using Filter = std::function<bool(const std::string& name)>;

  explicit NameIndex(Names names);

  const Names& names() const { return names_; }

  /// Returns what `nearestName` would, among the names that pass the filter. Thousands of names
  /// that are all alike defeat the index, so after a fixed amount of work it finds only a name
  /// that is one edit away.
  std::optional<std::string> nearest(std::string_view typed, const Filter& isAllowed = {});

private:
  class Search;

  Names names_;
  /// Each name in lower case, with its position in `names_`. Sorted.
  std::vector<std::pair<std::string, std::size_t>> sorted_;
  std::size_t longest_ = 0;
  /// The number of prefixes that all searches so far have visited.
  std::size_t steps_ = 0;
};

} // namespace mangala
