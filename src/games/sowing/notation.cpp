#include "games/sowing/notation.h"

#include "core/words.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala::sowing {

Result<Board> parseCounts(const Rules& rules, std::string_view text) {
  const auto shape = [&] {
    return fmt::format("write `start`, or player 1's {} and store, then player 2's",
                       counted(rules.pits, "pit"));
  };
  std::string packed(text);
  std::erase(packed, ' ');
  if (packed.find(",,") != std::string::npos) {
    return Failure{"the board has two commas with no count between them", shape()};
  }
  Board board;
  int total = 0;
  for (const auto word : split(text, " \t\r\n,|/[]()")) {
    const auto count = parseInteger(word);
    if (!count || *count < 0) {
      return Failure{fmt::format("{} is not a count of stones", quote(word)), shape()};
    }
    if (*count > mostStones - total) {
      return Failure{fmt::format("a board holds at most {} stones", mostStones),
                     "take some stones off"};
    }
    total += *count;
    board.push_back(*count);
  }
  if (std::ssize(board) != rules.cells()) {
    return Failure{fmt::format("a board has {} counts, not {}", rules.cells(), board.size()),
                   shape()};
  }
  return board;
}

Result<int> parsePit(const Rules& rules, const Board& board, std::string_view text) {
  const auto pits = [&] {
    return fmt::format("the pits are indices 0–{} for player 1 and {}–{} for player 2",
                       rules.pits - 1, rules.firstPit(2), rules.store(2) - 1);
  };
  const auto pit = parseInteger(trim(text));
  if (!pit || *pit < 0 || *pit >= rules.cells()) {
    return Failure{fmt::format("{} is not a pit", quote(text)), pits()};
  }
  const Player owner = rules.owner(*pit);
  if (rules.isStore(*pit)) {
    return Failure{fmt::format("index {} is player {}'s store", *pit, owner), pits()};
  }
  if (isOver(rules, board)) {
    return Failure{"the game is over on this board", "both rows need a stone for play to go on"};
  }
  if (board[*pit] == 0) {
    Names playable;
    for (int other = rules.firstPit(owner); other < rules.store(owner); ++other) {
      if (board[other] > 0) {
        playable.push_back(std::to_string(other));
      }
    }
    return Failure{fmt::format("the pit at index {} is empty", *pit),
                   fmt::format("player {} can play {}", owner, join(playable))};
  }
  return *pit;
}

} // namespace mangala::sowing
