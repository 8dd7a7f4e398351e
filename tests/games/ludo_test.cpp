#include "built_in.h"
#include "catch.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"
#include "engine/search/perft.h"
#include "games/registry.h"
#include "reference.h"

namespace mangala::ludo_test {

namespace {

/// Two players, who sit opposite: the second's progress 0 is the first's 26.
std::string boardOf(const std::string& first, const std::string& second, const std::string& rest) {
  return R"({"tokens":[[)" + first + "],[" + second + "]]," + rest + "}";
}

Json played(const Values& changes, const std::string& board, std::string_view move) {
  Values options = changes;
  options.push_back({"players", 2});
  const auto game = builtInGame("ludo", options);
  const auto outcome = playText(*game, board, move);
  return outcome ? outcomeJson(*game, *outcome) : Json(outcome.failure().message);
}

/// By playing each roll for each opponent, where the facts work it out from squares.
int rollsThatCapture(const Game& game, Json board, Player victim) {
  const auto inYard = [&](const Json& any) {
    return std::count(any["tokens"][victim - 1].begin(), any["tokens"][victim - 1].end(), -1);
  };
  int rolls = 0;
  for (int roll = 1; roll <= 6; ++roll) {
    bool captures = false;
    for (Player other = 1; other <= game.players(); ++other) {
      board.update({{"player", other}, {"roll", roll}, {"sixes", 0}});
      const Position position = parseBoardJson(game, board).orRefuse();
      for (const Move& move : game.legalMoves(position)) {
        captures |= inYard(game.writeBoard(game.next(position, move))) > inYard(board);
      }
    }
    rolls += captures ? 1 : 0;
  }
  return rolls;
}

const std::string yard = "-1,-1,-1,-1";

} // namespace

TEST_CASE("Ludo agrees with two other engines", "[games]") {
  const auto lines = referenceLines("ludo-moves.jsonl");
  REQUIRE(lines.size() > 200);
  const Engine engine = *findNamed(engines(), "ludo");
  for (const Json& line : lines) {
    CAPTURE(line.dump());
    Values options;
    for (const Field& field : engine.options) {
      const Json& value = line["options"][std::string(field.name)];
      const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
      options.push_back({field.name, parseValue(field, text).orRefuse()});
    }
    const auto game = engine.create(options).orRefuse();
    Json legal;
    for (const Move& move : game->legalMoves(parseBoardJson(*game, line["board"]).orRefuse())) {
      legal.push_back(moveJson(move));
    }
    const Json outcome = outcomeJson(*game, playRequest(*game, line.dump()).orRefuse());
    CHECK(legal == line["legal"]);
    CHECK(outcome["board"]["tokens"] == line["tokens"]);
    for (const char* field : {"captured", "nextPlayer", "winner"}) {
      CHECK(outcome.value(field, -1) == line.value(field, -1));
    }
  }
}

TEST_CASE("Ludo's options that no reference has", "[games]") {
  const std::string nearHome = boardOf("53,10,-1,-1", yard, R"("roll":3)");
  CHECK(played({}, nearHome, "0")["nextPlayer"] == 1);
  CHECK(played({{"rollAfterHome", false}}, nearHome, "0")["nextPlayer"] == 2);

  // A pair on the star at 34 blocks nothing, and one at 35 does.
  const Values both{{"blocks", true}};
  CHECK(played(both, boardOf("32,-1,-1,-1", "8,8,-1,-1", R"("roll":4)"), "0")["progress"] == 36);
  CHECK(played(both, boardOf("32,-1,-1,-1", "9,9,-1,-1", R"("roll":4)"), "0") ==
        "the token at index 0 has a block in its way");

  const Values idle{{"rollAfterIdleSix", true}};
  const auto passed = [&](const std::string& sixes) {
    return played(idle, boardOf("53,56,56,56", yard, R"("roll":6,"sixes":)" + sixes), "pass");
  };
  CHECK(passed("1")["board"]["sixes"] == 2);
  CHECK(passed("2")["nextPlayer"] == 2);
  // A capture with another number breaks the run of sixes.
  CHECK(played({}, boardOf("28,-1,-1,-1", "4,-1,-1,-1", R"("roll":2,"sixes":2)"), "0")["board"] ==
        Json::parse(boardOf("30,-1,-1,-1", yard, R"("player":1,"sixes":0)")));
}

TEST_CASE("Ludo refuses impossible boards and moves, each with its reason", "[games]") {
  const std::vector<std::array<std::string, 3>> cases{
      {boardOf("1,2,3,4,5", yard, R"("roll":1)"), "0",
       "list 1 of `tokens` has 5 numbers, and must have 4"},
      {boardOf(yard, yard, R"("roll":7)"), "0", "`roll` cannot be `7`"},
      {boardOf("57,0,0,0", yard, R"("roll":1)"), "0",
       "a number in list 1 of `tokens` cannot be `57`"},
      {boardOf(yard, yard, R"("player":3)"), "0", "`player` cannot be `3`"},
      {boardOf(yard, yard, R"("rol":3)"), "0", "a board has no `rol`"},
      {boardOf(yard, yard, R"("sixes":3)"), "0", "`sixes` cannot be 3"},
      {R"({"tokens":[[0,0,0,0]]})", "0", "`tokens` has 1 list, and must have 2"},
      {"[1]", "0", "a board of this game is a map"},
      {boardOf("30,0,0,0", "4,0,0,0", R"("roll":1)"), "0",
       "players 1 and 2 share the square at index 30"},
      {boardOf("56,56,56,56", yard, R"("player":2)"), "0",
       "player 1 has won, and yet play goes on"},
      {boardOf("56,56,56,56", yard, R"("player":1)"), "0", "the game is over on this board"},
      {"start", "roll 7", "the die has no `roll 7`"},
      {"start", "0", "the die is not rolled yet"},
      {boardOf(yard, yard, R"("roll":6)"), "roll 1", "the die is rolled already"},
      {boardOf(yard, yard, R"("roll":6)"), "pass", "a player who can move must"},
      {boardOf(yard, yard, R"("roll":5)"), "0",
       "the token at index 0 needs a six to leave the yard"},
      {boardOf("54,0,0,0", yard, R"("roll":3)"), "0", "the token at index 0 would go past home"}};
  for (const auto& [board, move, reason] : cases) {
    CHECK(played({}, board, move) == reason);
  }
}

TEST_CASE("Ludo's risk is what playing every roll gives", "[games]") {
  Random random(6);
  std::set<int> seen;
  for (const bool isHarsh : {false, true}) {
    const auto game = builtInGame("ludo", {{"blocks", isHarsh}, {"safeSquares", !isHarsh}});
    Position position = game->start();
    for (int moves = 0; moves < 700; ++moves) {
      const Outcome outcome = game->play(position, game->randomMove(position, random));
      position = outcome.after.isOver() ? game->start() : outcome.after;
      if (moves % 7 == 0 && !outcome.after.isOver()) {
        const int risk = std::get<int>(valueOf(outcome.facts, "risk"));
        CHECK(risk == rollsThatCapture(*game, game->writeBoard(position), outcome.before.mover));
        seen.insert(risk);
      }
    }
  }
  CHECK(seen.size() > 2);
}

TEST_CASE("in Ludo's perft a roll is a move", "[games]") {
  // Five rolls leave a pass, and a six any of four tokens. Then the die is rolled again.
  const auto game = builtInGame("ludo");
  CHECK(perft(*game, game->start(), 2) == 5 + 4);
  CHECK(perft(*game, game->start(), 3) == 9 * 6);
}

} // namespace mangala::ludo_test
