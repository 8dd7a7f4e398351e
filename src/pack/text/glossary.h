#pragma once

#include "pack/text/passage.h"

#include <unordered_map>

namespace mangala {

/// Learns from the texts which words of one language correspond to which words of another. If most
/// texts with "store" have "hazine" in their translation, the next such text should too.
class Glossary {
public:
  /// The two lists have one passage per row, and must outlive the glossary.
  Glossary(const std::vector<Passage>& from, const std::vector<Passage>& to);

  /// The log odds that the words of `to` match the words of `from` by more than chance. The
  /// passages come from `row` and `otherRow`, so those two rows are excluded from the evidence.
  double support(const Passage& from, const Passage& to, std::size_t row,
                 std::size_t otherRow) const;

private:
  struct Partner {
    std::uint32_t stem = 0;
    /// The number of rows with this stem, and how many of them also have the entry's stem.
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
