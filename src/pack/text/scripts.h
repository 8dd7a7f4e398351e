#pragma once

#include "pack/text/message.h"

#include <unordered_set>

namespace mangala {

/// Finds letters that do not belong to a language's script.
class ScriptCheck {
public:
  /// Words from `sources` are allowed in any script, because they may be names or notation.
  ScriptCheck(const std::string& language, const std::vector<const Message*>& sources);

  /// Returns a failure if the message, or one of its branches, is in another script.
  std::optional<Failure> foreignText(const Message& message) const;

  /// Finds a word with a look-alike letter of another alphabet, such as a Cyrillic `о` in `stоne`.
  std::optional<Failure> mixedWord(const Message& message) const;

private:
  bool isNative(char32_t letter) const;
  bool isWordOfSource(std::u32string_view word) const;
  std::optional<char32_t> foreignLetterOf(const Message& message, int leastWords) const;
  std::optional<char32_t> strayLetterOf(std::u32string_view word) const;

  std::string language_;
  /// ICU's codes for the language's scripts. Empty if the script is not known.
  std::vector<int> scripts_;
  std::unordered_set<std::u32string> sourceWords_;
};

} // namespace mangala
