#pragma once

#include "pack/text/message.h"

/// Splits messages into words and sentences, in any script.
namespace mangala {

/// `categories` is a mask of ICU's general categories, such as `U_GC_L_MASK` for letters.
bool isOfCategory(char32_t character, std::uint32_t categories);

/// Returns each run of digits or of letters. In a script without spaces, each letter is a word.
std::vector<std::string_view> wordsIn(std::string_view text);

/// Whether the word is in a script that puts no spaces between words, such as Chinese or Thai.
bool isUnspaced(std::string_view word);

bool endsSentence(std::string_view text);

/// Returns the message without punctuation, spacing, capitals and invisible characters. Locks store
/// a hash of the result.
std::string bareWords(const Message& message);

/// Returns the sentences of the message and its branches, with `{}` for each placeholder. Titles
/// and short labels are skipped, because they are often the same in two languages.
Names sentencesOf(const Message& message);

} // namespace mangala
