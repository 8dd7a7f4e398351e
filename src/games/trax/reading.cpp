#include "games/trax/reading.h"

#include "games/trax/notation.h"
#include "games/trax/parts.h"
#include "games/trax/position.h"

#include <fmt/format.h>

namespace mangala::trax {
namespace {

/// Limits memory: each move can add a row or a column, and a layout stores rows × columns cells.
constexpr std::size_t mostMoves = 1000;

Failure failureOf(const Layout& layout, const Drop& dropped) {
  switch (dropped.fault) {
  case Fault::notAnOpening: return {"it is no first move", "begin with `@0+` or `@0/`"};
  case Fault::taken:
    return {"that cell has a tile",
            "columns and rows count from the layout as it lies before the move"};
  case Fault::apart: return {"that cell touches no tile", "play beside the edge of a tile"};
  case Fault::tooLarge:
    return {fmt::format("the layout must stay within {0}×{0}", lineLength), "play inside it"};
  case Fault::mismatch:
    return {"that shape cannot match the colours beside it", "play another shape there"};
  default:
    return {caveReason(layout, dropped), "no tile could fill that cell",
            drawCave(layout, dropped, {})};
  }
}

Result<Drop> dropOn(const Rules& rules, const Layout& layout, bool isOver, std::string_view text) {
  const auto placement = parsePlacement(text);
  if (!placement) {
    return placement.failure();
  }
  Drop dropped = drop(rules, layout, *placement);
  if (!isOver && dropped.fault == Fault::none) {
    return dropped;
  }
  Failure failure =
      isOver ? Failure{"the game is over", "take the last move back"} : failureOf(layout, dropped);
  failure.message = fmt::format("`{}` cannot be played: {}", moveName(*placement), failure.message);
  return failure;
}

} // namespace

Placement placementOf(const Drop& dropped) {
  return {dropped.tiles.front().cell, shapeOf(dropped.tiles.front().tile)};
}

Result<Drop> legalDrop(const Rules& rules, const Position& position, std::string_view text) {
  if (static_cast<std::size_t>(std::ranges::count(position.history, ' ')) + 1 >= mostMoves) {
    return Failure{fmt::format("a position has at most {} moves", mostMoves)};
  }
  return dropOn(rules, layoutOf(position), position.isOver(), text);
}

Result<Position> replay(const Rules& rules, std::string_view text) {
  const auto words = movesOfRecord(rules, text);
  if (!words) {
    return words.failure();
  }
  if (words->size() > mostMoves) {
    return Failure{
        fmt::format("a position has at most {} moves, not {}", mostMoves, words->size())};
  }
  Turn turn;
  Player lastMover = black;
  Names moves;
  for (const auto& word : *words) {
    const auto dropped = dropOn(rules, turn.layout, turn.winner.has_value(), word);
    if (!dropped) {
      Failure failure = dropped.failure();
      failure.message = fmt::format("at move {}, {}", moves.size() + 1, failure.message);
      failure.word = word;
      failure.earlierCopies = std::count_if(words->data(), &word, [&](auto& earlier) {
        return earlier.find(word) != std::string::npos;
      });
      return failure;
    }
    moves.push_back(moveName(placementOf(*dropped)));
    lastMover = opponent(lastMover);
    turn = takeTurn(rules, turn.layout, lastMover, *dropped);
  }
  return positionOf(turn, lastMover, join(moves, " "));
}

std::string caveReason(const Layout& layout, const Drop& dropped) {
  const Table table(layout, dropped.tiles);
  const auto blacks = std::ranges::count_if(edges, [&](Edge edge) {
    return (table.at(dropped.cave.beyond(edge)) & opposite(edge)) != 0;
  });
  return fmt::format("it would make a cave at {}, with more than two {} tracks running in",
                     cellName(dropped.cave), blacks > 2 ? "black" : "white");
}

} // namespace mangala::trax
