#pragma once

#include "check/check_pack.h"

/// Shared by the commands that take `--lang`.
namespace mangala {

/// The pack's catalog for a language tag from a translation tool, or null. `de-DE` finds `de`,
/// unless the pack has both.
const Catalog* catalogFor(const Pack& pack, const std::string& tag);

/// The same, but throws a `Refusal` for the source language.
const Catalog* translationInto(const Pack& pack, const std::string& tag);

Refusal noTextsIn(const std::string& tag, const std::vector<Catalog>& catalogs);

/// Prints the errors that prevent translating into this language, and returns whether there were
/// any.
bool showTranslationBlockers(const CheckedPack& checked, const std::string& tag);

std::string howToAdd(const std::string& tag);

} // namespace mangala
