#include "pack/text/passage.h"

#include "base/unicode.h"
#include "pack/text/sentences.h"

#include <algorithm>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

namespace mangala {
namespace {

int sentenceBreakOf(char32_t character) {
  return u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_SENTENCE_BREAK);
}

bool isTerminator(char32_t character) {
  const int kind = sentenceBreakOf(character);
  return kind == U_SB_ATERM || kind == U_SB_STERM || character == U'…' || character == U'།';
}

bool isSpace(char32_t character) {
  return u_isUWhiteSpace(static_cast<UChar32>(character)) != 0;
}

/// Whether the character may follow a sentence's final mark and still belong to that sentence.
bool trailsSentence(char32_t character) {
  return isSpace(character) || sentenceBreakOf(character) == U_SB_CLOSE ||
         isOfCategory(character, U_GC_CF_MASK);
}

/// Thai and its neighbours put a space between clauses, and have no full stop.
bool isSpacedByClause(char32_t character) {
  return u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_LINE_BREAK) ==
         U_LB_COMPLEX_CONTEXT;
}

double widthOf(char32_t character) {
  if (character == placeholderMark) {
    return 3;
  }
  if (!isOfCategory(character, U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) {
    return 0;
  }
  UErrorCode status = U_ZERO_ERROR;
  switch (uscript_getScript(static_cast<UChar32>(character), &status)) {
  case USCRIPT_HAN: return 2.7;
  case USCRIPT_HANGUL:
  case USCRIPT_ETHIOPIC: return 2;
  case USCRIPT_HIRAGANA:
  case USCRIPT_KATAKANA: return 1.3;
  default: return 1;
  }
}

Passage::Ending endingOf(std::u32string_view text) {
  while (!text.empty() && trailsSentence(text.back())) {
    text.remove_suffix(1);
  }
  const auto endsIn = [&](std::u32string_view marks) {
    return !text.empty() && marks.find(text.back()) != std::u32string_view::npos;
  };
  // The Greek question mark is a semicolon.
  if (endsIn(U"?？؟;\u037E፧")) {
    return Passage::Ending::question;
  }
  if (endsIn(U":：")) {
    return Passage::Ending::colon;
  }
  return !text.empty() && isTerminator(text.back()) ? Passage::Ending::stop : Passage::Ending::open;
}

int clauseMarksIn(std::u32string_view text) {
  int clauseMarks = 0;
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    const bool isInWord = text[at] == '-' && !isSpace(text[at - 1]);
    const bool isMark =
        sentenceBreakOf(text[at]) == U_SB_SCONTINUE ||
        std::u32string_view(U";；؛·(（").find(text[at]) != std::u32string_view::npos;
    clauseMarks +=
        (isMark && !isInWord) || (text[at] == ' ' && isSpacedByClause(text[at - 1])) ? 1 : 0;
  }
  return clauseMarks;
}

std::uint32_t stemOf(std::u32string_view word) {
  constexpr double stemLength = 4;
  std::uint32_t hash = 2'166'136'261U;
  double length = 0;
  for (std::size_t at = 0; at < word.size() && length < stemLength; ++at) {
    hash = (hash ^ static_cast<std::uint32_t>(u_foldCase(static_cast<UChar32>(word[at]), 0))) *
           16'777'619U;
    length += widthOf(word[at]);
  }
  return hash;
}

std::vector<std::uint32_t> stemsOf(std::u32string_view text) {
  // The glossary pairs every source word with every translated word, so limit their number.
  constexpr std::size_t mostStems = 80;
  const std::string bytes = toUtf8(text);
  const auto words = wordsIn(bytes);
  std::vector<std::uint32_t> stems;
  for (std::size_t i = 0; i < std::min(words.size(), mostStems); ++i) {
    std::u32string word = codePoints(words[i]);
    // In scripts without spaces, a word is one Chinese character, or two letters of Thai or kana.
    if (isUnspaced(words[i]) && widthOf(word[0]) < 2 && i + 1 < words.size()) {
      word += codePoints(words[i + 1]);
    }
    stems.push_back(stemOf(word));
  }
  std::ranges::sort(stems);
  stems.erase(std::unique(stems.begin(), stems.end()), stems.end());
  return stems;
}

} // namespace

std::u32string plainTextOf(const Message& message, const BranchChoices& choices) {
  std::u32string text;
  for (const auto& part : message) {
    if (part.kind == Part::Kind::text) {
      text += codePoints(part.text);
    } else if (part.branches.empty()) {
      text += placeholderMark;
    } else {
      const auto choice = choices.find(part.text);
      const Branch* chosen =
          choice != choices.end() ? findNamed(part.branches, choice->second) : nullptr;
      text += plainTextOf((chosen != nullptr ? chosen : findNamed(part.branches, "other"))->message,
                          choices);
    }
  }
  return text;
}

std::vector<std::u32string_view> splitSentences(std::u32string_view text) {
  std::vector<std::u32string_view> sentences;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!isTerminator(text[at])) {
      continue;
    }
    std::size_t next = at + 1;
    while (next < text.size() && (trailsSentence(text[next]) || isTerminator(text[next]))) {
      ++next;
    }
    // ASCII marks also occur inside numbers, addresses and abbreviations.
    const bool isInside =
        text[at] < 0x80 && next == at + 1 && next < text.size() && widthOf(text[next]) == 1;
    const bool endsAbbreviation = at > 2 && text[at - 2] == '.' && widthOf(text[at - 1]) == 1;
    if (next < text.size() && !isInside && !endsAbbreviation &&
        sentenceBreakOf(text[next]) != U_SB_LOWER) {
      sentences.push_back(text.substr(start, next - start));
      start = next;
    }
    at = next - 1;
  }
  sentences.push_back(text.substr(start));
  return sentences;
}

Passage passageOf(std::u32string_view text) {
  Passage passage{.ending = endingOf(text),
                  .sentences = static_cast<int>(splitSentences(text).size()),
                  .clauseMarks = clauseMarksIn(text),
                  .stems = stemsOf(text)};
  for (const char32_t character : text) {
    passage.length += widthOf(character);
  }
  return passage;
}

} // namespace mangala
