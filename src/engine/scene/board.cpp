#include "engine/scene/board.h"

#include "base/strings.h"
#include "engine/scene/items.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <numbers>
#include <set>

namespace mangala {
namespace {

class SceneBuilder {
public:
  SceneBuilder(const Game& game, const Json& look, const Diagram& diagram, Player viewer,
               const std::set<int>& stacked)
      : game_(&game), layout_(&game.layout()), look_(&look), stacked_(&stacked), viewer_(viewer) {
    if (layout_->isText) {
      addLines(diagram.lines);
      return;
    }
    places_ = placesOf(*layout_, look, diagram, viewer);
    for (const Place& place : places_.cells) {
      byId_[place.id] = &place;
    }
    for (const auto& [cell, name, piece] : diagram.marks) {
      if (Names& names = marks_[idOf(cell)]; std::ranges::count(names, name) == 0) {
        names.push_back(name);
      }
    }
    const auto& [width, height, cells, edges, isUpsideDown] = places_;
    scene_ = {width, height};
    decorate("ground",
             {"", width / 2, height / 2, width, height, whole((*look_)["board"]["round"])});
    SceneItem& ground = scene_.items.back();
    // The cells must stay on their places in a picture of the board.
    if (isUpsideDown &&
        std::ranges::any_of(*ground.shapes, [](auto& shape) { return shape["tag"] == "image"; })) {
      ground.turn = 180;
    }
    addSides();
    for (const Place& edge : edges) {
      if (!edge.id.empty()) {
        decorate("edgeName", edge, {{"text", edge.id}});
      }
    }
    std::ranges::for_each(cells, [&](const Place& place) { addCell(place); });
    addPieces(diagram.pieces, "piece");
    addPieces(diagram.tried, "tried");
    addArrows(diagram.arrows);
    addMarks();
  }

  Scene scene(bool withCells) && {
    for (std::size_t i = 0; withCells && i < places_.cells.size(); ++i) {
      scene_.cells.push_back(placeJson(places_.cells[i]));
    }
    return std::move(scene_);
  }

private:
  const Place& placeOf(const CellId& cell) const {
    if (!byId_.contains(idOf(cell))) {
      throw EngineFailure("its layout has no cell " + idOf(cell));
    }
    return *byId_.at(idOf(cell));
  }

  SceneItem& add(const std::string& role, const Place& at, std::shared_ptr<const Json> shapes) {
    return scene_.items.emplace_back(SceneItem{role, at.id, at.x, at.y, std::move(shapes)});
  }

  SceneItem& decorate(const std::string& role, const Place& at, const Json& content = {}) {
    return scene_.items.emplace_back(decorItem(*look_, role, at, content));
  }

  std::shared_ptr<const Json> shapesOn(const Place& place, const Json& art) {
    auto& shapes =
        fitted_[{&art, place.width, place.height, place.round, place.cell.kind, marks_[place.id]}];
    return shapes = shapes ? shapes : fitted(art["shapes"], place, marks_[place.id]);
  }

  /// Texts are centred, so each line is padded to the length of the longest, with spaces that SVG
  /// does not collapse.
  void addLines(const Names& lines) {
    std::size_t longest = 12;
    for (const auto& line : lines) {
      longest = std::max(longest, characterCount(line));
    }
    const int width = 17 * static_cast<int>(longest) + 48;
    const int height = 36 * static_cast<int>(lines.size()) + 48;
    scene_ = {width, height};
    decorate("ground",
             {"", width / 2, height / 2, width, height, whole((*look_)["board"]["round"])});
    for (int i = 0; i < std::ssize(lines); ++i) {
      const std::string text = replaceAll(
          lines[i] + std::string(longest - characterCount(lines[i]), ' '), " ", "\u00A0");
      const Json attributes{{"y", 10},
                            {"font-size", 28},
                            {"font-family", "monospace"},
                            {"fill", (*look_)["colours"]["ink"]}};
      add("line", {std::to_string(i), width / 2, 42 + 36 * i},
          std::make_shared<Json>(
              Json::array({{{"tag", "text"}, {"text", text}, {"attributes", attributes}}})));
    }
  }

