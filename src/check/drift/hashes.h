#pragma once

#include "pack/pack.h"
#include "pack/text/message.h"

/// The hashes that texts.lock stores. Users have committed these values, so changing a function
/// here would make their texts stale, and needs a new lock format. A test pins each function.
namespace mangala {

/// A hash of eight hex digits.
std::string shortHash(std::string_view text);

/// Ignores how the text is wrapped, and how its placeholders are spaced.
std::string messageHash(const Message& message);

/// Also ignores punctuation and capitals, because changing those cannot make a false sentence true.
std::string wordsHash(const Message& message);

/// Ignores the order in which the parts of the law are written.
std::string lawHash(const Law& law);

/// Covers each board and the player who is to move on it.
std::string positionsHash(const Game& game, const std::vector<Position>& positions);

} // namespace mangala
