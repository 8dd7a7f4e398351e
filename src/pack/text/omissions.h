#pragma once

#include "pack/text/bitext.h"

namespace mangala {

/// Returns a failure if any branch of the row's translation lacks a sentence of its source. Merging
/// two sentences is allowed.
std::optional<Failure> droppedSentence(const Bitext& bitext, std::size_t row);

} // namespace mangala
