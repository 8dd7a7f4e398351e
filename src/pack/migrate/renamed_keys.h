#pragma once

#include "pack/pack.h"

namespace mangala {

/// Today's name for the key of a text. A key that was never renamed is returned as it is.
std::string currentKey(const std::string& key);

/// Gives each text its key of today. If a file has both names, the new name's text is used.
void renameOldKeys(Catalog& catalog, Diagnostics& diagnostics);
void renameOldKeys(Lock& lock);

} // namespace mangala
