#include "games/trax/threats.h"

#include <bit>
#include <cstring>

namespace mangala::trax {
namespace {

/// A second, faster implementation of the rules, because proofs spend most of their time here. Each
/// open end of a track stores its other end, so no track is ever followed. Moves are tried in place
/// and undone.
class TrackEnds {
public:
  /// Returns the colours in `wanted` that some legal move completes a path for, as bits by player.
  unsigned winners(const Rules& rules, const Layout& layout, unsigned wanted) {
    lay(layout);
    unsigned found = 0;
    for (const int cell : rim_) {
      if (entering_[cell] == filled) {
        continue;
      }
      const int x = (cell & (stride() - 1)) - margin;
      const int y = (cell >> shift_) - margin;
      const int width = layout.width + (x < 0 || x == layout.width ? 1 : 0);
      const int height = layout.height + (y < 0 || y == layout.height ? 1 : 0);
      if (rules.isBounded && std::max(width, height) > lineLength) {
        continue;
      }
      lineWidth_ = rules.linesWin && width >= lineLength ? width : noLine;
      lineHeight_ = rules.linesWin && height >= lineLength ? height : noLine;
      found |= winnersAt(cell) & wanted;
      if (found == wanted) {
        break;
      }
    }
    return found;
  }

private:
  /// For an empty cell: the edges where black enters (low four bits) and white enters (high four).
  using Entering = std::uint8_t;
  static constexpr Entering filled = 255;
  /// Room for the rim, and for the cells that a tile there leads into.
  static constexpr int margin = 2;
  static constexpr int noLine = -1;

  static bool hasTwo(unsigned edgeSet) { return (edgeSet & (edgeSet - 1)) != 0; }
  static bool hasThree(unsigned edgeSet) { return hasTwo(edgeSet & (edgeSet - 1)); }

  int stride() const { return 1 << shift_; }
  /// A `side` is the index of an `Edge` bit, from 0 to 3.
  int beyond(int cell, int side) const { return cell + steps_[side]; }
  /// Numbers the edges: a cell's top edge is `2 * cell`, and its left edge is `2 * cell + 1`.
  int edgeAt(int cell, int side) const { return 2 * cell + edgeSteps_[side]; }

  void lay(const Layout& layout) {
    shift_ = std::countr_zero(std::bit_ceil(static_cast<unsigned>(layout.width + 2 * margin)));
    steps_ = {-stride(), 1, stride(), -1};
    edgeSteps_ = {0, 3, 2 * stride(), 1};
    entering_.assign(static_cast<std::size_t>(layout.height + 2 * margin) << shift_, 0);
    otherEnd_.resize(std::max(otherEnd_.size(), 2 * entering_.size()));
    rim_.clear();
    for (int y = 0; y < layout.height; ++y) {
      const Tile* row = &layout.tiles[static_cast<std::size_t>(y) * layout.width];
      for (int x = 0; x < layout.width; ++x) {
        // Skip 16 empty cells at a time, because a large layout is mostly empty.
        constexpr std::array<Tile, 16> gap{};
        if (x + std::ssize(gap) <= layout.width && std::memcmp(row + x, &gap, gap.size()) == 0) {
          x += gap.size() - 1;
        } else if (row[x] != noTile) {
          put<false>(((y + margin) << shift_) + x + margin, row[x]);
        }
      }
    }
  }

  unsigned winnersAt(int cell) {
    const unsigned blacks = entering_[cell] & allEdges;
    const unsigned whites = entering_[cell] >> 4;
    // The edges where a black track, or a white track, would force a tile in the next cell.
    unsigned forcingBlack = 0;
    unsigned forcingWhite = 0;
    for (int side = 0; side < 4; ++side) {
      const Entering beside = entering_[beyond(cell, side)];
      forcingBlack |= beside != filled && (beside & allEdges) != 0 ? 1U << side : 0;
      forcingWhite |= beside != filled && beside > allEdges ? 1U << side : 0;
    }
    const bool mayMakeLine = lineWidth_ != noLine || lineHeight_ != noLine;
    unsigned found = 0;
    for (const unsigned tile : {3, 5, 6, 9, 10, 12}) {
      // Closing a loop needs a forced tile: if both ends entered this cell, it would be filled.
      if ((blacks & ~tile) == 0 && (whites & tile) == 0 &&
          (mayMakeLine || ((tile & forcingBlack) | (~tile & forcingWhite)) != 0)) {
        found |= tryTile(cell, tile);
      }
    }
    return found;
  }

