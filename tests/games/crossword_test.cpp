// The expected values are worked out by hand from the rules.
#include "base/unicode.h"
#include "built_in.h"
#include "catch.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace mangala::crossword_test {

using namespace std::string_view_literals;

namespace {

std::shared_ptr<const Game> crosswordGame(const Values& changes = {}) {
  return builtInGame("crossword", changes);
}

/// HOUSE lies across row 8, from F8.
Json house(const Names& racks, const Json& more = Json::object()) {
  Names rows(15, std::string(15, '.'));
  rows[7] = ".....HOUSE.....";
  Json board{{"rows", rows}, {"racks", racks}};
  board.update(more);
  return board;
}

/// The bag is emptied onto the top rows, less so many tiles.
Json withBagOf(Json board, std::size_t size) {
  std::string left =
      "AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMMNNNNNNOOOOOOOOPPQRRRRRRSSSS"
      "TTTTTTUUUUVVWWXYYZab";
  for (const char tile : "HOUSE" + join(board["racks"].get<Names>(), "")) {
    left.erase(left.find(tile == '?' ? 'a' : tile), 1);
  }
  left.resize(left.size() - size);
  left.resize(120, '.');
  for (const int i : {0, 1, 2, 3, 4, 5, 6}) {
    board["rows"][i < 5 ? i : i + 8] = left.substr(15UL * i, 15);
  }
  return board;
}

/// The record of the last move.
Json after(const Game& game, const Json& board, const Names& moves) {
  Json record{{"board", board}};
  for (const auto& move : moves) {
    const Position position = parseBoardJson(game, record["board"]).orRefuse();
    record = outcomeJson(game, playTyped(game, position, move).orRefuse());
  }
  return record;
}

std::string refusalOf(const Game& game, const Json& board, const std::string& move) {
  const auto outcome = playText(game, board.dump(), move);
  return outcome ? "" : outcome.failure().message;
}

} // namespace

TEST_CASE("a play scores each word that it makes, with bonuses only under new tiles", "[games]") {
  const auto game = crosswordGame();
  const auto [board, move, points, words] = GENERATE(table<Json, std::string, int, Names>({
      {{{"racks", {"DINWY", ""}}}, "8D WINDY", (8 + 1 + 1 + 2 + 4) * 2, {"WINDY"}},
      {{{"racks", {"DINY?", ""}}}, "H4 wINDY", (0 + 1 + 1 + 2 + 4) * 2, {"WINDY"}},
      {{{"racks", {"ACEEHRT", ""}}},
       "8D TEACHER",
       (2 + 1 + 1 + 3 + 4 + 1 + 1) * 2 + 50,
       {"TEACHER"}},
      {house({"S", ""}), "8F .....S", 9, {"HOUSES"}},
      {house({"S", ""}), "8f (HOUSE)S", 9, {"HOUSES"}},
      {house({"S", ""}), "K8 S", 9, {"HOUSES"}},
      {house({"AMPS", ""}), "K5 MAPS", (3 + 1 + 3 + 1) * 2 + 9, {"MAPS", "HOUSES"}},
      {house({"EKW", ""}), "J6 WEEK", 12 + 1 + 1 + 5, {"WEEK"}},
      {house({"AX", ""}), "9F AX", (1 + 16) + (4 + 1) + (1 + 16), {"AX", "HA", "OX"}},
      {house({"DHLOS", ""}), "8F HOUSEHOLDS", (8 + 4 + 2 + 1 + 2 + 1) * 3, {"HOUSEHOLDS"}},
      {house({"I", ""}), "F8 HI", 5, {"HI"}},
  }));
  CAPTURE(move);
  const Json record = after(*game, board, {move});
  CHECK(record["points"] == points);
  CHECK(record["words"] == words);
  CHECK(record["score"] == Json{points, 0});
}

TEST_CASE("a record has each tile that was laid, and each word's sum", "[games]") {
  const Json record = after(*crosswordGame(), house({"A?", ""}), {"9F Ax"});
  CHECK(record["played"] == Json::parse(R"([
    {"tile": {"letter": "A", "score": 1}, "position": 125, "bonus": null},
    {"tile": {"letter": "x", "score": 0}, "position": 126, "bonus": "doubleLetter"}])"));
  CHECK(record["scoring"] == "AX 1 + 0×2 = 1; HA 4 + 1 = 5; OX 1 + 0×2 = 1");
}

