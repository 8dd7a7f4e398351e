#include "base/strings.h"
#include "built_in.h"
#include "catch.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"
#include "engine/search/perft.h"

namespace mangala::duel_test {

using namespace std::string_view_literals;

namespace {

/// Rows divided by `/`, from the top.
Json gridOf(std::string_view rows) {
  Json grid;
  for (const auto row : split(rows, "/")) {
    Json& blocks = grid.emplace_back();
    std::ranges::for_each(split(row, " "),
                          [&](auto block) { blocks.push_back(*parseInteger(block)); });
  }
  return grid;
}

/// Four by four, with no match.
const std::string quiet = "1 2 3 4/3 4 1 2/1 2 3 4/3 4 1 2/";

/// On boards of four by four. A move that is refused gives its reason.
Json played(const std::string& rows, Json board, std::string_view move, Values options = {}) {
  options.insert(options.end(), {{"columns", 4}, {"depth", 4}});
  const auto game = builtInGame("duel", options);
  board["grid"] = gridOf(rows);
  const auto outcome = playText(*game, board.dump(), move);
  return outcome ? outcomeJson(*game, *outcome) : Json(outcome.failure().message);
}

/// The record has each of these fields.
void expect(const Json& record, const Json& fields) {
  CAPTURE(record.dump());
  for (const auto& field : fields.items()) {
    CAPTURE(field.key());
    CHECK(record.value(field.key(), Json()) == field.value());
  }
}

/// By a flood of its own, and not by the rules' search for groups.
int groupAt(Json& grid, int row, int column, int kind, int firstRow) {
  if (row < firstRow || row >= firstRow + 6 || column < 0 || column > 7 ||
      grid[row][column] != kind) {
    return 0;
  }
  grid[row][column] = -1;
  return 1 + groupAt(grid, row - 1, column, kind, firstRow) +
         groupAt(grid, row + 1, column, kind, firstRow) +
         groupAt(grid, row, column - 1, kind, firstRow) +
         groupAt(grid, row, column + 1, kind, firstRow);
}

const Json atStart{{"phase", "start"}};
const Json atKoraysStart{{"phase", "start"}, {"player", 2}};

} // namespace

TEST_CASE("the duel's example game plays out, on the boards of the pack's examples", "[games]") {
  const auto game = builtInGame("duel");
  Diagnostics ignored;
  const PackFiles files = builtInPack("duel");
  std::set<std::pair<Position, Move>> examples;
  Position position;
  for (const Rule& rule : loadCourse(files, loadSetup(files, ignored), ignored).rules) {
    for (const Example& example : rule.examples) {
      const Position board = parsePosition(*game, example.board->text).orRefuse();
      examples.emplace(board, example.move->value);
      position = example.move->value == "swap f3 f4" ? board : position;
    }
  }
  int shown = 0;
  const auto play = [&](const Move& move) {
    shown += static_cast<int>(examples.count({position, move}));
    const Outcome outcome = playTyped(*game, position, move).orRefuse();
    position = outcome.after;
    return outcomeJson(*game, outcome);
  };
  const auto centreRow = [&] { return game->writeBoard(position)["grid"][5]; };

  // Karm swaps to make a match, and activates three character blocks: no moves left.
  expect(play("swap f3 f4"), {{"character", "karm"}, {"matches", 1}, {"movesLeft", 3}});
  play("activate c2");
  play("activate d2");
  expect(play("activate e2"), {{"charged", 3}, {"movesLeft", 0}, {"nextPlayer", 2}});

  // Koray makes a match of mental attack and activates two: one move left, or by deleting, two.
  const Position before = position;
  expect(play("delete h9"), {{"matchKind", "mentalAttack"}, {"cost", 0}});
  play("fill 4");
  play("activate f9");
  expect(play("activate g10"), {{"charged", 2}, {"movesLeft", 2}});
  position = before;
  expect(play("swap h9 h10"), {{"matchKind", "mentalAttack"}});
  play("activate f9");
  expect(play("activate g10"), {{"charged", 2}, {"movesLeft", 1}});
  play("end");

  // Karm's match resolves. His three blocks stay, active, and sink.
  expect(play("resolve"), {{"resolved", 4}, {"charged", 3}, {"score", {30, 26}}});
  CHECK((centreRow()[2] == 14 && centreRow()[3] == 14 && centreRow()[4] == 14));
  play("fill 6 5 1 6");
  play("end");

  // The first blast turns two of them inactive, and destroys b6 and c5 above the line and c7 below.
  const Json first = play("blast c6");
  expect(first, {{"opponentCharged", 1}});
  expect(first["steps"][3], {{"kind", "destroy"}, {"cells", {34, 41, 50}}});
  CHECK((centreRow()[2] == 13 && centreRow()[3] == 13 && centreRow()[4] == 14));
  play("fill 2 2 2 2");
  // The second destroys one of those two, and turns the third inactive.
  expect(play("blast e6"), {{"opponentCharged", 0}, {"charged", 0}});
  CHECK((centreRow()[2] == 13 && centreRow()[3] != 13 && centreRow()[4] == 13));
  play("fill 6 4 3 6 4");

  // Koray's match resolves, and the fall gives him two new active matches.
  const Json last = play("resolve");
  expect(last, {{"resolved", 4}, {"matches", 2}, {"dormant", 0}});
  CHECK(last["board"]["reserves"][1] == Json{0, 0, 4, 0});
  CHECK(shown == 9);
}

TEST_CASE("new blocks come as often as stated, and no start has a match", "[games]") {
  const auto game = builtInGame("duel");
  Random random(13);
  // With one gap the outcomes are listed, and with more they are sampled.
  for (const int gaps : {1, 8}) {
    Json board = game->writeBoard(game->next(game->start(), game->legalMoves(game->start())[0]));
    std::fill_n(board["grid"][0].begin(), gaps, 0);
    const Position position = parseBoardJson(*game, board).orRefuse();
    CHECK(game->isSampled(position) == (gaps > 1));
    std::map<std::string, int> counts;
    for (int drawn = 0; drawn < 13'000; drawn += gaps) {
      const Move move = game->randomMove(position, random);
      std::ranges::for_each(split(move, " "), [&](auto word) { ++counts[std::string(word)]; });
    }
    // Four standard deviations.
    CHECK(std::abs(counts["13"] - 1000) < 122);
    for (const char* kind : {"1", "2", "3", "4", "5", "6"}) {
      CHECK(std::abs(counts[kind] - 2000) < 165);
    }
  }
  int largest = 0;
  for (int deal = 0; deal < 200; ++deal) {
    Json grid = game->writeBoard(
        game->next(game->start(), game->randomMove(game->start(), random)))["grid"];
    for (int cell = 0; cell < 96; ++cell) {
      if (const int kind = grid[cell / 8][cell % 8]; kind != -1) {
        largest = std::max(largest, groupAt(grid, cell / 8, cell % 8, kind, cell / 48 * 6));
      }
    }
  }
  CHECK(largest == 3);
  CHECK_THROWS_AS(perft(*game, game->start(), 1), Refusal);
}

TEST_CASE("swords meet the shield, then Karm's blocks, then health", "[games]") {
  const std::string rows =
      "1 2 3 4/3 4 1 2/1 2 3 4/14 4 14 14/11 11 11 11/11 2 3 4/3 4 1 2/1 2 3 4";
  const auto struck = [&](int shield, int health, const Values& options) {
    Json board = atKoraysStart;
    board.update({{"shields", {shield, 0}}, {"health", {health, 30}}});
    return played(rows, board, "resolve", options);
  };
  expect(struck(1, 30, {}), {{"shieldLoss", 1}, {"absorbed", 3}, {"damage", 1}, {"gaps", 8}});
  expect(struck(4, 30, {}), {{"shieldLoss", 4}, {"absorbed", 1}, {"damage", 0}});
  expect(struck(9, 30, {}), {{"opponentShield", 4}, {"absorbed", 0}});
  expect(struck(2, 30, {{"absorbs", 2}}), {{"absorbed", 2}, {"damage", 0}});
  expect(struck(0, 30, {{"first", "koray"sv}}), {{"absorbed", 0}, {"damage", 5}});
  expect(struck(0, 1, {}), {{"score", {0, 30}}, {"winner", 2}, {"awaitsChance", nullptr}});
}

TEST_CASE("a match that a blast leaves too small resolves a turn late", "[games]") {
  const auto game = builtInGame("duel", {{"columns", 4}, {"depth", 4}});
  Json board = atKoraysStart;
  board["grid"] = gridOf("1 2 3 4/3 4 1 2/1 2 3 4/11 11 11 11/14 2 3 4/3 4 1 2/1 2 3 4/3 4 1 2");
  Position position = parseBoardJson(*game, board).orRefuse();
  Json swords;
  // The blast hits d4 from below. Koray then has nothing to resolve, and Karm's swords turn active.
  for (const char* move : {"blast d5", "fill 5 6 5 6", "end", "resolve", "end", "end", "resolve"}) {
    const Outcome outcome = playTyped(*game, position, move).orRefuse();
    position = outcome.after;
    swords.push_back(game->writeBoard(position)["grid"][3][0]);
    CHECK(valueOf(outcome.facts, "damage") == Value(swords.size() == 7 ? 4 : 0));
  }
  CHECK(swords == Json{5, 5, 5, 11, 11, 11, 1});
}

TEST_CASE("refunds, and what a fall does to active blocks", "[games]") {
  const Json any = Json::object();
  const std::string stars = "1 2 3 4/3 4 1 2/1 2 3 13/13 13 13 2/";
  expect(played(stars + quiet, any, "swap d3 d4"), {{"cost", 0}, {"charged", 4}});
  expect(played(stars + quiet, {{"movesLeft", 1}}, "delete a1"),
         {{"movesLeft", 0}, {"nextPlayer", 1}, {"awaitsChance", true}});
  // The last move's refill comes before the turn passes, and refunds nothing.
  expect(played("0 3 3 3/1 4 1 2/3 2 3 4/1 4 1 2/" + quiet, {{"movesLeft", 0}}, "fill 3"),
         {{"matches", 1}, {"nextPlayer", 2}});
  // Deleting under one end of a match breaks it.
  expect(played("1 2 3 4/3 4 1 2/11 11 11 11/3 4 1 2/" + quiet, any, "delete a4")["steps"][2],
         {{"kind", "spoil"}, {"cells", {9, 10, 11, 12}}});
  // Neither a match across the line nor a lone active block lets another be activated.
  CHECK(played("1 2 3 4/3 4 1 2/1 2 3 4/13 4 1 2/11 11 11 11/3 4 1 2/1 2 3 4/3 4 1 2", any,
               "activate a4") == "the block at a4 cannot be activated");
  CHECK(played("1 2 3 4/3 4 1 2/1 2 3 4/13 14 1 2/" + quiet, any, "activate a4") ==
        "the block at a4 cannot be activated");
  // Karm's own match of them has nothing left to do once it has sunk.
  expect(played("1 2 3 4/3 4 1 2/1 2 3 4/14 14 14 14/" + quiet, {{"player", 2}}, "end")["board"],
         {{"phase", "moves"}});
  expect(played("14 2 3 4/3 4 1 2/14 2 3 4/14 4 1 2/" + quiet, atStart, "resolve")["steps"][1],
         {{"kind", "sink"}, {"cells", {4, 0}}, {"origins", {0, 4}}});
}

TEST_CASE("the duel refuses impossible boards and moves, each with its reason", "[games]") {
  const Json any = Json::object();
  const std::string both = quiet + quiet;
  const std::string oneGap = "0" + both.substr(1);
  const std::string empty = "0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0";
  const std::vector<std::tuple<std::string, Json, std::string, std::string>> cases{
      {"1 2 3 4/0 4 1 2/1 2 3 4/3 4 1 2/" + quiet, any, "end", "the block at a1 floats over a gap"},
      {quiet + "0 2 3 4/3 4 1 2/1 2 3 4/3 4 1 2", any, "end", "the block at a6 floats over a gap"},
      {"7" + both.substr(1), any, "end", "the active block at a1 is in no active match"},
      {"5 5 5 5" + both.substr(7), any, "end", "the match at a1 is not active"},
      {"15" + both.substr(1), any, "end", "a number in list 1 of `grid` cannot be `15`"},
      {quiet, any, "end", "`grid` has 4 lists, and must have 8"},
      {both, {{"health", {31, 30}}}, "end", "a number in `health` cannot be `31`"},
      {both, {{"health", {0, 0}}}, "end", "player 2 has no health left"},
      {both, {{"health", {0, 3}}}, "end", "the game is over on this board"},
      {both, {{"movesLeft", 0}}, "end", "the mover has no moves left"},
      {both, {{"movesLeft", 5}}, "end", "`movesLeft` cannot be `5`"},
      {both, {{"phase", "deal"}}, "end", "the `phase` is `deal` exactly when the grid is empty"},
      {both, {{"phase", "begin"}}, "end", "`phase` cannot be `begin`"},
      {both, any, "swap a1 b2", "those blocks are no neighbours"},
      {both, any, "swap a4 a5", "a5 is on the opponent's board"},
      {both, any, "delete e1", "`e1` is not a cell"},
      {both, any, "delete", "`delete` takes 1 cell"},
      {both, any, "blast a1", "it is time for the player's own moves"},
      {"14" + both.substr(1), any, "delete a1", "the block at a1 is active"},
      {both, atStart, "end", "the start of the turn comes first"},
      {quiet + "14" + quiet.substr(1), atKoraysStart, "resolve",
       "Koray must use his active blocks first"},
      {oneGap, any, "end", "chance must fill the gaps first"},
      {oneGap, any, "fill 7", "`7` is not a new block"},
      {oneGap, any, "fill 1 2", "the grid has 1 gap, and the move names 2 blocks"},
      {empty, any, "deal " + replaceAll(quiet + "5 5 5 5" + quiet.substr(7), "/", " "),
       "the deal has a match at a5"}};
  for (const auto& [rows, board, move, reason] : cases) {
    CHECK(played(rows, board, move) == reason);
  }
}

TEST_CASE("the waiting player's board is dimmed, but not while a blast is aimed", "[games]") {
  const auto game = builtInGame("duel", {{"columns", 4}, {"depth", 4}});
  const auto dimmedIn = [&](const char* phase) {
    const Json board{
        {"grid", gridOf(quiet + "14" + quiet.substr(1))}, {"player", 2}, {"phase", phase}};
    const auto pieces = game->pieces(parseBoardJson(*game, board).orRefuse());
    return std::ranges::count_if(pieces, &Piece::isDimmed);
  };
  CHECK(dimmedIn("moves") == 16);
  CHECK(dimmedIn("start") == 0);
}

} // namespace mangala::duel_test
