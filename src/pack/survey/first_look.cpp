#include "pack/survey/first_look.h"

#include "base/embedded.h"
#include "base/strings.h"
#include "games/registry.h"
#include "pack/yaml/writing.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

struct Paint {
  std::string_view name;
  std::string_view fill;
  /// For the outline and the letter.
  std::string_view ink;
};

/// In the order in which players get them, if their pieces name no colour.
constexpr std::array paints{Paint{"white", "light", "dark"},   Paint{"black", "dark", "light"},
                            Paint{"red", "#c62f2f", "light"},  Paint{"yellow", "#f5c451", "dark"},
                            Paint{"blue", "#2457b8", "light"}, Paint{"green", "#1d6b3a", "light"},
                            Paint{"grey", "#c9c9c9", "dark"}};

/// The player whose moves nearly always bring such a piece to a cell, if there is one.
Player ownerOf(const SeenKind& kind) {
  int total = 0;
  std::ranges::for_each(kind.arrivals, [&](auto& each) { total += each.second; });
  const auto owner =
      std::ranges::find_if(kind.arrivals, [&](auto& each) { return each.second * 4 >= total * 3; });
  return owner != kind.arrivals.end() ? owner->first : nobody;
}

const Paint* paintCalled(const std::string& word) {
  const std::string lower = lowerCase(word);
  const std::string name = lower == "light" ? "white" : lower == "dark" ? "black" : lower;
  const auto named = std::ranges::find(paints, name, &Paint::name);
  return named != paints.end() ? &*named : nullptr;
}

const Paint* paintNamedIn(const std::string& kind) {
  const Names words = splitName(kind);
  const auto colour = std::ranges::find_if(words, paintCalled);
  return colour != words.end() ? paintCalled(*colour) : nullptr;
}

/// In `wK` and `bK`, or `w` and `b`, the first letter is the colour.
bool startWithColours(const Survey& survey) {
  return std::ranges::all_of(survey.kinds, [](auto& each) {
    return each.first.size() <= 2 && lowerCase(each.first).find_first_of("wb") == 0;
  });
}

const Paint& paintOf(const Survey& survey, const std::string& kind) {
  const Player owner = ownerOf(survey.kinds.at(kind));
  const Paint* named =
      startWithColours(survey) ? &paints.at(lowerCase(kind)[0] == 'w' ? 0 : 1) : paintNamedIn(kind);
  return named != nullptr
             ? *named
             : paints.at(owner == nobody ? paints.size() - 1 : (owner - 1) % (paints.size() - 1));
}

/// The name without its colour: `King` for `whiteKing`.
std::string rankOf(const std::string& kind) {
  Names words = splitName(kind);
  std::erase_if(words, paintCalled);
  return join(words, "");
}

/// The first letter or two, to tell the kind from the others of its colour. Empty if it is the only
/// one.
std::string letteringOf(const Survey& survey, const std::string& kind) {
  const std::string rank =
      startWithColours(survey) && kind.size() == 2 ? kind.substr(1) : rankOf(kind);
  std::size_t length = 0;
  for (const auto& [other, seen] : survey.kinds) {
    if (other != kind && &paintOf(survey, other) == &paintOf(survey, kind)) {
      const std::string theirs = rankOf(other);
      length =
          std::max<std::size_t>(length, 1 + std::ranges::mismatch(rank, theirs).in1 - rank.begin());
    }
  }
  length = std::min<std::size_t>(length, 2);
  // Other scripts take several bytes for a letter.
  while (length < rank.size() && !startsCharacter(rank[length])) {
    ++length;
  }
  return rank.size() <= 2 && length > 0 ? rank : capitalised(rank.substr(0, length));
}

Json shapesOf(const Survey& survey, const std::string& kind) {
  const SeenKind& seen = survey.kinds.at(kind);
  const auto& [name, fill, ink] =
      seen.isHeap && ownerOf(seen) == nobody ? paints[0] : paintOf(survey, kind);
  Json shapes{{{"circle", seen.isHeap ? 9 : 34}, {"fill", fill}, {"stroke", ink}}};
  Json text{{"text", seen.hasLetter || seen.hasNumeral ? "" : letteringOf(survey, kind)},
            {"size", 34},
            {"fill", ink}};
  if (seen.hasLetter) {
    text["of"] = "letter";
  }
  if (!seen.isHeap && (seen.hasLetter || seen.hasNumeral || text["text"] != "")) {
    shapes.push_back(std::move(text));
  }
  return shapes;
}

