#pragma once

#include "engine/game.h"

/// Measured facts are read off an engine's boards, pieces, moves and scores, and not taken from its
/// account of a move. src/client/api/measured.ts must give the same answers.
namespace mangala {

/// Every fact that `measured` in game.yaml can name. `kinds` are the kinds of the game's pieces.
std::vector<Field> measurableFacts(const std::vector<Interned>& kinds);

/// Whether the measured fact is read off the pieces, and so needs a layout with fixed cells.
bool isReadOffPieces(std::string_view fact);
/// Whether the fact follows rows, columns and diagonals, which a board of hexagons does not have.
bool needsSquares(std::string_view fact);

/// Appends the game's measured facts to the facts of the outcome.
void addMeasuredFacts(const Game& game, Outcome& outcome);

/// Whether the game has a measured fact of this name.
bool measures(const Game& game, std::string_view fact);

/// A promoted piece looks to an external engine's guessed steps as if it had been put down. If
/// `newKind` is measured, this makes the first step a move, so that the player taps the piece
/// first.
void mendStepOfPromotion(const Game& game, const Outcome& outcome, Json& details);

/// What must be fetched along with a move, so that measuring the move needs no further call.
MoveUse useForMeasuring(const Game& game);

} // namespace mangala
