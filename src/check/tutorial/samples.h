#pragma once

#include "base/random.h"
#include "check/tutorial/tutorial.h"

/// Moves to hold another engine against this one.
namespace mangala {

/// Every example, and the `sampleOf` every rule's lesson.
std::vector<Outcome> ruleSamples(const std::vector<PlayedRule>& rules);

/// Every legal move of the game's edge cases, or a sample of too many.
std::vector<Outcome> edgeSamples(const Game& game);

/// One game of random moves from the start. A game of chance is long, so it is cut short, and
/// starts from an edge case as often.
std::vector<Outcome> randomGame(const Game& game, Random& random);

/// The samples above, with a few random games, each move once and the same on every run.
std::vector<Outcome> conformanceSamples(const Game& game, const std::vector<PlayedRule>& rules);

/// Past so many moves, a turn is only sampled in what is generated.
inline constexpr std::size_t mostListedMoves = 300;

/// All of a turn's moves or, if they are too many, some that pass and some that fail. They keep
/// their order, and the first and the last of each kind are among them.
std::vector<const Attempt*> sampleOf(const std::vector<Attempt>& turn);

} // namespace mangala