TEST_CASE("a single tile is one play, whichever way it is written", "[games]") {
  const auto game = crosswordGame({{"judge", "list"sv}});
  Json board = house({"X", ""});
  board["rows"][8] = ".....A.........";
  const Json across = after(*game, board, {"9F AX"});
  const Json down = after(*game, board, {"G8 OX"});
  CHECK(across["words"] == Names{"AX", "OX"});
  CHECK(down["words"] == Names{"OX", "AX"});
  CHECK((down["move"] == "9F AX" && down["board"] == across["board"]));
}

TEST_CASE("an illegal move is refused with its reason, and a play with its square", "[games]") {
  const auto game = crosswordGame({{"judge", "list"sv}});
  const Json first{{"racks", {"ACTX", ""}}};
  const Json later = house({"ACTX", ""});
  const auto [board, move, reason] = GENERATE_COPY(table<Json, std::string, std::string>({
      {first, "7G CAT", "the first play does not cover the centre, H8"},
      {first, "8H A", "the tile at H8 makes no word of two letters or more"},
      {first, "8G C.T", "the play leaves a gap at H8"},
      {first, "8G cat", "the rack has no blank for G8"},
      {first, "8G TAT", "the rack has no T for I8"},
      {first, "8G CTX", "CTX at G8 is not in the word list"},
      {later, "1A CAT", "the play at A1 touches no tile on the board"},
      {later, "A1 A", "the play at A1 touches no tile on the board"},
      {later, "9I AT", "SA at I8 is not in the word list"},
      {later, "8E CAT", "F8 holds H, and cannot take A"},
      {later, "8N CAT", "the word runs off the board after O8"},
      {later, "8F HOUSE", "the play lays no tile from F8"},
      {later, "16A CAT", "the board has no square `16A`"},
      {later, "swap Z", "the rack has too few of `Z`"},
      {later, "challenge", "there is no play to challenge or accept"},
      {later, "draw E", "no draw is due"},
      {withBagOf(later, 6), "swap A", "the bag holds 6 tiles, and a swap needs 7"},
      {withBagOf(later, 7), "swap A", ""},
      {house({"ACTXEE", ""}, {{"phase", "draw"}}), "draw X", "the bag has too few of `X`"},
      {house({"ACTXEE", ""}, {{"phase", "draw"}}), "draw AB", "player 1 draws 1 tile, not 2"},
      {house({"A", ""}, {{"laid", {"F8", "H8", "L8"}}}), "accept",
       "`L8` is not the square of another tile"},
      {house({"XX", ""}), "pass", "the board and the racks have 2 of `X`, and the game has 1"},
      {house({"A", "", ""}), "pass", "the board has 3 racks, and the option `players` is 2"},
  }));
  CHECK(refusalOf(*game, board, move) == reason);
}

TEST_CASE("a challenge takes a bluff back, and otherwise costs what the option says", "[games]") {
  const Json board = house({"AEFHLV", "B", "C"}, {{"scoreless", 2}});
  const auto play = [&](std::string_view penalty, const Names& moves) {
    return after(*crosswordGame({{"players", 3}, {"failedChallenge", penalty}}), board, moves);
  };
  CHECK(play("free", {"I8 SHELV"})["challenge"] == "available");

  const Json won = play("loseTurn", {"I8 SHELV", "challenge"});
  CHECK(won["challenge"] == "success");
  CHECK(won["board"] ==
        house({"AEFHLV", "B", "C"}, {{"scores", {0, 0, 0}}, {"player", 2}, {"scoreless", 3}}));
  CHECK(play("free", {"I8 SHELV", "accept", "draw EEEEE"})["score"] == Json{15, 0, 0});

  Json split = house({"A", "B"}, {{"laid", {"F8", "L8"}}});
  split["rows"][7] = ".....HOUSE.S...";
  CHECK(refusalOf(*crosswordGame(), split, "accept") ==
        "`laid` is no legal play: the play leaves a gap at K8");

  const Names lost{"I8 SHELF", "challenge", "draw EEEEE"};
  CHECK(play("free", {lost[0], lost[1]})["challenge"] == "failure");
  const auto turnAfter = [&](std::string_view penalty) {
    const Json record = play(penalty, lost);
    return Json{record["nextPlayer"], record["score"][0], record["scoreless"]};
  };
  CHECK(turnAfter("loseTurn") == Json{3, 15, 1});
  CHECK(turnAfter("fivePoints") == Json{2, 20, 0});
  CHECK(turnAfter("free") == Json{2, 15, 0});
}

