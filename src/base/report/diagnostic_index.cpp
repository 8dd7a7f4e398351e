#include "base/report/diagnostic_index.h"

namespace mangala {

void DiagnosticIndex::add(const Diagnostics& diagnostics, std::size_t position) {
  const Span& span = diagnostics[position].span;
  byFile_[span.source].emplace(span.offset, position);
}

std::vector<std::size_t> DiagnosticIndex::within(const Span& span) const {
  std::vector<std::size_t> positions;
  if (const auto file = byFile_.find(span.source); file != byFile_.end()) {
    const auto end = file->second.upper_bound(span.end());
    for (auto each = file->second.lower_bound(span.offset); each != end; ++each) {
      positions.push_back(each->second);
    }
  }
  return positions;
}

std::vector<Span> DiagnosticIndex::files() const {
  std::vector<Span> spans;
  for (const auto& [source, positions] : byFile_) {
    spans.emplace_back(source, 0, positions.rbegin()->first);
  }
  return spans;
}

} // namespace mangala
