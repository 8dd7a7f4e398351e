#pragma once

#include "base/random.h"
#include "check/tutorial/tutorial.h"

/// Sample moves, for comparing another engine with this one.
namespace mangala {

/// Every example, and a `sampleOf` the first moves of every rule's lessons.
std::vector<Outcome> ruleSamples(const std::vector<PlayedRule>& rules);

/// Every legal move on the game's edge cases, or a sample where there are too many.
std::vector<Outcome> edgeSamples(const Game& game);

/// One game of random moves. Games of chance are long, so they are cut short, and half of them
/// start from an edge case.
std::vector<Outcome> randomGame(const Game& game, Random& random);

/// The rule samples, the edge samples and a few random games, without repeats. They are the same on
/// every run.
std::vector<Outcome> conformanceSamples(const Game& game, const std::vector<PlayedRule>& rules);

/// Generated files have only a sample of a turn that has more moves than this.
inline constexpr std::size_t mostListedMoves = 300;

/// All of a turn's moves or, if there are too many, some passing and some failing moves. The sample
/// keeps their order, and includes the first and the last of each kind.
std::vector<const Attempt*> sampleOf(const std::vector<Attempt>& turn);

} // namespace mangala