TEST_CASE("swapped tiles go into the bag only after the draw", "[games]") {
  const auto game = crosswordGame();
  const Json swapped = after(*game, house({"ABCDEFZ", ""}), {"swap z"});
  CHECK(swapped["publicMove"] == "swap 1");
  CHECK(refusalOf(*game, swapped["board"], "draw Z") == "the bag has too few of `Z`");
  CHECK(after(*game, swapped["board"],
              {"draw Q", "pass", "swap Q", "draw Z"})["board"]["racks"][0] == "ABCDEFZ");
}

TEST_CASE("the game ends when a player goes out, or after three scoreless turns each", "[games]") {
  const auto game = crosswordGame();
  const Json last = withBagOf(house({"S", "QZ"}, {{"scores", {10, 59}}}), 0);
  CHECK(after(*game, last, {"8F HOUSES"})["endsGame"] == false);
  const Json out = after(*game, last, {"8F HOUSES", "accept"});
  CHECK(Json{out["score"], out["winner"]} == Json{{10 + 9 + 20, 59 - 20}, 2});
  CHECK(after(*crosswordGame({{"judge", "list"sv}}), last, {"8F HOUSES"})["score"] == out["score"]);
  CHECK(after(*game, withBagOf(house({"S", "QZ"}), 1), {"8F HOUSES", "accept"})["awaitsChance"] ==
        true);

  const Json board = house({"AB", "QZ"});
  CHECK(after(*game, board, Names(5, "pass"))["endsGame"] == false);
  const Json stalled = after(*game, board, Names(6, "pass"));
  CHECK(Json{stalled["score"], stalled["winner"]} == Json{{-4, -20}, 1});
  // A play of two blanks scores nothing either.
  const Json blanks{{"racks", {"??", "Q"}}, {"scoreless", 5}};
  CHECK(after(*game, blanks, {"8H at", "accept", "draw AAAAAAA"})["score"] == Json{-7, -10});
  CHECK(after(*game, house({"", "Q"}), {"pass"})["endsGame"] == false);
}

TEST_CASE("of equal top scores, the higher before the racks were counted wins", "[games]") {
  // A, E and I are worth 1, D is worth 2, B and C 3, and a blank nothing.
  using Scores = std::vector<int>;
  const auto [racks, before, last, winner, isTieBreak] =
      GENERATE(table<Names, Scores, Scores, int, bool>({
          {{"A", "B"}, {10, 12}, {9, 9}, 2, true},
          {{"B", "A"}, {12, 10}, {9, 9}, 1, true},
          {{"B", "C"}, {12, 12}, {9, 9}, 0, false},
          {{"A", "B"}, {11, 12}, {10, 9}, 1, false},
          {{"?", "A"}, {0, 1}, {0, 0}, 2, true},
          // The leader before the count is not among those who tie.
          {{"A", "D", "Q"}, {10, 11, 15}, {9, 9, 5}, 2, true},
          {{"B", "A", "C"}, {12, 10, 12}, {9, 9, 9}, 0, false},
          {{"A", "E", "I", "D"}, {10, 10, 10, 11}, {9, 9, 9, 9}, 4, true},
      }));
  CAPTURE(racks, before);
  const int players = static_cast<int>(racks.size());
  const auto game = crosswordGame({{"players", players}});
  const Json ended = after(*game, house(racks, {{"scores", before}}), Names(3UL * players, "pass"));
  CHECK(Json{ended["score"], ended["winner"], ended["tieBreak"]} == Json{last, winner, isTieBreak});

  const Position written =
      parseBoardJson(*game, house(racks, {{"scores", last}, {"phase", "over"}})).orRefuse();
  CHECK(written.winner == winner);
  CHECK(game->view(written, 1).winner == winner);
}

