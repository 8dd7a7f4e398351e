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

/// Finds the move that equals the planned move under some symmetry, and that leads to `after`.
std::optional<Placement> matchingPlacement(const Rules& rules, const Layout& layout, Player mover,
                                           Placement planned, const std::string& after) {
  const auto placements = candidates(layout);
  for (const Symmetry symmetry : symmetries()) {
    for (const Placement placement : placements) {
      if (symmetry.of(placement.cell, layout) != planned.cell) {
        continue;
      }
      const Drop dropped = drop(rules, layout, placement);
      if (dropped.fault == Fault::none &&
          shapeOf(symmetry.of(dropped.tiles.front().tile)) == planned.shape &&
          normalizedOf(takeTurn(rules, layout, mover, dropped), mover) == after) {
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

Failure notNormalized(const std::string& text) {
  return {quote(text) + " is not a normalized position",
          "give the `normalized` of an outcome, such as `Ba`, or `W` for the empty table"};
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
          {{"before", "The `normalized` position that the move was planned for"},
           {"move", "The move, as it was written there"},
           {"after", "The `normalized` position that it led to"}},
          R"(plan --game my-game "$board" "$before" "$move" "$after")",
          "this game has no planned moves; they need an outcome with `normalized`",
          runPlan};
}

Result<PlanMatch> matchPlan(const Rules& rules, const Position& position, const Plan& plan) {
  const auto before = parseNormalized(plan.before);
  if (!before || !parseNormalized(plan.after)) {
    return notNormalized(before ? plan.after : plan.before);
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
  const bool isNow = normalizedOf(layout, position.mover) == plan.before;
  const auto placement = before->isWon || before->player == nobody
                             ? std::nullopt
                             : matchingPlacement(rules, isNow ? layout : before->layout,
                                                 before->player, *planned, plan.after);
  if (!placement) {
    return never("the move does not lead from the plan's first position to its second");
  }
  if (isNow) {
    return PlanMatch{Time::now, moveName(*placement)};
  }
  // Every move adds a tile, and the turn comes back only after two.
  const std::size_t leastAdded = before->player == position.mover ? 2 : 1;
  const bool isTooLarge =
      rules.isBounded && std::max(before->layout.width, before->layout.height) > lineLength;
  if (isTooLarge || layout.placed().size() + leastAdded > before->layout.placed().size() ||
      !isPartOf(layout, before->layout)) {
    return never("play can no longer reach the plan's position");
  }
  return PlanMatch{Time::later, "", "the tiles so far are part of the plan's position"};
}

} // namespace mangala::trax
