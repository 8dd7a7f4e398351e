#include "output/svg_images.h"

#include "pack/art/art_files.h"

#include <cmath>
#include <fmt/format.h>

namespace mangala {

std::string imageMarkup(const Json& shape, const Json& look) {
  const std::string name = shape["image"];
  const Json& image = look["images"][name];
  const Json& box = shape["attributes"];
  const auto number = [&](const char* key) { return box.value(key, 0.0); };
  const bool covers = box.contains("preserveAspectRatio");
  const double across = number("width") / image["width"].get<double>();
  const double down = number("height") / image["height"].get<double>();
  const double scale = covers ? std::max(across, down) : std::min(across, down);
  const auto start = [&](const char* axis, const char* side) {
    return std::round(1000 *
                      (number(axis) + (number(side) - scale * image[side].get<double>()) / 2)) /
           1000;
  };
  std::string use = fmt::format(
      R"svg(<use xlink:href="#{}" transform="{}translate({:g} {:g}) scale({:g})"{}/>)svg", name,
      box.contains("transform") ? box["transform"].get<std::string>() + " " : "",
      start("x", "width"), start("y", "height"), scale,
      box.contains("opacity") ? fmt::format(R"( opacity="{}")", number("opacity")) : "");
  if (!covers) {
    return use;
  }
  // Pictures may share a page, so only edges that are alike have the same id.
  return fmt::format(
      R"svg(<clipPath id="edge-{2}-{3}-{4}"><rect x="{0}" y="{1}" width="{2}" height="{3}" rx="{4}"/></clipPath><g clip-path="url(#edge-{2}-{3}-{4})">{5}</g>)svg",
      number("x"), number("y"), number("width"), number("height"), number("rx"), use);
}

std::string imageDefinitions(std::string_view markup, const Json& look) {
  if (!look.contains("images")) {
    return "";
  }
  std::string images;
  for (const auto& [name, image] : look["images"].get_ref<const Json::object_t&>()) {
    if (markup.find("href=\"#" + name) != std::string_view::npos) {
      images +=
          fmt::format("<image id=\"{}\" width=\"{}\" height=\"{}\" xlink:href=\"{}\"/>\n", name,
                      image["width"].get<int>(), image["height"].get<int>(), imageUrl(image));
    }
  }
  return images.empty() ? "" : "<defs>\n" + images + "</defs>\n";
}

} // namespace mangala
