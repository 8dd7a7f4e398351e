#include "base/strings.h"
#include "base/unicode.h"
#include "engine/reading.h"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <nlohmann/json.hpp>
#include <span>

namespace mangala {
namespace {

/// Keeps a kind of two characters as it is, and shortens any other to its initials: `whiteKing`
/// becomes `wK`. The last initial is followed by `more` letters of its word.
std::string initialsOf(std::string_view kind, std::size_t more) {
  const std::u32string name = codePoints(printable(kind));
  std::u32string initials = name.substr(0, name.size() > 2 ? 1 : 2);
  std::size_t rest = initials.size();
  for (std::size_t i = 1; name.size() > 2 && i < name.size() && initials.size() < 3; ++i) {
    const bool startsWord = name[i - 1] == '-' || name[i - 1] == '_' || name[i - 1] == ' ';
    if (startsWord || (name[i] >= 'A' && name[i] <= 'Z') || (name[i] >= '0' && name[i] <= '9')) {
      initials += name[i];
      rest = i + 1;
    }
  }
  return toUtf8(initials + name.substr(rest, more));
}

struct Faces {
  /// The text of each cell, padded to one width.
  Names drawn;
  std::size_t width = 3;
  /// One line for each cell that holds several pieces, since the grid shows only their count.
  std::string stacks{};
};

/// Puts the move's cell in brackets, and the cells that the move affected between stars.
Faces facesOf(const Game& game, const Position& position, const Outcome* marked, Palette palette) {
  Names names(game.layout().size(), ".");
  Faces faces;
  std::map<int, Names> byCell;
  const std::vector<Piece> pieces = piecesOnBoard(game.pieces(position));
  const auto labels = pieceLabels(pieces);
  for (const Piece& piece : pieces) {
    const std::string numeral = piece.numeral ? std::to_string(*piece.numeral) : "";
    byCell[std::get<int>(piece.cell)].push_back(piece.count ? std::to_string(*piece.count)
                                                            : labels.at(piece.kind) + numeral);
  }
  for (const auto& [cell, stack] : byCell) {
    std::string& name = names.at(cell) = stack.front();
    if (stack.size() > 1) {
      name = fmt::format("×{}", stack.size());
      faces.stacks += fmt::format("{}: {}\n", name, join(stack, " "));
    }
    faces.width = std::max(faces.width, characterCount(name) + 2);
  }
  const auto centred = [&](const std::string& text) {
    return fmt::format("{:^{}}", text, faces.width);
  };
  faces.drawn = namesOf(names, centred);
  const Json steps = marked != nullptr ? game.details(*marked).at("steps") : Json::array();
  for (auto step = steps.size(); step-- > 0;) {
    auto cells = steps[step].at("cells").get<std::vector<int>>();
    if (step == 0 && steps[0].contains("from")) {
      cells.push_back(steps[0]["from"]);
    }
    for (const int cell : cells) {
      if (step == 0) {
        faces.drawn.at(cell) = palette.paint(Ink::yellow, centred("[" + names.at(cell) + "]"));
      } else if (position != marked->before) {
        faces.drawn.at(cell) = palette.paint(Ink::green, centred("*" + names.at(cell) + "*"));
      }
    }
  }
  return faces;
}

/// The cell indices by row and column, with -1 for a gap. A cell that spans rows appears in its
/// first row.
std::vector<std::vector<int>> tableOf(const CellLayout& layout) {
  const int columns = std::ranges::max(layout.cells, {}, &FixedCell::column).column + 1;
  std::vector<std::vector<int>> rows(std::ranges::max(layout.cells, {}, &FixedCell::row).row + 1,
                                     std::vector(columns, -1));
  for (int index = 0; index < std::ssize(layout.cells); ++index) {
    rows[layout.cells[index].row][layout.cells[index].column] = index;
  }
  return rows;
}

/// A line for each zone, in which pieces that are alike and side by side are counted.
std::string zoneLines(const CellLayout& layout, const std::vector<Piece>& pieces) {
  std::vector<std::vector<std::pair<std::string, int>>> runs(layout.zones.size());
  for (const Piece& piece : pieces) {
    if (piece.isInZone() && piece.count != 0) {
      auto& held = runs.at(std::get<int>(piece.cell) - layout.cells.size());
      if (held.empty() || held.back().first != pieceName(piece)) {
        held.emplace_back(pieceName(piece), 0);
      }
      held.back().second += piece.count.value_or(1);
    }
  }
  std::string text;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    const Names held = namesOf(runs[i], [](const auto& run) {
      return printable(run.first) + (run.second > 1 ? fmt::format("×{}", run.second) : "");
    });
    text += held.empty() ? "" : fmt::format("{}: {}\n", zoneName(layout.zones[i]), join(held, " "));
  }
  return text;
}

/// Draws cells that lie off the lines of a grid, such as hexagons, each at its own place in its
/// row.
std::string looseRows(const CellLayout& layout, const Faces& faces) {
  const std::size_t step = faces.width + faces.width % 2;
  const auto placeOf = [&](int index) {
    const FixedCell& cell = layout.cells[index];
    return cell.at ? cell.at->front() : cell.column;
  };
  std::string text;
  // Only a rhombus of hexagons has a top row with a cell in every column, to put the names above.
  const bool hasHeadings = layout.isHex && layout.cells.front().column == 0;
  for (const EdgeName& edge :
       std::span(layout.edges).first(hasHeadings ? layout.columnNames.size() : 0)) {
    text += fmt::format("{:^{}}", printable(edge.name), step);
  }
  text += text.empty() ? "" : "\n";
  for (std::vector<int> row : rowsOf(layout)) {
    std::ranges::sort(row, {}, placeOf);
    std::size_t written = 0;
    for (const int cell : row) {
      const auto start =
          std::max(written, static_cast<std::size_t>(placeOf(cell) * static_cast<double>(step)));
      text += std::string(start - written, ' ') + faces.drawn[cell];
      written = start + faces.width;
    }
    const bool isNamed = !row.empty() && !layout.rowNames.empty();
    text += (isNamed ? " " + printable(layout.rowNames[layout.cells[row[0]].row]) : "") + "\n";
  }
  return text;
}

/// The column headings: the columns' names, or the top row's numbers if moves are not cells.
std::string headsOf(const CellLayout& layout, const std::vector<int>& top, std::size_t width) {
  std::string text;
  for (const auto& name : layout.columnNames) {
    text += fmt::format(" {:^{}}", printable(name), width);
  }
  for (const int cell : layout.movesAreCells ? std::vector<int>() : top) {
    if (const auto number = cell >= 0 ? layout.cells[cell].number : std::nullopt) {
      text += fmt::format("{:>{}} ", *number, width);
    }
  }
  return text.empty() ? "" : text.substr(0, text.find_last_not_of(' ') + 1) + "\n";
}

/// Draws the cells as a table with ruled lines.
std::string ruledRows(const CellLayout& layout, const Faces& faces, DrawingStyle style) {
  const auto rows = tableOf(layout);
  const bool hasIndices = layout.movesAreCells && style.audience == Audience::developer;
  const auto digits = std::to_string(layout.cells.size()).size();
  const std::string edge = fmt::format("{:─<{}}", "", faces.width);
  const auto rule = [&](auto joint) { return join(Names(rows[0].size(), edge), joint); };
  const auto heading = fmt::format("  {:<{}}  {}", "index", (digits + 1) * rows[0].size(),
                                   layout.cells.front().kind);
  std::string text = headsOf(layout, rows[0], faces.width);
  text += "┌" + rule("┬") + "┐" + style.palette.paint(Ink::faint, hasIndices ? heading : "") + "\n";
  for (std::size_t row = 0; row < rows.size(); ++row) {
    std::string indices = " ";
    std::string numbers;
    for (const int cell : rows[row]) {
      const int number = cell >= 0 ? layout.cells[cell].number.value_or(0) : 0;
      text += "│" + (cell >= 0 ? faces.drawn[cell] : std::string(faces.width, ' '));
      indices += fmt::format(" {:>{}}", cell >= 0 ? std::to_string(cell) : "", digits);
      numbers += fmt::format(" {:>{}}", number > 0 ? std::to_string(number) : "", digits);
    }
    const auto aside = (hasIndices ? indices + " " : "") +
                       (layout.movesAreCells ? " " + numbers : "") +
                       (layout.rowNames.empty() ? "" : " " + printable(layout.rowNames[row]));
    text += "│" + style.palette.paint(Ink::faint, aside) + "\n";
    text += row + 1 == rows.size() ? "└" + rule("┴") + "┘\n" : "├" + rule("┼") + "┤\n";
  }
  return text;
}

} // namespace

