#include "emit/svg.h"

#include "core/markup.h"
#include "core/notice.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

constexpr int gap = 12;

void writeValue(const Json& value, std::string& out) {
  if (value.is_number_integer()) {
    out += std::to_string(value.get<int>());
  } else {
    out +=
        value.is_string() ? escapeMarkup(value.get_ref<const std::string&>()) : compactJson(value);
  }
}

std::string textOf(const Json& shape, const Translator& t) {
  if (shape.contains("number")) {
    return t.number(shape["number"]);
  }
  return shape.contains("key") ? t(shape["key"]) : shape["text"].get<std::string>();
}

void writeShapes(const Json& shapes, const Translator& t, std::string& out) {
  for (const Json& shape : shapes) {
    const auto& tag = shape["tag"].get_ref<const std::string&>();
    const std::string text = tag == "text" ? textOf(shape, t) : "";
    out += "<" + tag;
    for (const auto& [name, value] : shape["attributes"].get_ref<const Json::object_t&>()) {
      out.append(" ").append(name).append("=\"");
      if (name == "font-size" && shape.contains("room")) {
        // A letter is about 0.62 of its size wide.
        const auto letters = static_cast<int>(std::max<std::size_t>(characterCount(text), 1));
        writeValue(std::min(value.get<int>(), shape["room"].get<int>() * 100 / (62 * letters)),
                   out);
      } else {
        writeValue(value, out);
      }
      out += '"';
    }
    out += tag == "text" ? R"( text-anchor="middle">)" + escapeMarkup(text) + "</text>" : "/>";
  }
}

void writeItem(const Json& item, const Translator& t, std::string& out) {
  out += fmt::format(
      R"(<g transform="translate({} {}){}")", item["x"].get<int>(), item["y"].get<int>(),
      item.value("turn", 0) != 0 ? fmt::format(" rotate({})", item["turn"].get<int>()) : "");
  for (const std::string name : {"fill", "opacity"}) {
    if (item.contains(name) && item[name] != 1) {
      out += " " + name + "=\"";
      writeValue(item[name], out);
      out += '"';
    }
  }
  out += '>';
  writeShapes(item["shapes"], t, out);
  out += "</g>\n";
}

struct Block {
  int width = 0;
  int height = 0;
  std::string markup{};
};

/// Each entry once, in as many lines as the width needs.
Block legendOf(std::span<const Json> scenes, const Json& look, const Translator& t, int width) {
  const int size = width > 600 ? 22 : 16;
  const int line = 2 * size;
  Block legend{width};
  std::set<std::string> keys;
  int x = 0;
  for (const Json& scene : scenes) {
    for (const Json& entry : scene["legend"]) {
      if (!keys.insert(entry["key"]).second) {
        continue;
      }
      const std::string text = t(entry["key"]);
      const int length = static_cast<int>(characterCount(text)) * size * 62 / 100;
      if (legend.height == 0 || x + line + length + gap > legend.width) {
        x = gap;
        legend.height += line;
      }
      const int y = legend.height - size + gap / 2;
      legend.markup += fmt::format(R"svg(<g transform="translate({} {}) scale({})">)svg", x + size,
                                   y, size / 48.0);
      writeShapes(entry["shapes"], t, legend.markup);
      legend.markup += fmt::format("</g><text x=\"{}\" y=\"{}\" font-size=\"{}\" "
                                   "font-weight=\"normal\" fill=\"{}\">{}</text>\n",
                                   x + line, y + size * 36 / 100, size,
                                   look["colours"]["ink"].get<std::string>(), escapeMarkup(text));
      x += line + length + gap;
      legend.width = std::max(legend.width, x);
    }
  }
  legend.height += keys.empty() ? 0 : gap;
  legend.markup.insert(0, fmt::format("<rect width=\"{}\" height=\"{}\" rx=\"16\" fill=\"{}\"/>\n",
                                      legend.width, legend.height,
                                      look["colours"]["edge"].get<std::string>()));
  return legend;
}

} // namespace

std::string svgDocument(std::span<const Json> scenes, const Json& look, const Translator& t,
                        std::string_view title, std::string_view description) {
  std::vector<Block> blocks;
  Block whole{.height = -gap};
  for (const Json& scene : scenes) {
    Block& block = blocks.emplace_back(Block{scene["width"], scene["height"]});
    for (const Json& item : scene["items"]) {
      writeItem(item, t, block.markup);
    }
    whole.width = std::max(whole.width, block.width);
  }
  if (Block legend = legendOf(scenes, look, t, whole.width); legend.height > 0) {
    whole.width = blocks.emplace_back(std::move(legend)).width;
  }
  for (const Block& block : blocks) {
    whole.markup += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n",
                                (whole.width - block.width) / 2, whole.height + gap, block.markup);
    whole.height += gap + block.height;
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" font-family="sans-serif" font-weight="bold">
<!-- {2} -->
<title>{3}</title>
<desc>{4}</desc>
{5}</svg>
)",
      whole.width, whole.height, generatedNotice, escapeMarkup(title), escapeMarkup(description),
      whole.markup);
}

} // namespace mangala
