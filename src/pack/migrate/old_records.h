#pragma once

#include "pack/lock.h"

#include <functional>

namespace mangala {

/// Fills in what lock format 1 did not record: laws, facts, and hashes without punctuation. A stale
/// text stays stale, and no other text becomes stale. `currentRecords` has the current contexts.
Lock withOldRecordsCompleted(Lock lock, const Lock& currentRecords);

} // namespace mangala
