#include "core/words.h"
#include "game/reading.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Three columns for each cell. The move is in brackets, and what it led to between stars.
Names facesOf(const Game& game, const Position& position, const Outcome* marked, Palette palette) {
  Names faces(game.description.layout.cells.size(), ".");
  for (const Piece& piece : game.drawing.pieces(position)) {
    faces.at(std::get<int>(piece.cell)) =
        piece.count ? std::to_string(*piece.count) : std::string(piece.kind.substr(0, 1));
  }
  Names drawn;
  for (const auto& face : faces) {
    drawn.push_back(fmt::format("{:^3}", face));
  }
  const Json steps = marked != nullptr ? game.drawing.details(*marked).at("steps") : Json::array();
  for (auto step = steps.size(); step-- > 0;) {
    for (const int cell : steps[step].at("cells").get<std::vector<int>>()) {
      if (step == 0) {
        drawn.at(cell) = palette.paint(Ink::yellow, "[" + faces.at(cell) + "]");
      } else if (position != marked->before) {
        drawn.at(cell) = palette.paint(Ink::green, "*" + faces.at(cell) + "*");
      }
    }
  }
  return drawn;
}

} // namespace

std::string Game::drawPlainGrid(const Position& position, const Outcome* marked,
                                DrawingStyle style) const {
  const CellLayout& layout = description.layout;
  const auto rows = rowsOf(layout);
  if (rows.empty()) {
    return printable(boardText(*this, position)) + "\n";
  }
  const Names faces = facesOf(*this, position, marked, style.palette);
  const bool hasIndices = layout.movesAreCells && style.audience == Audience::developer;
  const auto digits = std::to_string(layout.cells.size()).size();
  const auto rule = [&](auto joint) { return join(Names(rows[0].size(), "───"), joint); };
  const auto heading = fmt::format("  {:<{}}  {}", "index", (digits + 1) * rows[0].size(),
                                   layout.cells.front().kind);
  std::string text;
  for (const int cell : rows[0]) {
    const auto number = layout.movesAreCells ? std::nullopt : layout.cells[cell].number;
    text += number ? fmt::format("{:>3}{}", *number, cell == rows[0].back() ? "\n" : " ") : "";
  }
  text += "┌" + rule("┬") + "┐" + style.palette.paint(Ink::faint, hasIndices ? heading : "") + "\n";
  for (const auto& row : rows) {
    std::string indices = " ";
    std::string numbers;
    for (const int cell : row) {
      text += "│" + faces[cell];
      indices += fmt::format(" {:>{}}", cell, digits);
      numbers += fmt::format(" {:>{}}", layout.cells[cell].number.value_or(cell), digits);
    }
    const auto aside =
        (hasIndices ? indices + " " : "") + (layout.movesAreCells ? " " + numbers : "");
    text += "│" + style.palette.paint(Ink::faint, aside) + "\n";
    text += &row == &rows.back() ? "└" + rule("┴") + "┘\n" : "├" + rule("┼") + "┤\n";
  }
  return text;
}

} // namespace mangala
