#pragma once

#include "pack/pack.h"

namespace mangala {

/// Returns the current name of a text key. A key that was never renamed is returned unchanged.
std::string currentKey(const std::string& key);

/// Renames old text keys. If a file has both names, the text under the new name is used.
void renameOldKeys(Catalog& catalog, Diagnostics& diagnostics);
void renameOldKeys(Lock& lock);

} // namespace mangala
