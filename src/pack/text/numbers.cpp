#include "pack/text/numbers.h"

#include "base/result.h"
#include "pack/text/icu.h"

#include <unicode/decimfmt.h>
#include <unicode/numberformatter.h>
#include <unicode/plurrule.h>

namespace mangala {

struct Numbers::Icu {
  icu::Locale locale;
  std::unique_ptr<icu::NumberFormat> format;
  std::unique_ptr<icu::PluralRules> cardinals;
  std::unique_ptr<icu::PluralRules> ordinals;

  const icu::PluralRules& rules(Counting counting) const {
    return counting == Counting::cardinal ? *cardinals : *ordinals;
  }
};

Numbers::Numbers(const std::string& tag) {
  UErrorCode status = U_ZERO_ERROR;
  auto made = std::make_shared<Icu>();
  made->locale = localeOf(tag);
  made->format.reset(icu::NumberFormat::createInstance(made->locale, status));
  made->cardinals.reset(icu::PluralRules::forLocale(made->locale, status));
  made->ordinals.reset(icu::PluralRules::forLocale(made->locale, UPLURAL_TYPE_ORDINAL, status));
  if (U_FAILURE(status)) {
    throw Refusal("ICU has no number rules for " + quote(tag) + ": " + u_errorName(status));
  }
  icu_ = made;
}

std::string Numbers::format(double number, std::string_view style) const {
  icu::UnicodeString text;
  if (style.empty()) {
    return fromIcu(icu_->format->format(number, text));
  }
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<icu::NumberFormat> format(
      style == "percent" ? icu::NumberFormat::createPercentInstance(icu_->locale, status)
                         : icu_->format->clone());
  format->setMaximumFractionDigits(0);
  return fromIcu(format->format(number, text));
}

std::string Numbers::pluralCategory(double number, Counting counting) const {
  return fromIcu(icu_->rules(counting).select(number));
}

Names Numbers::pluralCategories(Counting counting) const {
  Names categories = everyPluralCategory();
  std::erase_if(categories,
                [&](auto& name) { return icu_->rules(counting).isKeyword(toIcu(name)) == 0; });
  return categories;
}

NumberMarks Numbers::marks() const {
  using Symbols = icu::DecimalFormatSymbols;
  UErrorCode status = U_ZERO_ERROR;
  const Symbols symbols(icu_->locale, status);
  NumberMarks marks{fromIcu(symbols.getSymbol(Symbols::kDecimalSeparatorSymbol)),
                    fromIcu(symbols.getSymbol(Symbols::kGroupingSeparatorSymbol))};
  if (const auto* decimal = dynamic_cast<const icu::DecimalFormat*>(icu_->format.get())) {
    marks.lastGroup = std::max(decimal->getGroupingSize(), 1);
    const int others = decimal->getSecondaryGroupingSize();
    marks.otherGroups = others > 0 ? others : marks.lastGroup;
  }
  // Spanish writes 1000 but 10.000. Only `NumberFormatter`, which `Intl` uses, knows this rule.
  const auto formatter = icu::number::NumberFormatter::withLocale(icu_->locale);
  const auto isGrouped = [&](int number) {
    return fromIcu(formatter.formatInt(number, status).toString(status)).find(marks.group) !=
           std::string::npos;
  };
  while (marks.groupsFrom < 1'000'000'000 && !isGrouped(marks.groupsFrom)) {
    marks.groupsFrom *= 10;
  }
  marks.negative = replaceAll(format(-1), format(1), "#");
  marks.percent = replaceAll(format(0.01, "percent"), format(1), "#");
  return marks;
}

Names everyPluralCategory() {
  return {"zero", "one", "two", "few", "many", "other"};
}

} // namespace mangala
