#pragma once

#include "check/tutorial/screen_words.h"
#include "check/tutorial/tutorial.h"

/// The list of texts that a translator gets. The game must be valid.
namespace mangala {

struct SourceText {
  std::string key;
  /// The text as the pack wrote it, or the built-in word.
  std::string pattern;
  Message message;
};

/// Whether any of the `shownBy` targets may show the word, in this kind of game.
bool isShown(const Tutorial& tutorial, const ScreenWord& word, const Names& shownBy);

/// The screen words that the pack must supply in this language, among those that the `shownBy`
/// targets show.
std::vector<const ScreenWord*> wordsToTranslate(const Tutorial& tutorial,
                                                const std::string& language, const Names& shownBy);

/// Returns nothing for a key that has neither a source text nor a built-in word.
std::optional<SourceText> sourceText(const Tutorial& tutorial, const std::string& key);

/// The source texts in the order of their file, followed by the screen words that these languages
/// need or already have.
std::vector<SourceText> textsToTranslate(const Tutorial& tutorial, const Names& languages);

/// The message with its `fixedArguments` filled in, for a person to read.
std::string asFilledIn(const Tutorial& tutorial, const std::string& key, const Message& message,
                       const Numbers& numbers);

} // namespace mangala
