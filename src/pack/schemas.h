#pragma once

#include "pack/pack.h"

namespace mangala {

/// The files of schemas/, narrowed to the pack's engine: its options, facts and look. They go in
/// the pack's `.schemas/`, which is part of each path. The game must be valid.
Files schemasFor(const Setup& setup);

} // namespace mangala
