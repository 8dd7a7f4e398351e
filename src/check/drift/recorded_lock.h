#pragma once

#include "check/tutorial/tutorial.h"

namespace mangala {

/// Prepares the stored lock for the checks. It completes records of an older format, and lets a
/// stale text keep its record after its key or language is renamed. The game must be valid.
Lock recordedLock(const Tutorial& tutorial, Lock stored);

} // namespace mangala
