#pragma once

#include "check/tutorial/tutorial.h"

/// Decides which sentences can be shown next to a lesson's board.
namespace mangala {

/// The rule's sentences that are true for this lesson's board. With a null lesson, those that are
/// true for any board.
Names ruleTextKeysFor(const Tutorial& tutorial, const PlayedRule& rule, const PlayedLesson* lesson);

/// Explains how a placeholder in a rule's sentence gives away the answer to the rule's lesson, if
/// it does.
std::optional<Failure> whyGivenAway(const Tutorial& tutorial, const std::string& key,
                                    const TextSlot& slot, const std::string& placeholder);

/// Explains how a hint would start with this English sentence of the rule, although the sentence
/// refers back to one that hints leave out, if that is so.
std::optional<Failure> whyDangling(const Tutorial& tutorial, const PlayedRule& rule,
                                   const std::string& key, const Message& english);

/// The text that is written for the lesson, or else the rule's sentences that mention no other
/// board. `rule` is null for a puzzle.
Names lessonTextKeys(const Tutorial& tutorial, const PlayedLesson& lesson, const PlayedRule* rule);

/// Explains why a placeholder in a lesson's text is about the wrong board or the wrong move, if it
/// is.
std::optional<Failure> whyWrongBoard(const Tutorial& tutorial, const TextSlot& slot,
                                     const std::string& placeholder);

} // namespace mangala
