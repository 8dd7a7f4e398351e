#pragma once

#include "pack/text/bitext.h"

/// Translations that stand under the wrong key.
namespace mangala {

/// For each row whose translation is of another row's source, that other row. It finds rows that
/// have slipped by up to three places, and two that are swapped anywhere.
std::map<std::size_t, std::size_t> misplacedRows(const Bitext& bitext);

/// Whether a title has a long sentence for its translation, or a sentence has a title.
bool isOfAnotherShape(const Bitext& bitext, std::size_t row);

/// The nearby row whose source the translation fits best, if it fits any.
std::optional<std::size_t> likeliestNeighbour(const Bitext& bitext, std::size_t row);

/// For each row that repeats the translation of a source that says something else, that other row.
/// Of the rows that share a translation, the one that it fits best is taken to be right.
std::map<std::size_t, std::size_t> sharedRows(const Bitext& bitext);

} // namespace mangala
