#pragma once

#include "check/check_pack.h"

/// What `export` and `import` share.
namespace mangala {

/// The language that a tool means by the tag: `de` for `de-DE`, unless the pack has both. Null if
/// the pack has no such language.
const Catalog* catalogFor(const Pack& pack, const std::string& tag);

/// The same, but refuses the source language.
const Catalog* translationInto(const Pack& pack, const std::string& tag);

/// Prints the errors that keep this language from being translated, and says whether there are any.
bool showTranslatorsObstacles(const CheckedPack& checked, const std::string& tag);

std::string howToAdd(const std::string& tag);

} // namespace mangala
