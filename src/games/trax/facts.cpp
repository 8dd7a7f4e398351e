#include "games/trax/parts.h"
#include "games/trax/threats.h"

#include <array>

namespace mangala::trax {
namespace {

using namespace std::string_view_literals;

constexpr int mostCounted = 1'000'000;
/// Indexed by two bits: 1 for the mover's colour, and 2 for the opponent's.
constexpr std::array owners{none, "mover"sv, "opponent"sv, "both"sv};

std::vector<Field> factFields() {
  return {
      choiceField("shape", {"straight", "curve"}, "The side of the tile played"),
      numberField("forced", 0, mostCounted, "Further tiles that it forced"),
      choiceField("loop", {owners.begin(), owners.end()}, "Whose colour closed a loop"),
      choiceField("line", {owners.begin(), owners.end()}, "Whose colour completed a winning line"),
      flagField("makesThreat", "The mover could now win with one more move"),
      flagField("underThreat", "The opponent can win with their next move"),
      flagField("stopsThreat", "The opponent had a winning move, and now has none"),
      flagField("avoidsCave", "Another shape on this cell would have made a cave"),
      textOnly(choiceField("colour", {"white", "black"}, "The mover's colour")),
      endsGameField(),
      resultField(),
      numberField("touches", 0, 4, "Earlier tiles that the tile played lies against"),
      numberField("clashes", 0, mostCounted, "Edges of the new tiles where white meets black"),
      numberField("openTracks", 0, 4, "The most tracks of one colour into a space beside them"),
      numberField("span", 1, mostCounted, "The layout's columns or rows, whichever are more"),
      numberField("crossing", 0, mostCounted,
                  "Columns or rows crossed by a new track with its ends out on opposite sides"),
  };
}

Condition isOf(std::string_view fact, std::string_view owner) {
  return anyOf({is(fact, owner), is(fact, "both"sv)});
}

/// Follows a track from a tile's edge. Returns the side of the layout where it exits, or 0.
unsigned sideLeftBy(const Layout& layout, Cell start, Edge edge, Player colour) {
  Cell cell = start.beyond(edge);
  for (; layout.at(cell) != noTile && cell != start; cell = cell.beyond(edge)) {
    edge = static_cast<Edge>(trackOf(layout.at(cell), colour) & ~opposite(edge));
    // A track can break off only where colours clash.
    if (std::ranges::count(edges, edge) == 0) {
      return 0;
    }
  }
  return layout.contains(cell) ? 0U : unsigned{edge};
}

int crossingOf(const Layout& layout, Cell cell, Player colour) {
  unsigned sides = 0;
  for (const Edge edge : edges) {
    sides |=
        (trackOf(layout.at(cell), colour) & edge) != 0 ? sideLeftBy(layout, cell, edge, colour) : 0;
  }
  if (sides == (left | right)) {
    return layout.width;
  }
  return sides == (top | bottom) ? layout.height : 0;
}

// These facts are measured on the tiles, and not taken from the rules, so that laws about them test
// the rules.
Values measuredFacts(const Layout& before, Placement placement, const Turn& turn) {
  const Layout& layout = turn.layout;
  const auto tracksInto = [&](Cell space, Player colour) {
    return static_cast<int>(std::ranges::count_if(edges, [&](Edge edge) {
      const Tile beside = layout.at(space.beyond(edge));
      return beside != noTile && (trackOf(beside, colour) & opposite(edge)) != 0;
    }));
  };
  int clashes = 0;
  int openTracks = 0;
  int crossing = 0;
  for (const auto& [cell, tile] : turn.tiles) {
    crossing =
        std::max({crossing, crossingOf(layout, cell, white), crossingOf(layout, cell, black)});
    for (const Edge edge : edges) {
      const Cell next = cell.beyond(edge);
      if (const Tile beside = layout.at(next); beside == noTile) {
        openTracks = std::max({openTracks, tracksInto(next, white), tracksInto(next, black)});
      } else if (((tile & edge) != 0) != ((beside & opposite(edge)) != 0)) {
        ++clashes;
      }
    }
  }
  const auto touches = std::ranges::count_if(
      edges, [&](Edge edge) { return before.at(placement.cell.beyond(edge)) != noTile; });
  return {{"touches", static_cast<int>(touches)},
          {"clashes", clashes},
          {"openTracks", openTracks},
          {"span", std::max(layout.width, layout.height)},
          {"crossing", crossing}};
}

} // namespace

Description describe(const Rules& rules) {
  const auto wins = is("result", "win"sv);
  const auto othersPath = anyOf({isOf("loop", "opponent"), isOf("line", "opponent")});
  // A threat is worth nothing if the opponent wins first.
  const auto attacks = allOf({is("makesThreat", true), is("underThreat", false)});
  return {
      .hasNotation = true,
      .facts = factFields(),
      .constants = {{"lineLength", lineLength}, {"forcingTracks", 2}, {"caveTracks", 3}},
      .explanations = {{"Place", {}},
                       {"Forced", atLeast("forced", 1)},
                       {"Block", is("stopsThreat", true)},
                       {"Attack", attacks},
                       {"Danger", is("underThreat", true)},
                       {"Loop", isOf("loop", "mover")},
                       {"Line", isOf("line", "mover"), rules.linesWin},
                       {"OpponentLoop", isOf("loop", "opponent")},
                       {"OpponentLine", isOf("line", "opponent"), rules.linesWin},
                       {"Both", allOf({wins, othersPath})},
                       {"Win", wins},
                       {"Loss", is("result", "loss"sv)},
                       {"Draw", is("result", "draw"sv), rules.isBounded}},
      .hints = {{"Win", wins}, {"Block", is("stopsThreat", true)}, {"Attack", attacks}},
      .factCells = {{{"loop"}, "loop"},
                    {{"line"}, "line"},
                    {{"stopsThreat", "avoidsCave", "touches"}}},
      .bans = {caveBan},
  };
}

Values factsOf(const Rules& rules, const Layout& before, Player mover, Placement placement,
               const Turn& turn) {
  const auto ownerOf = [&](bool isLoop) {
    unsigned bits = 0;
    for (const Path& path : turn.paths) {
      bits |= path.isLoop == isLoop ? (path.colour == mover ? 1U : 2U) : 0U;
    }
    return owners.at(bits);
  };
  const bool goesOn = !turn.winner;
  const Threats threats = goesOn ? threatsOn(rules, turn.layout) : Threats();
  const bool underThreat = threats.by(opponent(mover));
  Values facts{
      {"shape", placement.shape == Shape::straight ? "straight"sv : "curve"sv},
      {"forced", static_cast<int>(turn.tiles.size()) - 1},
      {"loop", ownerOf(true)},
      {"line", ownerOf(false)},
      {"makesThreat", threats.by(mover)},
      {"underThreat", underThreat},
      {"stopsThreat", goesOn && !underThreat && hasWinningMove(rules, before, opponent(mover))},
      {"avoidsCave", std::ranges::any_of(
                         shapes,
                         [&](Shape shape) {
                           return drop(rules, before, {placement.cell, shape}).fault == Fault::cave;
                         })},
      {"colour", mover == white ? "white"sv : "black"sv},
  };
  std::ranges::move(measuredFacts(before, placement, turn), std::back_inserter(facts));
  return facts;
}

} // namespace mangala::trax
