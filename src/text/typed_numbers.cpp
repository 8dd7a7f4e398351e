#include "text/typed_numbers.h"

#include "text/icu.h"
#include "text/language.h"

#include <algorithm>
#include <map>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

namespace mangala {
namespace {

struct NumberWords {
  /// Each list is the words for 1 to 9 and then for 10 to 100 in tens; `-` stands for none.
  std::vector<std::string_view> lists;
  std::map<std::string_view, int> others;
  /// These are ordinary words too, unless something follows them to be counted.
  Names homonyms;
  /// No option could make these untrue.
  Names phrases;
};

const NumberWords* numberWordsOf(const std::string& language) {
  static const std::map<std::string, NumberWords> all{
      {"en",
       {{"one two three four five six seven eight nine ten twenty thirty forty fifty sixty seventy "
         "eighty ninety hundred"},
        {{"eleven", 11},
         {"twelve", 12},
         {"dozen", 12},
         {"thirteen", 13},
         {"fourteen", 14},
         {"fifteen", 15},
         {"sixteen", 16},
         {"seventeen", 17},
         {"eighteen", 18},
         {"nineteen", 19},
         {"thousand", 1000}},
        {},
        {"two players", "two people"}}},
      {"tr",
       {{"bir iki üç dört beş altı yedi sekiz dokuz on yirmi otuz kırk elli altmış yetmiş seksen "
         "doksan yüz",
         "birer ikişer üçer dörder beşer altışar yedişer sekizer dokuzar onar yirmişer otuzar "
         "kırkar ellişer"},
        {},
        {"altı", "yedi", "yüz"},
        {"iki oyuncu", "iki kişi", "her iki", "yüz yüze"}}},
  };
  const auto found = all.find(baseLanguage(language));
  return found == all.end() ? nullptr : &found->second;
}

std::map<std::string, int, std::less<>> valuesOf(const NumberWords& words) {
  std::map<std::string, int, std::less<>> values(words.others.begin(), words.others.end());
  for (const auto list : words.lists) {
    int value = 0;
    for (const auto word : split(list, " ")) {
      values.emplace(word, value += value < 10 ? 1 : 10);
    }
  }
  // Turkish often runs tens and units together: yirmibeş.
  for (const auto& [tens, ten] : std::map(values)) {
    for (const auto unit : split(words.lists.front(), " ")) {
      if (ten >= 10 && ten % 10 == 0 && values.find(unit)->second < 10) {
        values.emplace(tens + std::string(unit), ten + values.find(unit)->second);
      }
    }
  }
  return values;
}

UChar32 characterAt(std::string_view text, std::int32_t& at) {
  UChar32 character = 0;
  const auto length = static_cast<std::int32_t>(text.size());
  U8_NEXT(text.data(), at, length, character);
  return character;
}

std::optional<double> digitsValue(std::string_view word) {
  double value = 0;
  for (std::int32_t at = 0; at < std::ssize(word);) {
    const int digit = u_charDigitValue(characterAt(word, at));
    if (digit < 0) {
      return std::nullopt;
    }
    value = 10 * value + digit;
  }
  return value;
}

/// The words of one text, and what lies between them.
struct Sentence {
  std::vector<std::string_view> words;
  Names lowered;

  bool runsOn(std::size_t i) const {
    if (i + 1 >= words.size()) {
      return false;
    }
    const std::string_view gap(words[i].end(), words[i + 1].begin());
    return gap == " " || gap == "-";
  }

  bool isInPhrase(std::size_t i, const Names& phrases) const {
    return std::ranges::any_of(phrases, [&](const std::string& phrase) {
      return (runsOn(i) && (lowered[i] + " " + lowered[i + 1]).starts_with(phrase)) ||
             (i > 0 && lowered[i - 1] + " " + lowered[i] == phrase);
    });
  }
};

} // namespace

std::vector<std::string_view> wordsIn(std::string_view text) {
  enum class Kind { other, letter, digit };
  std::vector<std::string_view> words;
  Kind last = Kind::other;
  std::int32_t start = 0;
  for (std::int32_t at = 0; at < std::ssize(text);) {
    const std::int32_t before = at;
    const UChar32 character = characterAt(text, at);
    const Kind letter =
        (U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_M_MASK)) != 0 ? Kind::letter : Kind::other;
    const Kind kind = u_isdigit(character) != 0 ? Kind::digit : letter;
    if (kind != Kind::other) {
      if (kind != last) {
        start = before;
        words.emplace_back();
      }
      words.back() = text.substr(start, at - start);
    }
    last = kind;
  }
  return words;
}

std::vector<TypedNumber> typedNumbers(std::string_view text, const std::string& language) {
  static const NumberWords noWords;
  static std::map<const NumberWords*, std::map<std::string, int, std::less<>>> tables;
  const NumberWords* known = numberWordsOf(language);
  const NumberWords& words = known != nullptr ? *known : noWords;
  const auto& values = tables.contains(&words) ? tables[&words] : tables[&words] = valuesOf(words);

  Sentence sentence{wordsIn(text), {}};
  const icu::Locale locale = localeOf(language);
  for (const auto word : sentence.words) {
    sentence.lowered.push_back(fromIcu(toIcu(word).toLower(locale)));
  }
  const auto valueAt = [&](std::size_t i) {
    const auto found = values.find(sentence.lowered[i]);
    return found == values.end() ? 0 : found->second;
  };
  std::vector<TypedNumber> numbers;
  for (std::size_t i = 0; i < sentence.words.size(); ++i) {
    const auto word = sentence.words[i];
    const int value = valueAt(i);
    const bool isOrdinary =
        sentence.isInPhrase(i, words.phrases) ||
        (std::ranges::count(words.homonyms, sentence.lowered[i]) == 1 && !sentence.runsOn(i));
    if (const auto digits = digitsValue(word)) {
      numbers.push_back({word, *digits});
    } else if (value >= 10 && sentence.runsOn(i) && valueAt(i + 1) > 0 && valueAt(i + 1) < 10) {
      ++i;
      numbers.push_back(
          {{word.begin(), sentence.words[i].end()}, static_cast<double>(value + valueAt(i))});
    } else if (value >= 2 && !isOrdinary) {
      numbers.push_back({word, static_cast<double>(value)});
    }
  }
  return numbers;
}

} // namespace mangala