  int bandY(Player owner) const { return owner == viewer_ ? places_.height - 30 : 30; }

  /// A band along each player's cells, with their name at its end.
  void addSides() {
    std::map<Player, std::set<int>> columns;
    for (const Place& place : places_.cells) {
      columns[place.cell.owner].insert(place.x);
    }
    columns.erase(nobody);
    const int room = whole((*look_)["board"]["spacing"][0]) - 8;
    for (const auto& [player, xs] : columns) {
      const auto [left, right] = std::pair(*xs.begin(), *xs.rbegin());
      const bool isViewer = player == viewer_;
      const std::string id = std::to_string(player);
      decorate(isViewer ? "ownSide" : "otherSide",
               {id, (left + right) / 2, bandY(player), right - left + room, 38, 19});
      decorate("sideName", {id, isViewer ? right - 14 : left + 14, bandY(player)},
               nameOfSide(*game_, player, viewer_, room + 8));
    }
  }

  void addCell(const Place& place) {
    add("hollow", place, shapesOn(place, artOf(*look_, "cells", place.cell.kind)));
    const Place corner{.id = place.id,
                       .x = place.x - place.width / 2,
                       .y = place.y - place.height / 2,
                       .cell = place.cell};
    if (place.cell.number && place.cell.owner != nobody) {
      decorate("sideNumber", {place.id, place.x, bandY(place.cell.owner)},
               {{"number", *place.cell.number}});
    } else if (place.cell.number) {
      decorate("cornerNumber", corner, {{"number", *place.cell.number}});
    }
  }

  void addPieces(const std::vector<Piece>& pieces, const std::string& role) {
    std::map<const Place*, std::vector<const Piece*>> stacks;
    for (const Piece& piece : pieces) {
      stacks[&placeOf(piece.cell)].push_back(&piece);
    }
    for (const Piece& piece : pieces) {
      const Place& place = placeOf(piece.cell);
      const auto& stack = stacks[&place];
      standing_[place.id] = stack;
      if (piece.ofPlayer == viewer_ && viewersPiece_.empty()) {
        viewersPiece_ = piece.kind;
      }
      if (const int* cell = std::get_if<int>(&piece.cell);
          cell != nullptr && stacked_->contains(*cell)) {
        continue;
      }
      addPiece(piece, role, place);
      if (stack.size() > 1) {
        shareCell(scene_.items.back(), place, std::ranges::find(stack, &piece) - stack.begin(),
                  std::ssize(stack));
      }
    }
  }

  /// Shrinks the pieces that share a cell, so that each has a square to itself. Two go on a
  /// diagonal, and more go in rows.
  static void shareCell(SceneItem& item, const Place& place, std::ptrdiff_t index,
                        std::ptrdiff_t count) {
    const auto side = static_cast<int>(std::ceil(std::sqrt(count)));
    const auto slot = static_cast<int>(count == 2 ? 3 * index : index);
    const auto offset = [&](int line, int length) {
      return whole((line - (side - 1) / 2.0) * length * 0.8 / side);
    };
    item.id = fmt::format("{} {}", place.id, index);
    item.x += offset(slot % side, place.width);
    item.y += offset(slot / side, place.height);
    item.scale = whole(140.0 / side) / 100.0;
  }

  std::shared_ptr<const Json> shapesOf(const Piece& piece, const Place& place, const Json& art) {
    const Json content = contentOf(*game_, piece, place, viewer_);
    return content.is_null() && piece.letter.empty()
               ? shapesOn(place, art)
               : fitted(art["shapes"], place, marks_[place.id], content, piece.letter);
  }

