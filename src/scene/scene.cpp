#include "scene/scene.h"

#include "core/words.h"
#include "scene/places.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

/// Whole units, rounded as JavaScript does, so that no machine's last digit shows.
int whole(double value) {
  return static_cast<int>(std::floor(value + 0.5));
}

Json rectangle(int width, int height, int round) {
  return {{"x", -whole(width / 2.0)},
          {"y", -whole(height / 2.0)},
          {"width", width},
          {"height", height},
          {"rx", round}};
}

/// `content` has a `text`, a `number` or a text's `key`.
Json textShape(Json content, int size, const Json& colour) {
  content["tag"] = "text";
  content["attributes"] = {{"x", 0}, {"y", size * 36 / 100}, {"font-size", size}, {"fill", colour}};
  return content;
}

/// A look's shapes on a cell: outlines follow its edge, and some shapes wait for a mark.
Json fitted(const Json& shapes, const Place& place, const Names& marks) {
  Json list = Json::array();
  for (Json shape : shapes) {
    if (shape.contains("when") &&
        std::ranges::count(marks, shape["when"].get<std::string>()) == 0) {
      continue;
    }
    if (shape.contains("outline")) {
      const int grow = shape["outline"];
      shape["attributes"].update(rectangle(std::max(place.width + 2 * grow, 0),
                                           std::max(place.height + 2 * grow, 0),
                                           std::max(place.round + grow, 0)));
    }
    shape.erase("when");
    shape.erase("outline");
    list.push_back(std::move(shape));
  }
  return list;
}

class SceneBuilder {
public:
  SceneBuilder(const Game& game, const Json& look, const Diagram& diagram, Player viewer)
      : look_(&look), diagram_(&diagram), viewer_(viewer),
        places_(placesOf(game.description().layout, look, diagram, viewer)) {
    for (const auto& [cell, name] : diagram.marks) {
      if (Names& names = marks_[idOf(cell)]; std::ranges::count(names, name) == 0) {
        names.push_back(name);
      }
    }
    for (const Place& place : places_.cells) {
      byId_[place.id] = &place;
    }
  }

  Json build() && {
    Json board = rectangle(places_.width - 4, places_.height - 4, (*look_)["board"]["round"]);
    board.update({{"fill", colour("board")}, {"stroke", colour("edge")}, {"stroke-width", 4}});
    add("ground", "", places_.width / 2, places_.height / 2,
        Json::array({{{"tag", "rect"}, {"attributes", board}}}));
    addSides();
    addGridNames();
    std::map<std::string, const Piece*> standing;
    for (const auto* pieces : {&diagram_->pieces, &diagram_->tried}) {
      for (const Piece& piece : *pieces) {
        standing[placeOf(piece.cell).id] = &piece;
      }
    }
    Json cells = Json::array();
    for (const Place& place : places_.cells) {
      addCell(place);
      cells.push_back(cellJson(place, standing[place.id]));
    }
    for (const Piece& piece : diagram_->pieces) {
      addPiece(piece, "piece");
    }
    for (const Piece& piece : diagram_->tried) {
      addPiece(piece, "tried");
    }
    addArrows();
    Json legend = addMarks();
    return {{"width", places_.width},
            {"height", places_.height},
            {"items", std::move(items_)},
            {"cells", std::move(cells)},
            {"legend", std::move(legend)}};
  }

private:
  const Json& colour(const char* name) const { return (*look_)["colours"][name]; }

  const Json& artOf(std::string_view kind) const {
    const auto art = (*look_)["pieces"].find(std::string(kind));
    if (art == (*look_)["pieces"].end()) {
      throw EngineFailure("its look has no piece " + quote(kind));
    }
    return *art;
  }

  const Place& placeOf(const CellId& cell) const {
    const auto found = byId_.find(idOf(cell));
    if (found == byId_.end()) {
      throw EngineFailure("its layout has no cell " + idOf(cell));
    }
    return *found->second;
  }

  Json& add(const std::string& role, const std::string& name, int x, int y, Json shapes) {
    Json item = objectWithRoom(8);
    item["key"] = role + " " + name;
    item["role"] = role;
    item["x"] = x;
    item["y"] = y;
    item["shapes"] = std::move(shapes);
    items_.push_back(std::move(item));
    return items_.back();
  }

