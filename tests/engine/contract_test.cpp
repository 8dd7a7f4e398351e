// The contract of src/engine/engine.h, on an engine that is made at run time, as one read from a
// file would be: Nim, with an object for a board and no optional part.
#include "catch.h"
#include "check/tutorial/tutorial.h"
#include "engine/grid.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"
#include "engine/scene/scene.h"
#include "engine/search/solve.h"

#include <nlohmann/json.hpp>

namespace mangala::contract_test {

namespace {

/// Take one or two from the heap. Whoever takes the last wins.
Definition nim(int players) {
  const Field taken = numberField(std::string("taken") + "FromTheHeapThisTurn", 1, 2, "");
  const auto readBoard = [](const Json& board,
                            std::optional<Player> /*mover*/) -> Result<Position> {
    if (!board.contains("heap") || board["names"] != Json{"7", 8, true}) {
      return Failure{"no heap"};
    }
    return Position{{board["heap"].get<int>()}, board["turn"].get<int>()};
  };
  const auto play = [=](const Position& position, std::string_view typed) -> Result<Outcome> {
    const int count = parseInteger(typed).value_or(0);
    if (count < 1 || count > std::min(2, position.state[0])) {
      return Failure{"take one or two"};
    }
    const int left = position.state[0] - count;
    return Outcome{position,
                   std::to_string(count),
                   left == 0 ? Position{{0}, nobody, position.mover}
                             : Position{{left}, position.mover % players + 1},
                   {{taken.name, count}}};
  };
  return {.description = {.players = players,
                          .facts = {taken},
                          .explanations = {{std::string("Take"), {}}}},
          .rules = {[] { return Position{{4}, 1}; }, readBoard,
                    [](const Position& position) {
                      return Json{{"heap", position.state[0]},
                                  {"turn", position.mover},
                                  {"names", {"7", 8, true}}};
                    },
                    [](const Position& position) {
                      return position.state[0] > 1 ? Names{"1", "2"} : Names{"1"};
                    },
                    play}};
}

Tutorial replayNim(const Definition& definition, Diagnostics& diagnostics) {
  const PackFiles files{"nim", {{"rules.yaml", R"(
rules:
  - id: last
    examples: [{ board: start, move: 2, shows: { takenFromTheHeapThisTurn: 2 } }]
    lesson:
      board:
        heap: 2
        turn: 3
        names: ["7", 8, true]
      task: { result: win }
)"}}};
  Pack pack;
  pack.setup.engine = std::make_shared<Engine>(
      Engine{std::string("nim"), {}, [=](auto&) { return makeGame(definition); }});
  pack.setup.game = pack.setup.engine->create({}).orRefuse();
  pack.course = loadCourse(files, pack.setup, diagnostics);
  pack.look = std::make_shared<Json>(loadLook(files, pack.setup, diagnostics));
  Tutorial tutorial = replayPack(std::move(pack), diagnostics);
  boardText(tutorial.game(), tutorial.game().start());
  return tutorial;
}

} // namespace

TEST_CASE("five rules make a game for three, whose board a pack writes as a map") {
  Diagnostics diagnostics;
  const Tutorial tutorial = replayNim(nim(3), diagnostics);
  REQUIRE(diagnostics.empty());
  const auto passing = tutorial.rules.at(0).lesson.value().firstMoves(true);
  REQUIRE(passing.size() == 1);
  CHECK(
      compactJson(outcomeJson(tutorial.game(), passing[0]->outcome)) ==
      R"({"move":2,"mover":3,"takenFromTheHeapThisTurn":2,"endsGame":true,"result":"win","winner":3,)"
      R"("board":{"heap":0,"turn":0,"names":["7",8,true]},"score":[0,0,1],"path":[],"steps":[]})");
}

TEST_CASE("a board in JSON is read from a request, and printed where there is no grid") {
  const Game game(nim(3));
  const std::string board = R"({"heap":3,"turn":3,"names":["7",8,true]})";
  const Outcome outcome = playRequest(game, R"({"move":1,"board":)" + board + "}").orRefuse();
  CHECK(outcome.after.mover == 1);
  CHECK(game.draw(outcome.before, &outcome, {}) == board + "\n");
  CHECK(game.summarise(outcome) == "[Take]");
  CHECK(playText(game, "{heap", "1").failure().message == "the board is not valid JSON");
  CHECK(!playText(game, std::string(100'000, '[') + std::string(100'000, ']'), "1"));
  CHECK(parsePosition(game, board, 4).failure().help == "the players are 1 to 3");
}

TEST_CASE("where moves are not cells, the top row's numbers head the columns") {
  Definition definition = nim(2);
  CellLayout& layout = definition.description.layout = squareLayout({2, 2});
  layout.movesAreCells = false;
  definition.drawing.pieces = [](auto&) { return std::vector<Piece>{{3, std::string("red")}}; };
  definition.drawing.details = [](auto&) { return Json{{"heap", {3}}}; };
  const Game game(definition);
  const Outcome outcome = game.play(game.start(), "1");
  CHECK(game.draw(outcome.after, &outcome, {}) == "  1   2\n"
                                                  "┌───┬───┐\n"
                                                  "│ . │ . │\n"
                                                  "├───┼───┤\n"
                                                  "│ . │ r │\n"
                                                  "└───┴───┘\n");
  // A mark for each winner is no mark while play goes on.
  const Json look = Json::parse(R"({"steps":{},"details":{"heap":["win","threat"]}})");
  CHECK(diagramAfter(game, look, outcome, 1).marks.at(0).name.empty());
  CHECK(diagramBefore(game, look, outcome, 1).marks.empty());
}

TEST_CASE("a game has a feature exactly when it has that part") {
  const Position start{{4}, 1};
  const Game plain(nim(2));
  CHECK(
      (!plain.hasChance() && !plain.hasSecrets() && !plain.hasManyMoves() && !plain.isExternal()));
  CHECK(plain.view(start, 2) == start);
  CHECK(plain.score({{0}, nobody, 2}) == std::vector{0, 1});

  Definition definition = nim(2);
  definition.secrets =
      Secrets{[](const Position& position, Player) { return Position{{0}, position.mover}; }};
  definition.scoring = Scoring{[](const Position&) { return std::vector{3, 5}; }};
  definition.manyMoves = ManyMoves{.bluff = is("takenFromTheHeapThisTurn", 2)};
  const Game full(definition);
  CHECK((full.hasSecrets() && full.hasManyMoves() && !full.hasChance()));
  CHECK(full.view(start, 2).state == std::vector{0});
  CHECK(full.score(start) == std::vector{3, 5});
  CHECK((full.isBluff(full.play(start, "2")) && !full.isBluff(full.play(start, "1"))));
  definition.secrets = Secrets{};
  CHECK_THROWS_AS(Game(definition), EngineFailure);
  CHECK_THROWS_WITH(solverFor(full, {}), "perfect play is known only in a game without secrets");
}

TEST_CASE("a built-in game's look must give each kind of cell a size") {
  Definition definition = nim(2);
  definition.description.layout.cells = {{"heap"}};
  Diagnostics diagnostics;
  replayNim(definition, diagnostics);
  REQUIRE(diagnostics.size() == 1);
  CHECK(diagnostics[0].message == "the look has no `size` for the cell `heap`");
}

TEST_CASE("perfect play is refused unless there are two players") {
  const Game two(nim(2));
  // From four, taking one leaves a multiple of three.
  CHECK(solverFor(two, {})->test(two.start(), 1).value().lower == 1);
  const Game three(nim(3));
  Solution solution;
  CHECK_THROWS_WITH(solverFor(three, {}), "perfect play is known only in a game for two players");
  CHECK_THROWS_AS(solveToDepth(three, three.start(), {}, 3, false, solution), Refusal);
}

TEST_CASE("any call may fail, and an answer that breaks the contract is a failure too") {
  const auto failureOf = [](auto spoil) -> std::string {
    Definition definition = nim(3);
    spoil(definition.rules);
    try {
      Diagnostics diagnostics;
      replayNim(definition, diagnostics);
      return diagnostics.empty() ? "" : diagnostics.front().message;
    } catch (const EngineFailure& failure) {
      return failure.what();
    }
  };
  const auto crash = [](auto& function) {
    using Answer = typename std::decay_t<decltype(function)>::result_type;
    function = [](auto&&...) -> Answer { throw EngineFailure("it crashed"); };
  };
  for (const auto& failure : {failureOf([&](Rules& rules) { crash(rules.start); }),
                              failureOf([&](Rules& rules) { crash(rules.readBoard); }),
                              failureOf([&](Rules& rules) { crash(rules.writeBoard); }),
                              failureOf([&](Rules& rules) { crash(rules.listMoves); }),
                              failureOf([&](Rules& rules) { crash(rules.play); })}) {
    CHECK(failure == "the engine failed: it crashed");
  }
  const auto listing = [&](const Names& moves) {
    return failureOf([&](Rules& rules) { rules.listMoves = [=](auto&) { return moves; }; });
  };
  const auto changing = [&](auto change) {
    return failureOf([&](Rules& rules) {
      rules.play = [change, play = rules.play](const Position& position, std::string_view move) {
        Outcome outcome = *play(position, move);
        change(outcome);
        return outcome;
      };
    });
  };
  CHECK(listing({"1", "2"}).empty());
  CHECK(listing({"3"}).ends_with("lists the move `3`, and then refuses it: take one or two"));
  CHECK(listing({}).ends_with("where play goes on"));
  CHECK(changing([](Outcome& outcome) {
          outcome.facts.clear();
        }).ends_with("and gives endsGame, result"));
  CHECK(changing([](Outcome& outcome) { outcome.after.winner = 1; }).ends_with("or a `winner`"));
  const auto noWinner = [](auto&&...) { return Position{{0}, nobody}; };
  CHECK(failureOf([&](Rules& rules) { rules.readBoard = noWinner; }).ends_with("or a `winner`"));
  CHECK(failureOf([](Rules& rules) { rules.play = nullptr; }).ends_with("listMoves and play"));
}

} // namespace mangala::contract_test