TEST_CASE("what a player gains by going out does not count in breaking a tie", "[games]") {
  const auto game = crosswordGame({{"players", 3}});
  // HOUSES scores 9 and the racks add 10. The blank costs nothing, so its holder had more before.
  const Json last = withBagOf(house({"?", "S", "Q"}, {{"scores", {29, 10, 0}}, {"player", 2}}), 0);
  Json out = after(*game, last, {"8F HOUSES", "accept"});
  CHECK(Json{out["score"], out["winner"]} == Json{{29, 29, -10}, 1});
  out["board"].erase("player");
  CHECK(parseBoardJson(*game, out["board"]).orRefuse().winner == 1);

  const auto listed = crosswordGame({{"players", 3}, {"judge", "list"sv}});
  CHECK(after(*listed, last, {"8F HOUSES"})["winner"] == 1);

  // The bag is empty here too, but nobody goes out.
  const Json stalled = withBagOf(house({"A", "B", "Q"}, {{"scores", {10, 12, 0}}}), 0);
  CHECK(after(*game, stalled, Names(9, "pass"))["winner"] == 2);
}

TEST_CASE("Turkish tiles have their own letters and values, and two kinds of i", "[games]") {
  const auto game = crosswordGame({{"tiles", "turkish"sv}});
  const Json record = after(*game, {{"racks", {"ıiğçş?", ""}}}, {"8D ĞIİÇŞi"});
  CHECK(record["points"] == (8 * 2 + 2 + 1 + 4 + 4 + 0) * 2);
  CHECK(record["words"] == Names{"ĞIİÇŞİ"});
  CHECK(refusalOf(*game, {{"racks", {"Q", ""}}}, "pass") == "there is no tile `Q`");
}

TEST_CASE("all 100 tiles are accounted for after every move", "[games]") {
  // The test keeps a bag of its own, which it fills from the table in the rules.
  const std::map<std::string_view, std::u32string> sets{
      {"english",
       U"EEEEEEEEEEEEAAAAAAAAAIIIIIIIIIOOOOOOOONNNNNNRRRRRRTTTTTTLLLLSSSSUUUUDDDDGGGBBCCM"
       U"MPPFFHHVVWWYYKJXQZ??"},
      {"turkish",
       U"AAAAAAAAAAAAEEEEEEEEİİİİİİİKKKKKKKLLLLLLLRRRRRRNNNNNTTTTTIIIIMMMMOOOSSSUUUBBDDÜÜ"
       U"YYCCÇÇŞŞZZGHPFÖVĞJ??"}};
  const std::u32string smalls = U"abcçdefgğhıijklmnoöpqrsştuüvwxyz";
  Random random(14);
  for (const int players : {2, 3, 4}) {
    const auto& [name, all] = *std::next(sets.begin(), players % 2);
    const auto game = crosswordGame({{"players", players}, {"tiles", name}});
    std::u32string bag = all;
    std::u32string aside;
    for (Position position = game->start(); !position.isOver();) {
      const Move move = game->randomMove(position, random);
      const Json record = outcomeJson(*game, game->play(position, move));
      position = parseBoardJson(*game, record["board"]).orRefuse();
      for (const char32_t tile : record["type"] == "draw" ? codePoints(move.substr(5)) : U"") {
        REQUIRE(bag.find(tile) != std::string::npos);
        bag.erase(bag.find(tile), 1);
      }
      bag += std::exchange(aside, record["type"] == "swap" ? codePoints(move.substr(5)) : U"");
      std::u32string found =
          bag + aside + codePoints(join(record["board"]["racks"].get<Names>(), ""));
      for (const char32_t tile : codePoints(join(record["board"]["rows"].get<Names>(), ""))) {
        found.append(tile != '.' ? 1 : 0, smalls.find(tile) != std::string::npos ? U'?' : tile);
      }
      REQUIRE(found.size() == 100);
      REQUIRE(std::ranges::is_permutation(found, all));
      REQUIRE(record["bag"] == bag.size());
    }
  }
}

TEST_CASE("a view has the viewer's own tiles, and only the number of any others", "[games]") {
  const auto game = crosswordGame();
  const Json board = after(*game, house({"ABC", "DE"}), {"swap C"})["board"];
  const auto seenBy = [&](Player viewer) {
    const Json seen = game->writeBoard(game->view(parseBoardJson(*game, board).orRefuse(), viewer));
    return Json{seen["racks"][0], seen["racks"][1], seen["swapped"]};
  };
  CHECK(seenBy(1) == Json{"AB", "**", "C"});
  CHECK(seenBy(2) == Json{"**", "DE", "*"});
  CHECK(seenBy(nobody) == Json{"**", "**", "*"});
}

} // namespace mangala::crossword_test
