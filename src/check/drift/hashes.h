#pragma once

#include "pack/pack.h"
#include "pack/text/message.h"

/// The digests that texts.lock holds. Users have committed them, so a change to any of these would
/// make their texts stale, and needs a new format of the lock. A test pins each.
namespace mangala {

/// Eight hex digits.
std::string shortDigest(std::string_view text);

/// Wrapping a text, or spacing its placeholders differently, does not change it.
std::string messageDigest(const Message& message);

/// Nor do punctuation and capitals change this one, since they cannot make a false sentence true.
std::string wordsDigest(const Message& message);

/// The same in whatever order the law's parts are written.
std::string lawDigest(const Law& law);

/// Of the boards, each with its player to move.
std::string positionsDigest(const Game& game, const std::vector<Position>& positions);

} // namespace mangala