std::map<std::string_view, std::string> pieceLabels(const std::vector<Piece>& pieces) {
  constexpr std::size_t mostLetters = 3;
  std::map<std::string_view, std::string> labels;
  std::ranges::for_each(pieces, [&](const Piece& piece) { labels[piece.kind]; });
  for (std::size_t more = 0; more <= mostLetters; ++more) {
    std::map<std::string, int> uses;
    std::ranges::for_each(labels, [&](const auto& each) { ++uses[each.second]; });
    for (auto& [kind, label] : labels) {
      label = more == 0 || uses[label] > 1 ? initialsOf(kind, more) : label;
    }
  }
  return labels;
}

std::string Game::drawPlainGrid(const Position& position, const Outcome* marked,
                                DrawingStyle style) const {
  const CellLayout& layout = description().layout;
  const std::string zones = layout.zones.empty() ? "" : zoneLines(layout, pieces(position));
  if (layout.cells.empty() && !layout.zones.empty()) {
    return zones;
  }
  if (layout.cells.empty()) {
    return layout.isText ? printableLines(join(boardLines(writeBoard(position)), "\n"))
                         : printable(boardText(*this, position)) + "\n";
  }
  const Faces faces = facesOf(*this, position, marked, style.palette);
  if (std::ranges::any_of(layout.cells, [](auto& cell) { return cell.at.has_value(); })) {
    return looseRows(layout, faces) + faces.stacks + zones;
  }
  return ruledRows(layout, faces, style) + faces.stacks + zones;
}

} // namespace mangala
