#pragma once

#include "check/tutorial/tutorial.h"

/// The site loads its puzzles a page at a time.
namespace mangala {

using PuzzlePage = std::vector<const PlayedLesson*>;

/// Splits the puzzles into pages, easiest first and otherwise in the pack's order. Always returns
/// at least one page.
std::vector<PuzzlePage> puzzlePages(const Tutorial& tutorial);

Json puzzlesData(const Tutorial& tutorial, const PuzzlePage& page);

/// Returns the pages after the first, and an index of their ids, for src/client/site/puzzles.ts.
Files laterPuzzleFiles(const Tutorial& tutorial, const std::vector<PuzzlePage>& pages);

} // namespace mangala