  unsigned tryTile(int cell, unsigned tile) {
    completed_ = 0;
    put<true>(cell, tile);
    // `put` appends to the list during the loop.
    for (std::size_t i = 0; i < oldCells_.size(); ++i) { // NOLINT(modernize-loop-convert)
      const int changed = oldCells_[i].first;
      const unsigned blacks = entering_[changed] & allEdges;
      const unsigned whites = entering_[changed] >> 4;
      if (entering_[changed] == filled || (!hasTwo(blacks) && !hasTwo(whites))) {
        continue;
      }
      if (hasThree(blacks) || hasThree(whites)) {
        completed_ = 0;
        break;
      }
      put<true>(changed, hasTwo(blacks) ? blacks : allEdges ^ whites);
    }
    for (; !oldCells_.empty(); oldCells_.pop_back()) {
      entering_[oldCells_.back().first] = oldCells_.back().second;
    }
    for (; !oldEnds_.empty(); oldEnds_.pop_back()) {
      otherEnd_[oldEnds_.back().first] = oldEnds_.back().second;
    }
    return completed_;
  }

  template <bool isTrial> void put(int cell, unsigned tile) {
    const unsigned entered = (entering_[cell] | entering_[cell] >> 4) & allEdges;
    join<isTrial>(cell, tile, entered, black);
    join<isTrial>(cell, allEdges ^ tile, entered, white);
    if constexpr (isTrial) {
      oldCells_.emplace_back(cell, entering_[cell]);
    }
    entering_[cell] = filled;
    for (unsigned open = allEdges ^ entered; open != 0; open &= open - 1) {
      const int side = std::countr_zero(open);
      const int next = beyond(cell, side);
      if constexpr (isTrial) {
        oldCells_.emplace_back(next, entering_[next]);
      } else if (entering_[next] == 0) {
        rim_.push_back(next);
      }
      entering_[next] |= ((tile >> side & 1) != 0 ? 1 : 16) << (side ^ 2);
    }
  }

  template <bool isTrial> void join(int cell, unsigned track, unsigned entered, Player colour) {
    const auto farEnd = [&](int side) {
      return (entered >> side & 1) != 0 ? otherEnd_[edgeAt(cell, side)] : edgeAt(cell, side);
    };
    const int secondSide = std::countr_zero(track & (track - 1));
    const int one = farEnd(std::countr_zero(track));
    const int other = farEnd(secondSide);
    if constexpr (isTrial) {
      completed_ |= one == edgeAt(cell, secondSide) || isLine(one, other) ? 1U << colour : 0;
      oldEnds_.emplace_back(one, otherEnd_[one]);
      oldEnds_.emplace_back(other, otherEnd_[other]);
    }
    otherEnd_[one] = other;
    otherEnd_[other] = one;
  }

  /// Two ends that are the layout's full width or height apart lie on opposite sides of it.
  bool isLine(int one, int other) const {
    const int column = 2 * stride() - 1;
    return (one ^ other) % 2 == 0 &&
           (one % 2 == 1
                ? std::abs((one & column) - (other & column)) == 2 * lineWidth_
                : std::abs((one >> (shift_ + 1)) - (other >> (shift_ + 1))) == lineHeight_);
  }

  int shift_ = 0;
  std::array<int, 4> steps_{};
  std::array<int, 4> edgeSteps_{};
  std::vector<Entering> entering_;
  /// Maps the edge where a track ends to the track's other end. Other entries are meaningless.
  std::vector<int> otherEnd_;
  /// Every empty cell that touches a tile. The list also has some filled cells.
  std::vector<int> rim_;

  // The state of the move that is being tried.
  int lineWidth_ = noLine;
  int lineHeight_ = noLine;
  unsigned completed_ = 0;
  std::vector<std::pair<int, Entering>> oldCells_;
  std::vector<std::pair<int, int>> oldEnds_;
};

unsigned winnersOn(const Rules& rules, const Layout& layout, unsigned wanted) {
  // Reused between calls only to avoid allocating again.
  thread_local TrackEnds ends;
  return ends.winners(rules, layout, wanted);
}

} // namespace

Threats threatsOn(const Rules& rules, const Layout& layout) {
  const unsigned winners = winnersOn(rules, layout, 1U << white | 1U << black);
  return {(winners >> white & 1) != 0, (winners >> black & 1) != 0};
}

bool hasWinningMove(const Rules& rules, const Layout& layout, Player player) {
  return winnersOn(rules, layout, 1U << player) != 0;
}

} // namespace mangala::trax
