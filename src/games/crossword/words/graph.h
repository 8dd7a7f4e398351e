#pragma once

#include "games/crossword/words/word_list.h"

namespace mangala::crossword {

/// A state of a word graph. Its children lie side by side, in the order of their letters.
struct GraphNode {
  /// A bit for each letter that leads on, and `endsWord`.
  std::uint32_t letters = 0;
  std::uint32_t children = 0;

  bool operator==(const GraphNode&) const = default;
};

/// No letter is 0.
inline constexpr std::uint32_t endsWord = 1;
/// The letter at which a path stops going left, and goes right from where it began.
inline constexpr Tile turnRound = 31;

/// The smallest graph that spells its words. The root is last.
using WordGraph = std::vector<GraphNode>;

/// Spells each word from its start.
WordGraph forwardGraph(const WordList& list);

/// Spells each word from any of its letters: back to its start, then `turnRound` and the rest, if
/// there is more. This is Gordon's GADDAG.
WordGraph twoWayGraph(const WordList& list);

/// As api/word_graph.ts reads it.
Json compactGraph(const WordGraph& graph);

} // namespace mangala::crossword
