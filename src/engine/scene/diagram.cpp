#include "base/strings.h"
#include "engine/scene/scene.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

CellId cellOf(const Json& cell) {
  return cell.is_object() ? CellId(GridPoint{cell.at("x"), cell.at("y")}) : CellId(cell.get<int>());
}

/// The name of the piece that a step takes out of a zone, or puts into one.
std::string pieceOf(const CellLayout& layout, const Json& step) {
  const auto piece = step.find("piece");
  return !layout.zones.empty() && piece != step.end() && piece->is_string() ? *piece : Json("");
}

bool isZone(const CellLayout& layout, const Json& cell) {
  return cell.is_number() && layout.zoneAt(cell) != nullptr;
}

/// The first step, and the moves of any other cards of the same hand, or of pieces of any stack.
std::vector<Json> stepsByHand(const CellLayout& layout, const Json& steps) {
  std::vector<Json> played;
  for (const Json& step : steps) {
    const Json from = step.value("from", Json());
    const bool isSameZone = isZone(layout, from) && from == steps[0].value("from", Json());
    if (played.empty() || (step.at("kind") == "move" && (isSameZone || !layout.stacks.empty()))) {
      played.push_back(step);
    }
  }
  return played;
}

/// A step with `from` gets arrows from that cell through its cells. A step with `to` gets arrows
/// from its cells to that cell.
void markStep(const CellLayout& layout, const Json& look, const Json& step, Diagram& diagram) {
  const std::string mark = look["steps"].value(step.at("kind").get<std::string>(), "");
  const Json& cells = step.at("cells");
  const std::string piece = pieceOf(layout, step);
  // A card that is discarded out of sight goes to no cell.
  if (!mark.empty() && cells.empty() && step.contains("from") && !layout.zones.empty()) {
    diagram.marks.push_back({cellOf(step["from"]), "played", piece});
  }
  if (mark.empty() || cells.empty()) {
    return;
  }
  for (const Json& cell : cells) {
    const bool isOnTheWay = mark == "landing" && step.contains("from") && &cell != &cells.back();
    diagram.marks.push_back({cellOf(cell), isOnTheWay ? "path" : mark, piece});
  }
  if (step.contains("from")) {
    diagram.marks.push_back({cellOf(step["from"]), "played", piece});
    diagram.marks.push_back({cellOf(cells.back()), "landing", piece});
    for (std::size_t i = 0; i < cells.size(); ++i) {
      diagram.arrows.push_back({cellOf(i == 0 ? step["from"] : cells[i - 1]), cellOf(cells[i])});
    }
  }
  if (step.contains("to")) {
    diagram.marks.push_back({cellOf(step["to"]), "receiver"});
  }
}

/// On an open grid, a move to the left of the pieces or above them adds 1 to every cell's column or
/// row.
GridPoint shiftOf(const std::vector<Piece>& after, const Json& path) {
  GridPoint shift{1, 1};
  for (const Piece& piece : after) {
    const auto* at = std::get_if<GridPoint>(&piece.cell);
    if (at != nullptr && std::ranges::none_of(path, [&](const Json& cell) {
          return cell.at("x") == at->x && cell.at("y") == at->y;
        })) {
      shift = {std::min(shift.x, at->x), std::min(shift.y, at->y)};
    }
  }
  return shift;
}

/// Converts a cell of the board after a move to its coordinates before the move.
CellId cellBefore(const CellId& cell, GridPoint shift) {
  const auto* at = std::get_if<GridPoint>(&cell);
  return at != nullptr ? CellId(GridPoint{at->x - shift.x, at->y - shift.y}) : cell;
}

/// The cell on which a move with this first step is played.
Json tappedCell(const Json& step) {
  return step.value("from", step.value("origins", step.at("cells"))[0]);
}

