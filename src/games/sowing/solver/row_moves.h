#pragma once

#include "games/sowing/solver/lanes.h"
#include "games/sowing/solver/numbering.h"

#include <algorithm>
#include <map>
#include <optional>

namespace mangala::sowing {

/// The effect of one move on the mover's row, which does not depend on the waiting row.
template <class Row> struct RowMove {
  const Sowing<Row>* sowing;
  /// The row after sowing, before any capture removes the last stone.
  Row after;
  /// The last stone is alone in its pit, and captures if the pit opposite allows.
  bool isAlone;

  RowMove(const PackedRules<Row>& rules, Row row, int pit)
      : sowing(&rules.sowing(pit, stonesAt(row, pit))), after(row + sowing->own),
        isAlone(sowing->lone != 0 && (after & sowing->loneMask) == sowing->lone) {}

  /// A move is *quiet* if all its stones stay in the mover's row. Returns the waiter's pit that
  /// must be empty for this move to be quiet, `pits` if it always is, or nothing if it never is.
  std::optional<int> quietIfEmpty(const PackedRules<Row>& rules) const {
    if (sowing->banked > 0 || (isAlone && rules.banksLoneStone())) {
      return std::nullopt;
    }
    return isAlone ? sowing->preyShift / 8 : rules.pits();
  }
};

/// All rows with a given number of stones, and their moves, grouped as `EndgameBuilder` needs them.
template <class Row> struct RowMoves {
  /// The effects of a move that takes stones out of play, apart from the mover's resulting row.
  struct Kind {
    Row other;
    Row even;
    Row prey;
    bool isAlone;
    bool again;
    int gain;
    /// Stones left in the mover's row.
    int stonesLeft;
    auto operator<=>(const Kind&) const = default;
  };

  /// A move from one row to another. `from` is an index into `rows`.
  struct Step {
    std::uint32_t from;
    std::uint32_t to;
  };

  std::vector<Row> rows;
  /// Moves that take stones out of play. `to` is a row's number, and the steps are sorted by `to`.
  std::map<Kind, std::vector<Step>> banking;
  /// Quiet moves, indexed by `quietIfEmpty`. `to` is an index into `rows`.
  std::vector<std::vector<Step>> quiet;
  /// Masks indexed by `quietIfEmpty`, then row: `INT8_MAX` if that pit is empty, else `INT8_MIN`.
  std::vector<std::vector<Lanes>> ceilings;

  RowMoves(const PackedRules<Row>& rules, const Numbering<Row>& numbering, int stones)
      : quiet(rules.pits() + 1), ceilings(rules.pits() + 1) {
    for (auto number = numbering.firstRow(stones); number < numbering.firstRow(stones + 1);
         ++number) {
      rows.push_back(numbering.rowAt(number));
    }
    for (int pit = 0; pit <= rules.pits(); ++pit) {
      ceilings[pit].resize(vectorsFor(rows.size()));
      for (std::uint32_t i = 0; i < rows.size(); ++i) {
        const bool isEmpty = pit == rules.pits() || stonesAt(rows[i], pit) == 0;
        ceilings[pit][i / laneCount][i % laneCount] = isEmpty ? INT8_MAX : INT8_MIN;
        if (!isEmpty) {
          add(rules, numbering, i, {rules, rows[i], pit});
        }
      }
    }
    for (auto& [kind, steps] : banking) {
      std::ranges::stable_sort(steps, {}, &Step::to);
    }
  }

private:
  void add(const PackedRules<Row>& rules, const Numbering<Row>& numbering, std::uint32_t from,
           const RowMove<Row>& move) {
    const Sowing<Row>& s = *move.sowing;
    if (const auto pit = move.quietIfEmpty(rules)) {
      const auto first = numbering.firstRow(numbering.countOf(move.after));
      quiet[*pit].push_back(
          {from, static_cast<std::uint32_t>(numbering.rowNumber(move.after) - first)});
    }
    if (s.banked > 0 || move.isAlone) {
      const Row left = move.after - (move.isAlone ? s.lone : 0);
      const Kind kind{s.other,
                      s.even,
                      move.isAlone || s.even != 0 ? s.prey : 0,
                      move.isAlone,
                      s.again && left != 0,
                      s.gain,
                      numbering.countOf(left)};
      banking[kind].push_back({from, static_cast<std::uint32_t>(numbering.rowNumber(left))});
    }
  }
};

} // namespace mangala::sowing
