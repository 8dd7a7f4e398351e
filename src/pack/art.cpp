#include "pack/art.h"

#include "yaml/limits.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

const Names shapeKinds{"circle", "rect", "outline", "path", "text"};

bool isHexColour(const std::string& text) {
  return text.starts_with('#') && (text.size() == 4 || text.size() == 7) &&
         text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
}

/// Whether it is SVG's path data, in which each command has as many numbers as it takes.
bool isPath(const std::string& text) {
  constexpr std::string_view commands = "mlhvcsqtaz";
  constexpr std::array<std::size_t, 10> takes{2, 2, 1, 1, 6, 4, 4, 2, 7, 0};
  std::string rest = lowerCase(text);
  bool isWhole = rest.starts_with('m');
  for (const char* at = rest.c_str(); isWhole && *at != '\0';) {
    const auto command = commands.find(*at++);
    std::size_t numbers = 0;
    while (*(at += std::strspn(at, " ,\n")) != '\0' &&
           std::strchr("+-.0123456789", *at) != nullptr) {
      // An arc's two flags are a digit each, and editors run them together.
      const bool isFlag = command == commands.find('a') && (numbers % 7 == 3 || numbers % 7 == 4);
      char* end = nullptr;
      std::strtod(at, &end);
      isWhole = isWhole && end != at;
      at = isFlag || end == at ? at + 1 : end;
      ++numbers;
    }
    const auto wanted = command < takes.size() ? takes.at(command) : 0;
    isWhole = isWhole && command < takes.size() &&
              (wanted == 0 ? numbers == 0 : numbers > 0 && numbers % wanted == 0);
  }
  return isWhole;
}

} // namespace

