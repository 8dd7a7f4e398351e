#pragma once

#include "base/parallel.h"
#include "games/sowing/solver/endgame.h"
#include "games/sowing/solver/row_moves.h"

#include <atomic>
#include <functional>

namespace mangala::sowing {

/// Fills an endgame table in one pass. A move either banks a stone (takes it out of play), or moves
/// the mover's stones forward, which lowers their row's number. So every position depends only on
/// positions that are already filled.
///
/// One move of a row is evaluated against many waiting rows at once, with vectors. Those positions
/// are contiguous, but their successors, with the other player to move, form a column of the table.
/// So the successors are read in 16×16 squares and transposed.
template <class Row> class EndgameBuilder {
public:
  EndgameBuilder(const PackedRules<Row>& rules, Endgame<Row>& table)
      : rules_(&rules), table_(&table) {}

  /// Returns false if `mayGoOn` stopped the build, which leaves the table unusable.
  bool build(int threads, const std::function<bool()>& mayGoOn) {
    // Allocating memory costs as much as filling it, so each thread reuses one scratch buffer.
    std::vector<Room> rooms;
    while (std::ssize(rooms) < std::min(threads, std::max(table_->stones() / 2, 1))) {
      rooms.emplace_back(largestBlock());
    }
    for (int total = 0; total <= table_->stones() && !isStopped_; ++total) {
      fillFinished(total);
      if (total > 0) {
        moves_.emplace_back(*rules_, table_->numbering, total - 1);
      }
      // Each way to split the stones between the rows is independent. The even splits are the
      // largest, so they go first.
      std::atomic<int> next = total / 2;
      inParallel(positionCount(rules_->pits(), total) < 1e6 ? 1 : static_cast<int>(rooms.size()),
                 [&](int thread) {
                   const Poll poll = [&] {
                     if (thread == 0 && !isStopped_ && !mayGoOn()) {
                       isStopped_ = true;
                     }
                     return !isStopped_;
                   };
                   for (int few = next--; poll() && few > 0; few = next--) {
                     fillShare(few, total - few, rooms[thread], poll);
                   }
                 });
    }
    return !isStopped_;
  }

private:
  using Poll = std::function<bool()>;
  using Room = LargeArray<std::int8_t>;
  using Kind = typename RowMoves<Row>::Kind;
  using Steps = std::vector<typename RowMoves<Row>::Step>;

  /// A tile is one cache line's worth of waiting rows.
  static constexpr std::size_t tileVectors = 4;
  /// Prefetch distances: `readAhead` in bytes along a line, and `writeAhead` in lines.
  static constexpr std::size_t readAhead = 128;
  static constexpr std::size_t writeAhead = 32;
  static constexpr std::size_t tileRows = tileVectors * laneCount;
  using Tile = std::array<Lanes, tileVectors>;

  /// The positions with given stone counts in the two rows. There is one line per mover's row.
  struct Block {
    std::int8_t* first;
    std::size_t stride;
    std::size_t lines;
    std::size_t length;

    std::int8_t* line(std::size_t index) const { return first + index * stride; }
  };

  /// The result of one kind of move, for each waiting row of a tile.
  struct Answers {
    std::array<const std::int8_t*, tileRows> lines{};
    Tile gains{};
    /// `INT8_MIN` where the move turns out to be quiet, which masks it out. Otherwise `INT8_MAX`.
    Tile ceilings{};
  };

  Block blockOf(int mover, int waiter) const {
    const auto& numbering = table_->numbering;
    const auto first = numbering.lineStart(moves_[mover].rows[0]) + numbering.firstRow(waiter);
    const auto stride = static_cast<std::size_t>(numbering.firstRow(table_->stones() - mover + 1));
    return {&table_->values[first], stride, moves_[mover].rows.size(), moves_[waiter].rows.size()};
  }

  std::size_t largestBlock() const {
    const auto& numbering = table_->numbering;
    std::size_t most = 1;
    for (int few = 1; 2 * few <= table_->stones(); ++few) {
      const std::size_t vectors = vectorsFor(numbering.rowsWith(table_->stones() - few));
      most = std::max<std::size_t>(most, numbering.rowsWith(few) * vectors * laneCount);
    }
    return most;
  }

  void fillFinished(int stones) const {
    const auto& numbering = table_->numbering;
    for (auto number = numbering.firstRow(stones); number < numbering.firstRow(stones + 1);
         ++number) {
      const Row row = numbering.rowAt(number);
      for (const Packed<Row>& position :
           {Packed<Row>{row, 0, stones}, Packed<Row>{0, row, stones}}) {
        table_->values[numbering(position)] =
            static_cast<std::int8_t>(rules_->sweepValue(position));
      }
    }
  }

  void fillShare(int few, int many, const Room& room, const Poll& poll) const {
    fillByBanking(few, many, poll);
    if (few != many) {
      fillByBanking(many, few, poll);
    }
    if (poll()) {
      addQuietMoves(few, many, room);
    }
  }

  /// Sets each position to the value of its best move that takes stones out of play.
  void fillByBanking(int mover, int waiter, const Poll& poll) const {
    const Block block = blockOf(mover, waiter);
    const std::span<const Row> waiters = moves_[waiter].rows;
    Tile lowest;
    lowest.fill(Lanes{} + INT8_MIN);
    std::vector<Tile> best;
    for (std::size_t first = 0; first < block.length && poll(); first += tileRows) {
      const auto tile = waiters.subspan(first, std::min(tileRows, block.length - first));
      best.assign(block.lines, lowest);
      for (const auto& [kind, steps] : moves_[mover].banking) {
        if (!kind.again) {
          raiseByAnswers(answersTo(kind, tile), vectorsFor(tile.size()),
                         table_->numbering.firstRow(kind.stonesLeft + 1), steps, best.data());
        }
      }
      for (std::size_t row = 0; row < block.lines; ++row) {
        __builtin_prefetch(
            block.line(std::min(row + writeAhead, block.lines - 1)) + first + tile.size() - 1, 1);
        std::memcpy(block.line(row) + first, &best[row], tile.size());
      }
    }
    for (const auto& [kind, steps] : moves_[mover].banking) {
      if (kind.again) {
        raiseByExtraTurns(kind, steps, waiter, block);
      }
    }
  }

  Answers answersTo(const Kind& kind, std::span<const Row> tile) const {
    const auto& numbering = table_->numbering;
    Answers answers;
    for (std::size_t i = 0; i < vectorsFor(tile.size()) * laneCount; ++i) {
      const Row other = tile[std::min(i, tile.size() - 1)] + kind.other;
      const Row prey = (other & kind.even) == 0 ? other & kind.prey : 0;
      const bool isQuiet = kind.isAlone && prey == 0 && !rules_->banksLoneStone();
      answers.lines[i] = &table_->values[numbering.lineStart(other - prey)];
      answers.gains[i / laneCount][i % laneCount] =
          static_cast<std::int8_t>(kind.gain + numbering.countOf(prey) + (kind.isAlone ? 1 : 0));
      answers.ceilings[i / laneCount][i % laneCount] = isQuiet ? INT8_MIN : INT8_MAX;
    }
    return answers;
  }

  /// Raises `best` by the moves in `steps`. The lines of `answers` are filled only up to `end`.
  MANGALA_FOR_EACH_CPU static void raiseByAnswers(const Answers& answers, std::size_t vectors,
                                                  std::size_t end, const Steps& steps, Tile* best) {
    std::array<Square, tileVectors> squares; // NOLINT(*-member-init): filled before each use
    for (auto step = steps.begin(); step != steps.end();) {
      const std::size_t first = std::min<std::size_t>(step->to, end - std::min(end, laneCount));
      for (std::size_t v = 0; v < vectors; ++v) {
        Square square; // NOLINT(*-member-init)
#pragma GCC unroll 16
        for (std::size_t i = 0; i < laneCount; ++i) {
          const std::int8_t* const from = answers.lines[v * laneCount + i] + first;
          __builtin_prefetch(from + std::min(readAhead, end - first));
          square[i] = loadLanes(from, end);
        }
        transpose(square);
        squares[v] = square;
      }
      for (; step != steps.end() && step->to < first + laneCount; ++step) {
        Tile& tile = best[step->from];
        for (std::size_t v = 0; v < vectors; ++v) {
          tile[v] = larger(tile[v], smaller(answers.gains[v] - squares[v][step->to - first],
                                            answers.ceilings[v]));
        }
      }
    }
  }

  MANGALA_FOR_EACH_CPU void raiseByExtraTurns(const Kind& kind, const Steps& steps, int waiter,
                                              const Block& block) const {
    const auto& numbering = table_->numbering;
    const auto gain = static_cast<std::int8_t>(kind.gain);
    for (const auto& step : steps) {
      std::int8_t* const line = block.line(step.from);
      const std::int8_t* const next =
          &table_->values[numbering.lineStart(numbering.rowAt(step.to))];
      // Only a whole lap changes the waiting row.
      for (std::size_t i = 0; kind.other != 0 && i < block.length; ++i) {
        const std::int8_t rest = next[numbering.rowNumber(moves_[waiter].rows[i] + kind.other)];
        line[i] = std::max(line[i], static_cast<std::int8_t>(gain + rest));
      }
      const std::int8_t* const same = next + numbering.firstRow(waiter);
      for (std::size_t i = 0, length = kind.other == 0 ? block.length : 0; i < length;
           i += laneCount) {
        const std::size_t left = length - i;
        storeLanes(line + i, larger(loadLanes(line + i, left), loadLanes(same + i, left) + gain),
                   left);
      }
    }
  }

  MANGALA_FOR_EACH_CPU static void transposeInto(const Block& to, const Block& from) {
    for (std::size_t band = 0; band < from.lines; band += tileRows) {
      for (std::size_t column = 0; column < from.length; column += laneCount) {
        for (std::size_t row = band; row < std::min(band + tileRows, from.lines);
             row += laneCount) {
          const std::size_t rows = std::min(laneCount, from.lines - row);
          const std::size_t columns = std::min(laneCount, from.length - column);
          Square square{};
          for (std::size_t i = 0; i < rows; ++i) {
            __builtin_prefetch(from.line(row + i) + std::min(column + readAhead, from.length - 1));
            square[i] = loadLanes(from.line(row + i) + column, columns);
          }
          transpose(square);
          for (std::size_t i = 0; i < columns; ++i) {
            __builtin_prefetch(to.line(std::min(column + i + writeAhead, to.lines - 1)) + row, 1);
            storeLanes(to.line(column + i) + row, square[i], rows);
          }
        }
      }
    }
  }

  /// Adds the quiet moves, which take no stone out of play. They lead from the block (few, many) to
  /// the block (many, few) and back. So both blocks are filled together, one row of `few` stones at
  /// a time: first with that row to move, and then with that row waiting.
  void addQuietMoves(int few, int many, const Room& room) const {
    const Block moving = blockOf(few, many);
    const std::size_t stride = vectorsFor(moving.length) * laneCount;
    const Block waiting{room.all().data(), stride, moving.lines, moving.length};
    transposeInto(waiting, blockOf(many, few));
    for (std::size_t index = 0; index < moving.lines; ++index) {
      addQuietMovesOf(index, few, many, moving, waiting);
    }
    if (few != many) {
      transposeInto(blockOf(many, few), waiting);
    }
  }

  MANGALA_FOR_EACH_CPU void addQuietMovesOf(std::size_t index, int few, int many,
                                            const Block& moving, const Block& waiting) const {
    const auto& numbering = table_->numbering;
    const Row row = moves_[few].rows[index];
    const RowMoves<Row>& others = moves_[many];
    std::int8_t* const line = moving.line(index);
    const std::size_t length = moving.length;
    for (Row pits = filledPits(row); pits != 0;) {
      const RowMove<Row> move(*rules_, row, takeLastPit(pits));
      if (const auto pit = move.quietIfEmpty(*rules_)) {
        const std::int8_t* const next =
            waiting.line(numbering.rowNumber(move.after) - numbering.firstRow(few));
        const Lanes* const ceilings = others.ceilings[*pit].data();
        for (std::size_t i = 0; i < length; i += laneCount) {
          const Lanes value = smaller(-loadLanes(next + i, laneCount), ceilings[i / laneCount]);
          storeLanes(line + i, larger(loadLanes(line + i, length - i), value), length - i);
        }
      }
    }
    std::int8_t* const column = waiting.line(index);
    for (int pit = 0; pit <= rules_->pits(); ++pit) {
      if (pit == rules_->pits() || stonesAt(row, pit) == 0) {
        for (const auto [from, to] : others.quiet[pit]) {
          column[from] = std::max(column[from], static_cast<std::int8_t>(-line[to]));
        }
      }
    }
  }

  const PackedRules<Row>* rules_;
  Endgame<Row>* table_;
  /// Indexed by the number of stones in a row, for each number below the total being filled.
  std::vector<RowMoves<Row>> moves_;
  std::atomic<bool> isStopped_ = false;
};

} // namespace mangala::sowing
