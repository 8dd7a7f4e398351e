#include "check/mining/clauses.h"

#include <algorithm>
#include <bitset>
#include <fmt/format.h>
#include <set>

namespace mangala {
namespace {

using Form = Clause::Form;
using Comparison = Condition::Kind;

/// `one` less `other` is equal to, at least or at most `offset`.
struct Relation {
  const Field* one = nullptr;
  const Field* other = nullptr;
  Comparison how = Comparison::equals;
  int offset = 0;

  bool operator==(const Relation&) const = default;
};

/// Counts of pieces, cells and points agree with each other in ways that no rule book would
/// mention. Between a measured fact and one of the engine's, only an equation tests the engine.
bool mayRelate(const Field& one, const Field& other, Comparison how) {
  const auto isPositional = [](const Field& fact) {
    return roleOf(fact) == Role::standing || (fact.isMeasured && fact.name == "emptyCells");
  };
  if (one.isMeasured && other.isMeasured) {
    return one.name == "replies" && other.name == "choices";
  }
  return !isPositional(one) && !isPositional(other) &&
         (how == Comparison::equals || (!one.isMeasured && !other.isMeasured));
}

/// The relations between two numbers that hold, or nearly hold, in these rows.
std::vector<Relation> relationsIn(const MoveTable& table, const Field& one, const Field& other,
                                  const std::vector<std::size_t>& rows) {
  const std::vector<int>& left = table.column(one.name);
  const std::vector<int>& right = table.column(other.name);
  // The rows at which the difference is -2 or less, -1, 0, 1, and 2 or more.
  std::array<std::size_t, 5> counts{};
  // The values that `one` has in those rows, modulo 64.
  std::array<std::bitset<64>, 5> values{};
  for (const std::size_t row : rows) {
    const auto slot = std::clamp<std::int64_t>(std::int64_t{left[row]} - right[row], -2, 2) + 2;
    ++counts.at(slot);
    values.at(slot).set(static_cast<unsigned>(left[row]) % 64);
  }
  // A bound nearly holds if the rows that break it are at most a tenth of the rows at the bound.
  std::vector<Relation> found;
  for (std::size_t slot = 1, below = counts[0]; slot <= 3; below += counts.at(slot++)) {
    const std::size_t at = counts.at(slot);
    for (const auto& [how, holdsHere] :
         {std::pair(Comparison::equals, 2 * at >= rows.size()),
          std::pair(Comparison::atLeast, 10 * below <= at),
          std::pair(Comparison::atMost, 10 * (rows.size() - below - at) <= at)}) {
      if (holdsHere && values.at(slot).reset(0).count() >= 2 && mayRelate(one, other, how)) {
        found.push_back({&one, &other, how, static_cast<int>(slot) - 2});
      }
    }
  }
  return found;
}

/// The fact that is more often 0 is more likely to be the effect, so it is written first.
Condition conditionOf(const MoveTable& table, Relation relation) {
  auto& [one, other, how, offset] = relation;
  const auto zeros = [&](const Field* fact) {
    return std::ranges::count(table.column(fact->name), 0);
  };
  if (zeros(other) > zeros(one)) {
    std::swap(one, other);
    offset = -offset;
    how = how == Comparison::equals    ? how
          : how == Comparison::atLeast ? Comparison::atMost
                                       : Comparison::atLeast;
  }
  if ((how == Comparison::atLeast && offset == 1) || (how == Comparison::atMost && offset == -1)) {
    how = std::exchange(offset, 0) == 1 ? Comparison::above : Comparison::below;
  }
  const std::string bound = offset == 0
                                ? std::string(other->name)
                                : fmt::format("{} {} 1", other->name, offset > 0 ? '+' : '-');
  return {how, {}, one->name, offset, other->name, bound};
}

/// Finds the two scores of a game, by their being in one order at a win and in the other at a loss.
Clauses contestsAmong(const MoveTable& table, const std::vector<const Field*>& numbers) {
  constexpr std::size_t fewestEndings = 10;
  constexpr double leastShareAbove = 0.85;
  const auto wins = table.rowsWhere(is("result", std::string_view("win"))).some(rowsInASample);
  const auto losses = table.rowsWhere(is("result", std::string_view("loss"))).some(rowsInASample);
  const auto isMostlyAbove = [&](const Field* one, const Field* other, const auto& rows) {
    const std::vector<int>& left = table.column(one->name);
    const std::vector<int>& right = table.column(other->name);
    const auto above =
        std::ranges::count_if(rows, [&](auto row) { return left[row] > right[row]; });
    return rows.size() >= fewestEndings && shareOf(above, rows.size()) >= leastShareAbove;
  };
  Clauses contests;
  for (const Field* one : numbers) {
    for (const Field* other : numbers) {
      // A lead is below any count at a loss, and is no score.
      if (one->least < 0 || !isMostlyAbove(one, other, wins) ||
          !isMostlyAbove(other, one, losses)) {
        continue;
      }
      for (const Comparison how : {Comparison::above, Comparison::below, Comparison::equals}) {
        contests.push_back(clauseOf(
            table, {how, {}, one->name, 0, other->name, std::string(other->name)}, Form::contest));
      }
    }
  }
  return contests;
}

/// How a clause's number lies against its bound, in some rows that meet the clause.
struct Edge {
  std::size_t rows = 0;
  std::size_t atBound = 0;
  std::size_t besideBound = 0;
  std::size_t zeros = 0;
  /// A few of the values other than 0 that the number has at its bound.
  std::set<int> values{};
};

Edge edgeOf(const MoveTable& table, const Clause& clause, const Rows& rows) {
  const Condition& condition = clause.condition;
  const std::vector<int>& values = table.column(clause.fact->name);
  const int* added =
      condition.addedFact.empty() ? nullptr : table.column(condition.addedFact).data();
  const bool isParity = clause.form == Form::parity;
  const int bound = isParity ? 0
                             : std::get<int>(condition.value) +
                                   int{condition.kind == Comparison::above} -
                                   int{condition.kind == Comparison::below};
  Edge edge;
  for (const std::size_t row : (rows & clause.rows).some(10 * rowsInASample)) {
    const auto gap =
        std::abs(std::int64_t{values[row]} - (added != nullptr ? added[row] : 0) - bound);
    const bool isZero = values[row] == 0 || (added != nullptr && added[row] == 0);
    ++edge.rows;
    edge.atBound += gap == 0 ? 1 : 0;
    edge.besideBound += gap == 1 ? 1 : 0;
    edge.zeros += isZero ? 1 : 0;
    if ((gap == 0 || isParity) && !isZero && edge.values.size() < 3) {
      edge.values.insert(values[row]);
    }
  }
  return edge;
}

} // namespace

Clauses relationsAmong(const MoveTable& table, const std::vector<const Field*>& numbers,
                       const std::vector<Rows>& subjects) {
  std::vector<std::vector<std::size_t>> samples;
  std::ranges::for_each(subjects,
                        [&](const Rows& rows) { samples.push_back(rows.some(rowsInASample)); });
  Clauses clauses = contestsAmong(table, numbers);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      std::vector<Relation> seen;
      for (const auto& rows : samples) {
        for (const Relation& relation : relationsIn(table, *numbers[i], *numbers[j], rows)) {
          if (std::ranges::count(seen, relation) == 0) {
            clauses.push_back(
                clauseOf(table, conditionOf(table, seen.emplace_back(relation)),
                         relation.how == Comparison::equals ? Form::equation : Form::inequality));
          }
        }
      }
    }
  }
  return clauses;
}

bool isTelling(const MoveTable& table, const Clause& clause, const Rows& rows) {
  constexpr std::size_t fewestAtBound = 5;
  constexpr double leastShareAtBound = 0.02;
  constexpr double leastShareAtBoundOfInequality = 0.6;
  constexpr double mostShareOfZeros = 0.25;
  if (clause.form < Form::bound || clause.form == Form::contest) {
    return true;
  }
  const auto [count, atBound, besideBound, zeros, values] = edgeOf(table, clause, rows);
  const bool isLimit = atBound >= fewestAtBound && atBound < count && 3 * atBound >= besideBound &&
                       shareOf(atBound, count) >= leastShareAtBound;
  // Two numbers that are often both 0 say more about the moves where they are not.
  const bool isVaried =
      values.size() >= 2 && (clause.share == 1 || shareOf(zeros, count) < mostShareOfZeros);
  switch (clause.form) {
  case Form::bound: return isLimit;
  case Form::parity: return isVaried && values.size() == 3;
  case Form::equation: return isVaried;
  default:
    return isLimit && isVaried &&
           (clause.share == 1 || shareOf(atBound, count) >= leastShareAtBoundOfInequality);
  }
}

} // namespace mangala
