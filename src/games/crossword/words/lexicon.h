#pragma once

#include "games/crossword/words/graph.h"

#include <mutex>

namespace mangala::crossword {

/// A word list, and its graph. Only listing plays needs the graph, so it is built on first use.
class Lexicon {
public:
  /// `cache` may be null.
  Lexicon(WordList list, std::shared_ptr<const TableStore> cache)
      : list_(std::move(list)), cache_(std::move(cache)) {}

  const WordList& list() const { return list_; }
  /// Returns the list's `twoWayGraph`.
  const WordGraph& graph() const;

private:
  WordList list_;
  std::shared_ptr<const TableStore> cache_;
  mutable std::once_flag built_;
  mutable WordGraph graph_;
};

} // namespace mangala::crossword
