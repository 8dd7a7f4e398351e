#pragma once

#include "pack/text/message.h"

/// Reduces a message to the text that a reader sees, and to features that languages have in common.
namespace mangala {

/// Maps a placeholder to the name of the branch to read. Unlisted placeholders read `other`.
using BranchChoices = std::map<std::string, std::string>;

/// Stands for a placeholder in the result of `plainTextOf`.
inline constexpr char32_t placeholderMark = U'\uFFFC';

/// Returns the message's plain text for one choice of branches.
std::u32string plainTextOf(const Message& message, const BranchChoices& choices = {});

/// Splits a text into sentences, with their punctuation. The dot in `3. kuyu` ends no sentence.
std::vector<std::u32string_view> splitSentences(std::u32string_view text);

struct Passage {
  enum class Ending { open, stop, question, colon };

  /// The length in Latin letters. A Chinese character counts as about three.
  double length = 0;
  Ending ending = Ending::open;
  int sentences = 0;
  /// The number of commas, semicolons and similar marks, which can join two sentences.
  int clauseMarks = 0;
  /// Sorted hashes of each word's first letters, so that the forms of one word count as one.
  std::vector<std::uint32_t> stems;
};

Passage passageOf(std::u32string_view text);

} // namespace mangala
