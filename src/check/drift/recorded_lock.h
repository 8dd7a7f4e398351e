#pragma once

#include "check/tutorial/tutorial.h"

namespace mangala {

/// The stored lock as the checks use it. Records of an older format are completed, and a stale text
/// whose key or language was renamed keeps its record. The game must be valid.
Lock recordedLock(const Tutorial& tutorial, Lock stored);

} // namespace mangala
