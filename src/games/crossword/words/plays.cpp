#include "games/crossword/words/plays.h"

#include <bit>

namespace mangala::crossword {
namespace {

constexpr std::uint32_t anyLetter = (1U << blank) - 2;

/// Counts bits inline. Without a CPU-specific flag, `std::popcount` compiles to a library call.
constexpr std::uint32_t bitsIn(std::uint32_t bits) {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return (((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101) >> 24;
}

constexpr auto bonuses = [] {
  std::array<Bonus, squareCount> all{};
  for (int square = 0; square < squareCount; ++square) {
    all[square] = bonusAt(square);
  }
  return all;
}();

/// A square of the line that is being searched.
struct Slot {
  /// The letters that the crossing word allows here.
  std::uint32_t allowed = 0;
  /// The letter on the board, or the letter that the search has laid here.
  Tile letter = 0;
  bool isTaken = false;
  std::uint8_t letterFactor = 1;
  std::uint8_t wordFactor = 1;
  /// `wordFactor` if a tile here makes a crossing word, and otherwise 0.
  std::uint8_t crossFactor = 0;
  /// The value of the tile here. If the square is empty, the crossing tiles' value × `crossFactor`.
  std::int16_t points = 0;
};

/// Walks the graph from each square that touches a tile, first leftwards and then rightwards. It
/// uses a blank only for a letter that the rack has run out of, so each word is found once. The
/// other ways to spell the word with blanks are added afterwards.
class PlaySearch {
public:
  PlaySearch(const WordGraph& graph, const TileSet& tiles, const Squares& squares,
             const Tiles& rack, std::vector<Play>& plays)
      : nodes_(graph.data()), root_(graph.back()), tiles_(&tiles), squares_(&squares), rack_(rack),
        blanks_(rack[blank]), plays_(&plays) {
    for (Tile letter = 1; letter < blank; ++letter) {
      held_ |= rack[letter] > 0 ? 1U << letter : 0;
    }
    isEmpty_ = squares == Squares();
  }

  void searchLine(int line, bool isDown) {
    isDown_ = isDown;
    step_ = isDown ? side : 1;
    // Slots count from 1. A sentinel slot at each end allows no letter.
    origin_ = (isDown ? line : line * side) - step_;
    std::uint32_t anchors = 0;
    for (int at = 1; at <= side; ++at) {
      fill(at, line);
    }
    for (int at = 1; at <= side; ++at) {
      const bool touches =
          slots_[at].crossFactor > 0 || slots_[at - 1].isTaken || slots_[at + 1].isTaken;
      if (!slots_[at].isTaken && (isEmpty_ ? origin_ + at * step_ == centre : touches)) {
        anchors |= 1U << at;
      }
    }
    for (; anchors != 0; anchors &= anchors - 1) {
      searchFrom(std::countr_zero(anchors));
      // Every play that covers this anchor has been found, so later searches skip it.
      slots_[std::countr_zero(anchors)].allowed = 0;
    }
  }

private:
  GraphNode child(GraphNode node, unsigned letter) const {
    return nodes_[node.children + bitsIn(node.letters & ((1U << letter) - 2))];
  }

  /// Returns the child for the letter, or a node with no letters if there is none.
  GraphNode follow(GraphNode node, unsigned letter) const {
    return ((node.letters >> letter) & 1) != 0 ? child(node, letter) : GraphNode();
  }

  void fill(int at, int line) {
    const int square = origin_ + at * step_;
    const auto& squares = *squares_;
    if (const Tile tile = squares[square]; tile != 0) {
      slots_[at] = {.letter = letterOf(tile), .isTaken = true, .points = tiles_->values[tile]};
      return;
    }
    Slot& slot = slots_[at] = {.allowed = anyLetter,
                               .letterFactor = std::uint8_t(letterFactor(bonuses[square])),
                               .wordFactor = std::uint8_t(wordFactor(bonuses[square]))};
    const int across = side / step_;
    int before = 0;
    int after = 0;
    int points = 0;
    for (; before < line && squares[square - (before + 1) * across] != 0; ++before) {
      points += tiles_->values[squares[square - (before + 1) * across]];
    }
    for (; line + after + 1 < side && squares[square + (after + 1) * across] != 0; ++after) {
      points += tiles_->values[squares[square + (after + 1) * across]];
    }
    if (before + after > 0) {
      slot.crossFactor = slot.wordFactor;
      slot.points = static_cast<std::int16_t>(points * slot.wordFactor);
      slot.allowed = lettersBetween(square, across, before, after);
    }
  }

  /// Returns the rack's letters that make a word with the `before` and `after` adjacent tiles.
  std::uint32_t lettersBetween(int square, int across, int before, int after) const {
    const auto backwards = [&](GraphNode node, int from, int to) {
      for (int place = from; place >= to && node.letters != 0; --place) {
        node = follow(node, letterOf((*squares_)[square + place * across]));
      }
      return node;
    };
    const GraphNode node =
        after > 0 ? backwards(root_, after, 1) : follow(backwards(root_, -1, -before), turnRound);
    std::uint32_t allowed = 0;
    for (auto left = node.letters & (blanks_ > 0 ? anyLetter : held_); left != 0;
         left &= left - 1) {
      const int letter = std::countr_zero(left);
      const GraphNode end = backwards(child(node, letter), -1, after > 0 ? -before : 0);
      allowed |= (end.letters & endsWord) << letter;
    }
    return allowed;
  }

  /// Starts from the far end of any tiles to the anchor's right, because they prune most paths.
  void searchFrom(int anchor) {
    GraphNode node = root_;
    for (start_ = anchor; slots_[start_ + 1].isTaken;) {
      ++start_;
    }
    for (int at = start_; at > anchor; --at) {
      node = follow(node, slots_[at].letter);
    }
    lay<-1>(anchor, node, held_, blanks_);
  }

  /// Tries each letter on an empty slot. `held` has a bit for each letter left in the rack.
  template <int way> void lay(int at, GraphNode node, std::uint32_t held, int blanks) {
    Slot& slot = slots_[at];
    for (auto left = node.letters & slot.allowed & (blanks > 0 ? anyLetter : held); left != 0;
         left &= left - 1) {
      const int letter = std::countr_zero(left);
      GraphNode next = child(node, letter);
      int beyond = at + way;
      for (; slots_[beyond].isTaken && next.letters != 0; beyond += way) {
        next = follow(next, slots_[beyond].letter);
      }
      if (next.letters == 0) {
        continue;
      }
      slot.letter = static_cast<Tile>(letter);
      if (rack_[letter] > 0) {
        const std::uint32_t spent = --rack_[letter] == 0 ? 1U << letter : 0;
        goOn<way>(beyond, next, held ^ spent, blanks);
        ++rack_[letter];
      } else {
        lacking_[blanks_ - blanks] = slot.letter;
        goOn<way>(beyond, next, held, blanks - 1);
      }
    }
  }

  /// The word so far ends just before the empty slot `at`.
  template <int way>
  [[gnu::always_inline]] void goOn(int at, GraphNode node, std::uint32_t held, int blanks) {
    const std::uint32_t usable = blanks > 0 ? anyLetter : held;
    if ((node.letters & endsWord) != 0) {
      record(way < 0 ? at + 1 : first_, way < 0 ? start_ : at - 1, blanks_ - blanks);
    }
    if ((node.letters & slots_[at].allowed & usable) != 0) {
      lay<way>(at, node, held, blanks);
    }
    const std::uint32_t onward = slots_[start_ + 1].allowed & usable;
    if (way < 0 && (node.letters >> turnRound) != 0 && onward != 0) {
      if (const GraphNode turned = child(node, turnRound); (turned.letters & onward) != 0) {
        first_ = at + 1;
        lay<1>(start_ + 1, turned, held, blanks);
      }
    }
  }

  void record(int first, int last, int blanksUsed) {
    std::array<const Slot*, rackSize> laid; // NOLINT(*-member-init): only `count` are read
    int count = 0;
    int sum = 0;
    int factor = 1;
    Play play{.isDown = isDown_};
    for (int at = last; at >= first; --at) {
      const Slot& slot = slots_[at];
      if (slot.isTaken) {
        sum += slot.points;
        continue;
      }
      const int value = tiles_->values[slot.letter] * slot.letterFactor;
      sum += value;
      factor *= slot.wordFactor;
      play.points += slot.points + value * slot.crossFactor;
      play.tiles = play.tiles << 8 | slot.letter;
      play.square = static_cast<std::uint8_t>(origin_ + at * step_);
      laid[count++] = &slot;
    }
    // A single tile that makes two words was already found by the search across.
    if (count == 1 && isDown_ && laid[0]->crossFactor > 0) {
      return;
    }
    play.points += sum * factor + (count == rackSize ? allTilesPoints : 0);
    if (blanksUsed == 0) {
      plays_->push_back(play);
    }
    if (blanks_ > 0) {
      recordBlanks(play, {laid.data(), static_cast<std::size_t>(count)}, factor, blanksUsed);
    }
  }

  /// Adds each way to play one or two of the tiles as blanks, where the blanks cover the letters in
  /// `lacking_`. `laid` has the last tile first.
  void recordBlanks(const Play& play, std::span<const Slot*> laid, int factor, int used) {
    const auto withBlank = [&](Play other, std::size_t i) {
      const Slot& slot = *laid[i];
      other.points -= tiles_->values[slot.letter] * slot.letterFactor * (factor + slot.crossFactor);
      other.tiles |= std::uint64_t{asBlank} << (8 * (laid.size() - 1 - i));
      return other;
    };
    for (std::size_t i = 0; i < laid.size(); ++i) {
      if (used > 0 && laid[i]->letter != lacking_[0]) {
        continue;
      }
      const Play one = withBlank(play, i);
      if (used < 2) {
        plays_->push_back(one);
      }
      for (std::size_t j = 0; blanks_ == 2 && j < laid.size(); ++j) {
        // Count each pair of blanks only once.
        const bool isRepeat = j <= i && (used == 0 || laid[j]->letter == lacking_[0]);
        if (!isRepeat && (used < 2 || laid[j]->letter == lacking_[1])) {
          plays_->push_back(withBlank(one, j));
        }
      }
    }
  }

  const GraphNode* nodes_;
  GraphNode root_;
  const TileSet* tiles_;
  const Squares* squares_;
  Tiles rack_;
  int blanks_;
  std::vector<Play>* plays_;
  std::uint32_t held_ = 0;
  bool isEmpty_ = false;

  std::array<Slot, side + 2> slots_{};
  bool isDown_ = false;
  int step_ = 1;
  int origin_ = 0;
  /// The slot where the path began, and, once the path has turned round, the word's first slot.
  int start_ = 0;
  int first_ = 0;
  /// The letters that blanks must stand for.
  std::array<Tile, 2> lacking_{};
};

} // namespace

void listPlays(const WordGraph& graph, const TileSet& tiles, const Squares& squares,
               const Tiles& rack, std::vector<Play>& plays) {
  plays.clear();
  PlaySearch search(graph, tiles, squares, rack, plays);
  for (const bool isDown : {false, true}) {
    for (int line = 0; line < side; ++line) {
      search.searchLine(line, isDown);
    }
  }
}

Placement placementOf(const Squares& squares, const Play& play) {
  Placement placement;
  std::uint64_t left = play.tiles;
  for (int square = play.square; left != 0; square += play.isDown ? side : 1) {
    if (squares[square] == 0) {
      placement.push_back({square, static_cast<Tile>(left)});
      left >>= 8;
    }
  }
  return placement;
}

} // namespace mangala::crossword
