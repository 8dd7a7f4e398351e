#include "built_in.h"
#include "catch.h"
#include "check/tutorial/samples.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"
#include "games/registry.h"
#include "reference.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

namespace mangala::sowing_test {

using namespace std::string_view_literals;
using Counts = std::vector<int>;

namespace {

Json play(const char* board, const char* pit, const Values& changes = {}) {
  const auto game = builtInGame("mangala", changes);
  return outcomeJson(*game, playText(*game, board, pit).orRefuse());
}

Counts fromOtherSeat(Counts board) {
  std::rotate(board.begin(), board.begin() + std::ssize(board) / 2, board.end());
  return board;
}

} // namespace

TEST_CASE("sowing matches the reference answers", "[games]") {
  for (const std::string pack : {"mangala", "kalah"}) {
    const auto game = builtInGame(pack);
    const auto references = referenceLines(pack + "-outcomes.jsonl");
    REQUIRE(references.size() == 150);
    for (const Json& reference : references) {
      const std::string line = reference.dump();
      CAPTURE(line);
      const Json& expected = reference["outcome"];
      const Json actual = outcomeJson(*game, playRequest(*game, line).orRefuse());
      for (const char* field :
           {"path", "extraTurn", "capture", "captured", "storeGain", "endsGame", "board"}) {
        REQUIRE(actual.value(field, Json()) == expected.value(field, Json()));
      }
    }
  }
}

TEST_CASE("neither seat sows the opponent's store", "[games]") {
  CHECK(play("1,0,0,0,0,9,10,3,3,3,3,3,3,10", "5")["board"] ==
        Counts{2, 0, 0, 0, 0, 1, 11, 4, 4, 4, 4, 4, 4, 10});
  CHECK(play("3,3,3,3,3,3,10,1,0,0,0,0,9,10", "12")["board"] ==
        Counts{4, 4, 4, 4, 4, 4, 10, 2, 0, 0, 0, 0, 1, 11});
  CHECK(play("1,0,0,0,0,9,10,3,3,3,3,3,3,10", "5", {{"skipOpponentStore", false}})["board"] ==
        Counts{1, 0, 0, 0, 0, 1, 11, 4, 4, 4, 4, 4, 4, 11});
}

TEST_CASE("a full lap sows the starting pit again and can earn an extra turn", "[games]") {
  const Json outcome = play("1,0,0,0,0,15,7,3,3,3,3,3,3,7", "5");
  CHECK(outcome["extraTurn"] == true);
  CHECK(outcome["nextPlayer"] == 1);
  CHECK(outcome["board"][5] == 2);
}

TEST_CASE("a last stone facing an empty pit is banked only under `always`", "[games]") {
  const char* board = "1,0,0,0,0,1,20,2,2,2,0,0,0,20";
  CHECK(!play(board, "0").contains("capture"));
  const Json banked = play(board, "0", {{"emptyPitCapture", "always"sv}});
  CHECK(banked["capture"] == "emptyPit");
  CHECK(banked["captured"] == 0);
  CHECK(banked["storeGain"] == 1);
  CHECK(play("2,0,4,4,4,4,3,4,4,4,4,5,4,2", "0", {{"emptyPitCapture", "never"sv}})["storeGain"] ==
        0);
}

TEST_CASE("the last stones go where `remainder` says", "[games]") {
  // The mover captures the opponent's last pit, and still has 5 + 1 stones of their own.
  const auto emptyingTheirs = [](std::string_view remainder) {
    return play("5,0,0,0,0,3,20,1,0,0,0,0,0,19", "5", {{"remainder", remainder}})["score"];
  };
  CHECK(emptyingTheirs("emptySide") == Counts{23, 25});
  CHECK(emptyingTheirs("owner") == Counts{29, 19});
  CHECK(emptyingTheirs("mover") == Counts{29, 19});
  CHECK(emptyingTheirs("nobody") == Counts{23, 19});
  // The mover runs out, and the opponent has 9.
  const auto emptyingOwn = [](std::string_view remainder) {
    return play("0,0,0,0,0,1,20,2,3,1,0,2,1,18", "5", {{"remainder", remainder}})["score"];
  };
  CHECK(emptyingOwn("emptySide") == Counts{30, 18});
  CHECK(emptyingOwn("owner") == Counts{21, 27});
  CHECK(emptyingOwn("mover") == Counts{30, 18});
  CHECK(emptyingOwn("nobody") == Counts{21, 18});
}

TEST_CASE("the end gives no extra turn, and the winner is chosen after the sweep", "[games]") {
  const Json outcome = play("0,0,0,0,0,1,15,2,3,1,0,2,2,22", "5");
  CHECK(outcome["extraTurn"] == false);
  CHECK(outcome["score"] == Counts{26, 22});
  CHECK(outcome["winner"] == 1);
  CHECK(outcome["steps"] == Json::parse(R"([{"kind":"sow","from":5,"cells":[6]},
                                            {"kind":"sweep","cells":[7,8,9,11,12],"to":6}])"));
  CHECK(play("0,0,0,0,0,1,22,1,0,0,0,0,0,24", "5")["winner"] == 0);
}

TEST_CASE("play does not stop at 25", "[games]") {
  CHECK(play("1,0,0,0,0,1,24,1,0,0,0,0,0,21", "5")["endsGame"] == false);
}

TEST_CASE("every stone is accounted for, and both seats behave alike, under all options",
          "[games]") {
  Random random(7);
  for (const auto& options : optionCombinations(*findNamed(engines(), "sowing"), random)) {
    const auto game = findNamed(engines(), "sowing")->create(options).orRefuse();
    auto samples = randomGame(*game, random);
    std::ranges::move(edgeSamples(*game), std::back_inserter(samples));
    for (const auto& outcome : samples) {
      const Counts& before = outcome.before.state;
      const Counts& after = outcome.after.state;
      const int cells = static_cast<int>(before.size());
      const Outcome mirrored =
          game->play({fromOtherSeat(before), 3 - outcome.before.mover},
                     std::to_string((std::stoi(outcome.move) + cells / 2) % cells));
      const bool isUnclaimed = valueOf(outcome.facts, "sweptTo") == Value("nobody"sv);
      const int lost = isUnclaimed ? std::get<int>(valueOf(outcome.facts, "swept")) : 0;
      REQUIRE(std::accumulate(before.begin(), before.end(), 0) ==
              std::accumulate(after.begin(), after.end(), lost));
      REQUIRE(mirrored.after.state == fromOtherSeat(after));
      REQUIRE(mirrored.facts == outcome.facts);
    }
  }
}

TEST_CASE("a board is read as people paste it") {
  const auto game = builtInGame("mangala");
  for (const char* text :
       {"[4,4,4,4,4,4,0, 4,4,4,4,4,4,0]", "4 4 4 4 4 4 0 | 4 4 4 4 4 4 0",
        "4,4,4,4,4,4,0/4,4,4,4,4,4,0\n", "04 4 4 4 4 4 0\t4 4 4 4 4 4 00", " Start "}) {
    CHECK(parsePosition(*game, text).orRefuse() == game->start());
  }
  for (const char* text :
       {"", "4,,4,4,4,4,4,0,4,4,4,4,4,4,0", "4 4 4 4 4 4 0", "-4 4 4 4 4 4 0 4 4 4 4 4 4 0",
        "4.5 4 4 4 4 4 0 4 4 4 4 4 4 0", "2147483647 4 4 4 4 4 0 4 4 4 4 4 4 0"}) {
    CHECK(!parsePosition(*game, text));
  }
}

} // namespace mangala::sowing_test
