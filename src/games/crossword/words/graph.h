#pragma once

#include "games/crossword/words/word_list.h"

namespace mangala::crossword {

/// A node of a word graph. Its children are contiguous, in the order of their letters.
struct GraphNode {
  /// One bit for each letter that has a child, plus the `endsWord` bit.
  std::uint32_t letters = 0;
  std::uint32_t children = 0;

  bool operator==(const GraphNode&) const = default;
};

/// Bit 0 is free for this flag, because letters count from 1.
inline constexpr std::uint32_t endsWord = 1;
/// The GADDAG's separator, where a path stops going left and continues right from its start.
inline constexpr Tile turnRound = 31;

/// A minimal graph whose paths spell the words. The root is the last node.
using WordGraph = std::vector<GraphNode>;

/// Builds a graph that spells each word from its first letter.
WordGraph forwardGraph(const WordList& list);

/// Builds Gordon's GADDAG, which spells each word from any of its letters: backwards to the first
/// letter, then `turnRound` and the remaining letters, if there are any.
WordGraph twoWayGraph(const WordList& list);

/// Encodes the graph in the form that api/word_graph.ts reads.
Json compactGraph(const WordGraph& graph);

} // namespace mangala::crossword
