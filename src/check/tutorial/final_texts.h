#pragma once

#include "check/tutorial/screen_words.h"
#include "check/tutorial/tutorial.h"

namespace mangala {

/// One language's texts as clients get them: only the placeholders of run time are left.
struct FinalTexts {
  std::map<std::string, Message> messages;
  Translator t;
};

/// In the order of the pack's languages. The tutorial must have no errors, or with
/// `ofSourceAlone` none but in translations.
std::vector<FinalTexts> finalTexts(const Tutorial& tutorial, bool ofSourceAlone = false);

/// The keys of the rule's texts that the pack has.
Names textKeysOf(const Tutorial& tutorial, const Rule& rule);

/// The key that sets the lesson's task: its rule's own, or else the task's.
std::string taskKeyOf(const Tutorial& tutorial, const PlayedLesson& lesson, std::size_t depth = 0);

/// The key that praises the move, or says why it missed.
std::string verdictKeyOf(const Tutorial& tutorial, const PlayedLesson& lesson, std::size_t depth,
                         const Attempt& attempt);

/// The key that says why a move missed the task: its own, or else the general one.
std::string missKeyOf(const Tutorial& tutorial, const Task& task);

} // namespace mangala
