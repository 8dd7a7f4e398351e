#include "output/svg.h"

#include "base/emitted.h"
#include "base/markup.h"
#include "output/svg_images.h"

#include <cmath>
#include <fmt/compile.h>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

constexpr int gap = 12;

/// Estimates a text's width. A letter is about 0.62 of the font size wide.
int widthOf(std::string_view text, int size) {
  return static_cast<int>(characterCount(text)) * size * 62 / 100;
}

std::string markupOf(const Json& shapes, const Json& look, const Translator& t) {
  std::string out;
  for (const Json& shape : shapes) {
    if (shape.contains("image")) {
      out += imageMarkup(shape, look);
      continue;
    }
    const std::string text = shape.contains("number") ? t.number(shape["number"])
                             : shape.contains("key")
                                 ? t(shape["key"], {{"player", shape.value("player", 0.0)}})
                                 : shape.value("text", "");
    const auto& tag = shape["tag"].get_ref<const std::string&>();
    out.append("<").append(tag);
    for (const auto& [name, value] : shape["attributes"].get_ref<const Json::object_t&>()) {
      out.append(" ").append(name).append("=\"");
      if (name == "font-size" && shape.contains("room")) {
        out += fmt::to_string(
            std::min(value.get<double>(),
                     std::floor(100 * shape["room"].get<double>() / (widthOf(text, 100) + 1))));
      } else {
        // No escaping is needed: `LookReader` allows no markup characters in an attribute.
        out += value.is_string() ? value.get<std::string>() : fmt::to_string(value.get<double>());
      }
      out += '"';
    }
    out += tag == "text" ? R"( text-anchor="middle">)" + escapeMarkup(text) + "</text>" : "/>";
  }
  return out;
}

std::string markupOf(const Scene& scene, const Json& look, const Translator& t) {
  std::string out;
  std::map<const Json*, std::string> written;
  for (const auto& [role, id, x, y, shapes, turn, opacity, fill, scale] : scene.items) {
    std::string& markup = written[shapes.get()];
    if (markup.empty()) {
      markup = markupOf(*shapes, look, t);
    }
    out += fmt::format(FMT_COMPILE("<g transform=\"translate({} {}){}{}\"{}{}>"), x, y,
                       turn != 0 ? fmt::format(" rotate({})", turn) : "",
                       scale != 1 ? fmt::format(" scale({})", scale) : "",
                       opacity != 1 ? fmt::format(" opacity=\"{}\"", opacity) : "",
                       fill != "black" ? " fill=\"" + fill + "\"" : "");
    out.append(markup).append("</g>\n");
  }
  return out;
}

struct Block {
  int width = 0;
  int height = 0;
  std::string markup{};
};

/// Draws the legend, with each entry once, wrapped to the width.
Block legendOf(std::span<const Scene> scenes, const Json& look, const Translator& t, int width) {
  const int size = width > 600 ? 22 : 16;
  const int line = 2 * size;
  Block legend{width};
  std::set<std::string> keys;
  int x = 0;
  for (const Scene& scene : scenes) {
    for (const SceneItem& entry : scene.legend) {
      if (!keys.insert(entry.id).second) {
        continue;
      }
      const std::string text = t(entry.id);
      const int length = widthOf(text, size);
      if (legend.height == 0 || x + line + length + gap > legend.width) {
        x = gap;
        legend.height += line;
      }
      const int y = legend.height - size + gap / 2;
      legend.markup += fmt::format(
          R"svg(<g transform="translate({} {}) scale({:.2})">{}</g><text x="{}" y="{}" font-size="{}" font-weight="normal" fill="{}">{}</text>)svg",
          x + size, y, size / 48.0, markupOf(*entry.shapes, look, t), x + line, y + size * 36 / 100,
          size, look["colours"]["ink"].get<std::string>(), escapeMarkup(text));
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

std::string svgDocument(std::span<const Scene> scenes, const Json& look, const Translator& t,
                        std::string_view title, std::string_view description,
                        ImageStorage storage) {
  std::vector<Block> blocks;
  Block whole{.height = -gap};
  for (const Scene& scene : scenes) {
    blocks.push_back({scene.width, scene.height, markupOf(scene, look, t)});
    whole.width = std::max(whole.width, scene.width);
  }
  if (Block legend = legendOf(scenes, look, t, whole.width); legend.height > 0) {
    whole.width = blocks.emplace_back(std::move(legend)).width;
  }
  for (const Block& block : blocks) {
    whole.markup += fmt::format("<g transform=\"translate({} {})\">\n",
                                (whole.width - block.width) / 2, whole.height + gap);
    whole.markup.append(block.markup).append("</g>\n");
    whole.height += gap + block.height;
  }
  const std::string images =
      storage == ImageStorage::inPicture ? imageDefinitions(whole.markup, look) : "";
  const std::string head = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg"{5} width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" font-family="sans-serif" font-weight="bold">
<!-- {2} -->
<title>{3}</title>
<desc>{4}</desc>
)",
      whole.width, whole.height, generatedNotice, escapeMarkup(title), escapeMarkup(description),
      images.empty() ? "" : R"( xmlns:xlink="http://www.w3.org/1999/xlink")");
  return head + images + whole.markup + "</svg>\n";
}

} // namespace mangala
