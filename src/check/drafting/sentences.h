#pragma once

#include "check/drafting/suggestions.h"

namespace mangala {

/// Keys and their English texts, in the order in which a file should have them.
using DraftedTexts = std::vector<std::pair<std::string, std::string>>;

/// The law as one sentence.
std::string sentenceOf(const Game& game, const Law& law);

/// The rule's title, a sentence for each of its best laws, and its lesson's task.
DraftedTexts textsOfRule(const Game& game, const DraftedRule& rule, const std::vector<Law>& laws);

/// What is said after a move that the rule is about, by the learner and by the bot.
DraftedTexts explanationsOfRule(const Game& game, const DraftedRule& rule);

} // namespace mangala