std::vector<CellId> cellsShowing(const Game& game, const Outcome& outcome, const FactCells& where) {
  const Json details = game.details(outcome);
  const Json& steps = details.at("steps");
  const GridPoint shift = game.layout().isOpenGrid()
                              ? shiftOf(game.pieces(outcome.after), details.at("path"))
                              : GridPoint();
  const auto isShown = [&](const Json& cell) {
    if (where.cellKinds.empty()) {
      return cell != tappedCell(steps[0]);
    }
    const FixedCell& fixed = game.layout().cells.at(cell.get<int>());
    return std::ranges::count(where.cellKinds, fixed.kind) > 0 &&
           (fixed.owner == nobody || fixed.owner == outcome.before.mover);
  };
  std::vector<CellId> cells;
  std::set<std::string> seen;
  for (const Json& step : steps) {
    const bool isOfKind = step.at("kind") == std::string(where.step);
    for (const Json& cell : isOfKind ? step.at("cells") : Json::array()) {
      if (isShown(cell) && seen.insert(idOf(cellOf(cell))).second) {
        cells.push_back(cellBefore(cellOf(cell), shift));
      }
    }
  }
  return cells;
}

/// A move that only puts a piece into a zone, such as a bid, needs a button.
Tap tapInZone(const Game& game, const Position& before, const Json& steps) {
  const CellLayout& layout = game.layout();
  if (!steps[0].contains("from")) {
    return {};
  }
  const int zone = steps[0]["from"];
  Tap tap{.cells = {zone}};
  const std::vector<Piece> seen = game.pieces(game.view(before, before.mover));
  for (const Json& step : stepsByHand(layout, steps)) {
    const std::string name = pieceOf(layout, step);
    if (step.value("from", -1) == zone && std::ranges::any_of(seen, [&](const Piece& piece) {
          return std::get<int>(piece.cell) == zone && piece.heldIn != ZoneType::pile &&
                 pieceName(piece) == name;
        })) {
      tap.pieces.push_back(name);
    }
  }
  if (const Json& cells = steps[0]["cells"]; !cells.empty() && !isZone(layout, cells.back())) {
    tap.target = cellOf(cells.back());
  }
  return tap;
}

} // namespace

Diagram plainDiagram(const Game& game, const Position& position, Player viewer) {
  const Position seen = game.view(position, viewer);
  return game.layout().isText ? Diagram{.lines = boardLines(game.writeBoard(seen))}
                              : Diagram{game.pieces(seen)};
}

Diagram diagramBefore(const Game& game, const Json& look, const Outcome& outcome, Player viewer) {
  Diagram diagram = plainDiagram(game, outcome.before, viewer);
  const Json details = game.details(outcome);
  for (const Json& step : stepsByHand(game.layout(), details.at("steps"))) {
    markStep(game.layout(), look, step, diagram);
  }
  const GridPoint shift = shiftOf(game.pieces(outcome.after), details.at("path"));
  for (CellMark& mark : diagram.marks) {
    mark.cell = cellBefore(mark.cell, shift);
  }
  return diagram;
}

Diagram diagramAfter(const Game& game, const Json& look, const Outcome& outcome, Player viewer) {
  Diagram diagram = plainDiagram(game, outcome.after, viewer);
  const Json details = game.details(outcome);
  for (const Json& step : details.at("steps")) {
    markStep(game.layout(), look, step, diagram);
  }
  for (const auto& field : look["details"].items()) {
    const Json& marks = field.value();
    const std::size_t which = marks.size() > 1 ? outcome.after.winner.value_or(nobody) - 1 : 0;
    for (const Json& cell : details.value(field.key(), Json::array())) {
      diagram.marks.push_back({cellOf(cell), which < marks.size() ? marks[which] : ""});
    }
  }
  return diagram;
}

