#include "base/random.h"
#include "built_in.h"
#include "catch.h"
#include "engine/lead.h"
#include "engine/reading.h"
#include "engine/search/solve.h"
#include "games/registry.h"
#include "games/sowing/parts.h"
#include "games/sowing/solver/endgame_builder.h"
#include "reference.h"

#include <nlohmann/json.hpp>

namespace mangala::sowing_solver_test {

using namespace sowing;

namespace {

/// Plain minimax over the plain rules: player 1's final lead.
int minimax(const Game& game, const Position& position, std::map<Position, int>& known) {
  if (position.isOver()) {
    return game.score(position)[0] - game.score(position)[1];
  }
  if (!known.contains(position)) {
    std::vector<int> values;
    for (const auto& move : game.legalMoves(position)) {
      values.push_back(minimax(game, game.next(position, move), known));
    }
    known[position] = position.mover == 1 ? std::ranges::max(values) : std::ranges::min(values);
  }
  return known[position];
}

/// Both rows get a stone, and the rest tend to heap up, so that some moves lap.
Position randomPosition(const sowing::Rules& rules, int stones, Random& random) {
  Board board(rules.cells());
  int cell = 0;
  for (int stone = 0; stone < stones; ++stone) {
    if (stone < 2 || random.below(3) > 0) {
      cell = rules.firstPit(1 + (stone < 2 ? stone : static_cast<int>(random.below(2)))) +
             static_cast<int>(random.below(rules.pits));
    }
    ++board[cell];
  }
  board[rules.store(1)] = static_cast<int>(random.below(4));
  return {board, 1 + static_cast<int>(random.below(2))};
}

template <class Row>
void expectSameMoves(const Game& game, const sowing::Rules& rules, Random& random) {
  const PackedRules<Row> packed(rules);
  for (int round = 0; round < 25; ++round) {
    const Position position =
        randomPosition(rules, 2 + static_cast<int>(random.below(round < 20 ? 16 : 250)), random);
    for (const auto& move : game.legalMoves(position)) {
      const Position after = game.next(position, move);
      const auto child = packed.play(packed.pack(position), rules.pitNumber(std::stoi(move)) - 1);
      const int gain = leadOf(game, after, position.mover) - leadOf(game, position, position.mover);
      REQUIRE(child.position.isOver() == after.isOver());
      REQUIRE(child.again == (after.mover == position.mover));
      REQUIRE(gain == child.valueFrom(after.isOver() ? packed.sweepValue(child.position) : 0));
      if (!after.isOver()) {
        const auto expected = packed.pack(after);
        REQUIRE(
            (child.position.mover == expected.mover && child.position.waiter == expected.waiter));
        REQUIRE(child.position.stones == expected.stones);
      }
    }
  }
}

int valueOf(const Game& game, const Position& position, const SolverSettings& settings) {
  const auto solver = solverFor(game, settings);
  Analysis analysis(game, *solver, position);
  REQUIRE(analysis.solve());
  return analysis.value().lower;
}

void expectMinimax(const Game& game, Solver& solver, const Position& position,
                   std::map<Position, int>& known) {
  CAPTURE(boardText(game, position), position.mover);
  const int sign = position.mover == 1 ? 1 : -1;
  Analysis analysis(game, solver, position);
  REQUIRE((analysis.solve() && analysis.solveEveryMove()));
  REQUIRE(analysis.value().lower == sign * minimax(game, position, known));
  for (const auto& [move, value] : analysis.moves()) {
    REQUIRE(value.lower == sign * minimax(game, game.next(position, move), known));
  }
  const Position end = bestLine(game, solver, position, analysis.value().lower).back().after;
  REQUIRE((end.isOver() && leadOf(game, end, position.mover) == analysis.value().lower));
}

} // namespace

TEST_CASE("packed moves equal the plain rules, under all options and for every width") {
  Random random(1);
  for (auto options : optionCombinations(*findNamed(engines(), "sowing"), random)) {
    options = withValue(options, "pits", 1 + static_cast<int>(random.below(mostPits)));
    const sowing::Rules rules = rulesFrom(options).orRefuse();
    const auto game = findNamed(engines(), "sowing")->create(options).orRefuse();
    CAPTURE(compactJson(valuesJson(options)));
    (rules.pits <= 8 ? expectSameMoves<NarrowRow> : expectSameMoves<WideRow>)(*game, rules, random);
  }
}

TEST_CASE("positions are numbered one-to-one, with no gaps") {
  const Numbering<NarrowRow> numbering(3, 7);
  std::vector<int> uses(1716); // 13 choose 6
  REQUIRE(numbering.size() == uses.size());
  for (std::uint64_t mover = 0; mover < numbering.firstRow(8); ++mover) {
    const NarrowRow row = numbering.rowAt(mover);
    for (std::uint64_t waiter = 0; waiter < numbering.firstRow(8 - numbering.countOf(row));
         ++waiter) {
      ++uses.at(numbering({row, numbering.rowAt(waiter)}));
    }
  }
  CHECK(std::ranges::count(uses, 1) == 1716);
}

TEST_CASE("each entry of a table is the best of its moves, under all options") {
  Random random(4);
  for (auto options : optionCombinations(*findNamed(engines(), "sowing"), random)) {
    const int pits = random.pick(std::vector{1, 2, 3, 4, 6});
    options = withValue(options, "pits", pits);
    CAPTURE(compactJson(valuesJson(options)));
    const PackedRules<NarrowRow> rules(rulesFrom(options).orRefuse());
    Endgame<NarrowRow> table(pits, std::array{0, 40, 18, 11, 8, 0, 6}.at(pits));
    REQUIRE(EndgameBuilder<NarrowRow>(rules, table).build(1, [] { return true; }));
    const auto& numbering = table.numbering;
    std::size_t wrong = 0;
    for (std::uint64_t mover = 1; mover < numbering.firstRow(table.stones()); ++mover) {
      const NarrowRow row = numbering.rowAt(mover);
      const auto waiters = numbering.firstRow(table.stones() + 1 - numbering.countOf(row));
      for (std::uint64_t waiter = 1; waiter < waiters; waiter += 1 + random.below(16)) {
        const NarrowRow other = numbering.rowAt(waiter);
        const Packed<NarrowRow> position{row, other, numbering.countOf(row + other)};
        int best = INT8_MIN;
        for (NarrowRow left = filledPits(row); left != 0;) {
          const auto child = rules.play(position, takeLastPit(left));
          best = std::max(best, child.valueFrom(table.values[numbering(child.position)]));
        }
        wrong += table.values[numbering(position)] != best ? 1 : 0;
      }
    }
    REQUIRE(wrong == 0);
  }
}

TEST_CASE("a proof takes as many nodes as in the first release, whatever was proved before it") {
  const auto game = builtInGame("mangala");
  const auto solver = solverFor(*game, {.memoryBytes = 128 << 20, .isForProofs = true});
  for (int round = 0; round < 2; ++round) {
    solver->forget();
    const auto position = parsePosition(*game, "1,3,2,1,4,0,13,0,4,0,2,7,0,11").orRefuse();
    REQUIRE(Analysis(*game, *solver, position).solve());
    CHECK(solver->progress().nodes == 177'941);
  }
}

TEST_CASE("the solver equals minimax under all options, with and without tables and threads") {
  Random random(2);
  for (auto options : optionCombinations(*findNamed(engines(), "sowing"), random)) {
    const int pits = random.pick(std::vector{1, 2, 3, 3, 4, 4, 6, 9});
    options = withValue(options, "pits", pits);
    CAPTURE(compactJson(valuesJson(options)));
    const auto game = findNamed(engines(), "sowing")->create(options).orRefuse();
    const int stones = std::array{0, 30, 14, 10, 8, 0, 6, 0, 0, 4}.at(pits);
    std::map<Position, int> known;
    for (const int tablePieces : {0, stones / 2, stones}) {
      const auto solver = solverFor(*game, {.threads = 1 + static_cast<int>(random.below(3)),
                                            .mostTablePieces = tablePieces});
      for (int round = 0; round < 2; ++round) {
        expectMinimax(*game, *solver, randomPosition(rulesFrom(options).orRefuse(), stones, random),
                      known);
      }
    }
  }
}

TEST_CASE("the solver matches the reference values") {
  const auto game = builtInGame("mangala");
  const auto solver = solverFor(*game, {.threads = 3, .memoryBytes = 64 << 20});
  const auto references = referenceLines("mangala-values.jsonl");
  REQUIRE(references.size() == 48);
  for (const Json& reference : references) {
    Analysis analysis(*game, *solver, parseBoardJson(*game, reference["board"]).orRefuse());
    CAPTURE(reference.dump());
    CHECK((analysis.solve() && analysis.value().lower == reference["value"]));
  }
}

TEST_CASE("the solver matches the known values of small starts") {
  const auto expectValues = [](const char* pack, Values changes, const std::vector<int>& values) {
    changes.push_back({"stones", 0});
    for (const int value : values) {
      ++std::get<int>(changes.back().value);
      const auto game = builtInGame(pack, changes);
      CHECK(valueOf(*game, game->start(), {.threads = 2}) == value);
    }
  };
  expectValues("mangala", {}, {0, 2});
  expectValues("kalah", {}, {2, 6});
  expectValues("kalah", {{"emptyPitCapture", std::string_view("always")}}, {2, 10});
}

TEST_CASE("a search that is stopped keeps bounds that hold, and can go on") {
  const auto game = builtInGame("kalah", {{"stones", 2}});
  int polls = 0;
  const auto solver =
      solverFor(*game, {.mostTablePieces = 4, .mayGoOn = [&](auto&) { return ++polls % 8 != 0; }});
  Analysis analysis(*game, *solver, game->start());
  int stops = 0;
  for (; !analysis.solve(); ++stops) {
    REQUIRE((analysis.value().lower <= 6 && analysis.value().upper >= 6));
  }
  CHECK((stops > 0 && analysis.value() == Bounds{6, 6}));
}

} // namespace mangala::sowing_solver_test