  void addText(const std::string& role, const std::string& name, int x, int y, Json shape) {
    add(role, name, x, y, Json::array({std::move(shape)}));
  }

  int bandY(Player owner) const { return owner == viewer_ ? places_.height - 30 : 30; }

  /// A band along each player's cells, with their name at its end.
  void addSides() {
    std::map<Player, std::set<int>> columns;
    for (const Place& place : places_.cells) {
      columns[place.owner].insert(place.x);
    }
    columns.erase(nobody);
    const int reach = (*look_)["board"]["spacing"][0].get<int>() - 8;
    for (const auto& [owner, xs] : columns) {
      const bool isOwn = owner == viewer_;
      const int left = *xs.begin();
      const int right = *xs.rbegin();
      Json band = rectangle(right - left + reach, 38, 19);
      band["fill"] = colour(isOwn ? "own" : "other");
      add("side", std::to_string(owner), (left + right) / 2, bandY(owner),
          Json::array({{{"tag", "rect"}, {"attributes", band}}}));
      addText("name", std::to_string(owner), isOwn ? right - 12 : left + 12, bandY(owner),
              textShape({{"key", isOwn ? "PictureYou" : "PictureOpponent"},
                         {"player", owner},
                         {"room", reach + 14}},
                        26, colour("ink")));
    }
  }

  void addGridNames() {
    const Json& board = (*look_)["board"];
    const auto middle = [&](int axis, int line) {
      return board["margin"][axis].get<int>() +
             board["spacing"][axis].get<int>() * (2 * line + 1) / 2;
    };
    for (int column = 0; column < places_.columns; ++column) {
      const std::string name = columnName(column - 1);
      addText("column", name, middle(0, column), 17,
              textShape({{"text", name}}, 16, colour("faint")));
    }
    for (int row = 0; row < places_.rows; ++row) {
      const std::string name = std::to_string(row);
      addText("row", name, 17, middle(1, row), textShape({{"text", name}}, 16, colour("faint")));
    }
  }

  void addCell(const Place& place) {
    add("hollow", place.id, place.x, place.y,
        fitted((*look_)["cells"][place.kind]["shapes"], place, marks_[place.id]));
    if (place.number && place.owner != nobody) {
      addText("numeral", place.id, place.x, bandY(place.owner),
              textShape({{"number", *place.number}}, 25, colour("ink")));
    } else if (place.number) {
      addText("numeral", place.id, place.x - place.width / 2 + 17, place.y - place.height / 2 + 18,
              textShape({{"number", *place.number}}, 14, colour("faint")));
    }
  }

  /// A heap lies on a sunflower's spiral, so that a new piece joins it without moving the others.
  void addPiece(const Piece& piece, const std::string& role) {
    constexpr double goldenAngle = 2.39996;
    const Place& place = placeOf(piece.cell);
    const Json& art = artOf(piece.kind);
    const Json shapes = fitted(art["shapes"], place, marks_[place.id]);
    const Json tints = art.value("tints", Json::array());
    const int count = piece.count.value_or(1);
    const auto seed = &place - places_.cells.data();
    const double reach = place.width / 2.0 - 12;
    const double stretch = (place.height / 2.0 - 12) / reach;
    const double spacing = std::min(23 / (1 + std::sqrt(stretch)), reach / std::sqrt(count));
    for (int i = 0; i < count; ++i) {
      const double distance = piece.count ? spacing * std::sqrt(i + 0.6) : 0;
      const double angle = goldenAngle * i + static_cast<double>(seed);
      Json& item =
          add(role, fmt::format("{} {}", place.id, i), place.x + whole(distance * std::cos(angle)),
              place.y + whole(stretch * distance * std::sin(angle)), shapes);
      if (!tints.empty()) {
        item["fill"] = tints[(i + seed) % tints.size()];
      }
      if (art.contains("turn")) {
        item["turn"] = art["turn"];
      }
      if (role == "tried") {
        item["opacity"] = 0.72;
      }
    }
    if (piece.count) {
      const int outward = place.owner == viewer_ || place.owner == nobody ? 1 : -1;
      addText("count", place.id, place.x, place.y + outward * (place.height / 2 + 24),
              textShape({{"number", count}}, 32, colour("ink")));
    }
  }