std::vector<CellId> cellsAffected(const Game& game, const Outcome& outcome) {
  const Json details = game.details(outcome);
  const Json& steps = details.at("steps");
  if (game.layout().isText || steps.empty() || steps[0].at("cells").empty()) {
    return {};
  }
  const Json& first = steps[0]["cells"];
  const Json tapped = tappedCell(steps[0]);
  const GridPoint shift =
      tapped.is_object() ? shiftOf(game.pieces(outcome.after), details.at("path")) : GridPoint();
  std::vector<CellId> cells;
  for (const Json& cell : steps.size() > 1 ? steps[1].at("cells") : Json::array({first.back()})) {
    if (cell != tapped && !isZone(game.layout(), cell)) {
      cells.push_back(cellBefore(cellOf(cell), shift));
    }
  }
  return cells;
}

std::vector<CellId> cellsOfTask(const Game& game, const Outcome& outcome, const Condition& task) {
  for (const FactCells& where : game.description().factCells) {
    if (std::ranges::none_of(where.facts, [&](auto fact) { return testsFact(task, fact); })) {
      continue;
    }
    if (where.step.empty()) {
      return {};
    }
    if (auto cells = cellsShowing(game, outcome, where); !cells.empty()) {
      return cells;
    }
  }
  return cellsAffected(game, outcome);
}

Outcome foreseen(const Game& game, const Outcome& outcome) {
  const Position& before = outcome.before;
  if (!game.hasSecrets() || before.awaitsChance) {
    return outcome;
  }
  const auto seen = game.tryMove(game.view(before, before.mover), outcome.move);
  return seen ? *seen : outcome;
}

std::vector<Tap> tapsOf(const Game& game, const Outcome& outcome, const Json& details) {
  if (outcome.before.awaitsChance) {
    return {};
  }
  if (game.layout().movesAreCells && !game.layout().isText) {
    return {{.cells = {static_cast<int>(parseInteger(outcome.move).value())}}};
  }
  const Json& steps = details.at("steps");
  if (game.layout().isText || steps.empty() ||
      (!steps[0].contains("from") && steps[0].at("cells").empty())) {
    return {Tap()};
  }
  const Json& step = steps[0];
  const Json& cells = step.at("cells");
  const Json& first = step.contains("from") ? step["from"] : cells[0];
  const GridPoint shift =
      first.is_object() ? shiftOf(game.pieces(outcome.after), details.at("path")) : GridPoint();
  const auto before = [&](const Json& cell) { return cellBefore(cellOf(cell), shift); };
  if (isZone(game.layout(), first)) {
    return {tapInZone(game, outcome.before, steps)};
  }
  if (step.contains("origins")) {
    std::vector<Tap> taps;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      taps.push_back({{before(step["origins"].at(i))}, before(cells[i])});
    }
    return taps;
  }
  Tap tap{.cells = {before(first)}, .confirms = step.value("confirms", Json()) == true};
  for (const Json& cell : step.value("taps", Json::array())) {
    tap.cells.push_back(before(cell));
  }
  if (step.at("kind") == "move" && step.contains("from") && !cells.empty()) {
    tap.target = before(cells.back());
  }
  return {tap};
}

std::vector<Piece> piecesPlaced(const Game& game, const Outcome& outcome, const Json& details) {
  const Json& steps = details.at("steps");
  if (steps.empty() || steps[0].at("kind") != "place") {
    return {};
  }
  const std::vector<Piece> after = game.pieces(outcome.after);
  std::vector<Piece> placed;
  for (const Json& cell : steps[0].at("cells")) {
    std::ranges::copy_if(after, std::back_inserter(placed),
                         [&](const Piece& piece) { return cellJson(piece.cell) == cell; });
  }
  return placed;
}

Diagram forbiddenDiagram(const Game& game, const Position& position, const ForbiddenMove& move) {
  Diagram diagram = plainDiagram(game, position, position.mover);
  diagram.tried = move.pieces;
  for (const Piece& piece : move.pieces) {
    diagram.marks.push_back({piece.cell, diagram.marks.empty() ? "played" : "forced"});
  }
  diagram.marks.push_back({move.cell, "forbidden", move.piece});
  diagram.marks.push_back({move.cell, std::string(move.ban), move.piece});
  return diagram;
}

} // namespace mangala
