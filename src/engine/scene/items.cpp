#include "engine/scene/items.h"

#include "base/strings.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace mangala {
namespace {

/// A whole number stays an integer, so that JSON writes it without a point.
Json lengthJson(double length) {
  return length == whole(length) ? Json(whole(length)) : Json(length);
}

void followEdge(Json& shape, const Place& place) {
  const double grow = shape["outline"];
  const double width = std::max(place.width + 2 * grow, 0.0);
  const double height = std::max(place.height + 2 * grow, 0.0);
  if (place.cell.kind == "hex") {
    const int across = whole(width / 2);
    const int down = whole(height / 2 + grow / 6);
    shape["tag"] = "path";
    shape["attributes"]["d"] =
        fmt::format("M0 -{1}L{0} -{2}V{2}L0 {1}L-{0} {2}V-{2}Z", across, down, whole(down / 2.0));
    return;
  }
  shape["attributes"].update({{"x", lengthJson(-width / 2)},
                              {"y", lengthJson(-height / 2)},
                              {"width", lengthJson(width)},
                              {"height", lengthJson(height)},
                              {"rx", lengthJson(std::max(place.round + grow, 0.0))}});
}

} // namespace

int whole(double value) {
  return static_cast<int>(std::floor(value + 0.5));
}

const Json& artOf(const Json& look, const char* section, std::string_view name) {
  const auto art = look[section].find(std::string(name));
  if (art == look[section].end()) {
    throw EngineFailure(fmt::format("the `{}` of its look have no {}", section, quote(name)));
  }
  return *art;
}

std::shared_ptr<const Json> fitted(const Json& art, const Place& place, const Names& marks,
                                   const Json& content, const std::string& letter) {
  Json shapes = Json::array();
  for (const Json& drawn : art) {
    if (const std::string when = drawn.value("when", "");
        !when.empty() && when != std::string_view(place.cell.kind) &&
        std::ranges::count(marks, when) == 0) {
      continue;
    }
    Json& shape = shapes.emplace_back(objectWithCapacity(drawn.size() + content.size()));
    shape.update(drawn);
    if (shape.contains("outline")) {
      followEdge(shape, place);
    } else if (shape.contains("of")) {
      shape["text"] = letter;
    } else if (content.is_object() && shape.value("text", "-").empty()) {
      shape.update(content);
    }
  }
  return std::make_shared<Json>(std::move(shapes));
}

SceneItem decorItem(const Json& look, const std::string& role, const Place& at,
                    const Json& content) {
  return {role, at.id, at.x, at.y, fitted(artOf(look, "decor", role)["shapes"], at, {}, content)};
}

Json nameOfSide(const Game& game, Player player, Player viewer, int room) {
  return {{"key", nameKeyOf(game.teams(), player, viewer)}, {"player", player}, {"room", room}};
}

Json contentOf(const Game& game, const Piece& piece, const Place& place, Player viewer) {
  if (piece.numeral) {
    return {{"number", *piece.numeral}};
  }
  return piece.ofPlayer != nobody ? nameOfSide(game, piece.ofPlayer, viewer, place.width) : Json();
}

void dressPiece(SceneItem& item, const Piece& piece, const Json& art, int tint) {
  const auto tints = art.find("tints");
  item.turn = art.value("turn", 0);
  item.opacity = item.role == "tried" ? 0.72 : (piece.isDimmed ? 0.5 : 1);
  if (tints != art.end() && !tints->empty()) {
    item.fill = (*tints)[tint % tints->size()];
  }
}

SceneItem legendEntry(const std::string& key, const Json& art, const Place& first) {
  const Place sample{"", 0, 0, 60, 60, first.round * 60 / first.width};
  return {.id = key, .shapes = fitted(art.value("icon", art["shapes"]), sample, {})};
}

Json cellOfScene(const Json& look, const Place& place, const std::string& name,
                 const Names& marks) {
  const auto& [id, x, y, width, height, round, fixed] = place;
  Json arguments = look["words"];
  arguments.update({{"cell", name}, {"column", fixed.column + 1}, {"row", fixed.row + 1}});
  arguments["cellNumber"] = arguments[std::string(fixed.kind) + "Number"] =
      fixed.number.value_or(0);
  arguments["count"] = arguments["numeral"] = 0;
  return {{"id", id},
          {"x", x},
          {"y", y},
          {"width", width},
          {"height", height},
          {"round", round},
          {"player", fixed.owner},
          {"marks", marks},
          {"label", artOf(look, "cells", fixed.kind).value("label", "")},
          {"arguments", std::move(arguments)}};
}

void labelPiece(const Json& look, const Piece& piece, Json& label) {
  const Json& art = artOf(look, "pieces", piece.kind);
  label["label"] = art.value("label", label["label"]);
  label["arguments"]["count"] = piece.count.value_or(1);
  label["arguments"].update(art.value("words", Json::object()));
  if (piece.numeral) {
    label["arguments"]["numeral"] = *piece.numeral;
  }
  if (!piece.letter.empty()) {
    label["arguments"]["letter"] = piece.letter;
  }
  if (piece.ofPlayer != nobody) {
    label["ofPlayer"] = piece.ofPlayer;
  }
}

} // namespace mangala
