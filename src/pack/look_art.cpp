#include "pack/look_art.h"

namespace mangala {
namespace {

const Node* nodeAt(const Node* node, std::initializer_list<std::string_view> keys) {
  for (const auto key : keys) {
    const Entry* entry = node != nullptr ? findNamed(node->entries, key) : nullptr;
    node = entry != nullptr ? &entry->value : nullptr;
  }
  return node;
}

/// In a look, an item of a list is a shape exactly if the item has `attributes`.
void forEachShape(Json& value, const std::function<void(Json&)>& visit) {
  if (!value.is_structured()) {
    return;
  }
  for (Json& part : value) {
    if (value.is_array() && part.contains("attributes")) {
      visit(part);
    } else {
      forEachShape(part, visit);
    }
  }
}

} // namespace

void traceColours(const Node& layer, LookSources& sources) {
  for (const auto& [name, map] : {std::pair("colours", nodeAt(&layer, {"colours"})),
                                  std::pair("light", nodeAt(&layer, {"page", "light"})),
                                  std::pair("dark", nodeAt(&layer, {"page", "dark"}))}) {
    for (std::size_t i = 0; map != nullptr && i < map->entries.size(); ++i) {
      sources.origins.emplace(name + (" " + map->entries[i].name), map->entries[i].value.span);
    }
  }
}

void layBoardImage(const Node& layer, Json& look) {
  if (!look["board"].contains("image")) {
    return;
  }
  const Json image{{"tag", "image"},
                   {"image", look["board"]["image"]},
                   {"outline", 0},
                   {"attributes", {{"preserveAspectRatio", "xMidYMid slice"}}}};
  look["board"].erase("image");
  // The image replaces the built-in ground, and lies under a ground that the pack draws itself.
  Json& shapes = look["decor"]["ground"]["shapes"];
  if (nodeAt(&layer, {"decor", "ground", "shapes"}) == nullptr) {
    shapes = Json::array();
  }
  shapes.insert(shapes.begin(), image);
}

void gatherArt(const ArtFiles& art, Json& look) {
  Json drawn = Json::object();
  forEachShape(look, [&](Json& shape) {
    shape.erase("origin");
    if (const std::string name = shape.value("image", ""); !name.empty() && !drawn.contains(name)) {
      drawn[name] = art.images()[name];
    }
  });
  for (const std::string key : {"logo", "icon", "font", "css"}) {
    if (!look["page"].contains(key)) {
      continue;
    }
    const std::string value = look["page"][key];
    look["page"].erase(key);
    look["site"][key] = value;
    if (art.images().contains(value) && !drawn.contains(value)) {
      look["site"]["images"][value] = art.images()[value];
    }
  }
  if (!drawn.empty()) {
    look["images"] = std::move(drawn);
  }
}

} // namespace mangala
