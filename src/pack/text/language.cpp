#include "pack/text/language.h"

#include "pack/text/icu.h"

#include <algorithm>
#include <unicode/locdspnm.h>
#include <unicode/normalizer2.h>

namespace mangala {
namespace {

Names listOf(const char* const* codes) {
  Names names;
  for (; *codes != nullptr; ++codes) {
    names.emplace_back(*codes);
  }
  return names;
}

/// Accepts any three-letter code, because ICU lists few of the thousands that exist.
bool isLanguage(const std::string& code) {
  static const Names listed = listOf(uloc_getISOLanguages());
  return code.size() == 3 ? code != "und" : std::ranges::count(listed, code) > 0;
}

} // namespace

Result<std::string> parseLanguage(std::string_view typed) {
  constexpr std::size_t longest = 35;
  const icu::Locale locale =
      localeAsTyped(typed.size() > longest ? "" : replaceAll(std::string(typed), "_", "-"));
  UErrorCode status = U_ZERO_ERROR;
  auto tag = locale.toLanguageTag<std::string>(status);
  if (U_FAILURE(status) || locale.isBogus() != 0 || !isLanguage(standardLanguage(tag))) {
    return Failure{quote(typed) + " is not a language code",
                   "use a BCP 47 code, such as `en`, `tr` or `pt-BR`"};
  }
  return tag;
}

std::string baseLanguage(std::string_view tag) {
  return std::string(tag.substr(0, tag.find('-')));
}

bool isRegionRedundant(const std::string& tag) {
  const std::string base = baseLanguage(tag);
  icu::Locale locale = localeAsTyped(tag);
  UErrorCode status = U_ZERO_ERROR;
  locale.minimizeSubtags(status);
  return lowerCase(tag) == base + "-" + base && locale.getName() == base;
}

bool isMainRegion(const std::string& tag) {
  icu::Locale whole = localeOf(tag);
  icu::Locale usual = localeOf(standardLanguage(tag) + "-" + scriptOf(tag));
  UErrorCode status = U_ZERO_ERROR;
  whole.addLikelySubtags(status);
  usual.addLikelySubtags(status);
  return whole == usual;
}

std::string standardLanguage(const std::string& tag) {
  return localeOf(tag).getLanguage();
}

std::string scriptOf(const std::string& tag) {
  icu::Locale locale = localeOf(tag);
  UErrorCode status = U_ZERO_ERROR;
  locale.addLikelySubtags(status);
  return locale.getScript();
}

Names regionsOfScript(const std::string& tag) {
  const std::string language = standardLanguage(tag);
  const std::string script = scriptOf(tag);
  const std::string usual = scriptOf(language);
  if (script == usual) {
    return {""};
  }
  Names regions = listOf(uloc_getISOCountries());
  std::erase_if(regions, [&](auto& region) { return scriptOf(language + "-" + region) != script; });
  return regions;
}

std::string nativeName(const std::string& tag) {
  const icu::Locale locale = localeOf(tag);
  UDisplayContext context = UDISPCTX_CAPITALIZATION_FOR_UI_LIST_OR_MENU;
  const std::unique_ptr<icu::LocaleDisplayNames> names(
      icu::LocaleDisplayNames::createInstance(locale, &context, 1));
  icu::UnicodeString name;
  const std::string nativeName = fromIcu(names->localeDisplayName(locale, name));
  // If ICU has no native name, it returns the code. The English name is better than the code.
  const bool isCode = lowerCase(nativeName.substr(0, nativeName.find(' '))) == locale.getLanguage();
  return isCode ? fromIcu(locale.getDisplayName(icu::Locale::getEnglish(), name)) : nativeName;
}

bool isRightToLeft(const std::string& tag) {
  return localeOf(tag).isRightToLeft() != 0;
}

std::string composed(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  return fromIcu(icu::Normalizer2::getNFCInstance(status)->normalize(toIcu(text), status));
}

} // namespace mangala
