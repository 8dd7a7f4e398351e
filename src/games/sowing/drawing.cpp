#include "games/sowing/parts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mangala::sowing {
namespace {

struct Mark {
  char left = ' ';
  char right = ' ';
  Ink ink = Ink::plain;
};

std::vector<Mark> marksOf(const Rules& rules, const Outcome* marked,
                          const std::optional<Turn>& turn) {
  std::vector<Mark> marks(rules.cells());
  if (turn) {
    for (const int cell : turn->path) {
      marks[cell] = {' ', '+', Ink::cyan};
    }
    marks[turn->path.back()] = {' ', '*', Ink::green};
    for (const int pit : turn->capturedPits) {
      marks[pit].left = 'x';
      marks[pit].ink = Ink::red;
    }
  } else if (marked != nullptr) {
    marks[std::stoi(marked->move)] = {'[', ']', Ink::yellow};
  }
  return marks;
}

} // namespace

std::string draw(const Rules& rules, const Position& position, const Outcome* marked,
                 DrawingStyle style) {
  std::optional<Turn> turn;
  if (marked != nullptr && position != marked->before) {
    turn = playPit(rules, marked->before.state, std::stoi(marked->move));
  }
  const Palette palette = style.palette;
  const auto aside = [&](const std::string& text) {
    return style.audience == Audience::developer ? text : "";
  };
  const auto marks = marksOf(rules, marked, turn);
  const auto cell = [&](int index) {
    const Mark& mark = marks[index];
    const auto count = fmt::format("{}{}{}", mark.left, position.state[index], mark.right);
    return palette.paint(mark.ink, fmt::format("{:^5}", count));
  };
  // Player 2's row runs right to left, so that each pit is drawn above the one it faces.
  const auto across = [&](Player player, const auto& piece, std::string_view between) {
    std::string line;
    for (int pit = 0; pit < rules.pits; ++pit) {
      line += pit == 0 ? "" : between;
      line += piece(player == 1 ? pit : rules.opposite(pit));
    }
    return line;
  };
  const auto rule = [&](auto joint) { return across(1, [](int) { return "─────"; }, joint); };
  const auto label = [](int number) { return fmt::format("{:^5}", number); };
  const auto indices = [&](Player player) {
    const auto line =
        fmt::format(" {} {} {}  index", player == 2 ? label(rules.store(2)) : "     ",
                    across(player, label, " "), player == 1 ? label(rules.store(1)) : "     ");
    return aside(palette.paint(Ink::faint, line) + "\n");
  };
  const auto numbers = [&](Player player) {
    const auto row = across(player, [&](int pit) { return label(rules.pitNumber(pit)); }, " ");
    return palette.paint(Ink::faint, fmt::format("       {}{}", row, aside("        pit"))) + "\n";
  };

  std::string text = indices(2) + numbers(2);
  text += fmt::format("┌─────┬{}┬─────┐\n", rule("┬"));
  text += fmt::format("│     │{}│     │{}\n", across(2, cell, "│"), aside(" player 2"));
  text += fmt::format("│{}├{}┤{}│\n", cell(rules.store(2)), rule("┼"), cell(rules.store(1)));
  text += fmt::format("│     │{}│     │{}\n", across(1, cell, "│"), aside(" player 1"));
  text += fmt::format("└─────┴{}┴─────┘\n", rule("┴"));
  text += numbers(1) + indices(1);
  if (turn) {
    const auto legend =
        fmt::format("path {}   + sown   * last stone{}", fmt::join(turn->path, " → "),
                    turn->capturedPits.empty() ? "" : "   x captured");
    text += aside(palette.paint(Ink::faint, legend) + "\n");
  }
  return text;
}

} // namespace mangala::sowing
