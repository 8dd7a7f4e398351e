#include "check/checks.h"
#include "check/contrast/colour.h"
#include "check/contrast/coverage.h"

#include <cmath>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <numeric>
#include <set>

namespace mangala {
namespace {

/// WCAG's level AA. The texts on a board are bold, so they count as large.
constexpr double leastForLargeText = 3;
constexpr double leastForText = 4.5;

/// A colour, and the place in the pack's look.yaml that chose it. The place is null for a built-in
/// colour.
struct Paint {
  Colour colour;
  std::string written;
  const Span* origin = nullptr;
};

/// The page's colours as they are without a look. src/client/screens/theme.ts has the same table.
const std::map<std::string, std::array<const char*, 2>> usualPageColours{
    {"page", {"#faf5ec", "#191613"}},     {"surface", {"#fffdf9", "#24201b"}},
    {"ink", {"#2b2118", "#f3ebdf"}},      {"soft", {"#675a4c", "#b9ac9a"}},
    {"accent", {"#0f6b63", "#6fd3c3"}},   {"on-accent", {"#ffffff", "#0c2623"}},
    {"tint", {"#e3f1ec", "#1b332f"}},     {"warn", {"#9a3b12", "#ffb28a"}},
    {"warn-tint", {"#fdeadb", "#3a2519"}}};

class ContrastCheck {
public:
  ContrastCheck(const TracedLook& traced, Diagnostics& diagnostics)
      : traced_(&traced), diagnostics_(&diagnostics) {}

  /// Compares each text with what is drawn under its middle.
  void checkItems(std::span<const SceneItem> items) {
    for (std::size_t i = 0; i < items.size(); ++i) {
      const Json& shapes = *items[i].shapes;
      for (std::size_t k = 0; k < shapes.size(); ++k) {
        if (const auto ground =
                isWritten(shapes[k]) ? groundOf(items.first(i + 1), k) : std::nullopt) {
          checkText(items[i], shapes[k], *ground);
        }
      }
    }
  }

  void checkLegend() {
    compare("the legend's text (`ink` on `edge`)", namedColour("ink"),
            flattened(namedColour("edge"), white()), leastForText);
  }

  void checkPage(const std::string& theme) {
    const auto paint = [&](const std::string& name) {
      const Json given = (*traced_->look)["page"].value(theme, Json::object());
      const std::string written =
          given.value(name, usualPageColours.at(name).at(theme == "dark" ? 1 : 0));
      return Paint{parseColour(written).value_or(Colour()), written, originOf(theme + " " + name)};
    };
    const Paint page = flattened(paint("page"), white());
    for (const auto& [text, grounds] : {std::pair("ink", "page surface tint warn-tint"),
                                        {"soft", "page surface"},
                                        {"accent", "page surface"},
                                        {"warn", "page surface"},
                                        {"on-accent", "accent"}}) {
      for (const auto ground : split(grounds, " ")) {
        compare(fmt::format("the {} page's text (`{}` on `{}`)", theme, text, ground), paint(text),
                ground == "page" ? page : flattened(paint(std::string(ground)), page),
                leastForText);
      }
    }
  }

private:
  static Paint white() { return {{{1, 1, 1}}, "#fff"}; }

  static Paint flattened(const Paint& top, const Paint& under) {
    const bool isSheer = top.colour.alpha < 1;
    return {top.colour.over(under.colour),
            isSheer ? top.written + " over " + under.written : top.written,
            top.origin == nullptr && isSheer ? under.origin : top.origin};
  }

  static bool isWritten(const Json& shape) {
    return shape["tag"] == "text" &&
           (shape.contains("key") || shape.contains("number") || !shape.value("text", "").empty());
  }

  const Span* originOf(const std::string& name) const {
    const auto found = traced_->origins.find(name);
    return found != traced_->origins.end() ? &found->second : nullptr;
  }

  Paint namedColour(const std::string& name) const {
    const std::string written = (*traced_->look)["colours"][name];
    return {parseColour(written).value_or(Colour()), written, originOf("colours " + name)};
  }

  std::optional<Paint> paintOf(const SceneItem& item, const Json& shape, const char* part) const {
    // A shape without a `fill` takes the item's.
    const std::string usual = item.fill == "black" ? "#000" : item.fill;
    const std::string written =
        shape["attributes"].value(part, part == std::string("fill") ? usual : "");
    auto colour = parseColour(written);
    if (!colour) {
      return std::nullopt;
    }
    colour->alpha *= shape["attributes"].value("opacity", 1.0);
    // The lines of a board that is shown as text come from no shape of the look.
    return Paint{*colour, written,
                 originOf(item.role == "line" ? "colours ink" : shape.value("origin", ""))};
  }

