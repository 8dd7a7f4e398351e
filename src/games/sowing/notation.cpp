#include "base/strings.h"
#include "games/sowing/parts.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mangala::sowing {
namespace {

using Sizes = std::vector<int>;

constexpr std::string_view separators = " \t\r\n,|/[]()";

/// Returns the size of each group of counts. `startsGroup` selects the gaps that divide groups.
template <class Test>
Sizes groupSizes(const std::vector<std::string_view>& gaps, Test startsGroup) {
  Sizes sizes{1};
  for (const auto gap : gaps) {
    if (startsGroup(gap)) {
      sizes.push_back(0);
    }
    ++sizes.back();
  }
  return sizes;
}

/// If the typed grouping suggests another order of cells than ours, returns the groups' sizes.
Sizes misleadingGroups(const Rules& rules, std::string_view text) {
  const auto words = split(text, separators);
  std::vector<std::string_view> gaps;
  for (std::size_t i = 1; i < words.size(); ++i) {
    gaps.emplace_back(words[i - 1].end(), words[i].begin());
  }
  const int n = rules.pits;
  Sizes marked = groupSizes(
      gaps, [](auto gap) { return gap.find_first_of("|/[]()") != std::string_view::npos; });
  const bool marksEveryCount = marked.size() == words.size();
  if (marked.size() > 1 && !marksEveryCount) {
    return marked == Sizes{n + 1, n + 1} || marked == Sizes{n, 1, n, 1} ? Sizes() : marked;
  }
  // Spacing is often careless, so trust it only if it shows both rows in the wrong place.
  Sizes spaced = groupSizes(
      gaps, [&, usual = gaps[gaps.size() > 2 ? 2 : 0]](auto gap) { return gap != usual; });
  return n > 3 && std::ranges::count(spaced, n) == 2 && spaced != Sizes{n, 1, n, 1} ? spaced
                                                                                    : Sizes();
}

} // namespace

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
  for (const auto word : split(text, separators)) {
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
  if (const Sizes groups = misleadingGroups(rules, text); !groups.empty()) {
    return Failure{
        .message =
            fmt::format("the counts are in groups of {}, which is not how the board is laid out",
                        fmt::join(groups, " + ")),
        .help = fmt::format("write player 1's {0}, their store, player 2's {0}, then their store",
                            counted(rules.pits, "pit"))};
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
