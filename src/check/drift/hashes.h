#pragma once

#include "base/hash.h"
#include "pack/pack.h"
#include "pack/text/message.h"

/// The hashes that texts.lock stores. Users have committed these values, so changing a function
/// here would make their texts stale, and needs a new lock format. A test pins each function.
namespace mangala {

/// Ignores how the text is wrapped, and how its placeholders are spaced.
std::string messageHash(const Message& message);

/// Also ignores punctuation and capitals, because changing those cannot make a false sentence true.
std::string wordsHash(const Message& message);

/// Ignores the order in which the parts of the law are written.
std::string lawHash(const Law& law);

} // namespace mangala
