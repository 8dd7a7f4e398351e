#include "games/crossword/rules.h"

#include <algorithm>
#include <numeric>

namespace mangala::crossword {
namespace {

/// The word through the square, with the new tiles on the board.
Word wordThrough(const Rules& rules, const Squares& before, const Squares& after, int square,
                 int step) {
  const int place = step == 1 ? square % side : square / side;
  const int start = square - place * step;
  const int end = start + side * step;
  Word word{square, step};
  while (word.first > start && after[word.first - step] != 0) {
    word.first -= step;
  }
  for (int at = word.first; at < end && after[at] != 0; at += step) {
    const Bonus bonus = before[at] == 0 ? bonusAt(at) : Bonus::none;
    word.tiles.push_back(after[at]);
    word.points += rules.tiles->values[after[at]] * letterFactor(bonus);
    word.factor *= wordFactor(bonus);
  }
  word.points *= word.factor;
  return word;
}

std::optional<Fault> faultOf(const Rules& rules, const Squares& before, const Placement& placement,
                             const Judgement& judged) {
  const int first = placement.front().square;
  if (before == Squares()) {
    if (std::ranges::count(placement, centre, &Laid::square) == 0) {
      return Fault{Ban::centre, centre};
    }
    if (placement.size() == 1) {
      return Fault{Ban::alone, first};
    }
  } else if (judged.words.empty() ||
             (judged.words.size() == 1 && judged.words[0].tiles.size() == placement.size())) {
    return Fault{Ban::apart, first};
  }
  const Word* unknown = judged.unknownWord();
  if (unknown != nullptr && !rules.hasChallenges) {
    return Fault{Ban::unknownWord, unknown->first};
  }
  return std::nullopt;
}

/// Ends the turn, and perhaps the game. The player must have drawn already.
Board passOn(const Rules& rules, Board board) {
  const bool isOut = sizeOf(board.racks[board.player]) == 0 && bagSize(rules, board) == 0;
  if (isOut || board.scoreless >= scorelessTurns * rules.players) {
    for (int player = 0; player < rules.players; ++player) {
      const int left = valueOf(rules, board.racks[player]);
      board.scores[player] -= left;
      board.scores[board.player] += isOut ? left : 0;
    }
    board.phase = Phase::over;
  } else {
    board.player = (board.player + 1 + board.skips) % rules.players;
    board.phase = Phase::turn;
  }
  board.skips = 0;
  return board;
}

Board refill(const Rules& rules, Board board) {
  board.phase = Phase::draw;
  return tilesDue(rules, board) > 0 ? board : passOn(rules, board);
}

void countTurn(Board& board, int points) {
  board.scoreless = points > 0 ? 0 : board.scoreless + 1;
}

} // namespace

const Word* Judgement::unknownWord() const {
  const auto found = std::ranges::find(words, false, &Word::isKnown);
  return found != words.end() ? &*found : nullptr;
}

int sizeOf(const Tiles& tiles) {
  return std::accumulate(tiles.begin(), tiles.end(), 0);
}

int valueOf(const Rules& rules, const Tiles& tiles) {
  return std::inner_product(tiles.begin(), tiles.end(), rules.tiles->values.begin(), 0);
}

std::array<int, asBlank> unseenOn(const Rules& rules, const Board& board) {
  std::array<int, asBlank> unseen{};
  for (const Tile tile : board.squares) {
    --unseen[kindOf(tile)];
  }
  unseen[0] = 0;
  for (Tile kind = 1; kind < hidden; ++kind) {
    unseen[kind] += rules.tiles->counts[kind] - board.swapped[kind];
    for (const Tiles& rack : board.racks) {
      unseen[kind] -= rack[kind];
    }
  }
  return unseen;
}

int bagSize(const Rules& rules, const Board& board) {
  int size = tilesInAll - sizeOf(board.swapped);
  for (const Tile tile : board.squares) {
    size -= static_cast<int>(tile != 0);
  }
  for (int player = 0; player < rules.players; ++player) {
    size -= sizeOf(board.racks[player]);
  }
  return size;
}

int tilesDue(const Rules& rules, const Board& board) {
  return std::min(rackSize - sizeOf(board.racks[board.player]), bagSize(rules, board));
}

int previousPlayer(const Rules& rules, const Board& board) {
  return (board.player + rules.players - 1) % rules.players;
}

Judgement judge(const Rules& rules, const Squares& squares, const Placement& placement) {
  Squares after = squares;
  for (const auto [square, tile] : placement) {
    after[square] = tile;
  }
  const int first = placement.front().square;
  const int last = placement.back().square;
  const int step = first / side == last / side ? 1 : side;
  for (int at = first; at < last; at += step) {
    if (after[at] == 0) {
      return {.fault = Fault{Ban::gap, at}};
    }
  }
  Judgement judged{.points = placement.size() == rackSize ? allTilesPoints : 0};
  const auto add = [&](int square, int direction) {
    if (Word word = wordThrough(rules, squares, after, square, direction); word.tiles.size() > 1) {
      word.isKnown = rules.isWord(word.tiles);
      judged.points += word.points;
      judged.words.push_back(std::move(word));
    }
  };
  add(first, step);
  for (const Laid& each : placement) {
    add(each.square, side / step);
  }
  judged.fault = faultOf(rules, squares, placement, judged);
  return judged;
}

Placement lift(const Board& board, Squares& squares) {
  Placement placement;
  for (const int square : std::span(board.laid).first(board.laidCount)) {
    placement.push_back({square, squares[square]});
    squares[square] = 0;
  }
  return placement;
}

Board afterPlay(const Rules& rules, Board board, const Placement& placement, int points) {
  for (const auto [square, tile] : placement) {
    board.squares[square] = tile;
    --board.racks[board.player][kindOf(tile)];
  }
  board.scores[board.player] += points;
  if (!rules.hasChallenges) {
    countTurn(board, points);
    return refill(rules, board);
  }
  for (const Laid& each : placement) {
    board.laid[board.laidCount++] = static_cast<std::uint8_t>(each.square);
  }
  board.phase = Phase::challenge;
  board.player = (board.player + 1) % rules.players;
  return board;
}

Board afterSwap(const Rules& rules, Board board, const Tiles& tiles) {
  Tiles& rack = board.racks[board.player];
  std::ranges::transform(rack, tiles, rack.begin(), std::minus());
  board.swapped = tiles;
  countTurn(board, 0);
  return refill(rules, board);
}

Board afterPass(const Rules& rules, Board board) {
  countTurn(board, 0);
  return passOn(rules, board);
}

Board afterAnswer(const Rules& rules, Board board, bool challenges) {
  Squares without = board.squares;
  const Placement placement = lift(board, without);
  const Judgement judged = judge(rules, without, placement);
  board.player = previousPlayer(rules, board);
  board.laid = {};
  board.laidCount = 0;
  if (challenges && judged.unknownWord() != nullptr) {
    board.squares = without;
    for (const Laid& each : placement) {
      ++board.racks[board.player][kindOf(each.tile)];
    }
    board.scores[board.player] -= judged.points;
    return afterPass(rules, board);
  }
  const int award =
      challenges && rules.failedChallenge == Penalty::fivePoints ? challengePoints : 0;
  board.scores[board.player] += award;
  countTurn(board, judged.points + award);
  if (challenges && rules.failedChallenge == Penalty::loseTurn) {
    board.skips = 1;
    countTurn(board, 0);
  }
  return refill(rules, board);
}

Board afterDraw(const Rules& rules, Board board, const Tiles& tiles) {
  Tiles& rack = board.racks[board.player];
  std::ranges::transform(rack, tiles, rack.begin(), std::plus());
  board.swapped = {};
  if (board.phase == Phase::draw) {
    return passOn(rules, board);
  }
  board.player = (board.player + 1) % rules.players;
  board.phase = sizeOf(board.racks[board.player]) == 0 ? Phase::deal : Phase::turn;
  return board;
}

std::array<int, mostPlayers> scoresBeforeRacks(const Rules& rules, const Board& board) {
  auto scores = board.scores;
  int left = 0;
  for (int player = 0; player < rules.players; ++player) {
    scores[player] += valueOf(rules, board.racks[player]);
    left += valueOf(rules, board.racks[player]);
  }
  // Find who went out by the empty rack, because a typed board may not give them as `player`.
  for (int later = 0; later < rules.players && bagSize(rules, board) == 0; ++later) {
    if (const int player = (board.player + later) % rules.players;
        sizeOf(board.racks[player]) == 0) {
      scores[player] -= left;
      break;
    }
  }
  return scores;
}

Ending endingOf(const Rules& rules, const Board& board) {
  const auto before = scoresBeforeRacks(rules, board);
  std::array<std::pair<int, int>, mostPlayers> all{};
  for (int player = 0; player < rules.players; ++player) {
    all[player] = {board.scores[player], before[player]};
  }
  const auto ranks = std::span(all).first(rules.players);
  const auto best = std::ranges::max_element(ranks);
  if (std::ranges::count(ranks, *best) > 1) {
    return {};
  }
  return {static_cast<int>(best - ranks.begin()),
          std::ranges::count(ranks, best->first, &std::pair<int, int>::first) > 1};
}

Board viewOf(Board board, int viewer) {
  const auto hide = [](Tiles& tiles) {
    const int size = sizeOf(tiles);
    tiles = {};
    tiles[hidden] = static_cast<std::uint8_t>(size);
  };
  for (int player = 0; player < mostPlayers; ++player) {
    if (player != viewer) {
      hide(board.racks[player]);
    }
  }
  if (board.player != viewer) {
    hide(board.swapped);
  }
  return board;
}

} // namespace mangala::crossword