/// A built-in game's board, for a game in which a move picks up a heap.
std::optional<Json> layoutForHeaps(const Survey& survey) {
  constexpr int widest = 12;
  if (!survey.areMovesCells ||
      !std::ranges::all_of(survey.kinds, [](auto& kind) { return kind.second.isHeap; })) {
    return std::nullopt;
  }
  for (const Engine& engine : engines()) {
    for (int width = 1; engine.extras.layout && width <= widest; ++width) {
      if (std::ssize(engine.extras.layout(width).cells) == *survey.cells.rbegin() + 1) {
        return Json{{engine.name, width}};
      }
    }
  }
  return std::nullopt;
}

Json gridLayout(const Survey& survey, const GridSize& grid) {
  Json layout{{"grid", {grid.columns, grid.rows}}};
  const auto colourOf = [&](int cell) { return (cell / grid.columns + cell % grid.columns) % 2; };
  if (std::ranges::count(survey.cells, colourOf(*survey.cells.begin()), colourOf) ==
      std::ssize(survey.cells)) {
    layout["chequered"] = true;
  }
  return layout;
}

/// Whether a layout with zones has this kind of piece ready-made.
bool isReadyMade(const std::string& kind) {
  static const std::string cards = embeddedFiles("src/pack/cards").at("look.yaml");
  return kind == "back" || kind == "chip" ||
         (kind.size() <= 3 && cards.find("\n  " + kind + ":") != std::string::npos);
}

/// A zone's type is guessed from its name. Only cards can be read where they overlap in a hand.
Json zoneOf(const std::string& name, const SeenZone& seen) {
  const auto isCalled = [&](std::string_view words) {
    return std::ranges::any_of(split(words, " "), [&](std::string_view word) {
      return lowerCase(name).find(word) != std::string::npos;
    });
  };
  const bool isTrick = seen.isPerPlayer && isCalled("trick played") && !isCalled("tricks won");
  const bool isHand = isCalled("hand") && std::ranges::all_of(seen.kinds, isReadyMade);
  const bool isPile =
      isTrick || isCalled("pile deck stock discard waste draw bag boneyard bid won tricks");
  const Json type = isPile ? "pile" : (isHand ? "hand" : "row");
  Json zone = seen.isPerPlayer ? Json{{"type", type}, {"perPlayer", true}} : type;
  if (isTrick) {
    zone["at"] = "centre";
  }
  return zone;
}

} // namespace

Json firstLayout(const Survey& survey, std::optional<GridSize> grid) {
  Json layout = Json::object();
  if (!survey.cells.empty()) {
    const auto ofHeaps = grid ? std::nullopt : layoutForHeaps(survey);
    layout = ofHeaps ? *ofHeaps : gridLayout(survey, grid ? *grid : guessGrid(survey));
  }
  for (const auto& [name, zone] : survey.zones) {
    layout["zones"][name] = zoneOf(name, zone);
  }
  return layout;
}

std::string lookYaml(const Survey& survey, std::optional<GridSize> grid) {
  const Json layout = firstLayout(survey, grid);
  const bool ofHeaps = !layout.contains("grid") && !survey.cells.empty();
  std::string text = "# yaml-language-server: $schema=.schemas/look.schema.json\n";
  text += grid ? "" : "# The layout is a guess, from the places that `getPieces` gave.\n";
  text += "layout: " + flowYaml(layout) + "\n";
  text += layout.contains("grid") ? "colours: { hollow: \"#7fa39e\", shade: \"#4f7672\" }\n" : "";
  std::string pieces;
  std::map<Player, std::string> symbols;
  for (const auto& [kind, seen] : survey.kinds) {
    // A built-in board already has its stones, and a layout with zones has its cards.
    if ((!ofHeaps || kind != "stone") && (survey.zones.empty() || !isReadyMade(kind))) {
      pieces +=
          fmt::format("  {}: {}\n", flowYaml(kind), flowYaml({{"shapes", shapesOf(survey, kind)}}));
    }
    const Player owner = ownerOf(seen);
    if (owner != nobody && !seen.isHeap &&
        (!symbols.contains(owner) ||
         seen.arrivals.at(owner) > survey.kinds.at(symbols[owner]).arrivals.at(owner))) {
      symbols[owner] = kind;
    }
  }
  text += pieces.empty() ? "" : "# By the `kind` that `getPieces` gives.\npieces:\n" + pieces;
  if (std::ssize(symbols) == survey.players) {
    text += "players: " + flowYaml(namesOf(symbols, [](auto& each) { return each.second; })) + "\n";
  }
  return text;
}

} // namespace mangala
