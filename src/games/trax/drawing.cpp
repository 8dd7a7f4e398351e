#include "games/trax/icon.h"
#include "games/trax/notation.h"
#include "games/trax/parts.h"
#include "games/trax/position.h"

#include <fmt/format.h>

namespace mangala::trax {
namespace {

enum class Mark { none, played, forced, winning, cave };

struct MarkedCell {
  Cell cell;
  Mark mark = Mark::none;
};

/// A layout to draw, with marks on some cells.
struct MarkedLayout {
  Layout layout;
  /// The tiles of a rejected move. They do not shift the column and row names.
  std::vector<Placed> tried{};
  /// If a cell has several marks, the first is shown.
  std::vector<MarkedCell> marks{};
  Player toMove = nobody;

  Tile at(Cell cell) const { return Table(layout, tried).at(cell); }
  Mark markAt(Cell cell) const {
    const auto found = std::ranges::find(marks, cell, &MarkedCell::cell);
    return found == marks.end() ? Mark::none : found->mark;
  }
  bool isWinning(Cell cell) const {
    return std::ranges::any_of(
        marks, [&](auto& each) { return each.cell == cell && each.mark == Mark::winning; });
  }

  void markDropped(const std::vector<Placed>& tiles) {
    for (const Placed& placed : tiles) {
      marks.push_back({placed.cell, &placed == tiles.data() ? Mark::played : Mark::forced});
    }
  }
};

constexpr int linesOfATile = 3;
using Face = std::array<std::string_view, linesOfATile>;

/// Indexed by the tile's letter. Each first line omits the first column, which shows the mark.
constexpr std::array<Face, 6> faces{{{" ╚╗ ", "─╮ ╚═", " ╰╮  "},
                                     {" ║  ", "──║──", "  ║  "},
                                     {"╔╝  ", "═╝ ╭─", "  ╭╯ "},
                                     {"╭╯  ", "─╯ ╔═", "  ╔╝ "},
                                     {" │  ", "═════", "  │  "},
                                     {" ╰╮ ", "═╗ ╰─", " ╚╗  "}}};

struct Sign {
  std::string_view symbol;
  Ink ink;
  std::string_view meaning;
};

/// Indexed by `Mark`.
constexpr std::array<Sign, 5> signs{{{" ", Ink::plain, ""},
                                     {"*", Ink::yellow, "played"},
                                     {"+", Ink::cyan, "forced"},
                                     {"#", Ink::green, "winning path"},
                                     {"x", Ink::red, "cave"}}};

const Sign& signOf(Mark mark) {
  return signs.at(static_cast<std::size_t>(mark));
}

std::string cellLine(const MarkedLayout& shown, Cell cell, int line, Palette palette) {
  const Mark mark = shown.markAt(cell);
  const Sign& sign = signOf(mark);
  if (const Tile tile = shown.at(cell); tile != noTile) {
    const std::string_view face = faces.at(letterOf(tile) - 'a').at(line);
    return (line == 0 ? palette.paint(sign.ink, sign.symbol) : "") +
           palette.paint(shown.isWinning(cell) ? Ink::green : sign.ink, face);
  }
  if (line != 1) {
    return "     ";
  }
  if (mark != Mark::none) {
    return palette.paint(sign.ink, fmt::format(" [{}] ", sign.symbol));
  }
  const bool isOpen = shown.layout.isEmpty() || std::ranges::any_of(edges, [&](Edge edge) {
                        return shown.at(cell.beyond(edge)) != noTile;
                      });
  return isOpen ? "  " + palette.paint(Ink::faint, "·") + "  " : "     ";
}

/// The legend for players has no words, because it must suit any language.
std::string legend(const MarkedLayout& shown, Audience audience) {
  const bool hasWords = audience == Audience::developer;
  std::string text =
      fmt::format("{}─ {}   {}═ {}", shown.toMove == white ? "▶ " : "", hasWords ? "white" : "⚪",
                  shown.toMove == black ? "▶ " : "", hasWords ? "black" : "⚫");
  for (const Mark mark : {Mark::played, Mark::forced, Mark::winning, Mark::cave}) {
    if (hasWords && std::ranges::count(shown.marks, mark, &MarkedCell::mark) > 0) {
      text += fmt::format("   {} {}", signOf(mark).symbol, signOf(mark).meaning);
    }
  }
  return text;
}

std::string drawLayout(const MarkedLayout& shown, DrawingStyle style) {
  const Palette palette = style.palette;
  const Cell last = shown.layout.lastOfRim();
  std::string text;
  const auto addLine = [&](const std::string& line) {
    text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  };
  std::string names = "    ";
  for (int x = -1; x <= last.x; ++x) {
    names += fmt::format("{:>3}{}", columnName(x), x < last.x ? "  " : "");
  }
  addLine(palette.paint(Ink::faint, names));
  for (int y = -1; y <= last.y; ++y) {
    const bool hasTiles =
        shown.layout.contains({0, y}) ||
        std::ranges::any_of(shown.tried, [&](auto& each) { return each.cell.y == y; });
    for (int line = 0; line < linesOfATile; ++line) {
      std::string row =
          line == 1 ? palette.paint(Ink::faint, fmt::format("{:>3} ", y + 1)) : "    ";
      for (int x = -1; x <= last.x; ++x) {
        row += cellLine(shown, {x, y}, line, palette);
      }
      if (hasTiles || line == 1) {
        addLine(row);
      }
    }
  }
  addLine(palette.paint(Ink::faint, legend(shown, style.audience)));
  return text;
}

} // namespace

std::string draw(const Rules& rules, const Position& position, const Outcome* marked,
                 DrawingStyle style) {
  MarkedLayout shown{.layout = layoutOf(position), .toMove = position.mover};
  if (marked != nullptr && position == marked->before) {
    shown.marks = {{parsePlacement(marked->move)->cell, Mark::played}};
  } else if (marked != nullptr) {
    const Turn turn = turnOf(rules, marked->before, marked->move);
    shown.markDropped(turn.tiles);
    for (const Cell cell : turn.winningCells()) {
      shown.marks.push_back({cell, Mark::winning});
    }
  }
  return drawLayout(shown, style);
}

std::string drawCave(const Layout& layout, const Drop& dropped, DrawingStyle style) {
  MarkedLayout shown{layout, dropped.tiles, {{dropped.cave, Mark::cave}}};
  shown.markDropped(dropped.tiles);
  return drawLayout(shown, style);
}

} // namespace mangala::trax
