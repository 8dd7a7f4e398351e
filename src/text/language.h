#pragma once

#include "core/result.h"
#include "core/words.h"

#include <memory>

namespace mangala {

/// A language code that ICU knows, in its BCP 47 spelling: `tr_TR` becomes `tr-TR`.
Result<std::string> parseLanguage(std::string_view typed);

/// `tr` for `tr-TR`.
std::string baseLanguage(std::string_view tag);

/// Whether the region only repeats the language, as in `tr-TR` or `de-DE`, and is its main one.
bool isRegionRedundant(const std::string& tag);

/// The language's name in itself, as a menu shows it.
std::string nativeName(const std::string& tag);
bool isRightToLeft(const std::string& tag);

/// In Unicode's composed form, NFC. Some systems save ş as s and a cedilla.
std::string composed(std::string_view text);

/// How a language writes numbers, and which plural form follows each.
class Numbers {
public:
  explicit Numbers(const std::string& tag);

  std::string format(double number) const;
  std::string pluralCategory(double number) const;
  Names pluralCategories() const;

private:
  struct Icu;
  std::shared_ptr<const Icu> icu_;
};

} // namespace mangala
