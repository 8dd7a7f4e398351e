#include "engine/scene/table.h"

#include "engine/scene/items.h"
#include "engine/scene/seating.h"
#include "engine/scene/stacks.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

/// How many of a pile's top pieces are drawn, and how many of a bunch.
constexpr int pileDepth = 3;
constexpr int mostInBunch = 20;
constexpr int tallyInset = 15;

std::vector<Holding> holdingsOf(const CellLayout& layout, const Diagram& diagram) {
  std::vector<Holding> holdings(layout.zones.size());
  for (const auto* pieces : {&diagram.pieces, &diagram.tried}) {
    for (const Piece& piece : *pieces) {
      if (piece.isInZone() && piece.count != 0) {
        Holding& held = holdings.at(std::get<int>(piece.cell) - layout.cells.size());
        held.pieces.push_back(piece);
        held.tried += pieces == &diagram.tried ? 1 : 0;
      }
    }
  }
  return holdings;
}

class TableBuilder {
public:
  TableBuilder(const Game& game, const Json& look, const Diagram& diagram, Player viewer,
               Scene board)
      : game_(&game), look_(&look), diagram_(&diagram), viewer_(viewer),
        holdings_(holdingsOf(game.layout(), diagram)) {
    const TableBlock table = seatTable(game, look, holdings_, board, viewer);
    const auto [width, height] = std::pair(whole(table.width), whole(table.height));
    scene_ = {width, height, {}, std::move(board.legend)};
    decorate(board.width > 0 ? "table" : "ground",
             {"", width / 2, height / 2, width, height, whole(look["board"]["round"])});
    for (const TablePart& part : table.parts) {
      switch (part.kind) {
      case TablePart::Kind::board: addBoard(board, part); break;
      case TablePart::Kind::plate: addPlate(part); break;
      case TablePart::Kind::zone: addZone(part); break;
      case TablePart::Kind::piece: addLoosePiece(part); break;
      }
    }
  }

  Scene scene() && { return std::move(scene_); }

private:
  const Zone& zoneOf(const TablePart& part) const { return game_->layout().zones[part.index]; }

  int cellOf(const TablePart& part) const {
    return static_cast<int>(game_->layout().cells.size()) + part.index;
  }

  void decorate(const std::string& role, const Place& at, const Json& content = {}) {
    scene_.items.push_back(decorItem(*look_, role, at, content));
  }

  Place placeOf(const TablePart& part, const std::string& id) const {
    const Zone& zone = zoneOf(part);
    const double round = artOf(*look_, "cells", zone.name).value("round", 0.0);
    return {id,
            whole(part.x),
            whole(part.y),
            whole(part.width),
            whole(part.height),
            whole(round * part.scale),
            {.kind = zone.name, .owner = zone.owner}};
  }

  /// The marks on one piece of a hand or a row, or with no name, on the whole zone.
  Names marksOn(const TablePart& part, const std::string& piece) const {
    Names marks;
    const bool isPile = zoneOf(part).type == ZoneType::pile;
    const Holding& held = holdings_[part.index];
    const std::string ofBunch = held.isBunch() ? pieceName(held.pieces[0]) : piece;
    for (const CellMark& mark : diagram_->marks) {
      if (std::get<int>(mark.cell) == cellOf(part) && std::ranges::count(marks, mark.name) == 0 &&
          (isPile || mark.piece == piece || mark.piece == ofBunch)) {
        marks.push_back(mark.name);
      }
    }
    return marks;
  }

  void addBoard(Scene& board, const TablePart& part) {
    const int left = whole(part.x - part.width / 2);
    const int top = whole(part.y - part.height / 2);
    for (SceneItem& item : board.items) {
      item.x += left;
      item.y += top;
      scene_.items.push_back(std::move(item));
    }
    for (Json& cell : board.cells) {
      cell.update({{"x", cell["x"].get<int>() + left}, {"y", cell["y"].get<int>() + top}});
      scene_.cells.push_back(std::move(cell));
    }
  }

  void addPlate(const TablePart& part) {
    const int height = whole(part.height);
    const Place at{"seat " + std::to_string(part.index),
                   whole(part.x),
                   whole(part.y),
                   whole(part.width),
                   height,
                   height / 2};
    const Json name = nameOfSide(*game_, part.index, viewer_, at.width - 24);
    decorate(name["key"] == "PictureOpponent" ? "otherSide" : "ownSide", at);
    decorate("sideName", at, name);
  }

  /// `at` is where the piece goes, and `index` counts the items of the place.
  void addPiece(const TablePart& part, std::size_t piece, Place at, const Names& marks, int index) {
    const Holding& held = holdings_[part.index];
    const Piece& drawn = held.pieces[piece];
    const Json& art = artOf(*look_, "pieces", drawn.kind);
    const Json& cell = artOf(*look_, "cells", zoneOf(part).name);
    // The item is scaled as a whole, so its shapes are fitted to the size before scaling.
    at.width = whole(cell["size"][0]);
    at.height = whole(cell["size"][1]);
    at.round = whole(cell.value("round", 0.0));
    SceneItem& item = scene_.items.emplace_back(SceneItem{
        piece + held.tried < held.pieces.size() ? "piece" : "tried",
        fmt::format("{} {}", at.id, index), at.x, at.y,
        fitted(art["shapes"], at, marks, contentOf(*game_, drawn, at, viewer_), drawn.letter)});
    dressPiece(item, drawn, art, index);
    item.scale = part.scale;
    item.turn += part.isReversed ? 180 : 0;
  }

