#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mangala {

/// A run of digits or of letters, as a view of the text.
std::vector<std::string_view> wordsIn(std::string_view text);

struct TypedNumber {
  /// A view of the text.
  std::string_view text;
  double value = 0;
};

/// Digits in any language, and numbers from two up spelt out in English and Turkish.
std::vector<TypedNumber> typedNumbers(std::string_view text, const std::string& language);

} // namespace mangala
