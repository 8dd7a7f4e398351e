#include "base/strings.h"
#include "games/crossword/parts.h"
#include "games/crossword/words/plays.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala::crossword {
namespace {

std::optional<Failure> faultOfPhase(const Rules& rules, const Board& board, Verb verb) {
  const bool isAnswer = verb == Verb::challenge || verb == Verb::accept;
  switch (board.phase) {
  case Phase::over: return Failure{"the game is over", "choose a board where play goes on"};
  case Phase::challenge:
    return isAnswer ? std::optional<Failure>()
                    : Failure{"the last play awaits an answer", "write `challenge` or `accept`"};
  case Phase::turn:
    if (isAnswer) {
      return Failure{"there is no play to challenge or accept",
                     rules.hasChallenges ? "a board gives that play's squares as `laid`"
                                         : "only `judge: challenge` has challenges"};
    }
    return verb != Verb::draw ? std::optional<Failure>()
                              : Failure{"no draw is due", "a player draws after a move"};
  default:
    return verb == Verb::draw ? std::optional<Failure>()
                              : Failure{fmt::format("player {} is to draw {}", board.player + 1,
                                                    counted(tilesDue(rules, board), "tile")),
                                        "write `draw` and the tiles"};
  }
}

std::optional<Failure> faultOfPlay(const Rules& rules, const Board& board, const Action& action) {
  Tiles rack = board.racks[board.player];
  for (const auto [square, tile] : action.placement) {
    if (rack[kindOf(tile)]-- == 0) {
      return Failure{fmt::format("the rack has no {} for {}",
                                 tile >= asBlank ? "blank" : tileName(*rules.tiles, tile),
                                 squareName(square)),
                     fmt::format("it holds {}; a capital is a tile, and a small letter a blank",
                                 quote(tilesText(*rules.tiles, board.racks[board.player])))};
    }
  }
  return std::nullopt;
}

template <class Counts>
std::optional<Failure> lackOf(const Rules& rules, const Tiles& wanted, const Counts& held,
                              std::string_view holder) {
  for (Tile kind = 1; kind < asBlank; ++kind) {
    if (wanted[kind] > (kind == hidden ? 0 : held[kind])) {
      return Failure{
          fmt::format("the {} has too few of {}", holder, quote(tileName(*rules.tiles, kind))),
          "write a blank as `?`"};
    }
  }
  return std::nullopt;
}

/// Adds a swap for each distinct subset of the rack, by counting in a mixed base.
void addSwaps(const Rules& rules, const Board& board, std::vector<Move>& moves) {
  const Tiles& rack = board.racks[board.player];
  Action swap{Verb::swap};
  for (Tile kind = 1; kind < hidden;) {
    if (swap.tiles[kind] == rack[kind]) {
      swap.tiles[kind++] = 0;
    } else {
      ++swap.tiles[std::exchange(kind, 1)];
      moves.push_back(moveOf(rules, board.squares, swap));
    }
  }
}

/// Each tile that could be drawn, in order.
std::vector<Tile> poolOf(const Rules& rules, const Board& board) {
  const auto unseen = unseenOn(rules, board);
  std::vector<Tile> pool;
  for (Tile kind = 1; kind < hidden; ++kind) {
    pool.insert(pool.end(), unseen[kind], kind);
  }
  return pool;
}

} // namespace

Judgement judgementOf(const Rules& rules, const Board& board, const Action& action) {
  if (action.hole) {
    return {.fault = Fault{Ban::gap, *action.hole}};
  }
  Squares squares = board.squares;
  const Placement placement = action.verb == Verb::play ? action.placement : lift(board, squares);
  return placement.empty() ? Judgement() : judge(rules, squares, placement);
}

