#pragma once

#include "base/json.h"
#include "engine/engine.h"
#include "games/trax/rules.h"

/// The functions that game.cpp assembles. See facts.cpp, details.cpp, extra_fields.cpp and
/// drawing.cpp.
namespace mangala::trax {

inline constexpr std::string_view caveBan = "cave";

Rules rulesFrom(const Values& options);
Description describe(const Rules& rules);

/// The values of the game's own facts.
Values factsOf(const Rules& rules, const Layout& before, Player mover, Placement placement,
               const Turn& turn);

/// The fields of a move's record that are not facts.
Json detailsOf(const Turn& turn, Player mover);
/// The fields of `--extras`, for a legal move or a move that makes a cave.
Json extraFields(const Values& options, const Position& before, const Move& move);

/// Draws for a terminal, with single lines for white tracks and double lines for black tracks.
std::string draw(const Rules& rules, const Position& position, const Outcome* marked,
                 DrawingStyle style);
std::string drawCave(const Layout& layout, const Drop& dropped, DrawingStyle style);

} // namespace mangala::trax
