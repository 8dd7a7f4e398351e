#pragma once

#include "pack/text/message.h"

/// A message as words and sentences, in any script.
namespace mangala {

/// Runs of digits or of letters, as views of the text. In a script without spaces, each letter.
std::vector<std::string_view> wordsIn(std::string_view text);

/// Whether the word is in a script that puts no spaces between words, such as Chinese or Thai.
bool isUnspaced(std::string_view word);

bool endsSentence(std::string_view text);

/// The message without its punctuation, spacing, capitals and unseen characters. Locks hold a
/// digest of it.
std::string bareWords(const Message& message);

/// The sentences of the message and of its branches, with `{}` for each placeholder. A title or a
/// label of a few words is no sentence, since languages share many of those.
Names sentencesOf(const Message& message);

} // namespace mangala
