#include "pack/look_reader.h"

#include "pack/yaml/limits.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

const Names shapeKinds{"circle", "rect", "outline", "path", "text", "image"};

bool isHexColour(const std::string& text) {
  return text.starts_with('#') && std::set<std::size_t>{4, 5, 7, 9}.contains(text.size()) &&
         text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string::npos;
}

bool isPathData(const std::string& text) {
  return lowerCase(text).starts_with('m') &&
         lowerCase(text).find_first_not_of("mlhvcsqtaze0123456789+-., \n") == std::string::npos;
}

/// Keeps three decimals, and writes a whole number without any.
Json lengthJson(double length) {
  const double rounded = std::round(length * 1000) / 1000;
  return rounded == std::trunc(rounded) ? Json(static_cast<int>(rounded)) : Json(rounded);
}

/// A percentage of a length. It is whole if the length is, so that whole lengths stay on the grid.
Json percentOf(const Json& length, int percent) {
  return length.is_number_integer() ? Json(length.get<int>() * percent / 100)
                                    : lengthJson(length.get<double>() * percent / 100);
}

/// Converts a shape from look.yaml's form to `Shape` of src/client/api/scene_types.ts.
Json svgShape(const Json& written) {
  Json shape{{"tag", "rect"}};
  Json svg = Json::object();
  if (written.contains("circle")) {
    shape["tag"] = "circle";
    svg["r"] = written["circle"];
  } else if (written.contains("path")) {
    shape["tag"] = "path";
    svg["d"] = written["path"];
  } else if (written.contains("text")) {
    shape["tag"] = "text";
    const Json size = written.value("size", Json(30));
    svg = {{"y", percentOf(size, 36)}, {"font-size", size}};
  } else if (written.contains("rect")) {
    const Json& size = written["rect"];
    svg = {{"x", percentOf(size[0], -50)},
           {"y", percentOf(size[1], -50)},
           {"width", size[0]},
           {"height", size[1]},
           {"rx", written.value("round", Json(0))}};
  } else if (written.contains("image")) {
    const Json& given = written["size"];
    const Json size = given.is_array() ? given : Json::array({given, given});
    shape["tag"] = "image";
    svg = {{"x", lengthJson(size[0].get<double>() / -2)},
           {"y", lengthJson(size[1].get<double>() / -2)},
           {"width", size[0]},
           {"height", size[1]}};
  }
  // A shape without a `fill` attribute takes its piece's tint.
  if (written.value("fill", "") != "tint" && !written.contains("image")) {
    svg["fill"] = written.value("fill", "none");
  }
  if (written.contains("stroke")) {
    svg.update(
        {{"stroke", written["stroke"]},
         {"stroke-width", written.value("width", Json(2))},
         {"stroke-linecap", written.value("ends", written.contains("dash") ? "butt" : "round")}});
  }
  if (written.contains("dash")) {
    svg["stroke-dasharray"] = written["dash"];
  }
  if (written.contains("opacity")) {
    svg["opacity"] = written["opacity"].get<int>() / 100.0;
  }
  if (written.contains("x") || written.contains("y")) {
    svg["transform"] =
        fmt::format("translate({} {})", written.value("x", 0.0), written.value("y", 0.0));
  }
  for (const char* kept : {"image", "text", "of", "outline", "when"}) {
    if (written.contains(kept)) {
      shape[kept] = written[kept];
    }
  }
  shape["attributes"] = std::move(svg);
  return shape;
}

} // namespace

Json LookReader::refuse(const Node& node, const std::string& message,
                        const std::string& help) const {
  read_.report({codes::badValue, node.span, message, help});
  return {};
}

Json LookReader::read(const Node& node, const Json& schema, const std::string& name) const {
  if (schema.contains("$ref")) {
    return readDefined(node, std::string(split(schema["$ref"].get<std::string>(), "/").back()),
                       name);
  }
  if (schema.contains("additionalProperties")) {
    return readMap(node, schema, name);
  }
  if (schema.contains("items")) {
    return readList(node, schema, name);
  }
  if (schema.value("type", Json()) == "number") {
    return readNumber(node, schema, name);
  }
  if (schema.contains("enum") || schema.contains("minimum")) {
    const Names choices = schema.value("enum", Names());
    const auto value = read_.value(
        &node, choices.empty() ? numberField(name, schema["minimum"], schema["maximum"], "")
                               : choiceField(name, {choices.begin(), choices.end()}, ""));
    return value ? valueJson(*value) : Json();
  }
  const auto text = read_.text(&node, quote(name));
  return text ? Json(text->value) : Json();
}

Json LookReader::readNumber(const Node& node, const Json& schema, const std::string& name) const {
  const auto number = read_.fraction(&node, name, schema["minimum"], schema["maximum"]);
  return number ? lengthJson(*number) : Json();
}

