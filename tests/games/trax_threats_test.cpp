#include "built_in.h"
#include "catch.h"
#include "engine/search/forcing.h"
#include "games/trax/position.h"
#include "games/trax/threats.h"

namespace mangala::trax_threats_test {

namespace {

bool winsByTheRules(const trax::Rules& rules, const trax::Layout& layout, Player player) {
  return std::ranges::any_of(trax::candidates(layout), [&](trax::Placement placement) {
    const trax::Drop dropped = trax::drop(rules, layout, placement);
    return dropped.fault == trax::Fault::none &&
           trax::takeTurn(rules, layout, player, dropped).winner == player;
  });
}

/// A game that goes on for as long as a few tries find a way.
std::vector<Position> longGame(const Game& game, Random& random, std::size_t most) {
  std::vector<Position> positions{game.start()};
  for (int tries = 0; tries < 8 && positions.size() < most; ++tries) {
    const Position next = game.next(positions.back(), game.randomMove(positions.back(), random));
    if (!next.isOver()) {
      positions.push_back(next);
      tries = -1;
    }
  }
  return positions;
}

} // namespace

TEST_CASE("Trax's threats are those that trying each move finds") {
  Random random(1);
  for (const auto& [variant, rules] : std::map<std::string_view, trax::Rules>{
           {"trax", {}}, {"traxloop", {.linesWin = false}}, {"trax8", {.isBounded = true}}}) {
    const auto game = builtInGame("trax", {{"variant", variant}});
    std::set<std::pair<bool, bool>> seen;
    for (int round = 0; round < 25; ++round) {
      for (const Position& position : longGame(*game, random, round == 0 ? 200 : 30)) {
        CAPTURE(variant, position.history);
        const trax::Layout layout = trax::layoutOf(position);
        const trax::Threats threats = trax::threatsOn(rules, layout);
        REQUIRE(threats.byWhite == winsByTheRules(rules, layout, trax::white));
        REQUIRE(threats.byBlack == winsByTheRules(rules, layout, trax::black));
        seen.emplace(threats.byWhite, threats.byBlack);
      }
    }
    CHECK(seen.size() == 4);
  }
}

TEST_CASE("a proof in Trax gives the same par with and without its short cut") {
  const auto game = builtInGame("trax");
  struct WithoutShortCut : Game {
    explicit WithoutShortCut(const Game& game) : Game(plain(definitionOf(game))) {}
    static Definition plain(Definition definition) {
      definition.search = {.next = definition.search.next};
      return definition;
    }
  };
  const WithoutShortCut slow(*game);
  const auto parIn = [](const Game& played, const Position& position, Player learner) {
    Prover prover(played, defaultProofNodes);
    return Forcing(prover, is("result", std::string_view("win")), learner).par(position, 2);
  };
  Random random(2);
  std::set<std::optional<int>> seen;
  for (int round = 0; round < 12; ++round) {
    for (const Position& position : longGame(*game, random, 8)) {
      CAPTURE(position.history);
      const Player learner = round % 4 == 0 ? trax::white : position.mover;
      REQUIRE(parIn(*game, position, learner) == parIn(slow, position, learner));
      seen.insert(parIn(*game, position, learner));
    }
  }
  CHECK(seen == std::set<std::optional<int>>{std::nullopt, 1, 2});
}

} // namespace mangala::trax_threats_test
