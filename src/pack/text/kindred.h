#pragma once

#include <string>

namespace mangala {

/// Whether a tool may use one of these language tags where a pack has the other: `no` for `nb`, or
/// `de-AT` for `de`. CLDR's table of languages that serve each other's readers decides.
bool areKindred(const std::string& tag, const std::string& other);

} // namespace mangala