Json LookReader::readMap(const Node& node, const Json& schema, const std::string& name) const {
  const bool isOpen = schema["additionalProperties"].is_object();
  if (!isOpen) {
    read_.keys(&node, quote(name), {}, keysOf(schema["properties"]));
  }
  Json map = Json::object();
  if (isOpen && node.entries.size() > limits::lookEntries) {
    read_.report({codes::limitExceeded, node.span,
                  fmt::format("{} has more than {} entries", quote(name), limits::lookEntries),
                  "keep only those that are used"});
    return map;
  }
  for (const Entry& entry : isOpen ? read_.entries(&node, quote(name)) : node.entries) {
    if (isOpen || schema["properties"].contains(entry.name)) {
      Json value = read(entry.value,
                        isOpen ? schema["additionalProperties"] : schema["properties"][entry.name],
                        entry.name);
      if (!value.is_null()) {
        map[entry.name] = std::move(value);
      }
    }
  }
  return map;
}

Json LookReader::readList(const Node& node, const Json& schema, const std::string& name) const {
  const auto& items = read_.items(&node, quote(name));
  if (node.kind == Node::Kind::list && items.size() != schema.value("maxItems", items.size())) {
    return refuse(node, quote(name) + " must be two numbers",
                  "write the width and the height, as in `[60, 40]`");
  }
  Json list = Json::array();
  for (const Node& item : items) {
    list.push_back(read(item, schema["items"], name));
  }
  if (compactJson(list).size() > limits::artBytes) {
    read_.report({codes::limitExceeded, node.span,
                  fmt::format("{} comes to more than {} kB", quote(name), limits::artBytes / 1000),
                  "simplify it: a picture repeats it for each piece"});
  }
  return node.kind == Node::Kind::list && std::ranges::none_of(list, &Json::is_null) ? list
                                                                                     : Json();
}

Json LookReader::readDefined(const Node& node, const std::string& definition,
                             const std::string& name) const {
  const std::string& text = node.text;
  if (definition == "colour" && colours_->contains(text)) {
    return (*colours_)[text];
  }
  if ((definition == "colour" || definition == "hex") && !isHexColour(text) &&
      (name != "fill" || (text != "tint" && text != none))) {
    // Without its quotes, YAML takes `#fff` for a comment.
    const bool isName = definition == "colour" && !text.empty() && text[0] != '#';
    return refuse(node, text.empty() ? "there is no colour here" : quote(text) + " is not a colour",
                  isName ? suggest(text, keysOf(*colours_), "colours")
                         : R"(write its hex digits in quotes, as "#1a7f64")");
  }
  if (definition == "pathData" && !isPathData(text)) {
    return refuse(node, "this is not the data of an SVG path",
                  "write what its `d` holds, as in `M-20 0L20 0`");
  }
  if (definition == "imageFile") {
    return sources_->art.image(node);
  }
  if (definition == "fontFile" || definition == "styleSheetFile") {
    return definition == "fontFile" ? sources_->art.font(node) : sources_->art.styleSheet(node);
  }
  const Json& schema = (*schema_)["definitions"][definition];
  if (definition == "shapeSize") {
    return read(node, schema["oneOf"][node.kind == Node::Kind::list ? 1 : 0], name);
  }
  return definition == "shape" ? readShape(node) : read(node, schema, name);
}

Json LookReader::readShape(const Node& node) const {
  const Entry* path = findNamed(node.entries, "path");
  if (path != nullptr && path != &node.entries.back() &&
      (path + 1)->value.kind == Node::Kind::empty) {
    return refuse(path->value, "a comma ends this path early", "put the whole path in quotes");
  }
  Json value = read(node, (*schema_)["definitions"]["shape"], "shape");
  if (node.kind != Node::Kind::map) {
    return value;
  }
  const auto has = [&](const std::string& key) { return findNamed(node.entries, key) != nullptr; };
  const bool isPainted = has("fill") || has("stroke");
  if (has("image") && (!has("size") || isPainted || has("round"))) {
    return refuse(node, "an image has a `size`, and no `fill`, `stroke` or `round`",
                  "write it as `{ image: art/king.svg, size: [64, 64] }`");
  }
  if (std::ranges::count_if(shapeKinds, has) != 1 || (!isPainted && !has("image"))) {
    return refuse(node,
                  "a shape has a `fill` or a `stroke`, and exactly one of: " + join(shapeKinds),
                  "write each as an item of its own, as in `{ circle: 20, fill: ink }`");
  }
  if (!has("image") && value.value("size", Json()).is_array()) {
    return refuse(node, "only an image has two numbers as its `size`",
                  "give a text one number, and write a rectangle as `rect: [60, 40]`");
  }
  if (has("image") && (!value.contains("image") || !value.contains("size"))) {
    return {};
  }
  Json shape = svgShape(value);
  if (const Entry* fill = findNamed(node.entries, "fill");
      node.span.source.get() == sources_->packFile) {
    const std::string origin = fmt::format("shape {}", node.span.offset);
    sources_->origins.emplace(origin, node.span);
    shape["origin"] = origin;
  } else if (sources_->packFile != nullptr && fill != nullptr) {
    shape["origin"] = "colours " + fill->value.text;
  }
  return shape;
}

} // namespace mangala
