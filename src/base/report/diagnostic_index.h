#pragma once

#include "base/report/diagnostic.h"

#include <map>

namespace mangala {

/// Finds the diagnostics that lie in a span, without looking at the others. A diagnostic is named
/// by its position in the list.
class DiagnosticIndex {
public:
  void add(const Diagnostics& diagnostics, std::size_t position);

  /// The added diagnostics that the span `contains`, in the order of the file.
  std::vector<std::size_t> within(const Span& span) const;

  /// For each file, a span that contains all of its added diagnostics.
  std::vector<Span> files() const;

private:
  /// For each file, the positions by offset.
  std::map<std::shared_ptr<const Source>, std::multimap<std::size_t, std::size_t>> byFile_;
};

} // namespace mangala
