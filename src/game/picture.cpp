#include "game/picture.h"

#include "core/markup.h"

#include <cmath>
#include <fmt/format.h>

namespace mangala {
namespace {

/// Whole units, so that no machine's last digit shows.
long unit(double value) {
  return std::lround(value);
}

std::string attributes(const Paint& paint) {
  if (paint.stroke.empty()) {
    return fmt::format(R"(fill="{}")", paint.fill);
  }
  return fmt::format(R"(fill="{}" stroke="{}" stroke-width="{}")", paint.fill, paint.stroke,
                     paint.width);
}

} // namespace

void Picture::box(Point centre, Point size, double corner, const Paint& paint) {
  shapes_ += fmt::format("<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"{}\" {}/>\n",
                         unit(centre.x - size.x / 2), unit(centre.y - size.y / 2), unit(size.x),
                         unit(size.y), unit(corner), attributes(paint));
}

void Picture::circle(Point centre, double radius, const Paint& paint) {
  shapes_ += fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" {}/>\n", unit(centre.x),
                         unit(centre.y), unit(radius), attributes(paint));
}

void Picture::line(Point from, Point to, const Paint& paint) {
  shapes_ += fmt::format("<path d=\"M{} {}L{} {}\" stroke-linecap=\"round\" {}/>\n", unit(from.x),
                         unit(from.y), unit(to.x), unit(to.y), attributes(paint));
}

void Picture::cross(Point centre, double reach, const Paint& paint) {
  const auto [x, y] = centre;
  line({x - reach, y - reach}, {x + reach, y + reach}, paint);
  line({x - reach, y + reach}, {x + reach, y - reach}, paint);
}

void Picture::quarter(Point from, Point to, const Paint& paint) {
  shapes_ +=
      fmt::format("<path d=\"M{0} {1}A{2} {2} 0 0 1 {3} {4}\" {5}/>\n", unit(from.x), unit(from.y),
                  unit(std::abs(to.x - from.x)), unit(to.x), unit(to.y), attributes(paint));
}

void Picture::arrowhead(Point from, Point to, std::string_view colour) {
  const double scale = 9 / std::hypot(to.x - from.x, to.y - from.y);
  const Point back{(from.x - to.x) * scale, (from.y - to.y) * scale};
  shapes_ +=
      fmt::format("<path d=\"M{} {}L{} {}L{} {}Z\" fill=\"{}\"/>\n", unit(to.x), unit(to.y),
                  unit(to.x + 1.4 * back.x - back.y), unit(to.y + 1.4 * back.y + back.x),
                  unit(to.x + 1.4 * back.x + back.y), unit(to.y + 1.4 * back.y - back.x), colour);
}

void Picture::label(Point centre, std::string_view text, int size, std::string_view colour) {
  shapes_ += fmt::format(
      "<text x=\"{}\" y=\"{}\" font-family=\"sans-serif\" font-size=\"{}\" font-weight=\"bold\" "
      "text-anchor=\"middle\" fill=\"{}\">{}</text>\n",
      unit(centre.x), unit(centre.y + 0.36 * size), size, colour, escapeMarkup(text));
}

void Picture::append(const Picture& other, int gap) {
  shapes_ +=
      fmt::format("<g transform=\"translate(0 {})\">\n{}</g>\n", height_ + gap, other.shapes_);
  width_ = std::max(width_, other.width_);
  height_ += gap + other.height_;
}

} // namespace mangala
