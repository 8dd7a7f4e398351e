#include "built_in.h"
#include "catch.h"
#include "check/tutorial/samples.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"
#include "games/registry.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala::invariants_test {

namespace {

bool factsAreAsDeclared(const Game& game, const Outcome& outcome) {
  return std::ranges::equal(game.facts(), outcome.facts, [](auto& field, auto& fact) {
    const auto parsed = parseValue(field, valueText(fact.value));
    return field.name == fact.name && parsed && *parsed == fact.value;
  });
}

/// A remark that is ruled out has no text, so it must not be the one that a move calls for.
bool isExplained(const Game& game, const Outcome& outcome) {
  return std::ranges::count_if(game.description().explanations, [&](const Remark& remark) {
           return remark.possible && holds(remark.when, outcome.facts);
         }) > 0;
}

void checkMove(const Game& game, const Outcome& outcome) {
  const std::string request = compactJson(requestJson(game, outcome));
  CAPTURE(request);
  REQUIRE(game.next(outcome.before, outcome.move) == outcome.after);
  REQUIRE(!game.checkMaterial(outcome.before));
  REQUIRE(outcome.after.winner.has_value() == outcome.after.isOver());
  REQUIRE(game.legalMoves(outcome.after).empty() == outcome.after.isOver());
  REQUIRE(factsAreAsDeclared(game, outcome));
  REQUIRE(isExplained(game, outcome));
  REQUIRE((game.hasChance() || !outcome.after.awaitsChance));
  REQUIRE_FALSE((outcome.after.isOver() && outcome.after.awaitsChance));
  REQUIRE(parseBoardJson(game, game.writeBoard(outcome.after)));
  if (!game.isSampled(outcome.before)) {
    REQUIRE(std::ranges::count(game.legalMoves(outcome.before), outcome.move) == 1);
  }

  const Outcome reread = playRequest(game, request).orRefuse();
  REQUIRE(reread.after == outcome.after);
  REQUIRE(reread.facts == outcome.facts);
}

void checkEnding(const Game& game, const Outcome& last) {
  REQUIRE(last.after.isOver());
  const auto score = game.score(last.after);
  const auto best = std::ranges::max_element(score);
  const bool isShared = std::ranges::count(score, *best) > 1;
  // The crossword breaks a tie by the scores from before the racks were counted.
  const NamedValue* tieBreak = findNamed(last.facts, "tieBreak");
  if (tieBreak != nullptr && tieBreak->value == Value(true)) {
    REQUIRE(isShared);
    REQUIRE(score.at(last.after.winner.value() - 1) == *best);
    return;
  }
  REQUIRE(last.after.winner == (isShared ? nobody : best - score.begin() + 1));
}

/// Checks some forty moves from all through a game, and its ending. Gives how many were played, and
/// counts the game if it ended.
std::size_t checkGame(const Game& game, Random& random, int& ended) {
  constexpr std::size_t longest = 2500;
  Position position = game.start();
  std::vector<std::pair<Position, Move>> moves;
  while (!position.isOver() && moves.size() < longest) {
    moves.emplace_back(position, game.randomMove(position, random));
    position = game.next(position, moves.back().second);
  }
  for (std::size_t i = 0; i < moves.size(); i += 1 + random.below(1 + moves.size() / 20)) {
    checkMove(game, game.play(moves[i].first, moves[i].second));
  }
  if (position.isOver()) {
    const Outcome last = game.play(moves.back().first, moves.back().second);
    checkMove(game, last);
    checkEnding(game, last);
    ++ended;
  }
  return moves.size();
}

} // namespace

TEST_CASE("random games hold the invariants, for every engine and combination of options",
          "[games]") {
  Random random(2026);
  for (const auto& registered : engines()) {
    Diagnostics ignored;
    const Setup setup = loadSetup(builtInPacksOf(registered.name).at(0), ignored);
    const Engine& engine = *setup.engine;
    const auto combinations = optionCombinations(engine, random, setup.options);
    for (const auto& options : combinations) {
      CAPTURE(engine.name, compactJson(valuesJson(options)));
      const auto game = engine.create(options).orRefuse();
      const std::size_t rounds = std::max<std::size_t>(2, 60 / combinations.size());
      int ended = 0;
      for (std::size_t round = 0, moves = 0; ended == 0 || (round < rounds && moves < 100 * rounds);
           ++round) {
        REQUIRE(round < rounds + 10);
        moves += checkGame(*game, random, ended);
      }
    }
  }
}

} // namespace mangala::invariants_test
