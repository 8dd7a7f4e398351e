#pragma once

#include "core/random.h"
#include "terminal/console.h"

namespace mangala {

/// A whole game against the Easy bot. The person moves first.
void playPractice(const Console& console, bool withHints, Random& random);

} // namespace mangala
