#pragma once

#include "check/tutorial/tutorial.h"

/// The site loads its puzzles a page at a time.
namespace mangala {

using PuzzlePage = std::vector<const PlayedLesson*>;

/// The easy ones first, and otherwise in the pack's order. There is always a first page.
std::vector<PuzzlePage> puzzlePages(const Tutorial& tutorial);

Json puzzlesData(const Tutorial& tutorial, const PuzzlePage& page);

/// The pages after the first, and a list of the ids on each. src/client/site/puzzles.ts loads them.
Files laterPuzzleFiles(const Tutorial& tutorial, const std::vector<PuzzlePage>& pages);

} // namespace mangala
