#pragma once

#include "engine/engine.h"
#include "games/sowing/rules.h"

/// The functions that game.cpp assembles: options, notation, facts, edge cases and drawing.
namespace mangala::sowing {

std::vector<Field> optionFields();
Result<Rules> rulesFrom(const Values& options);

/// Parses counts separated by commas or spaces, with optional brackets and `|` or `/` between rows.
Result<Board> parseCounts(const Rules& rules, std::string_view text);

/// Parses a pit's index, and rejects a pit that cannot be played.
Result<int> parsePit(const Rules& rules, const Board& board, std::string_view text);

CellLayout layoutOf(const Rules& rules);
Description describe(const Rules& rules);

/// The values of the game's own facts, for a turn played from `pit` on `before`.
Values factsOf(const Rules& rules, const Board& before, int pit, const Turn& turn);

/// Reconstructs a turn that an external engine played. `given` is the path of the stones if the
/// engine reported one, and is otherwise empty.
Result<Turn> measureTurn(const Rules& rules, const Outcome& outcome, const std::vector<int>& given);

/// Positions with laps, captures and endings, for both players. Each has all the game's stones.
std::vector<Position> edgeCasesOf(const Rules& rules);

/// Returns each position made by moving some of one pit's stones to a store.
std::vector<Position> withFewerStones(const Rules& rules, const Position& position);

std::vector<Position> withOneStoneMoved(const Rules& rules, const Position& position);

/// Draws the board for a terminal.
std::string draw(const Rules& rules, const Position& position, const Outcome* marked,
                 DrawingStyle style);

} // namespace mangala::sowing
