#include "games/trax/picture.h"

namespace mangala::trax {
namespace {

constexpr int side = 60;
constexpr int border = 18;

Point edgeOf(Point centre, Edge edge) {
  const Cell step = Cell().beyond(edge);
  return {centre.x + step.x * side / 2.0, centre.y + step.y * side / 2.0};
}

void paintTrack(Picture& picture, Point centre, unsigned track, std::string_view colour,
                double width) {
  if (track == (top | bottom) || track == (left | right)) {
    picture.box(centre, track == (top | bottom) ? Point{width, side} : Point{side, width}, 0,
                {colour});
    return;
  }
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Edge next = edges.at((i + 1) % edges.size());
    if (track == unsigned{edges.at(i)} + next) {
      picture.quarter(edgeOf(centre, next), edgeOf(centre, edges.at(i)), {"none", colour, width});
    }
  }
}

void paintTile(Picture& picture, Point centre, Tile tile, Player winner) {
  picture.box(centre, {side - 2, side - 2}, 4, {"#b8402f"});
  for (const Player colour : {white, black}) {
    const unsigned track = trackOf(tile, colour);
    if (colour == winner) {
      paintTrack(picture, centre, track, colours::landing, 20);
    }
    paintTrack(picture, centre, track, colour == black ? "#17110f" : "#fffaf0", 10);
  }
}

void paintMark(Picture& picture, Point centre, Mark mark) {
  if (mark == Mark::cave) {
    picture.cross(centre, 13, {"none", colours::captured, 7});
  } else if (mark != Mark::winning) {
    picture.box(centre, {side - 4, side - 4}, 5,
                {"none", mark == Mark::played ? colours::played : "#6fd3ff", 4});
  }
}

} // namespace

Picture paintScene(const Scene& scene, Cell first, Cell last) {
  const Cell size = last - first + Cell{1, 1};
  Picture picture(size.x * side + 2 * border, size.y * side + 2 * border);
  const Point whole{1.0 * picture.width(), 1.0 * picture.height()};
  picture.box({whole.x / 2, whole.y / 2}, whole, 20, {"#24454a"});
  const auto centreOf = [&](Cell cell) {
    return Point{border + (cell.x - first.x + 0.5) * side,
                 border + (cell.y - first.y + 0.5) * side};
  };
  for (const auto& tiles : {scene.layout.placed(), scene.tried}) {
    for (const auto& [cell, tile] : tiles) {
      paintTile(picture, centreOf(cell), tile, scene.isWinning(cell) ? scene.winner : nobody);
    }
  }
  for (const auto& [cell, mark] : scene.marks) {
    paintMark(picture, centreOf(cell), mark);
  }
  return picture;
}

} // namespace mangala::trax
