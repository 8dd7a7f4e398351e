#pragma once

#include "tutorial/tutorial.h"

namespace mangala {

/// What each text would be recorded against now. The game must be valid.
Lock currentBases(const Tutorial& tutorial);

/// What has changed under a text that has itself stayed the same. Empty unless it is stale.
/// Something added, such as a further example, cannot make a true sentence false.
Names staleReasons(const Tutorial& tutorial, const Basis& recorded, const Basis& current);

} // namespace mangala
