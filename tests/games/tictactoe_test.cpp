#include "built_in.h"
#include "catch.h"
#include "engine/outcome_json.h"
#include "engine/reading.h"

#include <nlohmann/json.hpp>
#include <set>

namespace mangala::tictactoe_test {

namespace {

Json play(const char* board, const char* cell) {
  const auto game = builtInGame("tictactoe");
  return outcomeJson(*game, playText(*game, board, cell).orRefuse());
}

void reach(const Game& game, const Position& position, std::set<Position>& reached) {
  if (reached.insert(position).second) {
    for (const auto& move : game.legalMoves(position)) {
      reach(game, game.next(position, move), reached);
    }
  }
}

} // namespace

TEST_CASE("exactly the 5,478 boards that play can reach are accepted", "[games]") {
  const auto game = builtInGame("tictactoe");
  std::set<Position> reached;
  reach(*game, game->start(), reached);
  std::set<Position> accepted;
  for (int code = 0; code < 19683; ++code) {
    std::string board;
    for (int rest = code; board.size() < 9; rest /= 3) {
      board += "xo."[rest % 3];
    }
    if (const auto position = parsePosition(*game, board)) {
      accepted.insert(*position);
    }
  }
  CHECK(reached.size() == 5478);
  CHECK((accepted == reached));
}

TEST_CASE("tic-tac-toe knows a win, a block, a fork and a draw", "[games]") {
  CHECK(play("xx./oo./...", "2")["winner"] == 1);
  CHECK(play("xx./oo./x..", "5")["winner"] == 2);
  CHECK(play("x../oo./..x", "5")["blocks"] == true);
  CHECK(play("x../oo./..x", "2")["opponentThreats"] == 1);
  CHECK(play("xo./.x./..o", "6")["fork"] == true);
  CHECK(play("xo./.x./..o", "5")["fork"] == false);
  CHECK(play("xox/xoo/ox.", "8")["winner"] == 0);
}

TEST_CASE("numbers and letters are the same board, and the mover follows from it") {
  CHECK(play("[0,7,7,7,7,7,7,7,7]", "4") == play("X........", "4"));
  CHECK(play("x........", "4")["board"] == std::vector{0, 7, 7, 7, 1, 7, 7, 7, 7});
  const auto game = builtInGame("tictactoe");
  CHECK(!parsePosition(*game, "x........", 1));
  CHECK(!parsePosition(*game, "x0o......"));
  CHECK(!playText(*game, "x........", "0"));
  CHECK(!playText(*game, "xxxoo....", "8"));
}

} // namespace mangala::tictactoe_test
