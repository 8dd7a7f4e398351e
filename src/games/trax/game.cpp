#include "games/trax/edge_cases.h"
#include "games/trax/icon.h"
#include "games/trax/notation.h"
#include "games/trax/parts.h"
#include "games/trax/plan.h"
#include "games/trax/position.h"
#include "games/trax/reading.h"
#include "games/trax/threats.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala::trax {
namespace {

using namespace std::string_view_literals;

Result<Position> readBoard(const Rules& rules, const Json& typed, std::optional<Player> /*mover*/) {
  return replay(rules, typed == "start" ? "" : typed.get<std::string>());
}

Json writeBoard(const Position& position) {
  return position.history.empty() ? "start" : position.history;
}

std::vector<Move> listMoves(const Rules& rules, const Position& position) {
  const Layout layout = layoutOf(position);
  std::vector<Move> moves;
  for (const Placement placement : candidates(layout)) {
    if (drop(rules, layout, placement).fault == Fault::none) {
      moves.push_back(moveName(placement));
    }
  }
  return moves;
}

Result<Outcome> play(const Rules& rules, const Position& position, std::string_view typed) {
  const auto dropped = legalDrop(rules, position, typed);
  if (!dropped) {
    return dropped.failure();
  }
  const Layout before = layoutOf(position);
  const Placement placement = placementOf(*dropped);
  const Move move = moveName(placement);
  const Turn turn = takeTurn(rules, before, position.mover, *dropped);
  return Outcome{position, move, positionAfter(position, move, turn),
                 factsOf(rules, before, position.mover, placement, turn)};
}

Position next(const Rules& rules, const Position& position, const Move& move) {
  return positionAfter(position, move, turnOf(rules, position, move));
}

/// In an unbounded layout a player is never forced to complete the opponent's path, so the test for
/// a win in one is exact. Proof: a curve turned outwards at the end of a side closes no loop. If
/// such curves on one side all complete lines, a track crosses to that side, and tracks of one
/// colour cannot cross both ways.
decltype(Search::canWinAtOnce) winTest(const Rules& rules) {
  if (rules.isBounded) {
    return {};
  }
  return [rules](const Position& position) {
    return hasWinningMove(rules, layoutOf(position), position.mover);
  };
}

int movesTriedForFacts(const Position& position) {
  // The facts need three searches for a winning move, each over three shapes on every rim cell.
  const Layout layout = layoutOf(position);
  return 3 * 3 * 2 * (layout.width + layout.height);
}

std::vector<Piece> piecesOf(const std::vector<Placed>& tiles) {
  std::vector<Piece> pieces;
  pieces.reserve(tiles.size());
  for (const auto& [cell, tile] : tiles) {
    pieces.push_back({GridPoint{cell.x, cell.y}, "abcdef"sv.substr(letterOf(tile) - 'a', 1)});
  }
  return pieces;
}

std::vector<ForbiddenMove> forbiddenMoves(const Rules& rules, const Position& position,
                                          DrawingStyle style) {
  const Layout layout = layoutOf(position);
  std::vector<ForbiddenMove> moves;
  for (const Placement placement :
       position.isOver() ? std::vector<Placement>() : candidates(layout)) {
    if (const Drop dropped = drop(rules, layout, placement); dropped.fault == Fault::cave) {
      moves.push_back({moveName(placement), caveBan, GridPoint{dropped.cave.x, dropped.cave.y},
                       caveReason(layout, dropped), drawCave(layout, dropped, style),
                       piecesOf(dropped.tiles)});
    }
  }
  return moves;
}

std::vector<Position> edgeCases(const Rules& rules) {
  std::vector<Position> positions;
  for (const auto moves : edgeCaseGames) {
    // Only buggy rules reject one of these games, and the laws then report the bug more clearly.
    if (const auto position = replay(rules, moves)) {
      positions.push_back(*position);
    }
  }
  return positions;
}

std::vector<Position> earlierPositions(const Rules& rules, const Position& position) {
  std::vector<Position> positions;
  Position earlier = startPosition();
  for (const auto move : split(position.history, " ")) {
    if (earlier.mover == position.mover) {
      positions.push_back(earlier);
    }
    earlier = next(rules, earlier, Move(move));
  }
  return positions;
}

Json details(const Rules& rules, const Outcome& outcome) {
  return detailsOf(turnOf(rules, outcome.before, outcome.move), outcome.before.mover);
}

std::string summarise(const Rules& rules, const Outcome& outcome) {
  const Turn turn = turnOf(rules, outcome.before, outcome.move);
  Names parts{"forces " + counted(turn.tiles.size() - 1, "tile")};
  for (const Path& path : turn.paths) {
    parts.push_back(fmt::format("{} {}", path.colour == white ? "white" : "black",
                                path.isLoop ? "loop" : "line"));
  }
  for (const auto& [fact, value, phrase] :
       {std::tuple("stopsThreat", Value(true), "stops a threat"),
        {"makesThreat", true, "threatens"},
        {"underThreat", true, "lets the opponent win"},
        {"result", "win"sv, "wins"},
        {"result", "loss"sv, "loses"},
        {"result", "draw"sv, "draws"}}) {
    if (valueOf(outcome.facts, fact) == value) {
      parts.emplace_back(phrase);
    }
  }
  return join(parts);
}

Result<std::shared_ptr<const Game>> create(const Values& options) {
  const Rules rules = rulesFrom(options);
  const auto with = [&](auto function) { return std::bind_front(function, rules); };
  const auto pieces = [](const Position& position) {
    return piecesOf(layoutOf(position).placed());
  };
  return makeGame(
      {.description = describe(rules),
       .rules = {startPosition, with(readBoard), writeBoard, with(listMoves), with(play)},
       .drawing = {pieces, with(details), with(draw), with(summarise)},
       .search = {.next = with(next),
                  .usualDepth = 5,
                  .movesTriedForFacts = movesTriedForFacts,
                  .canWinAtOnce = winTest(rules)},
       .samples = {with(edgeCases), with(earlierPositions)},
       .bans = {.list = with(forbiddenMoves)}});
}

} // namespace

Rules rulesFrom(const Values& options) {
  const Value& variant = valueOf(options, "variant");
  return {.linesWin = variant != Value("traxloop"sv), .isBounded = variant == Value("trax8"sv)};
}

Engine engine(const FileReader& /*files*/) {
  return {"trax",
          {choiceField("variant", {"trax", "traxloop", "trax8"},
                       "In `traxloop` lines do not win; in `trax8` the layout stays within 8×8")},
          create,
          {.commands = {planCommand()}, .outcomeFields = extraFields}};
}

} // namespace mangala::trax
