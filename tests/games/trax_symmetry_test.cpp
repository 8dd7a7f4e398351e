#include "built_in.h"
#include "catch.h"
#include "check/tutorial/samples.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"
#include "games/trax/edge_cases.h"
#include "games/trax/icon.h"
#include "games/trax/notation.h"
#include "games/trax/plan.h"
#include "games/trax/position.h"

#include <array>
#include <nlohmann/json.hpp>

namespace mangala::trax_symmetry_test {

using namespace trax;

namespace {

/// A layout and a move on it. It is turned here without the engine's own `Symmetry`.
struct Setting {
  Layout layout;
  Placement placement;
};

/// A quarter turn clockwise, or else a flip from left to right. Either swaps the two curves.
Setting moved(const Setting& from, bool turns) {
  const Layout& old = from.layout;
  const auto cellOf = [&](Cell cell) {
    return turns ? Cell{old.height - 1 - cell.y, cell.x} : Cell{old.width - 1 - cell.x, cell.y};
  };
  const auto images = turns ? std::array{right, bottom, left, top} // of top, right, bottom, left
                            : std::array{top, left, bottom, right};
  Setting to{turns ? blankLayout(old.height, old.width) : blankLayout(old.width, old.height),
             {cellOf(from.placement.cell), from.placement.shape}};
  for (const auto& [cell, tile] : old.placed()) {
    Tile image = noTile;
    for (std::size_t i = 0; i < edges.size(); ++i) {
      image |= (tile & edges.at(i)) != 0 ? images.at(i) : 0;
    }
    to.layout.put({cellOf(cell), image});
  }
  if (to.placement.shape != Shape::straight) {
    to.placement.shape = to.placement.shape == Shape::slash ? Shape::backslash : Shape::slash;
  }
  return to;
}

std::vector<Setting> allEightOf(const Outcome& outcome) {
  std::vector<Setting> all{{layoutOf(outcome.before), *parsePlacement(outcome.move)}};
  while (all.size() < 8) {
    all.push_back(moved(all.back(), all.size() != 4));
  }
  return all;
}

/// Moves of random games, less each first move, which has nothing to be turned with.
std::vector<Outcome> randomMoves(const Game& game, std::size_t count) {
  Random random(8);
  std::vector<Outcome> moves;
  while (moves.size() < count) {
    const auto played = randomGame(game, random);
    moves.insert(moves.end(), played.begin() + 1, played.end());
  }
  return moves;
}

std::string normalizedAfter(const Game& game, const Outcome& outcome) {
  return game.details(outcome)["normalized"];
}

} // namespace

TEST_CASE("`normalized` and plans hold under all eight symmetries", "[games]") {
  const auto game = builtInGame("trax");
  for (const Outcome& outcome : randomMoves(*game, 150)) {
    CAPTURE(outcome.before.history, outcome.move);
    const Player mover = outcome.before.mover;
    const std::string before = normalizedOf(layoutOf(outcome.before), mover);
    const std::string after = normalizedAfter(*game, outcome);
    for (const auto& [layout, placement] : allEightOf(outcome)) {
      const Drop dropped = drop({}, layout, placement);
      REQUIRE(dropped.fault == Fault::none);
      REQUIRE(normalizedOf(layout, mover) == before);
      REQUIRE(normalizedOf(takeTurn({}, layout, mover, dropped), mover) == after);

      const auto match = matchPlan({}, outcome.before, {before, moveName(placement), after});
      REQUIRE(match->time == PlanMatch::Time::now);
      REQUIRE(normalizedAfter(*game, game->play(outcome.before, match->move)) == after);
    }
  }
}

TEST_CASE("a plan is for later at each earlier turn of its game, and never after", "[games]") {
  const auto game = builtInGame("trax");
  Random random(3);
  for (int round = 0; round < 10; ++round) {
    const auto moves = randomGame(*game, random);
    const std::size_t planned = 1 + random.below(moves.size() - 1);
    const Plan plan{normalizedAfter(*game, moves[planned - 1]), moves[planned].move,
                    normalizedAfter(*game, moves[planned])};
    for (std::size_t i = 0; i < moves.size(); ++i) {
      CAPTURE(moves[i].before.history, plan.before);
      const auto past = i == planned ? PlanMatch::Time::now : PlanMatch::Time::never;
      REQUIRE(matchPlan({}, moves[i].before, plan)->time ==
              (i < planned ? PlanMatch::Time::later : past));
    }
  }
}

TEST_CASE("a refused Trax move changes nothing", "[games]") {
  const auto game = builtInGame("trax");
  int caves = 0;
  for (const Outcome& outcome : randomMoves(*game, 300)) {
    const Position position = outcome.before;
    const Json expected = outcomeJson(*game, outcome);
    const auto legal = game->legalMoves(position);
    for (const Placement placement : candidates(layoutOf(position))) {
      if (const Move move = moveName(placement); std::ranges::count(legal, move) == 0) {
        const auto refused = game->tryMove(position, move);
        REQUIRE(!refused);
        caves += refused.failure().drawing.empty() ? 0 : 1;
      }
    }
    REQUIRE(position == parsePosition(*game, outcome.before.history).orRefuse());
    REQUIRE(game->legalMoves(position) == legal);
    REQUIRE(outcomeJson(*game, game->play(position, outcome.move)) == expected);
  }
  CHECK(caves > 0);
}

TEST_CASE("every edge case can be played in every variant") {
  for (const std::string_view variant : {"trax", "traxloop", "trax8"}) {
    CHECK(builtInGame("trax", {{"variant", variant}})->edgeCases().size() == edgeCaseGames.size());
  }
}

} // namespace mangala::trax_symmetry_test
