#include "check/contrast/coverage.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numbers>

namespace mangala {
namespace {

ScenePoint turned(ScenePoint point, double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  return {point.x * std::cos(angle) - point.y * std::sin(angle),
          point.x * std::sin(angle) + point.y * std::cos(angle)};
}

/// A shape's `x` and `y` in the look become a `translate`.
ScenePoint offsetOf(const Json& shape) {
  constexpr std::string_view start = "translate(";
  const std::string transform = shape["attributes"].value("transform", "");
  if (!transform.starts_with(start)) {
    return {};
  }
  char* rest = nullptr;
  const double x = std::strtod(transform.c_str() + start.size(), &rest);
  return {x, std::strtod(rest, nullptr)};
}

/// Reads the numbers of one command of a path. Returns fewer if the path is malformed.
std::vector<double> argumentsOfCommand(char command, const char*& at) {
  constexpr std::string_view commands = "hvmltsqca";
  constexpr std::array<std::size_t, commands.size()> counts{1, 1, 2, 2, 2, 4, 4, 6, 7};
  std::vector<double> numbers;
  for (const std::size_t index = commands.find(command);
       index < counts.size() && numbers.size() < counts.at(index);) {
    while (*at == ' ' || *at == ',' || *at == '\n') {
      ++at;
    }
    // An arc's two flags are single digits, which need nothing between them.
    if (command == 'a' && (numbers.size() == 3 || numbers.size() == 4) && *at != '\0') {
      numbers.push_back(*at++ - '0');
      continue;
    }
    char* end = nullptr;
    numbers.push_back(std::strtod(at, &end));
    if (std::exchange(at, end) == end) {
      return {};
    }
  }
  return numbers;
}

/// A segment's control points, and then its end. `base` is what its numbers are relative to. An arc
/// has two corners of a square around its chord's middle instead of control points.
std::vector<ScenePoint> pointsOfSegment(char command, const std::vector<double>& numbers,
                                        ScenePoint from, ScenePoint base) {
  if (numbers.size() == 1) {
    return {command == 'h' ? ScenePoint{base.x + numbers[0], from.y}
                           : ScenePoint{from.x, base.y + numbers[0]}};
  }
  std::vector<ScenePoint> points;
  for (std::size_t i = command == 'a' ? 5 : 0; i + 1 < numbers.size(); i += 2) {
    points.push_back({base.x + numbers[i], base.y + numbers[i + 1]});
  }
  if (command != 'a') {
    return points;
  }
  const ScenePoint to = points.back();
  const ScenePoint middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
  const double reach = numbers[3] != 0 ? numbers[0] : std::hypot(to.x - from.x, to.y - from.y) / 2;
  return {{middle.x - reach, middle.y - reach}, {middle.x + reach, middle.y + reach}, to};
}

std::vector<ScenePoint> pointsOfPath(const std::string& path) {
  std::vector<ScenePoint> points;
  ScenePoint here;
  ScenePoint start;
  char letter = 'M';
  for (const char* at = path.c_str(); *at != '\0';) {
    if (std::isalpha(*at) != 0 || std::isspace(*at) != 0 || *at == ',') {
      letter = std::isalpha(*at) != 0 ? *at : letter;
      here = std::tolower(*at++) == 'z' ? start : here;
      continue;
    }
    const auto command = static_cast<char>(std::tolower(letter));
    const auto numbers = argumentsOfCommand(command, at);
    if (numbers.empty()) {
      break;
    }
    const ScenePoint base = command == letter ? here : ScenePoint();
    std::ranges::copy(pointsOfSegment(command, numbers, here, base), std::back_inserter(points));
    here = points.back();
    if (command == 'm') {
      start = here;
      letter = letter == 'm' ? 'l' : 'L';
    }
  }
  return points;
}

bool isWithin(const std::vector<ScenePoint>& points, ScenePoint point) {
  return std::ranges::all_of(std::array{&ScenePoint::x, &ScenePoint::y}, [&](auto axis) {
    return std::ranges::any_of(points, [&](auto& each) { return each.*axis < point.*axis; }) &&
           std::ranges::any_of(points, [&](auto& each) { return each.*axis > point.*axis; });
  });
}

} // namespace

ScenePoint middleOf(const SceneItem& item, const Json& shape) {
  const ScenePoint offset = turned(offsetOf(shape), item.turn);
  return {item.x + item.scale * offset.x, item.y + item.scale * offset.y};
}

bool covers(const SceneItem& item, const Json& shape, ScenePoint point) {
  const ScenePoint middle = middleOf(item, shape);
  const ScenePoint at =
      turned({(point.x - middle.x) / item.scale, (point.y - middle.y) / item.scale}, -item.turn);
  const Json& attributes = shape["attributes"];
  const auto number = [&](const char* name) { return attributes.value(name, 0.0); };
  if (shape["tag"] == "circle") {
    return std::hypot(at.x, at.y) < number("r");
  }
  if (shape["tag"] == "path") {
    return isWithin(pointsOfPath(attributes["d"]), at);
  }
  return isWithin(
      {{number("x"), number("y")}, {number("x") + number("width"), number("y") + number("height")}},
      at);
}

} // namespace mangala
