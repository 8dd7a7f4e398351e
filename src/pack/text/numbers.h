#pragma once

#include "base/strings.h"

#include <memory>

namespace mangala {

/// "2 stones", or "the 2nd stone".
enum class Counting { cardinal, ordinal };

/// What a client without `Intl` needs in order to write a number as `Intl` does.
struct NumberMarks {
  std::string decimal;
  std::string group;
  /// Digits in the last group, and in each one before it.
  int lastGroup = 3;
  int otherGroups = 3;
  /// The least number that is grouped at all.
  int groupsFrom = 1000;
  /// With `#` for the digits.
  std::string negative;
  std::string percent;
};

/// How a language writes numbers, and which plural form follows each.
class Numbers {
public:
  explicit Numbers(const std::string& tag);

  /// The style is empty, `integer` or `percent`.
  std::string format(double number, std::string_view style = "") const;
  std::string pluralCategory(double number, Counting counting = Counting::cardinal) const;
  Names pluralCategories(Counting counting = Counting::cardinal) const;
  NumberMarks marks() const;

private:
  struct Icu;
  std::shared_ptr<const Icu> icu_;
};

/// The plural categories of all languages.
Names everyPluralCategory();

} // namespace mangala
