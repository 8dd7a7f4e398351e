#pragma once

#include "base/result.h"
#include "base/strings.h"

namespace mangala {

/// A language code, in its BCP 47 spelling: `tr_TR` becomes `tr-TR`.
Result<std::string> parseLanguage(std::string_view typed);

/// `tr` for `tr-TR`.
std::string baseLanguage(std::string_view tag);

/// Whether the region only repeats the language, as in `tr-TR` or `de-DE`, and is its main one.
bool isRegionRedundant(const std::string& tag);

/// Whether the tag means what its language and script alone would: `pt-BR` and `zh-Hant-TW` do.
bool isMainRegion(const std::string& tag);

/// The code that browsers send for the language, less any subtags: `fil` for `tl`.
std::string standardLanguage(const std::string& tag);

/// The script that the tag names or implies: `Hant` for `zh-TW`. Empty if it is not known.
std::string scriptOf(const std::string& tag);

/// The regions whose readers of this language expect the tag's script: `TW` and others for
/// `zh-Hant`. The language's usual script has one empty region, which stands for all the rest.
Names regionsOfScript(const std::string& tag);

/// The language's name in itself, as a menu shows it.
std::string nativeName(const std::string& tag);
bool isRightToLeft(const std::string& tag);

/// In Unicode's composed form, NFC. Some systems save ş as s and a cedilla.
std::string composed(std::string_view text);

} // namespace mangala
