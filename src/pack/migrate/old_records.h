#pragma once

#include "pack/lock.h"

#include <functional>

namespace mangala {

/// Completes the records that were written in format 1, which had no laws, no facts and no digests
/// of the words alone. A stale text stays stale, and no other text becomes stale.
/// `currentRecords` has what each text describes now.
Lock withOldRecordsCompleted(Lock lock, const Lock& currentRecords);

} // namespace mangala
