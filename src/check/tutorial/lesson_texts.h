#pragma once

#include "check/tutorial/tutorial.h"

/// Which sentences are true of a lesson's own board.
namespace mangala {

/// The rule's sentences that are true beside that lesson's board, or with null, beside any board.
Names ruleTextKeysFor(const Tutorial& tutorial, const PlayedRule& rule, const PlayedLesson* lesson);

/// How a placeholder in a rule's sentence tells the learner the answer to the rule's lesson.
std::optional<Failure> whyGivenAway(const Tutorial& tutorial, const std::string& key,
                                    const TextSlot& slot, const std::string& placeholder);

/// The lesson's own text, or else those of its rule's sentences that quote no example on another
/// board. `rule` is null for a puzzle.
Names lessonTextKeys(const Tutorial& tutorial, const PlayedLesson& lesson, const PlayedRule* rule);

/// Why the placeholder would mislead in this text, if the text is a lesson's own and it would.
std::optional<Failure> whyWrongBoard(const Tutorial& tutorial, const TextSlot& slot,
                                     const std::string& placeholder);

} // namespace mangala
