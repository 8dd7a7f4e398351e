#pragma once

#include "core/random.h"
#include "tutorial/tutorial.h"

/// Moves to hold another engine against this one.
namespace mangala {

/// Every example, and every legal move of every rule's lesson.
std::vector<Outcome> ruleSamples(const std::vector<PlayedRule>& rules);

/// Every legal move of the game's edge cases.
std::vector<Outcome> edgeSamples(const Game& game);

/// One game of random moves from the start. A game of chance is long, so it is cut short, and
/// starts from an edge case as often.
std::vector<Outcome> randomGame(const Game& game, Random& random);

/// The samples above, with a few random games, each move once and the same on every run.
std::vector<Outcome> conformanceSamples(const Game& game, const std::vector<PlayedRule>& rules);

} // namespace mangala
