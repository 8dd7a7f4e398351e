#include "pack/text/scripts.h"

#include "base/unicode.h"
#include "pack/text/icu.h"
#include "pack/text/passage.h"
#include "pack/text/sentences.h"

#include <algorithm>
#include <fmt/format.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

namespace mangala {
namespace {

/// ICU gives each language one likely script. These languages have another in wide use.
const std::map<std::string, Names> scriptsInUse{
    {"az", {"Latn", "Cyrl", "Arab"}}, {"bs", {"Latn", "Cyrl"}},  {"crh", {"Latn", "Cyrl"}},
    {"kk", {"Cyrl", "Latn"}},         {"ks", {"Arab", "Deva"}},  {"ku", {"Latn", "Arab"}},
    {"mn", {"Cyrl", "Mong"}},         {"mni", {"Beng", "Mtei"}}, {"pa", {"Guru", "Arab"}},
    {"sat", {"Olck", "Deva"}},        {"sd", {"Arab", "Deva"}},  {"sr", {"Cyrl", "Latn"}},
    {"tt", {"Cyrl", "Latn"}},         {"uz", {"Latn", "Cyrl"}}};

/// These codes name writing systems. Each maps to the scripts that Unicode assigns its letters to.
const std::map<std::string, Names> scriptsOfWriting{{"Jpan", {"Hani", "Hira", "Kana"}},
                                                    {"Kore", {"Hang"}},
                                                    {"Hans", {"Hani"}},
                                                    {"Hant", {"Hani", "Bopo"}},
                                                    {"Aran", {"Arab"}}};

std::vector<int> scriptCodesOf(const std::string& language) {
  const std::string likely = scriptOf(language);
  const auto inUse = scriptsInUse.find(standardLanguage(language));
  const bool namesScript = *localeAsTyped(language).getScript() != '\0';
  Names names = scriptsOfWriting.contains(likely) ? scriptsOfWriting.at(likely) : Names{likely};
  if (inUse != scriptsInUse.end() && !namesScript) {
    names = inUse->second;
  }
  std::vector<int> codes;
  for (const auto& name : names) {
    if (const int code = u_getPropertyValueEnum(UCHAR_SCRIPT, name.c_str()); code >= 0) {
      codes.push_back(code);
    }
  }
  return codes;
}

/// Returns `USCRIPT_COMMON` for a digit, a mark, or a letter that many scripts use.
UScriptCode scriptOfLetter(char32_t character) {
  UErrorCode status = U_ZERO_ERROR;
  const auto code = static_cast<UChar32>(character);
  return u_isalpha(code) != 0 ? uscript_getScript(code, &status) : USCRIPT_COMMON;
}

std::string scriptName(int script) {
  return replaceAll(uscript_getName(static_cast<UScriptCode>(script)), "_", " ");
}

/// Only these alphabets have letters that look like each other's.
bool hasLookAlikes(UScriptCode script) {
  return script == USCRIPT_LATIN || script == USCRIPT_CYRILLIC || script == USCRIPT_GREEK ||
         script == USCRIPT_ARMENIAN;
}

bool isSmallLetter(char32_t letter) {
  return u_islower(static_cast<UChar32>(letter)) != 0;
}

std::u32string caseFolded(std::u32string_view word) {
  std::u32string folded;
  for (const char32_t letter : word) {
    folded += static_cast<char32_t>(u_foldCase(static_cast<UChar32>(letter), 0));
  }
  return folded;
}

/// Returns the words of the message, including all its branches.
std::vector<std::u32string> everyWordOf(const Message& message) {
  std::vector<std::u32string> words;
  for (const Part* part : allParts(message)) {
    if (part->kind == Part::Kind::text) {
      std::ranges::transform(wordsIn(part->text), std::back_inserter(words), codePoints);
    }
  }
  return words;
}

} // namespace

ScriptCheck::ScriptCheck(const std::string& language, const std::vector<const Message*>& sources)
    : language_(language), scripts_(scriptCodesOf(language)) {
  for (const Message* source : sources) {
    for (const auto& word : everyWordOf(*source)) {
      sourceWords_.insert(caseFolded(word));
    }
  }
}

bool ScriptCheck::isNative(char32_t letter) const {
  return std::ranges::any_of(scripts_, [&](int script) {
    return uscript_hasScript(static_cast<UChar32>(letter), static_cast<UScriptCode>(script)) != 0;
  });
}

bool ScriptCheck::isWordOfSource(std::u32string_view word) const {
  return sourceWords_.contains(caseFolded(word));
}

std::optional<char32_t> ScriptCheck::foreignLetterOf(const Message& message, int leastWords) const {
  std::size_t native = 0;
  std::u32string latin;
  std::u32string others;
  int words = 0;
  for (const auto& word : everyWordOf(message)) {
    const auto nativeLetters = static_cast<std::size_t>(
        std::ranges::count_if(word, [&](char32_t letter) { return isNative(letter); }));
    const UScriptCode script = scriptOfLetter(word[0]);
    native += nativeLetters;
    // Every language has abbreviations, units and notation in Latin letters.
    const bool isNotation = script == USCRIPT_LATIN && (word.size() < 3 || !isSmallLetter(word[1]));
    if (nativeLetters == 0 && script != USCRIPT_COMMON && !isNotation && !isWordOfSource(word)) {
      (script == USCRIPT_LATIN ? latin : others) += word;
      ++words;
    }
  }
  if (words < leastWords) {
    return std::nullopt;
  }
  // Japanese shares half its letters with Chinese, so a third of foreign letters is enough to
  // report. A single Greek letter is taken for a symbol.
  if (2 * others.size() > native &&
      (others.size() > 1 || !hasLookAlikes(scriptOfLetter(others[0])))) {
    return others[0];
  }
  return latin.size() > 6 * native ? std::optional(latin[0]) : std::nullopt;
}

std::optional<Failure> ScriptCheck::foreignText(const Message& message) const {
  if (scripts_.empty()) {
    return std::nullopt;
  }
  auto letter = foreignLetterOf(message, 1);
  const bool isWhole = letter.has_value();
  for (const Part* part : allParts(message)) {
    for (const auto& branch : part->branches) {
      letter = letter ? letter : foreignLetterOf(branch.message, 2);
    }
  }
  if (!letter) {
    return std::nullopt;
  }
  return Failure{
      fmt::format("{} is in the {} script, and `{}` is written in {}",
                  isWhole ? "this text" : "a branch of this text",
                  scriptName(scriptOfLetter(*letter)), language_,
                  join(namesOf(scripts_, scriptName), " or ")),
      fmt::format("translate it into `{}`, or move it to the file of its own language", language_)};
}

std::optional<char32_t> ScriptCheck::strayLetterOf(std::u32string_view word) const {
  std::map<UScriptCode, std::u32string> byScript;
  for (const char32_t letter : word) {
    // Units and formulas put these beside Latin letters, as in `μs`.
    const bool isSymbol = std::u32string_view(U"μΩΔπ").find(letter) != std::u32string_view::npos;
    if (const UScriptCode script = scriptOfLetter(letter); hasLookAlikes(script) && !isSymbol) {
      byScript[script] += letter;
    }
  }
  // A one-letter word cannot mix scripts, so check it against the language's script.
  const bool isLoneCyrillic =
      word.size() == 1 && byScript.contains(USCRIPT_CYRILLIC) &&
      scripts_ == std::vector<int>{USCRIPT_LATIN} &&
      std::u32string_view(U"аеоуіАЕО").find(word[0]) != std::u32string_view::npos;
  if ((byScript.size() < 2 && !isLoneCyrillic) || isWordOfSource(word)) {
    return std::nullopt;
  }
  // A foreign name may take the language's own ending, as in `Linuxом`.
  const std::u32string& first = byScript[scriptOfLetter(word[0])];
  if (byScript.size() == 2 && word.starts_with(first) && isNative(word.back()) &&
      (first.size() > 3 || (first.size() > 1 && isWordOfSource(first)))) {
    return std::nullopt;
  }
  std::erase_if(byScript, [](const auto& entry) { return entry.second.empty(); });
  return std::ranges::min_element(byScript, {},
                                  [&](const auto& entry) {
                                    return std::pair(isNative(entry.second[0]),
                                                     entry.second.size());
                                  })
      ->second[0];
}

std::optional<Failure> ScriptCheck::mixedWord(const Message& message) const {
  for (const auto& word : everyWordOf(message)) {
    if (const auto letter = strayLetterOf(word)) {
      return Failure{
          .message = fmt::format("{} has the {} letter {} ({}) amid letters of another script",
                                 quote(toUtf8(word)), scriptName(scriptOfLetter(*letter)),
                                 quote(toUtf8({&*letter, 1})), codePointName(*letter)),
          .help = "type the word again; searches and screen readers tell the letters apart",
          .word = toUtf8(word)};
    }
  }
  return std::nullopt;
}

} // namespace mangala
