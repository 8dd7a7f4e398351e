#pragma once

#include "check/tutorial/screen_words.h"
#include "check/tutorial/tutorial.h"

namespace mangala {

/// One language's texts as clients get them. Only the placeholders that a client fills in are left.
struct FinalTexts {
  std::map<std::string, Message> messages;
  Translator t;
};

/// Returns the languages in the pack's order. The tutorial must have no errors, except that
/// `ofSourceAlone` allows errors in translations.
std::vector<FinalTexts> finalTexts(const Tutorial& tutorial, bool ofSourceAlone = false);

/// The keys of the rule's texts that the pack has.
Names textKeysOf(const Tutorial& tutorial, const Rule& rule);

/// The key of the text that states the lesson's task: the lesson's special wording if it has one,
/// or else the task's text.
std::string taskKeyOf(const Tutorial& tutorial, const PlayedLesson& lesson, std::size_t depth = 0);

/// The key of the text that praises the move, or says why it failed.
std::string verdictKeyOf(const Tutorial& tutorial, const PlayedLesson& lesson, std::size_t depth,
                         const Attempt& attempt);

/// The key of the text that says why a move missed this task, or else `LessonFailed`.
std::string missKeyOf(const Tutorial& tutorial, const Task& task);

} // namespace mangala
