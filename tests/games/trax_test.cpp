#include "built_in.h"
#include "catch.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"
#include "games/registry.h"
#include "reference.h"

#include <algorithm>

namespace mangala::trax_test {

namespace {

std::shared_ptr<const Game> trax(std::string_view variant = "trax") {
  for (const std::string_view known : {"traxloop", "trax8"}) {
    if (variant == known) {
      return builtInGame("trax", {{"variant", known}});
    }
  }
  return builtInGame("trax");
}

Json play(const std::string& board, const char* move, std::string_view variant = "trax") {
  const auto game = trax(variant);
  return outcomeJson(*game, playText(*game, board, move).orRefuse());
}

std::string refusal(const std::string& board, std::string_view variant = "trax") {
  const auto position = parsePosition(*trax(variant), board);
  return position ? "accepted" : position.failure().message;
}

Names sorted(Names names) {
  std::ranges::sort(names);
  return names;
}

} // namespace

TEST_CASE("Trax matches the reference games", "[games]") {
  const auto references = referenceLines("trax-games.jsonl");
  REQUIRE(references.size() == 420);
  for (const Json& reference : references) {
    const auto game = trax(reference["variant"].get<std::string>());
    const Names moves = reference["moves"];
    CAPTURE(reference["variant"].dump(), join(moves, " "));
    std::vector<std::size_t> counts;
    Position before;
    Position position = game->start();
    for (const auto& move : moves) {
      counts.push_back(game->legalMoves(position).size());
      before = position;
      position = game->tryMove(before, move).orRefuse().after;
    }
    REQUIRE(counts == reference.value("legal_counts", counts));
    const Json last = outcomeJson(*game, game->play(before, moves.back()));
    REQUIRE(Names{"draw", "white", "black"}.at(last.at("winner")) == reference.value("winner", ""));
    for (const char* code : {"icon", "normalized"}) {
      REQUIRE(last[code] == reference.value(code, last[code]));
    }
  }
}

TEST_CASE("Trax matches the reference caves", "[games]") {
  const auto references = referenceLines("trax-caves.jsonl");
  REQUIRE(references.size() == 75);
  for (const Json& reference : references) {
    const auto game = trax(reference["variant"].get<std::string>());
    const std::string board = join(reference["moves"], " ");
    CAPTURE(board);
    const Position position = parsePosition(*game, board).orRefuse();
    Names caves;
    for (const auto& forbidden : game->forbiddenMoves(position)) {
      caves.push_back(forbidden.move);
      REQUIRE(game->tryMove(position, forbidden.move)
                  .failure()
                  .message.find("a cave at " + idOf(forbidden.cell)) != std::string::npos);
    }
    REQUIRE(sorted(game->legalMoves(position)) == sorted(reference["legal"]));
    REQUIRE(sorted(caves) == sorted(reference["illegal_cave"]));
  }
}

TEST_CASE("a Trax outcome has its tiles, its winning path and its codes", "[games]") {
  CHECK(play("start", "@0/")["icon"] == "d");
  CHECK(play("start", "@0/")["normalized"] == "Ba");
  CHECK(play("start", "@0+")["icon"] == "e");
  CHECK(play("start", "@0+")["normalized"] == "Bb");
  const Json loop = play("@0/ A0\\", "@1/");
  CHECK(loop["icon"] == "ig:lj");
  CHECK(loop["normalized"] == "Wig:lj");
  CHECK(loop["dropped"] == Json::parse(R"([{"x":0,"y":0,"tile":"c"},{"x":0,"y":1,"tile":"f"}])"));
  CHECK(loop["winningPath"].size() == 4);
  CHECK((loop["winner"] == 1 && loop["loop"] == "mover" && loop["forced"] == 1));

  const auto game = trax();
  CHECK(findNamed(engines(), "trax")
            ->extras.outcomeFields({{"variant", std::string_view("trax")}},
                                   parsePosition(*game, "@0/ A0\\").orRefuse(),
                                   "@1/")["markedIcon"] == "Ig:Lj");
}

TEST_CASE("a loop or a line wins for its colour, whoever completes it", "[games]") {
  const Json gift = play("@0/ B1\\", "A2\\");
  CHECK((gift["winner"] == 2 && gift["loop"] == "opponent" && gift["result"] == "loss"));

  const std::string row = "@0+ B1+ C1+ D1+ E1+ F1+";
  CHECK(play(row, "G1+")["endsGame"] == false);
  CHECK(play(row + " G1+", "H1+")["line"] == "mover");
  CHECK(play(row + " G1+", "H1+", "trax8")["winner"] == 2);
  CHECK(play(row + " G1+", "H1+", "traxloop")["endsGame"] == false);
  // Eight columns are not enough: the track must leave by the outermost edge.
  CHECK(play(row + " G1+", "H1/")["endsGame"] == false);
  const Json column = play("@0+ A2+ A3+ A4+ A5+ A6+ A7+", "A8+");
  CHECK((column["winner"] == 1 && column["line"] == "opponent"));
}

TEST_CASE("threats are made and stopped", "[games]") {
  // Two curves side by side are half a loop, which one move closes.
  CHECK(play("@0/", "B1\\")["makesThreat"] == true);
  CHECK(play("@0/", "A0\\")["underThreat"] == true);
  const Json block = play("@0/ B1\\", "A0+");
  CHECK((block["stopsThreat"] == false && block["underThreat"] == true));
  CHECK(play("@0/ B1\\", "A2/")["stopsThreat"] == true);
  CHECK(play("@0+", "B1+")["stopsThreat"] == false);
}

TEST_CASE("Trax positions are read as players paste them", "[games]") {
  for (const char* text : {"@0/ @1+ B0\\", "1. @0/ 2. @1+ 3. b0\\", "1.@0/\r\n2.@1+\n\t3.B0\\\n",
                           "1 @0/ @1+ 2 b0\\", "1) @0/, 2)\u00A0@1+, 3) B0\\"}) {
    const auto game = trax();
    CHECK(boardText(*game, parsePosition(*game, text).orRefuse()) == "@0/ @1+ B0\\");
  }
  for (const char* text : {"@0/ @1+x", "@0/ x@1+", "@0/@1+", "@0/ @1", "@0/ @01+", "@0/ @@1+",
                           "@0/ A-1+", "@0/ 1+", "@0/ B1//", "@0/ B 1+", "@0/ B4294967297+",
                           "1. @0/ 3. @1+", "1. @0/ 2.", "1. 1. @0/", "start @0/", "@0/ В1+"}) {
    CAPTURE(text);
    CHECK(refusal(text) != "accepted");
  }
}

TEST_CASE("a bad Trax move is named with its number and its reason", "[games]") {
  const auto says = [](const std::string& message, const char* start, const char* reason) {
    CAPTURE(message);
    CHECK((message.starts_with(start) && message.find(reason) != std::string::npos));
  };
  says(refusal("@0\\"), "at move 1, `@0\\`", "no first move");
  says(refusal("A1+"), "at move 1, `A1+`", "no first move");
  says(refusal("@0/ A1+"), "at move 2, `A1+`", "has a tile");
  says(refusal("@0/ B2+"), "at move 2, `B2+`", "touches no tile");
  says(refusal("@0+ B1+ A2+ B2/"), "at move 4, `B2/`", "cannot match");
  says(refusal("@0/ A0\\ @1/ C1+"), "at move 4, `C1+`", "the game is over");
  const std::string row = "@0+ B1+ C1+ D1+ E1+ F1+ G1+ H1/";
  says(refusal(row + " I1+", "trax8"), "at move 9, `I1+`", "8×8");
  CHECK(refusal(row + " I1+") == "accepted");
}

} // namespace mangala::trax_test
