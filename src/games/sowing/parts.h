#pragma once

#include "engine/engine.h"
#include "games/sowing/rules.h"

/// What game.cpp puts together: options, notation, facts, edge cases and drawing, a file each.
namespace mangala::sowing {

std::vector<Field> optionFields();
Result<Rules> rulesFrom(const Values& options);

/// Counts with commas or spaces, brackets or none, and `|` or `/` between the rows.
Result<Board> parseCounts(const Rules& rules, std::string_view text);

/// The index of a pit that can be played.
Result<int> parsePit(const Rules& rules, const Board& board, std::string_view text);

CellLayout layoutOf(const Rules& rules);
Description describe(const Rules& rules);

/// The values of the game's own facts, for a turn played from `pit` on `before`.
Values factsOf(const Rules& rules, const Board& before, int pit, const Turn& turn);

/// The turn that another engine played. `given` is empty unless it said where the stones fell.
Result<Turn> measureTurn(const Rules& rules, const Outcome& outcome, const std::vector<int>& given);

/// Laps, captures and endings, for both seats. Each holds the game's own number of stones.
std::vector<Position> edgeCasesOf(const Rules& rules);

/// The position with some of one pit's stones moved to its owner's store.
std::vector<Position> withFewerStones(const Rules& rules, const Position& position);

std::vector<Position> withOneStoneMoved(const Rules& rules, const Position& position);

/// For a terminal.
std::string draw(const Rules& rules, const Position& position, const Outcome* marked,
                 DrawingStyle style);

} // namespace mangala::sowing
