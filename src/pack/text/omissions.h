#pragma once

#include "pack/text/bitext.h"

namespace mangala {

/// Whether the row's translation lacks a sentence of its source, in any branch. A translation that
/// merges two sentences lacks neither.
std::optional<Failure> droppedSentence(const Bitext& bitext, std::size_t row);

} // namespace mangala
