#pragma once

#include "pack/pack.h"

/// The commands that a diagnostic tells the user to run.
namespace mangala {

/// `mangala outcome`, for this move.
std::string replayCommand(const Pack& pack, const Game& game, const Outcome& outcome);

/// `mangala moves`, for this position.
std::string listingCommand(const Pack& pack, const Game& game, const Position& position);

std::string acceptCommandFor(const Pack& pack);

} // namespace mangala
