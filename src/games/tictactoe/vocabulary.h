#pragma once

#include "game/game.h"
#include "games/tictactoe/rules.h"

namespace mangala::tictactoe {

Vocabulary makeVocabulary();

/// The values of the game's own facts, for marking `cell` on `before` to reach `after`.
Values factsOf(const Position& before, int cell, const Position& after);
Values laterFactsOf(const Position& before, int cell, const Position& after);

} // namespace mangala::tictactoe
