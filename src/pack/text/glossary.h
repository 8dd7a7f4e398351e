#pragma once

#include "pack/text/passage.h"

#include <unordered_map>

namespace mangala {

/// Which words of one language go with which of another, as far as the texts themselves show it.
/// If most texts with "store" have "hazine" in their translation, the next one should too.
class Glossary {
public:
  /// The two lists run in parallel, and must outlive the glossary.
  Glossary(const std::vector<Passage>& from, const std::vector<Passage>& to);

  /// The log of the odds that `to` has the words that `from` calls for by more than chance. The
  /// two rows are those that the passages come from, which may not vouch for themselves.
  double support(const Passage& from, const Passage& to, std::size_t row,
                 std::size_t otherRow) const;

private:
  struct Partner {
    std::uint32_t stem = 0;
    /// The number of rows with this stem, and the number that also have the entry's.
    int rows = 0;
    int together = 0;
  };
  struct Entry {
    int rows = 0;
    std::vector<Partner> partners;
  };

  double supportOf(std::uint32_t stem, const Passage& to,
                   const std::vector<std::size_t>& leftOut) const;

  const std::vector<Passage>* from_;
  const std::vector<Passage>* to_;
  std::unordered_map<std::uint32_t, Entry> entries_;
};

} // namespace mangala
