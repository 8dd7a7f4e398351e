#include "pack/text/sentences.h"

#include "base/unicode.h"

#include <algorithm>
#include <unicode/uchar.h>
#include <unicode/utf8.h>
#include <utility>

namespace mangala {
namespace {

bool isUnspacedLetter(char32_t character) {
  const auto lineBreak = u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_LINE_BREAK);
  return isOfCategory(character, U_GC_L_MASK) &&
         (lineBreak == U_LB_IDEOGRAPHIC || lineBreak == U_LB_COMPLEX_CONTEXT ||
          lineBreak == U_LB_CONDITIONAL_JAPANESE_STARTER);
}

bool isFullStop(char32_t character) {
  return u_hasBinaryProperty(static_cast<UChar32>(character), UCHAR_S_TERM) != 0;
}

bool isWholeSentence(std::string_view text) {
  constexpr int lettersOfAWord = 2;
  int letters = 0;
  for (const auto run : split(text, " \n")) {
    const auto words = wordsIn(run);
    const auto unspaced = static_cast<int>(std::ranges::count_if(words, isUnspaced));
    letters += words.empty() ? 0 : std::max(unspaced, lettersOfAWord);
  }
  return letters / lettersOfAWord >= (endsSentence(text) ? 2 : 4);
}

} // namespace

bool isOfCategory(char32_t character, std::uint32_t categories) {
  return (U_GET_GC_MASK(static_cast<UChar32>(character)) & categories) != 0;
}

std::vector<std::string_view> wordsIn(std::string_view text) {
  enum class Kind { other, letter, unspaced, digit };
  std::vector<std::string_view> words;
  Kind last = Kind::other;
  const auto length = static_cast<std::int32_t>(text.size());
  for (std::int32_t at = 0, start = 0; at < length;) {
    const std::int32_t before = at;
    UChar32 read = 0;
    U8_NEXT_OR_FFFD(text.data(), at, length, read);
    const auto character = static_cast<char32_t>(read);
    const bool isMark = isOfCategory(character, U_GC_M_MASK) || character == U'\u00AD';
    Kind kind = isMark ? last : Kind::other;
    if (isOfCategory(character, U_GC_L_MASK)) {
      kind = isUnspacedLetter(character) ? Kind::unspaced : Kind::letter;
    } else if (isOfCategory(character, U_GC_ND_MASK)) {
      kind = Kind::digit;
    }
    if (kind != Kind::other) {
      if (kind != last || (kind == Kind::unspaced && !isMark)) {
        start = before;
        words.emplace_back();
      }
      words.back() = text.substr(start, at - start);
    }
    last = kind;
  }
  return words;
}

bool isUnspaced(std::string_view word) {
  return !word.empty() && isUnspacedLetter(codePoints(word.substr(0, 4)).front());
}

bool endsSentence(std::string_view text) {
  std::u32string characters = codePoints(text);
  while (!characters.empty() && isOfCategory(characters.back(), U_GC_PE_MASK | U_GC_PF_MASK)) {
    characters.pop_back();
  }
  return !characters.empty() && (isFullStop(characters.back()) || characters.back() == U'…');
}

std::string bareWords(const Message& message) {
  std::string bare;
  for (const auto& part : message) {
    if (part.kind == Part::Kind::text) {
      std::u32string kept;
      for (const char32_t character : codePoints(part.text)) {
        if (!isOfCategory(character, U_GC_P_MASK | U_GC_Z_MASK | U_GC_CC_MASK | U_GC_CF_MASK)) {
          kept += static_cast<char32_t>(u_foldCase(static_cast<UChar32>(character), 0));
        }
      }
      bare += toUtf8(kept);
      continue;
    }
    bare += "{" + part.text;
    for (const auto& branch : part.branches) {
      bare += " " + branch.name + ":" + bareWords(branch.message);
    }
    bare += "}";
  }
  return bare;
}

Names sentencesOf(const Message& message) {
  Names sentences;
  std::u32string sentence;
  const auto finish = [&] {
    const std::string text = toUtf8(std::exchange(sentence, {}));
    if (isWholeSentence(trim(text))) {
      sentences.emplace_back(trim(text));
    }
  };
  for (const auto& part : message) {
    const std::u32string characters = part.kind == Part::Kind::text ? codePoints(part.text) : U"{}";
    for (const char32_t character : characters) {
      sentence += character;
      if (isFullStop(character)) {
        finish();
      }
    }
    for (const auto& branch : part.branches) {
      std::ranges::move(sentencesOf(branch.message), std::back_inserter(sentences));
    }
  }
  finish();
  return sentences;
}

} // namespace mangala
