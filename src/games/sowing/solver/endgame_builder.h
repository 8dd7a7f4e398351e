#pragma once

#include "core/parallel.h"
#include "games/sowing/solver/endgame.h"

#include <algorithm>
#include <atomic>
#include <functional>

namespace mangala::sowing {

/// Fills a table in one pass. A move either banks a stone, or moves the mover's stones forward and
/// so lowers their row's number: every position leads only to ones that are already done.
///
/// A move is split into a `Step`, which depends on the mover's row alone, and an `Effect`, which
/// depends on the waiter's. Each holds its share of the next position's number, so the inner loop
/// is an addition and a read for each move.
template <class Row> class EndgameBuilder {
public:
  EndgameBuilder(const PackedRules<Row>& rules, Endgame<Row>& table)
      : rules_(&rules), table_(&table) {
    for (int count = 1; count <= table.stones(); ++count) {
      for (int pit = 0; pit < rules.pits(); ++pit) {
        for (const bool special : {false, true}) {
          kindOf_[pit][count][special ? 1 : 0] = addKind(rules.sowing(pit, count), special);
        }
      }
      kindsUpTo_[count] = kinds_.size();
    }
  }

  /// False if it was told to stop, which leaves the table unfit for use.
  bool build(int threads, const std::function<bool()>& mayGoOn) {
    for (int total = 0; total <= table_->stones() && !isStopped_; ++total) {
      // Each way to share the stones between the rows stands alone. The even ones are the largest.
      std::atomic<int> next = total / 2;
      inParallel(positionCount(rules_->pits(), total) < 1e5 ? 1 : threads, [&](int thread) {
        for (int few = next--; few >= 0; few = next--) {
          fillShare(few, total - few, thread == 0 ? &mayGoOn : nullptr);
        }
      });
    }
    return !isStopped_;
  }

private:
  static constexpr std::size_t tileRows = 256;

  /// All that a move's effect on the waiting row depends on.
  struct Kind {
    Row other;
    Row even;
    Row prey;
    bool isAlone;
    bool again;
    bool operator==(const Kind&) const = default;
  };

  struct Step {
    /// Without and with the capture of the last stone.
    std::array<std::uint64_t, 2> address;
    std::uint32_t kind;
    std::int16_t gain;
    std::int16_t sign;
  };

  struct Effect {
    std::uint64_t address;
    std::int32_t gain;
    std::uint32_t takesLastStone;
  };

  /// Some rows with one number of stones, ready to be either side of a position.
  struct Rows {
    std::uint64_t first = 0;
    std::size_t size = 0;
    std::vector<std::uint64_t> lineStarts;
    /// One for each pit. An empty pit repeats another's, so that every row has as many.
    std::vector<Step> steps;
    /// By kind, then row.
    std::vector<Effect> effects;
  };

  /// `special` is a last stone that is alone, or one that empties the mover's row.
  std::uint32_t addKind(const Sowing<Row>& s, bool special) {
    const bool isAlone = special && s.lone != 0;
    const Kind kind{s.other, s.even, isAlone || s.even != 0 ? s.prey : 0, isAlone,
                    s.again && !special};
    const auto at = std::ranges::find(kinds_, kind) - kinds_.begin();
    if (at == std::ssize(kinds_)) {
      kinds_.push_back(kind);
    }
    return static_cast<std::uint32_t>(at);
  }

  Step stepOf(Row row, int pit) const {
    const auto& numbering = table_->numbering;
    const int count = stonesAt(row, pit);
    const Sowing<Row>& s = rules_->sowing(pit, count);
    const Row own = row + s.own;
    const bool isAlone = s.lone != 0 && (own & s.loneMask) == s.lone;
    const bool again = s.again && own != 0;
    return {{again ? numbering.lineStart(own) : numbering.rowNumber(own),
             isAlone ? numbering.rowNumber(own - s.lone) : 0},
            kindOf_[pit][count][isAlone || own == 0 ? 1 : 0],
            s.gain,
            static_cast<std::int16_t>(again ? 1 : -1)};
  }

  Effect effectOf(Row row, const Kind& kind) const {
    const auto& numbering = table_->numbering;
    const Row other = row + kind.other;
    if (numbering.countOf(other) > table_->stones()) {
      return {}; // No position in the table has this move.
    }
    const Row prey = (other & kind.even) == 0 ? other & kind.prey : 0;
    const std::uint32_t takes = kind.isAlone && (prey != 0 || rules_->banksLoneStone()) ? 1 : 0;
    return {kind.again ? numbering.rowNumber(other) : numbering.lineStart(other - prey),
            numbering.countOf(prey) + static_cast<int>(takes), takes};
  }

  void prepare(Rows& rows, std::uint64_t first, std::size_t size, int otherCount) const {
    const int pits = rules_->pits();
    rows.first = first;
    rows.size = size;
    rows.lineStarts.resize(size);
    rows.steps.resize(size * pits);
    rows.effects.resize(size * kindsUpTo_[otherCount]);
    for (std::size_t i = 0; i < size; ++i) {
      const Row row = table_->numbering.rowAt(first + i);
      rows.lineStarts[i] = table_->numbering.lineStart(row);
      Step* steps = &rows.steps[i * pits];
      int made = 0;
      for (int pit = 0; pit < pits; ++pit) {
        if (stonesAt(row, pit) > 0) {
          steps[made++] = stepOf(row, pit);
        }
      }
      std::fill(steps + made, steps + pits, steps[0]);
      for (std::size_t kind = 0; kind < kindsUpTo_[otherCount]; ++kind) {
        rows.effects[kind * size + i] = effectOf(row, kinds_[kind]);
      }
    }
  }

  [[gnu::always_inline]] static int valueOf(const std::int8_t* values, const Step& step,
                                            const Effect& effect) {
    return step.gain + effect.gain +
           step.sign * values[step.address[effect.takesLastStone] + effect.address];
  }

  /// One row against a tile, with the row to move and then with it waiting.
  MANGALA_FOR_EACH_CPU void fillAgainstTile(const Rows& rows, std::size_t row,
                                            const Rows& tile) const {
    std::int8_t* const values = table_->values.all().data();
    const int pits = rules_->pits();
    const std::size_t size = tile.size;
    std::array<std::int8_t, tileRows> best{};
    best.fill(INT8_MIN);
    const Step* const own = &rows.steps[row * pits];
    for (int i = 0;
         i < pits && (i == 0 || own[i].address != own[0].address || own[i].kind != own[0].kind);
         ++i) {
      const Step step = own[i];
      const Effect* const effects = &tile.effects[step.kind * size];
      for (std::size_t other = 0; other < size; ++other) {
        best[other] =
            std::max(best[other], static_cast<std::int8_t>(valueOf(values, step, effects[other])));
      }
    }
    std::copy_n(best.begin(), size, values + rows.lineStarts[row] + tile.first);

    const Effect* const effects = &rows.effects[row];
    const std::size_t stride = rows.size;
    const Step* step = tile.steps.data();
    const std::uint64_t* const lineStarts = tile.lineStarts.data();
    std::int8_t* const column = values + rows.first + row;
    for (std::size_t other = 0; other < size; ++other) {
      int value = INT8_MIN;
      for (int i = 0; i < pits; ++i, ++step) {
        value = std::max(value, valueOf(values, *step, effects[step->kind * stride]));
      }
      best[other] = static_cast<std::int8_t>(value);
    }
    // Apart, since a write to an address that is itself read holds up the reads behind it.
    for (std::size_t other = 0; other < size; ++other) {
      column[lineStarts[other]] = best[other];
    }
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

  /// Every position with `few` stones in one row and `many` in the other, a tile at a time to stay
  /// in the cache.
  void fillShare(int few, int many, const std::function<bool()>* mayGoOn) {
    if (few == 0) {
      fillFinished(many);
      return;
    }
    const auto& numbering = table_->numbering;
    Rows rows;
    Rows tile;
    prepare(rows, numbering.firstRow(few), numbering.rowsWith(few), many);
    for (std::uint64_t done = 0; done < numbering.rowsWith(many) && !isStopped_; done += tileRows) {
      prepare(tile, numbering.firstRow(many) + done,
              std::min<std::uint64_t>(tileRows, numbering.rowsWith(many) - done), few);
      // With even shares, a later tile meets this one's rows from the other side.
      const std::size_t count = few == many ? done + tile.size : rows.size;
      for (std::size_t row = 0; row < count; ++row) {
        fillAgainstTile(rows, row, tile);
      }
      if (mayGoOn != nullptr && !(*mayGoOn)()) {
        isStopped_ = true;
      }
    }
  }

  const PackedRules<Row>* rules_;
  Endgame<Row>* table_;
  std::vector<Kind> kinds_;
  std::array<std::array<std::array<std::uint32_t, 2>, mostNumberedStones + 1>, mostPits> kindOf_{};
  /// How many kinds a mover with so many stones can need.
  std::array<std::size_t, mostNumberedStones + 1> kindsUpTo_{};
  std::atomic<bool> isStopped_ = false;
};

} // namespace mangala::sowing
