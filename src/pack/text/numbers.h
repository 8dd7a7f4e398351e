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
  /// The number of digits in the last group, and in each earlier group.
  int lastGroup = 3;
  int otherGroups = 3;
  /// The smallest number that is written with group separators.
  int groupsFrom = 1000;
  /// Patterns in which `#` stands for the digits.
  std::string negative;
  std::string percent;
};

/// How a language formats numbers, and which plural form each number takes.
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
