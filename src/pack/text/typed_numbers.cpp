#include "pack/text/typed_numbers.h"

#include "base/embedded.h"
#include "base/unicode.h"
#include "pack/text/icu.h"
#include "pack/text/sentences.h"

#include <algorithm>
#include <unicode/normalizer2.h>
#include <unicode/rbnf.h>
#include <unicode/uchar.h>

namespace mangala {
namespace {

using Form = TypedNumber::Form;
using Words = std::vector<std::string_view>;

/// Larger numbers are spelt with these numbers' words, so they are found in part.
std::vector<int> numbersToSpell() {
  std::vector<int> numbers;
  for (int number = 1; number <= 1000; number += number < 100 ? 1 : 100) {
    numbers.push_back(number);
  }
  return numbers;
}

std::optional<double> digitsValue(std::string_view word) {
  double value = 0;
  for (const char32_t character : codePoints(word)) {
    const int digit = u_charDigitValue(static_cast<UChar32>(character));
    if (digit < 0) {
      return std::nullopt;
    }
    value = 10 * value + digit;
  }
  return value;
}

/// Whether the word is followed by another, with nothing but a space or a hyphen between them.
bool runsOn(const Words& words, std::size_t i) {
  if (i + 1 >= words.size()) {
    return false;
  }
  const std::string_view gap(words[i].end(), words[i + 1].begin());
  return gap.empty() || gap == " " || gap == "-" || gap == "\u00A0";
}

/// Returns the text after the colon on the language's line of an embedded list.
std::string_view lineFor(const std::string& language, const std::string& list) {
  static const Files lists = embeddedFiles("src/pack/text");
  for (const auto line : split(lists.at(list), "\n")) {
    if (line.starts_with(language + ":")) {
      return line.substr(language.size() + 1);
    }
  }
  return "";
}

} // namespace

NumberFinder::NumberFinder(const std::string& language)
    : language_(language), base_(standardLanguage(language)) {
  addWhatIcuSpells();
  addWhatIcuLacks();
  for (const auto word : split(lineFor(base_, "ordinary_words.txt"), " ")) {
    ordinary_.emplace(word);
  }
  for (const auto entry : split(lineFor(base_, "set_phrases.txt"), ",")) {
    (split(entry, " ").size() > 1 ? phrases_ : ordinary_).insert(folded(trim(entry)));
  }
}

bool NumberFinder::isSetPhrase(std::string_view one, std::string_view next) const {
  const std::string words = folded(one) + " " + folded(next);
  return std::ranges::any_of(phrases_, [&](std::string_view phrase) {
    return phrase.ends_with('*') ? words.starts_with(phrase.substr(0, phrase.size() - 1))
                                 : words == phrase;
  });
}

void NumberFinder::add(std::string_view spelling, int value, Form form) {
  const Words words = wordsIn(spelling);
  std::string key;
  for (const auto word : words) {
    key += folded(word);
  }
  // Skip digits, which ICU returns for a number that it cannot spell.
  if (!words.empty() &&
      std::ranges::none_of(words, [](auto w) { return digitsValue(w).has_value(); })) {
    Meaning& meaning = numbers_.emplace(key, Meaning{value, form}).first->second;
    meaning.words = std::max(meaning.words, words.size());
  }
}

void NumberFinder::addWhatIcuSpells() {
  UErrorCode status = U_ZERO_ERROR;
  const icu::RuleBasedNumberFormat speller(icu::URBNF_SPELLOUT, localeOf(language_), status);
  // ICU has a rule set for each gender and case. Cardinals go first, to win where a word is both.
  for (const Form form : {Form::cardinal, Form::ordinal}) {
    for (int set = 0; U_SUCCESS(status) && set < speller.getNumberOfRuleSetNames(); ++set) {
      const icu::UnicodeString name = speller.getRuleSetName(set);
      if (name.indexOf(u"year") >= 0 ||
          (name.indexOf(u"ordinal") >= 0) != (form == Form::ordinal)) {
        continue;
      }
      for (const int number : numbersToSpell()) {
        icu::UnicodeString spelling;
        icu::FieldPosition ignored;
        UErrorCode problem = U_ZERO_ERROR;
        const std::string word = fromIcu(speller.format(number, name, spelling, ignored, problem));
        add(word, number, form);
        // ICU has only the forms that Arabic uses with a masculine noun.
        add(base_ == "ar" && word.ends_with("ة") ? word.substr(0, word.rfind("ة")) : "", number,
            form);
      }
    }
  }
}

void NumberFinder::addWhatIcuLacks() {
  // The Turkish words are distributives: "dörder" is "four each".
  static const std::map<std::string, std::map<std::string_view, int>> lacking{
      {"en", {{"dozen", 12}, {"hundred", 100}, {"thousand", 1000}}},
      {"tr",
       {{"ikişer", 2},
        {"üçer", 3},
        {"dörder", 4},
        {"beşer", 5},
        {"altışar", 6},
        {"yedişer", 7},
        {"sekizer", 8},
        {"dokuzar", 9},
        {"onar", 10},
        {"yirmişer", 20},
        {"otuzar", 30},
        {"kırkar", 40},
        {"ellişer", 50}}}};
  if (const auto found = lacking.find(base_); found != lacking.end()) {
    for (const auto& [word, value] : found->second) {
      add(word, value, Form::cardinal);
    }
  }
}

std::string NumberFinder::folded(std::string_view word) const {
  // The capital I is the only ASCII letter whose lower case depends on the language.
  if (std::ranges::all_of(word, [](unsigned char c) { return c < 0x80 && c != 'I'; })) {
    return lowerCase(word);
  }
  constexpr std::u32string_view variants = U"ёșțأإ";
  constexpr std::u32string_view usual = U"еşţاا";
  icu::UnicodeString lower = toIcu(word).toLower(base_.c_str());
  // In these languages ICU writes accents and vowel marks that people leave out.
  const bool dropsMarks = base_ == "fil" || base_ == "ar" || base_ == "he";
  if (dropsMarks) {
    UErrorCode status = U_ZERO_ERROR;
    lower = icu::Normalizer2::getNFDInstance(status)->normalize(lower, status);
  }
  std::u32string kept;
  for (const char32_t c : codePoints(fromIcu(lower))) {
    const auto variant = variants.find(c);
    if (c != U'\u00AD' && !(dropsMarks && u_getCombiningClass(static_cast<UChar32>(c)) != 0)) {
      kept += variant == std::u32string_view::npos ? c : usual[variant];
    }
  }
  return toUtf8(kept);
}

std::vector<TypedNumber> NumberFinder::in(std::string_view text) const {
  const Words words = wordsIn(text);
  std::vector<TypedNumber> found;
  for (std::size_t first = 0; first < words.size(); ++first) {
    if (const auto digits = digitsValue(words[first])) {
      found.push_back({words[first], *digits});
      continue;
    }
    // Find the longest run of words that spells a number.
    auto best = numbers_.end();
    std::size_t last = first;
    std::string key;
    for (std::size_t i = first; i == first || runsOn(words, i - 1); ++i) {
      key += folded(words[i]);
      const auto next = numbers_.lower_bound(key);
      if (next == numbers_.end() || !next->first.starts_with(key)) {
        break;
      }
      if (next->first == key && i - first < next->second.words) {
        best = next;
        last = i;
      }
    }
    if (best == numbers_.end()) {
      continue;
    }
    // Without spaces, only the next letter tells a numeral from the start of another word.
    const bool needsNext = isUnspaced(words[last]) && runsOn(words, last);
    const std::string spelling = best->first + (needsNext ? folded(words[last + 1]) : "");
    const auto [value, form, length] = best->second;
    const auto isPhraseAt = [&](std::size_t i) {
      return runsOn(words, i) && isSetPhrase(words[i], words[i + 1]);
    };
    // With no noun after them, these Turkish words mean "underside", "ate" and "face".
    const bool isHomonym = base_ == "tr" && !runsOn(words, last) &&
                           (spelling == "altı" || spelling == "yedi" || spelling == "yüz");
    // In "one second" and "5 secondi", the second word is a unit of time and not an ordinal.
    const bool isUnit = form == Form::ordinal && value == 2 && !found.empty() &&
                        found.back().text.end() + 1 == words[first].begin();
    if (!isHomonym && !isUnit && !isPhraseAt(last) && (first == 0 || !isPhraseAt(first - 1))) {
      found.push_back({{words[first].begin(), words[last].end()},
                       static_cast<double>(value),
                       form,
                       value == 1 || ordinary_.contains(spelling),
                       spelling});
    }
    first = last;
  }
  return found;
}

} // namespace mangala