std::optional<Failure> whyIllegal(const Rules& rules, const Board& board, const Action& action) {
  if (auto fault = faultOfPhase(rules, board, action.verb)) {
    return fault;
  }
  if (action.verb == Verb::swap && bagSize(rules, board) < rackSize) {
    return Failure{fmt::format("the bag holds {}, and a swap needs {}",
                               counted(bagSize(rules, board), "tile"), rackSize),
                   "play or pass"};
  }
  if (action.verb == Verb::draw && sizeOf(action.tiles) != tilesDue(rules, board)) {
    return Failure{fmt::format("player {} draws {}, not {}", board.player + 1,
                               counted(tilesDue(rules, board), "tile"), sizeOf(action.tiles)),
                   fmt::format("a player draws up to {}, while the bag lasts", rackSize)};
  }
  switch (action.verb) {
  case Verb::play: return faultOfPlay(rules, board, action);
  case Verb::swap: return lackOf(rules, action.tiles, board.racks[board.player], "rack");
  case Verb::draw: return lackOf(rules, action.tiles, unseenOn(rules, board), "bag");
  default: return std::nullopt;
  }
}

Failure failureOf(const Rules& rules, const Judgement& judged) {
  const auto [ban, square] = judged.fault.value();
  const std::string name = squareName(square);
  switch (ban) {
  case Ban::gap: return {"the play leaves a gap at " + name, "that square is empty"};
  case Ban::centre: return {"the first play does not cover the centre, " + name};
  case Ban::apart: return {"the play at " + name + " touches no tile on the board"};
  case Ban::alone: return {"the tile at " + name + " makes no word of two letters or more"};
  default:
    return {fmt::format("{} at {} is not in the word list",
                        wordText(*rules.tiles, *judged.unknownWord()), name)};
  }
}

Board apply(const Rules& rules, const Board& board, const Action& action, const Judgement& judged) {
  switch (action.verb) {
  case Verb::play: return afterPlay(rules, board, action.placement, judged.points);
  case Verb::swap: return afterSwap(rules, board, action.tiles);
  case Verb::pass: return afterPass(rules, board);
  case Verb::draw: return afterDraw(rules, board, action.tiles);
  default: return afterAnswer(rules, board, action.verb == Verb::challenge);
  }
}

std::vector<Move> listMoves(const Rules& rules, const WordGraph& graph, const Board& board) {
  if (board.phase == Phase::challenge) {
    return {"accept", "challenge"};
  }
  std::vector<Play> plays;
  listPlays(graph, *rules.tiles, board.squares, board.racks[board.player], plays);
  std::vector<std::pair<int, Move>> ranked;
  ranked.reserve(plays.size());
  for (const Play& play : plays) {
    ranked.emplace_back(
        -play.points, moveOf(rules, board.squares, {Verb::play, placementOf(board.squares, play)}));
  }
  std::ranges::sort(ranked);
  auto moves = namesOf(ranked, [](auto& each) { return each.second; });
  if (bagSize(rules, board) >= rackSize) {
    addSwaps(rules, board, moves);
  }
  moves.emplace_back("pass");
  return moves;
}

/// Lists the draws only if one tile is due, or if the draw empties the bag. Others are sampled.
std::vector<WeightedMove> listDraws(const Rules& rules, const Position& position) {
  const Board board = boardOf(position);
  const int due = tilesDue(rules, board);
  if (std::ssize(poolOf(rules, board)) == due) {
    return {{sampleDraw(rules, position, 1)}};
  }
  const auto unseen = unseenOn(rules, board);
  std::vector<WeightedMove> draws;
  for (Tile kind = 1; due == 1 && kind < hidden; ++kind) {
    if (unseen[kind] > 0) {
      draws.push_back({"draw " + tileName(*rules.tiles, kind), unseen[kind]});
    }
  }
  return draws;
}

/// Uses Park and Miller's generator. The game's TypeScript in api/ must give the same result.
Move sampleDraw(const Rules& rules, const Position& position, int seed) {
  const Board board = boardOf(position);
  auto pool = poolOf(rules, board);
  Action draw{Verb::draw};
  std::int64_t state = seed;
  for (int left = tilesDue(rules, board); left > 0; --left) {
    state = state * 48271 % 2147483647;
    const auto drawn = pool.begin() + state % std::ssize(pool);
    ++draw.tiles[*drawn];
    pool.erase(drawn);
  }
  return moveOf(rules, board.squares, draw);
}

} // namespace mangala::crossword