  /// Each runs across the gap between two cells, level with the short one if the other is tall.
  void addArrows() {
    std::set<std::string> drawn;
    for (const auto& [fromCell, toCell, mark] : diagram_->arrows) {
      const Place& from = placeOf(fromCell);
      const Place& to = placeOf(toCell);
      const Json stroke = (*look_)["marks"][mark].value("arrow", Json());
      const auto levelWith = [](const Place& place, int y) {
        const int slack = std::max(place.height - place.width, 0) / 2;
        return std::clamp(y, place.y - slack, place.y + slack);
      };
      const int y = levelWith(from, to.y);
      const double dx = to.x - from.x;
      const double dy = levelWith(to, y) - y;
      const double length = std::sqrt(dx * dx + dy * dy);
      if (stroke.is_null() || length == 0 || !drawn.insert(from.id + " " + to.id).second) {
        continue;
      }
      const auto point = [&](double along, double aside) {
        return fmt::format("{} {}", whole((along * dx - aside * dy) / length),
                           whole((along * dy + aside * dx) / length));
      };
      const double tip = length - to.width / 2.0 - 6;
      const Json attributes{
          {"d", fmt::format("M{}L{}M{}L{}L{}", point(from.width / 2.0 + 5, 0), point(tip, 0),
                            point(tip - 8, -8), point(tip, 0), point(tip - 8, 8))},
          {"fill", "none"},
          {"stroke", stroke},
          {"stroke-width", 4},
          {"stroke-linecap", "round"}};
      add("arrow", from.id + " " + to.id, from.x, y,
          Json::array({{{"tag", "path"}, {"attributes", attributes}}}));
    }
  }

  /// Returns the legend: the viewer's piece, and each mark that is drawn.
  Json addMarks() {
    const Place sample{.width = 60,
                       .height = 60,
                       .round = places_.cells.front().round * 60 / places_.cells.front().width};
    Json legend = Json::array();
    if (const Json players = look_->value("players", Json::array());
        viewer_ <= std::ssize(players)) {
      legend.push_back({{"key", "PictureYou"},
                        {"shapes", fitted(artOf(players[viewer_ - 1].get<std::string>())["shapes"],
                                          sample, {})}});
    }
    for (const auto& mark : (*look_)["marks"].items()) {
      const Json& art = mark.value();
      bool isDrawn = false;
      for (const Place& place : places_.cells) {
        if (std::ranges::count(marks_[place.id], mark.key()) > 0) {
          add("mark", mark.key() + " " + place.id, place.x, place.y,
              fitted(art["shapes"], place, marks_[place.id]));
          isDrawn = true;
        }
      }
      if (isDrawn && art.contains("legend")) {
        legend.push_back({{"key", art["legend"]},
                          {"shapes", fitted(art.value("icon", art["shapes"]), sample, {})}});
      }
    }
    return legend;
  }

  Json cellJson(const Place& place, const Piece* piece) {
    Json json{{"id", place.id},         {"x", place.x},
              {"y", place.y},           {"width", place.width},
              {"height", place.height}, {"round", place.round},
              {"player", place.owner},  {"marks", marks_[place.id]}};
    Json label = (*look_)["cells"][place.kind].value("label", Json());
    Json arguments = (*look_)["words"];
    arguments.update({{"cell", place.id},
                      {"cellNumber", place.number.value_or(0)},
                      {place.kind + "Number", place.number.value_or(0)},
                      {"count", piece != nullptr ? piece->count.value_or(1) : 0}});
    if (piece != nullptr) {
      label = artOf(piece->kind).value("label", label);
      arguments.update(artOf(piece->kind).value("words", Json::object()));
    }
    if (!label.is_null()) {
      json["label"] = {{"key", label}, {"arguments", std::move(arguments)}};
    }
    return json;
  }

  const Json* look_;
  const Diagram* diagram_;
  Player viewer_;
  Places places_;
  std::map<std::string, const Place*> byId_;
  std::map<std::string, Names> marks_;
  Json items_ = Json::array();
};

} // namespace

Json sceneOf(const Game& game, const Json& look, const Diagram& diagram, Player viewer) {
  return SceneBuilder(game, look, diagram, viewer).build();
}

} // namespace mangala
