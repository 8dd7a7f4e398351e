#include "text/language.h"

#include "text/icu.h"

#include <algorithm>
#include <unicode/locdspnm.h>
#include <unicode/normalizer2.h>
#include <unicode/numfmt.h>
#include <unicode/plurrule.h>

namespace mangala {
namespace {

/// ICU takes any code without complaint, and then formats by the machine's own locale.
bool hasData(std::string_view language) {
  const std::int32_t count = uloc_countAvailable();
  for (std::int32_t i = 0; i < count; ++i) {
    if (language == uloc_getAvailable(i)) {
      return true;
    }
  }
  return false;
}

} // namespace

Result<std::string> parseLanguage(std::string_view typed) {
  constexpr std::size_t longest = 35;
  const icu::Locale locale =
      localeOf(typed.size() > longest ? "" : replaceAll(std::string(typed), "_", "-"));
  UErrorCode status = U_ZERO_ERROR;
  auto tag = locale.toLanguageTag<std::string>(status);
  if (U_FAILURE(status) || locale.isBogus() != 0 || !hasData(locale.getLanguage())) {
    return Failure{quote(typed) + " is not a language code that ICU knows",
                   "use a BCP 47 code, such as `en`, `tr` or `pt-BR`"};
  }
  return tag;
}

std::string baseLanguage(std::string_view tag) {
  return std::string(tag.substr(0, tag.find('-')));
}

bool isRegionRedundant(const std::string& tag) {
  const std::string base = baseLanguage(tag);
  icu::Locale locale = localeOf(tag);
  UErrorCode status = U_ZERO_ERROR;
  locale.minimizeSubtags(status);
  return lowerCase(tag) == base + "-" + base && locale.getName() == base;
}

std::string nativeName(const std::string& tag) {
  const icu::Locale locale = localeOf(tag);
  UDisplayContext context = UDISPCTX_CAPITALIZATION_FOR_UI_LIST_OR_MENU;
  const std::unique_ptr<icu::LocaleDisplayNames> names(
      icu::LocaleDisplayNames::createInstance(locale, &context, 1));
  icu::UnicodeString name;
  return fromIcu(names->localeDisplayName(locale, name));
}

bool isRightToLeft(const std::string& tag) {
  return localeOf(tag).isRightToLeft() != 0;
}

std::string composed(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  return fromIcu(icu::Normalizer2::getNFCInstance(status)->normalize(toIcu(text), status));
}

struct Numbers::Icu {
  std::unique_ptr<icu::NumberFormat> format;
  std::unique_ptr<icu::PluralRules> plurals;
};

Numbers::Numbers(const std::string& tag) {
  UErrorCode status = U_ZERO_ERROR;
  auto made = std::make_shared<Icu>();
  made->format.reset(icu::NumberFormat::createInstance(localeOf(tag), status));
  made->plurals.reset(icu::PluralRules::forLocale(localeOf(tag), status));
  if (U_FAILURE(status)) {
    throw Refusal("ICU has no number rules for " + quote(tag) + ": " + u_errorName(status));
  }
  icu_ = made;
}

std::string Numbers::format(double number) const {
  icu::UnicodeString text;
  return fromIcu(icu_->format->format(number, text));
}

std::string Numbers::pluralCategory(double number) const {
  return fromIcu(icu_->plurals->select(number));
}

Names Numbers::pluralCategories() const {
  Names categories{"zero", "one", "two", "few", "many", "other"};
  std::erase_if(categories, [&](auto& name) { return icu_->plurals->isKeyword(toIcu(name)) == 0; });
  return categories;
}

} // namespace mangala
