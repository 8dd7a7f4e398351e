#pragma once

#include "engine/engine.h"
#include "games/ludo/rules.h"

/// The functions that game.cpp assembles into the game.
namespace mangala::ludo {

Board boardOf(const Position& position);
Position positionOf(const Board& board);
/// The token's index, or `pass` for any other move.
int tokenOf(const Move& move);

/// Returns why no game can reach the board, or nothing if the board is valid.
std::optional<Failure> whyUnreachable(const Rules& rules, const Board& board);
Result<Position> readBoard(const Rules& rules, const Json& json);
Json writeBoard(const Rules& rules, const Position& position);

Description describe(const Rules& rules);
Values factsOf(const Rules& rules, const Board& before, int token, const Board& after);

CellLayout layoutOf(const Rules& rules);
int cellOf(const Rules& rules, int player, int token, int progress);
std::vector<Piece> pieces(const Rules& rules, const Position& position);
Json details(const Rules& rules, const Outcome& outcome);
std::string draw(const Rules& rules, const Position& position, const Outcome* marked,
                 DrawingStyle style);

Samples samplesOf(const Rules& rules);

} // namespace mangala::ludo