  /// A heap is laid out on a sunflower spiral, so that adding a piece does not move the others.
  void addPiece(const Piece& piece, const std::string& role, const Place& place) {
    constexpr double goldenAngle = 2.39996;
    const Json& art = artOf(*look_, "pieces", piece.kind);
    const auto shapes = shapesOf(piece, place, art);

    const int count = piece.count.value_or(1);
    const auto seed = static_cast<int>(&place - places_.cells.data());
    const double reach = place.width / 2.0 - 12;
    const double stretch = (place.height / 2.0 - 12) / reach;
    const double spacing = std::min(25 / (1 + std::sqrt(stretch)), reach / std::sqrt(count));
    for (int i = 0; i < count; ++i) {
      const double distance = piece.count ? spacing * std::sqrt(i + 0.6) : 0;
      const int x = place.x + whole(distance * std::cos(goldenAngle * i + seed));
      const int y = place.y + whole(stretch * distance * std::sin(goldenAngle * i + seed));
      dressPiece(add(role, {place.id + " " + std::to_string(i), x, y}, shapes), piece, art,
                 i + seed);
    }
    if (piece.count) {
      const int outward = place.cell.owner == viewer_ || place.cell.owner == nobody ? 1 : -1;
      decorate("count", {place.id, place.x, place.y + outward * (place.height / 2 + 24)},
               {{"number", count}});
    }
  }

  /// An arrow between a short cell and a tall cell is drawn level with the short cell.
  void addArrows(const std::vector<Arrow>& arrows) {
    const auto levelWith = [](const Place& place, int y) {
      const int slack = std::max(place.height - place.width, 0) / 2;
      return std::clamp(y, place.y - slack, place.y + slack);
    };
    std::set<std::string> drawn;
    for (const Arrow& arrow : arrows) {
      const Place& from = placeOf(arrow.from);
      const Place& to = placeOf(arrow.to);
      const int start = levelWith(from, to.y);
      const int end = levelWith(to, start);
      if (const std::string id = from.id + " " + to.id; &from != &to && drawn.insert(id).second) {
        decorate("arrow", {id, (from.x + to.x) / 2, (start + end) / 2}).turn =
            whole(std::atan2(end - start, to.x - from.x) * 180 / std::numbers::pi);
      }
    }
  }

  /// Also fills the legend with the viewer's piece and with each mark that is drawn.
  void addMarks() {
    const Place& first = places_.cells.front();

    if (const Names players = look_->value("players", Names());
        viewersPiece_.empty() && viewer_ != nobody && viewer_ <= std::ssize(players)) {
      viewersPiece_ = players[viewer_ - 1];
    }
    if (!viewersPiece_.empty()) {
      scene_.legend.push_back(
          legendEntry("PictureYou", artOf(*look_, "pieces", viewersPiece_), first));
    }
    for (const auto& [name, art] : (*look_)["marks"].get_ref<const Json::object_t&>()) {
      const auto before = scene_.items.size();
      for (const Place& place : places_.cells) {
        if (std::ranges::count(marks_[place.id], name) > 0) {
          add("mark", {name + " " + place.id, place.x, place.y}, shapesOn(place, art));
        }
      }
      if (scene_.items.size() > before && art.contains("legend")) {
        scene_.legend.push_back(legendEntry(art["legend"], art, first));
      }
    }
  }

  Json placeJson(const Place& place) {
    const bool isNamed = !layout_->columnNames.empty();
    Json cell = cellOfScene(*look_, place,
                            isNamed ? layout_->columnNames[place.cell.column] +
                                          layout_->rowNames[place.cell.row]
                                    : place.id,
                            marks_[place.id]);
    const Json bare{{"label", cell["label"]}, {"arguments", cell["arguments"]}};
    const auto& stack = standing_[place.id];
    for (const Piece* piece : stack) {
      labelPiece(*look_, *piece, piece == stack.front() ? cell : cell["others"].emplace_back(bare));
    }
    return cell;
  }

  const Game* game_;
  const CellLayout* layout_;
  const Json* look_;
  const std::set<int>* stacked_;
  Player viewer_;
  Places places_;
  std::map<std::string, const Place*> byId_;
  std::map<std::string, std::vector<const Piece*>> standing_;
  std::string viewersPiece_;
  std::map<std::string, Names> marks_;
  std::map<std::tuple<const Json*, int, int, int, std::string_view, Names>,
           std::shared_ptr<const Json>>
      fitted_;
  Scene scene_;
};

} // namespace

Scene boardScene(const Game& game, const Json& look, const Diagram& diagram, Player viewer,
                 bool withCells, const std::set<int>& stacked) {
  return SceneBuilder(game, look, diagram, viewer, stacked).scene(withCells);
}

} // namespace mangala