std::string ArtReader::literalColour(const Node& node, const std::string& help) const {
  if (isHexColour(node.text)) {
    return node.text;
  }
  // YAML takes `#fff` without quotes for a comment.
  read_.report(
      {codes::badValue, node.span,
       node.text.empty() ? "there is no colour here" : quote(node.text) + " is not a colour",
       node.text.empty() || help.empty() ? R"(write it in quotes, as "#1a7f64")" : help});
  return "none";
}

void ArtReader::addColours(const Node* node) {
  for (const Entry& entry : read_.entries(node, "`colours`")) {
    colours_[entry.name] = literalColour(entry.value, "");
  }
}

std::string ArtReader::colour(const Node& node) const {
  if (const auto found = colours_.find(node.text); found != colours_.end()) {
    return found->second;
  }
  Names names;
  for (const auto& [name, value] : colours_) {
    names.push_back(name);
  }
  return literalColour(node,
                       node.text.starts_with('#') ? "" : suggest(node.text, names, "colours"));
}

int ArtReader::number(const Node* node, std::string_view name, int least, int absent) const {
  return read_.number(node, name, least, limits::artUnits).value_or(std::max(least, absent));
}

Json ArtReader::pair(const Node& node, std::string_view name, int least) const {
  if (node.items.size() != 2) {
    read_.report({codes::badValue, node.span, quote(name) + " must be two numbers",
                  "write the width and the height, as in `[60, 40]`"});
    return {least, least};
  }
  return {number(node.items.data(), name, least), number(&node.items[1], name, least)};
}

Json ArtReader::geometry(const Node& node, const Keys& keys) const {
  const int x = number(keys["x"], "x", -limits::artUnits);
  const int y = number(keys["y"], "y", -limits::artUnits);
  const auto tagged = [](auto tag, Json attributes) {
    return Json{{"tag", tag}, {"attributes", std::move(attributes)}};
  };
  if (std::ranges::count_if(shapeKinds, [&](auto& kind) { return keys[kind] != nullptr; }) != 1) {
    if (node.kind == Node::Kind::map) {
      read_.report({codes::badValue, node.span, "a shape has exactly one of: " + join(shapeKinds),
                    "write each shape as an item of its own, as in `{ circle: 20, fill: ink }`"});
    }
    return tagged("rect", Json::object());
  }
  if (const Node* radius = keys["circle"]) {
    return tagged("circle", {{"cx", x}, {"cy", y}, {"r", number(radius, "circle", 1)}});
  }
  if (const Node* rect = keys["rect"]) {
    const Json size = pair(*rect, "rect", 1);
    return tagged("rect", {{"x", x - size[0].get<int>() / 2},
                           {"y", y - size[1].get<int>() / 2},
                           {"width", size[0]},
                           {"height", size[1]},
                           {"rx", number(keys["round"], "round", 0)}});
  }
  if (const Node* grow = keys["outline"]) {
    Json json = tagged("rect", Json::object());
    json["outline"] = number(grow, "outline", -limits::artUnits);
    return json;
  }
  if (const auto text = read_.text(keys["text"], "`text`")) {
    const int size = number(keys["size"], "size", 1, 30);
    Json json = tagged("text", {{"x", x}, {"y", y + size * 36 / 100}, {"font-size", size}});
    json["text"] = text->value;
    return json;
  }
  const auto path = read_.text(keys["path"], "`path`");
  if (path && !isPath(path->value)) {
    read_.report({codes::badValue, path->span, "this is not the data of an SVG path",
                  "write what its `d` holds, as in `M-20 0L20 0`, in quotes if it has commas"});
  }
  Json json = tagged("path", {{"d", path ? path->value : ""}});
  if (x != 0 || y != 0) {
    json["attributes"]["transform"] = fmt::format("translate({} {})", x, y);
  }
  return json;
}

Json ArtReader::shape(const Node& node, const Names& marks) const {
  Names allowed = shapeKinds;
  allowed.insert(allowed.end(), {"x", "y", "round", "size", "fill", "stroke", "width", "dash",
                                 "ends", "opacity", "when"});
  const Keys keys = read_.keys(&node, "a shape", {}, allowed);
  Json json = geometry(node, keys);
  Json& attributes = json["attributes"];
  // A shape without a `fill` attribute takes its piece's tint.
  if (keys["fill"] == nullptr || keys["fill"]->text != "tint") {
    attributes["fill"] = keys["fill"] != nullptr ? colour(*keys["fill"]) : "none";
  }
  if (const Node* stroke = keys["stroke"]) {
    const auto ends = read_.value(keys["ends"], choiceField("ends", {"round", "butt"}, ""));
    attributes.update({{"stroke", colour(*stroke)},
                       {"stroke-width", number(keys["width"], "width", 1, 2)},
                       {"stroke-linecap", ends ? valueText(*ends) : "round"}});
  } else if (keys["fill"] == nullptr && node.kind == Node::Kind::map) {
    read_.report({codes::missingKey, node.span, "the shape would not show",
                  "give it a `fill` or a `stroke`"});
  }
  if (const Node* dash = keys["dash"]) {
    attributes.update({{"stroke-dasharray", number(dash, "dash", 1)}, {"stroke-linecap", "butt"}});
  }
  if (const auto percent = read_.number(keys["opacity"], "opacity", 1, 100)) {
    attributes["opacity"] = *percent / 100.0;
  }
  if (const auto mark =
          read_.value(keys["when"], choiceField("when", {marks.begin(), marks.end()}, ""))) {
    json["when"] = valueText(*mark);
  }
  return json;
}

Json ArtReader::shapes(const Node& node, const Names& marks) const {
  Json list = Json::array();
  std::size_t bytes = 0;
  for (const Node& item : read_.items(&node, "`shapes`")) {
    list.push_back(shape(item, marks));
    if ((bytes += compactJson(list.back()).size()) > limits::artBytes) {
      read_.report({codes::limitExceeded, item.span,
                    fmt::format("these shapes come to more than {} kB", limits::artBytes / 1000),
                    "simplify them: a picture repeats them for each piece"});
      break;
    }
  }
  return list;
}

} // namespace mangala
