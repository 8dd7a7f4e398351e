#pragma once

#include "terminal/console.h"
#include "tutorial/tutorial.h"

namespace mangala {

/// Shows the rule's texts, and sets its lesson if it has one.
void teachRule(const Console& console, const Tutorial& tutorial, const PlayedRule& rule);

/// Sets the lesson until it is passed.
void setLesson(const Console& console, const Tutorial& tutorial, const PlayedLesson& lesson);

} // namespace mangala
