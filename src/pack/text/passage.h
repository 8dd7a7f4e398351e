#pragma once

#include "pack/text/message.h"

/// A message as a reader meets it, with what can be compared across languages.
namespace mangala {

/// For each placeholder, the name of the branch to read. The others read their `other`.
using BranchChoices = std::map<std::string, std::string>;

/// Stands for a placeholder in what `readAloud` gives.
inline constexpr char32_t placeholderMark = U'\uFFFC';

/// The message's characters along one choice of branches.
std::u32string readAloud(const Message& message, const BranchChoices& choices = {});

/// The message's sentences, with their marks. An ordinal such as `3. kuyu` ends none.
std::vector<std::u32string_view> splitSentences(std::u32string_view text);

struct Passage {
  enum class Ending { open, stop, question, colon };

  /// In Latin letters, of which a Chinese character stands for about three.
  double length = 0;
  Ending ending = Ending::open;
  int sentences = 0;
  /// Commas, semicolons and the like, with which sentences can be merged.
  int joints = 0;
  /// Hashes of how the words start, sorted, so that the forms of one word count as one.
  std::vector<std::uint32_t> stems;
};

Passage passageOf(std::u32string_view text);

} // namespace mangala
