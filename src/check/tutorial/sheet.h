#pragma once

#include "check/tutorial/screen_words.h"
#include "check/tutorial/tutorial.h"

/// What a translator is given. The game must be valid.
namespace mangala {

struct SourceText {
  std::string key;
  /// As it is written, or built in.
  std::string pattern;
  Message message;
};

/// The screens' words that the language must have itself, of those that the targets or `play` show.
std::vector<const ScreenWord*> wordsToTranslate(const Tutorial& tutorial,
                                                const std::string& language, const Names& shownBy);

/// Absent for a key that has neither a source text nor a built-in one.
std::optional<SourceText> sourceText(const Tutorial& tutorial, const std::string& key);

/// The source's texts in their file's order, then the screens' words that these languages need or
/// have.
std::vector<SourceText> sheetFor(const Tutorial& tutorial, const Names& languages);

/// With its `fixedArguments` filled in, for a person to read.
std::string asFilledIn(const Tutorial& tutorial, const std::string& key, const Message& message,
                       const Numbers& numbers);

} // namespace mangala
