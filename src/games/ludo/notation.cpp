#include "engine/board_fields.h"
#include "games/ludo/parts.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala::ludo {
namespace {

/// A state is every token's progress, and then the player, the roll and the sixes.
constexpr int allTokens = seats * tokensEach;

std::optional<Failure> sharedSquare(const Rules& rules, const Board& board) {
  for (int player = 0; player < rules.players; ++player) {
    for (const int progress : board.tokens[player]) {
      const auto square = squareOf(rules, player, progress);
      for (int other = 0; square && !isSafe(rules, *square) && other < player; ++other) {
        if (tokensOn(rules, board, other, *square) > 0) {
          return Failure{fmt::format("players {} and {} share the square at index {}", other + 1,
                                     player + 1, *square),
                         "it is not safe, so the later token would have captured the other"};
        }
      }
    }
  }
  return std::nullopt;
}

} // namespace

Board boardOf(const Position& position) {
  const auto& state = position.state;
  Board board{{}, state[allTokens], state[allTokens + 1], state[allTokens + 2]};
  for (int i = 0; i < allTokens; ++i) {
    board.tokens[i / tokensEach][i % tokensEach] = state[i];
  }
  return board;
}

Position positionOf(const Board& board) {
  Position position;
  position.state.reserve(allTokens + 3);
  for (const Tokens& tokens : board.tokens) {
    position.state.insert(position.state.end(), tokens.begin(), tokens.end());
  }
  position.state.insert(position.state.end(), {board.player, board.roll, board.sixes});
  if (hasWon(board, board.player)) {
    position.winner = board.player + 1;
  } else {
    position.mover = board.player + 1;
    position.awaitsChance = board.roll == 0;
  }
  return position;
}

int tokenOf(const Move& move) {
  return move.size() == 1 ? move[0] - '0' : pass;
}

std::optional<Failure> whyUnreachable(const Rules& rules, const Board& board) {
  for (int player = 0; player < rules.players; ++player) {
    if (hasWon(board, player) && (player != board.player || board.roll != 0)) {
      return Failure{fmt::format("player {} has won, and yet play goes on", player + 1),
                     "a finished board has one winner as its `player`, and no `roll`"};
    }
  }
  if (rules.voidsThirdSix && board.sixes >= voidSix) {
    return Failure{fmt::format("`sixes` cannot be {}", board.sixes),
                   "with `thirdSix: void`, the third six ends the turn"};
  }
  return sharedSquare(rules, board);
}

Result<Position> readBoard(const Rules& rules, const Json& json) {
  const Names yards(rules.players - 1, "[-1,-1,-1,-1]");
  BoardFields fields(json, {"tokens", "player", "roll", "sixes"},
                     fmt::format(R"({{"tokens":[[-1,-1,0,12],{}],"player":1,"roll":6}}, with )"
                                 "four tokens for each of the {} players",
                                 join(yards, ","), rules.players));
  Board board = startBoard();
  const auto tokens = fields.table("tokens", rules.players, tokensEach, {inYard, atHome});
  for (int i = 0; i < std::ssize(tokens); ++i) {
    board.tokens[i / tokensEach][i % tokensEach] = tokens[i];
  }
  int winner = rules.players - 1;
  while (winner > 0 && !hasWon(board, winner)) {
    --winner;
  }
  board.player = fields.number("player", {1, rules.players}, winner + 1) - 1;
  board.roll = fields.number("roll", {1, dieFaces}, 0);
  board.sixes = fields.number("sixes", {0, mostSixes}, 0);
  if (const auto fault = fields.fault() ? fields.fault() : whyUnreachable(rules, board)) {
    return *fault;
  }
  return positionOf(board);
}

Json writeBoard(const Rules& rules, const Position& position) {
  const Board board = boardOf(position);
  Json json = objectWithCapacity(4);
  json["tokens"] = std::vector(board.tokens.begin(), board.tokens.begin() + rules.players);
  json["player"] = board.player + 1;
  if (board.roll != 0) {
    json["roll"] = board.roll;
  }
  json["sixes"] = board.sixes;
  return json;
}

} // namespace mangala::ludo
