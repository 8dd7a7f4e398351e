#include "games/sowing/picture.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace mangala::sowing {
namespace {

constexpr double column = 104;
constexpr double margin = 14;
constexpr double height = 330;
constexpr double radius = 41;
constexpr double storeHeight = 200;

Point centreOf(const Rules& rules, int cell) {
  const bool isBottom = rules.owner(cell) == 1;
  const int place = isBottom ? rules.pitNumber(cell) : rules.pits + 1 - rules.pitNumber(cell);
  const double side = isBottom ? 59 : -59;
  return {margin + column * (place + 0.5), height / 2 + (rules.isStore(cell) ? 0 : side)};
}

void paintHollow(Picture& picture, const Rules& rules, int cell, const Paint& paint) {
  picture.box(centreOf(rules, cell), {2 * radius, rules.isStore(cell) ? storeHeight : 2 * radius},
              radius, paint);
}

/// On a sunflower's spiral, which looks like a handful and never overlaps much.
void paintStones(Picture& picture, Point centre, int count, int cell, double stretch) {
  constexpr std::array<std::string_view, 4> glass{"#f4ead5", "#7cc7c0", "#f0b35b", "#a9b8ee"};
  constexpr double goldenAngle = 2.39996;
  const double spacing = std::min(10.5 / std::cbrt(stretch), 29 / std::sqrt(std::max(count, 1)));
  for (int stone = count - 1; stone >= 0; --stone) {
    const double distance = count == 1 ? 0 : spacing * std::sqrt(stone + 0.6);
    const double angle = goldenAngle * stone + cell;
    picture.circle(
        {centre.x + distance * std::cos(angle), centre.y + stretch * distance * std::sin(angle)}, 8,
        {glass.at((stone + cell) % glass.size()), "#2b1a0e", 1});
  }
}

/// An arrow in the gap between two cells that are sown one after the other.
void paintStep(Picture& picture, const Rules& rules, int from, int to) {
  Point start = centreOf(rules, from);
  Point end = centreOf(rules, to);
  start.y = rules.isStore(from) ? end.y : start.y;
  end.y = rules.isStore(to) ? start.y : end.y;
  const double length = std::hypot(end.x - start.x, end.y - start.y);
  const auto along = [&](double distance) {
    return Point{start.x + (end.x - start.x) * distance / length,
                 start.y + (end.y - start.y) * distance / length};
  };
  picture.line(along(radius + 4), along(length - radius - 12), {"none", colours::path, 4});
  picture.arrowhead(start, along(length - radius - 3), colours::path);
}

void paintMove(Picture& picture, const Rules& rules, const MarkedTurn& marked) {
  const auto ring = [&](int cell, std::string_view colour, double width) {
    paintHollow(picture, rules, cell, {"none", colour, width});
  };
  const auto& path = marked.turn.path;
  int from = marked.pit;
  for (const int cell : path) {
    ring(cell, colours::path, 2);
    if (cell != from) {
      paintStep(picture, rules, std::exchange(from, cell), cell);
    }
  }
  ring(marked.pit, colours::played, 6);
  ring(path.back(), colours::landing, 6);
  if (!marked.isDone) {
    return;
  }
  for (const int pit : marked.turn.capturedPits) {
    ring(pit, pit == path.back() ? colours::landing : colours::captured, 6);
    picture.cross(centreOf(rules, pit), 13, {"none", colours::captured, 6});
  }
}

} // namespace

Picture paintBoard(const Rules& rules, const Board& board,
                   const std::optional<MarkedTurn>& marked) {
  const double width = 2 * margin + column * (rules.pits + 2);
  Picture picture(static_cast<int>(width), static_cast<int>(height));
  picture.box({width / 2, height / 2}, {width - 4, height - 4}, 48, {"#8a5630", "#5d371c", 4});
  for (int cell = 0; cell < rules.cells(); ++cell) {
    const Point centre = centreOf(rules, cell);
    paintHollow(picture, rules, cell, {"#4a2b16"});
    paintStones(picture, centre, board[cell], cell, rules.isStore(cell) ? 2.8 : 1);
    picture.label({centre.x, rules.owner(cell) == 1 ? height - 38 : 38},
                  std::to_string(board[cell]), 26, "#fff8ec");
  }
  if (marked) {
    paintMove(picture, rules, *marked);
  }
  return picture;
}

} // namespace mangala::sowing
