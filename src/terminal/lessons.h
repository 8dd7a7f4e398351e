#pragma once

#include "terminal/console.h"
#include "tutorial/tutorial.h"

namespace mangala {

/// Sets the rule's lesson, or if it has none, shows its texts.
void teachRule(const Console& console, const Tutorial& tutorial, const PlayedRule& rule);

/// Shows the lesson's texts, and sets it until it is passed. `rule` is null for a puzzle.
void setLesson(const Console& console, const Tutorial& tutorial, const PlayedLesson& lesson,
               const PlayedRule* rule);

} // namespace mangala
