#pragma once

#include "pack/text/bitext.h"

/// Finds translations that were put under the wrong key.
namespace mangala {

/// Maps each row with a misplaced translation to the row whose source it translates. Finds rows
/// that are shifted by up to three places, and pairs that are swapped at any distance.
std::map<std::size_t, std::size_t> misplacedRows(const Bitext& bitext);

/// Whether a title is translated by a long sentence, or a sentence by a title.
bool isOfAnotherShape(const Bitext& bitext, std::size_t row);

/// The nearby row whose source best fits this row's translation, if any source fits.
std::optional<std::size_t> likeliestNeighbour(const Bitext& bitext, std::size_t row);

/// Finds rows that share a translation although their sources differ in meaning. The row that fits
/// best is taken to be right, and each other row is mapped to that row.
std::map<std::size_t, std::size_t> sharedRows(const Bitext& bitext);

} // namespace mangala
