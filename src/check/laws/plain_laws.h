#pragma once

#include "check/laws/past.h"

#include <mutex>

namespace mangala {

/// A plain law needs nothing but a move's facts, so it need not be tested again on a move with the
/// same facts. Without this, thousands of rules would test every law on every board. Several
/// threads may share one of these.
class PlainLaws {
public:
  explicit PlainLaws(const LawBook& book);

  /// The indices, in the book, of the laws to test on a move with these facts.
  const std::vector<std::size_t>& lawsToTest(const Values& facts) const;
  /// Notes that the laws were tested on these facts, and that none was broken.
  void noteKept(const Values& facts);

private:
  bool isWorthIt() const;

  std::vector<std::size_t> all_;
  std::vector<std::size_t> notPlain_;
  mutable std::mutex guard_;
  std::set<std::vector<Value>> kept_;
};

} // namespace mangala
