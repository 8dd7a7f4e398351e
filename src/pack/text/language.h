#pragma once

#include "base/result.h"
#include "base/strings.h"

namespace mangala {

/// Validates a language code, and returns its BCP 47 spelling: `tr_TR` becomes `tr-TR`.
Result<std::string> parseLanguage(std::string_view typed);

/// `tr` for `tr-TR`.
std::string baseLanguage(std::string_view tag);

/// Whether the region repeats the language's code and is its main region, as in `tr-TR` or `de-DE`.
bool isRegionRedundant(const std::string& tag);

/// Whether the tag's region is the default for its language and script, as in `pt-BR`.
bool isMainRegion(const std::string& tag);

/// The code that browsers send for the language, without subtags: `fil` for `tl`.
std::string standardLanguage(const std::string& tag);

/// The script that the tag names or implies: `Hant` for `zh-TW`. Empty if it is not known.
std::string scriptOf(const std::string& tag);

/// The regions where this language uses the tag's script: `TW` and others for `zh-Hant`. For the
/// language's usual script, returns one empty string, which means all other regions.
Names regionsOfScript(const std::string& tag);

/// The language's name in that language, capitalised for a menu.
std::string nativeName(const std::string& tag);
bool isRightToLeft(const std::string& tag);

/// Normalises to Unicode's composed form, NFC. Some systems save ş as s and a cedilla.
std::string composed(std::string_view text);

} // namespace mangala