  /// What lies under a shape of the last item. Nothing, if that is an image or is not known.
  std::optional<Paint> groundOf(std::span<const SceneItem> items, std::size_t index) const {
    const ScenePoint point = middleOf(items.back(), (*items.back().shapes)[index]);
    std::vector<Paint> sheer;
    for (auto item = items.rbegin(); item != items.rend(); ++item) {
      for (std::size_t k = item == items.rbegin() ? index : item->shapes->size(); k-- > 0;) {
        const Json& shape = (*item->shapes)[k];
        if (shape["tag"] == "text" || !covers(*item, shape, point)) {
          continue;
        }
        if (shape["tag"] == "image") {
          return std::nullopt;
        }
        const auto paint = paintOf(*item, shape, "fill");
        if (paint && paint->colour.alpha == 1) {
          return std::accumulate(sheer.rbegin(), sheer.rend(), *paint,
                                 [](auto under, auto& top) { return flattened(top, under); });
        }
        if (paint) {
          sheer.push_back(*paint);
        }
      }
    }
    return std::nullopt;
  }

  void checkText(const SceneItem& item, const Json& shape, const Paint& ground) {
    const auto fill = paintOf(item, shape, "fill");
    const auto stroke = paintOf(item, shape, "stroke");
    // An outline that stands out makes the letters readable on any ground.
    if (stroke && contrastRatio(stroke->colour, ground.colour) >= leastForLargeText) {
      return;
    }
    if (const auto& text = fill ? fill : stroke; text && text->colour.alpha > 0) {
      const bool isOfDecor = (*traced_->look)["decor"].contains(item.role);
      compare(isOfDecor ? "the text of " + quote(item.role) : "a text on the board", *text, ground,
              leastForLargeText);
    }
  }

  void compare(const std::string& what, const Paint& text, const Paint& ground, double least) {
    const double ratio = contrastRatio(text.colour, ground.colour);
    const Span* origin = text.origin != nullptr ? text.origin : ground.origin;
    if (ratio < least && origin != nullptr && reported_.insert(origin->offset).second) {
      diagnostics_->push_back(
          {codes::lowContrast, *origin,
           fmt::format("{} is hard to read: {} on {} has a contrast of {:.1f}", what, text.written,
                       ground.written, std::floor(ratio * 10) / 10),
           fmt::format("make one colour darker or the other lighter, for a contrast of at least {}",
                       least)});
    }
  }

  const TracedLook* traced_;
  Diagnostics* diagnostics_;
  std::set<std::size_t> reported_;
};

/// The start and some boards of the rules. Between them they show which piece stands on which cell.
std::vector<Scene> scenesToRead(const Tutorial& tutorial, const Json& look) {
  constexpr std::size_t mostScenes = 60;
  const Game& game = tutorial.game();
  std::vector<Scene> scenes;
  const auto addBoard = [&](const Position& position) {
    const Player viewer = std::max(position.mover, 1);
    scenes.push_back(sceneOf(game, look, plainDiagram(game, position, viewer), viewer));
  };
  addBoard(game.start());
  for (const PlayedRule& rule : tutorial.rules) {
    for (const auto& [example, outcome] : rule.examples) {
      if (outcome && scenes.size() < mostScenes) {
        const Player viewer = outcome->before.mover;
        scenes.push_back(sceneOf(game, look, diagramAfter(game, look, *outcome, viewer), viewer));
      }
    }
    if (rule.lesson && rule.lesson->position && scenes.size() < mostScenes) {
      addBoard(*rule.lesson->position);
    }
  }
  return scenes;
}

} // namespace

void checkContrast(const Tutorial& tutorial, Diagnostics& diagnostics) {
  const Pack& pack = *tutorial.pack;
  if (pack.tracedLook.origins.empty() || !pack.isLookValid || !pack.setup.game ||
      std::ranges::any_of(diagnostics, isEngineFault)) {
    return;
  }
  const Json& look = *pack.tracedLook.look;
  ContrastCheck check(pack.tracedLook, diagnostics);
  bool hasLegend = false;
  for (const Scene& scene : scenesToRead(tutorial, look)) {
    check.checkItems(scene.items);
    hasLegend = hasLegend || !scene.legend.empty();
  }
  // A piece or a mark that is on none of those boards can still be compared with its own shapes.
  for (const char* section : {"cells", "pieces", "marks"}) {
    for (const Json& entry : look[section]) {
      auto shapes = std::make_shared<Json>(Json::array());
      for (Json shape : entry["shapes"]) {
        if (shape.contains("when") || shape.contains("outline") || entry.contains("tints")) {
          break;
        }
        shape["number"] = 0;
        shapes->push_back(std::move(shape));
      }
      check.checkItems(std::array{SceneItem{.shapes = shapes}});
    }
  }
  if (hasLegend) {
    check.checkLegend();
  }
  check.checkPage("light");
  check.checkPage("dark");
}

} // namespace mangala
