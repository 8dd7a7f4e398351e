#pragma once

#include <string>
#include <string_view>

namespace mangala {

struct Point {
  double x = 0;
  double y = 0;
};

struct Paint {
  std::string_view fill = "none";
  std::string_view stroke{};
  double width = 0;
};

/// The colours that mean the same in every game's pictures.
namespace colours {
inline constexpr std::string_view played = "#ffd24a";
inline constexpr std::string_view path = "#fff3dc";
inline constexpr std::string_view landing = "#5fe0a0";
inline constexpr std::string_view captured = "#ff6f5e";
} // namespace colours

/// Shapes in the plain SVG that React Native and GitHub both draw: no CSS, markers or filters.
class Picture {
public:
  Picture(int width, int height) : width_(width), height_(height) {}

  int width() const { return width_; }
  int height() const { return height_; }
  const std::string& shapes() const { return shapes_; }

  void box(Point centre, Point size, double corner, const Paint& paint);
  void circle(Point centre, double radius, const Paint& paint);
  void line(Point from, Point to, const Paint& paint);
  /// An X that reaches so far to each side.
  void cross(Point centre, double reach, const Paint& paint);
  /// A quarter of a circle, which turns clockwise.
  void quarter(Point from, Point to, const Paint& paint);
  /// The arrowhead alone, with its tip at `to`.
  void arrowhead(Point from, Point to, std::string_view colour);
  void label(Point centre, std::string_view text, int size, std::string_view colour);
  /// Adds another picture under this one.
  void append(const Picture& other, int gap);

private:
  int width_;
  int height_;
  std::string shapes_;
};

} // namespace mangala
