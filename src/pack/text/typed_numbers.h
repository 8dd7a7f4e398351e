#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace mangala {

struct TypedNumber {
  enum class Form { digits, cardinal, ordinal };

  /// A view into the text that was searched.
  std::string_view text;
  double value = 0;
  Form form = Form::digits;
  /// True if the word often has another meaning, such as "one", "second" or the Italian "sei" ("you
  /// are"). Only the neighbouring words can show that it is a number.
  bool isDoubtful = false;
  /// The spelling under which ordinary_words.txt would list the word.
  std::string spelling{};
};

/// Finds numbers in a text: digits of any script, and number words of one language.
class NumberFinder {
public:
  explicit NumberFinder(const std::string& language);

  std::vector<TypedNumber> in(std::string_view text) const;

  /// Lower-cases the word, and normalises letters that people type in two ways.
  std::string folded(std::string_view word) const;

private:
  struct Meaning {
    int value = 0;
    TypedNumber::Form form = TypedNumber::Form::cardinal;
    /// The most words that any spelling of the number has.
    std::size_t words = 1;
  };

  void add(std::string_view spelling, int value, TypedNumber::Form form);
  void addWhatIcuSpells();
  void addWhatIcuLacks();
  bool isSetPhrase(std::string_view one, std::string_view next) const;

  std::string language_;
  std::string base_;
  /// Keyed by the number's folded words, joined without spaces.
  std::map<std::string, Meaning, std::less<>> numbers_;
  std::set<std::string, std::less<>> ordinary_;
  std::set<std::string, std::less<>> phrases_;
};

} // namespace mangala
