#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace mangala {

struct TypedNumber {
  enum class Form { digits, cardinal, ordinal };

  /// A view of the text.
  std::string_view text;
  double value = 0;
  Form form = Form::digits;
  /// Mostly an ordinary word, such as "one", "second" or the Italian "sei", which is also "you
  /// are". Only what stands beside it can show that it is a number.
  bool isDoubtful = false;
  /// The spelling under which ordinary_words.txt would list it.
  std::string spelling{};
};

/// Finds digits in any language, and the numbers that ICU spells out in this one.
class NumberFinder {
public:
  explicit NumberFinder(const std::string& language);

  std::vector<TypedNumber> in(std::string_view text) const;

  /// In small letters, and with one spelling for letters that people type in two ways.
  std::string folded(std::string_view word) const;

private:
  struct Meaning {
    int value = 0;
    TypedNumber::Form form = TypedNumber::Form::cardinal;
    /// How many words it has when it is spelt with every space.
    std::size_t words = 1;
  };

  void add(std::string_view spelling, int value, TypedNumber::Form form);
  void addWhatIcuSpells();
  void addWhatIcuLacks();
  bool isSetPhrase(std::string_view one, std::string_view next) const;

  std::string language_;
  std::string base_;
  /// By their words, run together.
  std::map<std::string, Meaning, std::less<>> numbers_;
  std::set<std::string, std::less<>> ordinary_;
  std::set<std::string, std::less<>> phrases_;
};

} // namespace mangala
