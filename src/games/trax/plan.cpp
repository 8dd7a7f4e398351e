#include "games/trax/plan.h"

#include "games/trax/icon.h"
#include "games/trax/notation.h"
#include "games/trax/parts.h"
#include "games/trax/position.h"
#include "games/trax/symmetry.h"

#include <nlohmann/json.hpp>

namespace mangala::trax {
namespace {

using Time = PlanMatch::Time;

Layout withColoursSwapped(Layout layout) {
  for (Tile& tile : layout.tiles) {
    tile = tile == noTile ? noTile : allEdges ^ tile;
  }
  return layout;
}

/// Whether the code describes this position. Winning paths are not compared, because programs mark
/// different paths when a move completes several.
bool describes(const Decoded& code, const Layout& layout, Player player) {
  const Layout seen = code.isCanonical && player == black ? withColoursSwapped(layout) : layout;
  return normalizedOf(seen, code.isCanonical ? white : player) ==
         normalizedOf(code.layout, code.player);
}

/// Finds the move that equals the planned move under some symmetry, and that leads to `after`.
std::optional<Placement> matchingPlacement(const Rules& rules, const Layout& layout, Player mover,
                                           Placement planned, const Decoded& after) {
  const auto placements = candidates(layout);
  for (const Symmetry symmetry : symmetries()) {
    for (const Placement placement : placements) {
      if (symmetry.of(placement.cell, layout) != planned.cell) {
        continue;
      }
      const Drop dropped = drop(rules, layout, placement);
      if (dropped.fault != Fault::none ||
          shapeOf(symmetry.of(dropped.tiles.front().tile)) != planned.shape) {
        continue;
      }
      const Turn turn = takeTurn(rules, layout, mover, dropped);
      if (describes(after, turn.layout, turn.winner.value_or(opponent(mover)))) {
        return placement;
      }
    }
  }
  return std::nullopt;
}

/// Whether `whole` contains all the tiles of `part`, under some symmetry and shift.
bool isPartOf(const Layout& part, const Layout& whole) {
  return std::ranges::any_of(symmetries(), [&](Symmetry symmetry) {
    const auto tiles = symmetry.of(part).placed();
    return tiles.empty() || std::ranges::any_of(whole.placed(), [&](const Placed& anchor) {
             const Cell shift = anchor.cell - tiles.front().cell;
             return std::ranges::all_of(
                 tiles, [&](auto& each) { return whole.at(each.cell + shift) == each.tile; });
           });
  });
}

/// Whether play might lead from the position to the `later` layout, with `player` to move there.
bool mayReach(const Rules& rules, const Position& position, const Layout& later, Player player) {
  const Layout layout = layoutOf(position);
  // Every move adds a tile, and the turn comes back only after two.
  const std::size_t leastAdded = player == position.mover ? 2 : 1;
  const bool fits = !rules.isBounded || std::max(later.width, later.height) <= lineLength;
  return fits && layout.placed().size() + leastAdded <= later.placed().size() &&
         isPartOf(layout, later);
}

Failure notACode(const std::string& text) {
  return {quote(text) + " is not a normalized position",
          "give the `normalized` of an outcome, such as `Ba`, or `W` for the empty table; the "
          "`canonical` of @slugbugblue/trax is read too"};
}

Result<GameCommand::Output> runPlan(const Values& options, const Position& position,
                                    const Names& arguments) {
  const auto match =
      matchPlan(rulesFrom(options), position, {arguments.at(0), arguments.at(1), arguments.at(2)});
  if (!match) {
    return match.failure();
  }
  const std::string time = Names{"now", "later", "never"}.at(static_cast<std::size_t>(match->time));
  const bool isNow = match->time == Time::now;
  const std::string& detail = isNow ? match->move : match->reason;
  return GameCommand::Output{{{"match", time}, {isNow ? "move" : "reason", detail}},
                             time + ": " + detail};
}

} // namespace

GameCommand planCommand() {
  return {"plan",
          "Match a planned move to the board, any way round",
          {{"before", "The `normalized` or `canonical` position that the move was planned for"},
           {"move", "The move, as it was written there"},
           {"after", "The position that it led to, in the same form"}},
          R"(plan --game my-game "$board" "$before" "$move" "$after")",
          "this game has no planned moves; they need an outcome with `normalized`",
          runPlan};
}

Result<PlanMatch> matchPlan(const Rules& rules, const Position& position, const Plan& plan) {
  const auto before = parseCode(plan.before);
  const auto after = parseCode(plan.after);
  if (!before || !after) {
    return notACode(before ? plan.after : plan.before);
  }
  if (before->isCanonical != after->isCanonical) {
    return Failure{"one position is normalized, and the other is canonical",
                   "start both with `W`, `B` or `T`, or neither"};
  }
  const auto planned = parsePlacement(plan.move);
  if (!planned) {
    return planned.failure();
  }
  const auto never = [](const char* reason) { return PlanMatch{Time::never, "", reason}; };
  if (position.isOver()) {
    return never("the game is over");
  }
  const Layout layout = layoutOf(position);
  const bool isNow = describes(*before, layout, position.mover);
  const auto placement =
      before->isWon || before->player == nobody
          ? std::nullopt
          : matchingPlacement(rules, isNow ? layout : before->layout,
                              isNow ? position.mover : before->player, *planned, *after);
  if (!placement) {
    return never("the move does not lead from the plan's first position to its second");
  }
  if (isNow) {
    return PlanMatch{Time::now, moveName(*placement)};
  }
  if (!mayReach(rules, position, before->layout, before->player) &&
      !(before->isCanonical &&
        mayReach(rules, position, withColoursSwapped(before->layout), black))) {
    return never("play can no longer reach the plan's position");
  }
  return PlanMatch{Time::later, "", "the tiles so far are part of the plan's position"};
}

} // namespace mangala::trax
