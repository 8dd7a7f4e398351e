#pragma once

#include <string>
#include <string_view>
#include <unicode/locid.h>
#include <unicode/unistr.h>

namespace mangala {

inline icu::UnicodeString toIcu(std::string_view text) {
  return icu::UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
}

inline std::string fromIcu(const icu::UnicodeString& text) {
  std::string utf8;
  return text.toUTF8String(utf8);
}

/// Returns the locale without canonicalising its code, so `tl` stays `tl`.
inline icu::Locale localeAsTyped(const std::string& tag) {
  // Make the root locale the default. ICU would otherwise fall back on the machine's locale.
  static const bool isNeutral = [] {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale::setDefault(icu::Locale::getRoot(), status);
    return U_SUCCESS(status) != 0;
  }();
  UErrorCode status = isNeutral ? U_ZERO_ERROR : U_INTERNAL_PROGRAM_ERROR;
  return icu::Locale::forLanguageTag(tag, status);
}

/// Returns the canonical locale, under which ICU keeps its data: `fil` for `tl`.
inline icu::Locale localeOf(const std::string& tag) {
  icu::Locale locale = localeAsTyped(tag);
  UErrorCode status = U_ZERO_ERROR;
  locale.canonicalize(status);
  return locale;
}

} // namespace mangala
