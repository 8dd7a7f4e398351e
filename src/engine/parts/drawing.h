#pragma once

#include "base/palette.h"
#include "engine/cells.h"

namespace mangala {

/// Text for a player numbers the cells from 1, and has no English words.
enum class Audience { developer, player };

struct DrawingStyle {
  Palette palette;
  Audience audience = Audience::developer;
};

/// How positions and moves are shown, in pictures and in the terminal.
struct Drawing {
  /// The pieces on the board, which the game's look.yaml turns into a picture.
  std::function<std::vector<Piece>(const Position&)> pieces{};
  /// The fields of a move's JSON that are not facts: `path`, `steps`, and any that the game adds.
  std::function<Json(const Outcome&)> details{};
  /// The board as text. `marked` is a move to highlight, or null. The default is a plain grid.
  std::function<std::string(const Position&, const Outcome* marked, DrawingStyle)> draw{};
  /// A short English phrase for what a move did. The default lists the explanations that apply.
  std::function<std::string(const Outcome&)> summarise{};
};

} // namespace mangala
