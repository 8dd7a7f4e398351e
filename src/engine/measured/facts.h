#pragma once

#include "engine/game.h"

/// Measured facts are read off an engine's boards, pieces, moves and scores, and not taken from its
/// account of a move. src/client/api/measured.ts must give the same answers.
namespace mangala {

/// Every fact that `measured` in game.yaml can name. `kinds` are the kinds of the game's pieces.
std::vector<Field> measurableFacts(const std::vector<Interned>& kinds);

/// Whether the measured fact is read off the pieces, and so needs a layout with fixed cells.
bool isReadOffPieces(std::string_view fact);

/// Appends the game's measured facts to the facts of the outcome.
void addMeasuredFacts(const Game& game, Outcome& outcome);

/// What must be fetched along with a move, so that measuring the move needs no further call.
MoveUse useForMeasuring(const Game& game);

/// What holds by the definitions of the game's measured facts, whatever the engine does.
std::vector<Condition> measuredTruisms(const Game& game);

} // namespace mangala