  void addMarks(const Place& place, const Names& marks) {
    for (const auto& [name, art] : (*look_)["marks"].get_ref<const Json::object_t&>()) {
      if (std::ranges::count(marks, name) == 0) {
        continue;
      }
      scene_.items.push_back(
          {"mark", name + " " + place.id, place.x, place.y, fitted(art["shapes"], place, marks)});
      if (const std::string key = art.value("legend", "");
          !key.empty() && std::ranges::count(scene_.legend, key, &SceneItem::id) == 0) {
        scene_.legend.push_back(legendEntry(key, art, place));
      }
    }
  }

  /// The label names the piece, if there is one, and then the zone.
  void addCell(const Place& place, const Names& marks, std::optional<Piece> piece) {
    Json cell = cellOfScene(*look_, place, std::string(place.cell.kind), marks);
    if (piece) {
      piece->ofPlayer = place.cell.owner != nobody ? nobody : piece->ofPlayer;
      if (artOf(*look_, "pieces", piece->kind).contains("label")) {
        cell["others"] = {
            {{"label", cell["label"]}, {"arguments", cell["arguments"]}, {"ofPlayer", 0}}};
      }
      labelPiece(*look_, *piece, cell);
    }
    scene_.cells.push_back(std::move(cell));
  }

  /// The number goes on the lower right corner, clear of a card's rank.
  void addTally(const Place& on, int count) {
    decorate("tally", {on.id, on.x + on.width / 2 - tallyInset, on.y + on.height / 2 - tallyInset},
             {{"number", count}});
  }

  /// Draws a pile or a bunch whole. The pieces of any other zone are parts of their own.
  void addZone(const TablePart& part) {
    const Holding& held = holdings_[part.index];
    const Place place = placeOf(part, std::to_string(cellOf(part)));
    const Json& art = artOf(*look_, "cells", place.cell.kind);
    const Names marks = marksOn(part, "");
    const bool isPile = zoneOf(part).type == ZoneType::pile;
    scene_.items.push_back(
        {"hollow", place.id, place.x, place.y, fitted(art["shapes"], place, marks)});
    if (!isPile && !held.isBunch() && !held.pieces.empty()) {
      addMarks(place, marks);
      return;
    }
    std::vector<std::size_t> units;
    for (std::size_t i = 0; i < held.pieces.size(); ++i) {
      units.insert(units.end(), std::min(held.pieces[i].count.value_or(1), mostInBunch), i);
    }
    const int count = std::min(static_cast<int>(units.size()), isPile ? pileDepth : mostInBunch);
    const double width = art["size"][0].get<double>() * part.scale;
    const double step =
        isPile ? 0 : std::min(width * 1.04, (part.width - width) / std::max(count - 1, 1));
    Place at = place;
    at.width = whole(width);
    for (int i = 0; i < count; ++i) {
      at.x = whole(part.x + (i - (count - 1) / 2.0) * step);
      at.y = place.y + (isPile ? 3 * (count - 1 - i) : 0);
      addPiece(part, units[units.size() - count + i], at, marks, i);
    }
    std::optional<Piece> top;
    if (count > 0) {
      top = heapsOf(held.pieces).back();
      if (isPile ? held.total() > 1 || top->count : step < width || held.total() > count) {
        addTally(at, held.total());
      }
    }
    addMarks(place, marks);
    addCell(place, marks, top);
  }

  void addLoosePiece(const TablePart& part) {
    const std::vector<Piece>& pieces = holdings_[part.index].pieces;
    const Piece& piece = pieces[part.piece];
    const auto earlier =
        std::count_if(pieces.begin(), pieces.begin() + part.piece,
                      [&](auto& each) { return pieceName(each) == pieceName(piece); });
    const std::string name = pieceName(piece) + (earlier > 0 ? fmt::format("~{}", earlier) : "");
    const Names marks = marksOn(part, name);
    Place place = placeOf(part, fmt::format("{}:{}", cellOf(part), name));
    Place at = place;
    const auto lifts = [](const std::string& mark) { return mark != "idle"; };
    if (zoneOf(part).type == ZoneType::hand && std::ranges::any_of(marks, lifts)) {
      at.y -= whole(handLift * part.scale);
    }
    addPiece(part, part.piece, at, marks, 0);
    addMarks(at, marks);
    place.x = whole(part.x - (part.width - part.shownWidth) / 2);
    place.y = whole(part.y - (part.height - part.shownHeight) / 2);
    place.width = whole(part.shownWidth);
    place.height = whole(part.shownHeight);
    if (piece.count) {
      addTally(place, *piece.count);
    }
    addCell(place, marks, piece);
  }

  const Game* game_;
  const Json* look_;
  const Diagram* diagram_;
  Player viewer_;
  std::vector<Holding> holdings_;
  Scene scene_;
};

} // namespace

Scene tableScene(const Game& game, const Json& look, const Diagram& diagram, Player viewer,
                 Scene board) {
  return TableBuilder(game, look, diagram, viewer, std::move(board)).scene();
}

} // namespace mangala
