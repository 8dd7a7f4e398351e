#include "check/mining/candidates.h"

#include <algorithm>

namespace mangala {
namespace {

Claim recalled(const Condition& of, bool isPrevious, bool hasHappened, double weight) {
  const Recollection recollection = recollectionOf(of, isPrevious);
  const Condition condition = is(recollection.name, true);
  return {hasHappened ? condition : negation(condition), weight, recollection};
}

} // namespace

History::History(const MoveTable& table, const Clauses& clauses)
    : table_(&table), clauses_(&clauses) {
  for (const Clause* event : distinctEvents(clauses)) {
    if (event->form == Clause::Form::value) {
      const Recollection earlier{.of = event->condition};
      earlier_.push_back({event, table.rowsWhere(earlier, true), table.rowsWhere(earlier, false)});
    }
  }
}

/// The two clauses that say most about the move before the event, if that move is a rare one.
std::optional<Claim> History::previousMove(const Clause& event) const {
  constexpr double mostShareKept = 0.5;
  constexpr double rareRate = 0.15;
  constexpr double surpriseNeeded = 1.5 * leastSurprise;
  constexpr double weight = 3;
  std::vector<bool> isBefore(table_->size());
  for (const std::size_t row : event.rows.indices()) {
    const MoveTable::Turn& turn = table_->turnOf(row);
    if (turn.arrival) {
      isBefore[*turn.arrival] = true;
    } else if (turn.isFromStart) {
      return std::nullopt;
    }
  }
  const Rows before(table_->size(), [&](std::size_t row) { return bool(isBefore[row]); });
  Rows alike = table_->all();
  std::vector<Condition> parts;
  for (int i = 0; i < 2; ++i) {
    const Clause* best = nullptr;
    for (const Clause& clause : *clauses_) {
      const bool isFit = i == 0 ? clause.form == Clause::Form::value && clause.isEvent
                                : clause.isEvent || clause.form == Clause::Form::number;
      if (isFit && before.isWithin(clause.rows) && shareIn(alike, clause.rows) < mostShareKept &&
          (best == nullptr || alike.countWith(clause.rows) < alike.countWith(best->rows))) {
        best = &clause;
      }
    }
    if (best == nullptr) {
      break;
    }
    parts.push_back(best->condition);
    alike = alike & best->rows;
  }
  const double rate = shareOf(alike.count(), table_->size());
  // A second pass in a row ends many games, and late in those games a pass is common.
  const bool isRare = rate < rareRate || parts == std::vector{is("isPass", true)};
  return isRare && surpriseOf(before.count(), rate) >= surpriseNeeded
             ? std::optional(recalled(allOf(parts), true, true, weight))
             : std::nullopt;
}

std::optional<MinedLaw> History::lawAbout(const Clause& event) const {
  constexpr double highestRate = 0.8;
  constexpr double greatestWeight = 3.5;
  if (event.form != Clause::Form::value) {
    return std::nullopt;
  }
  MinedLaw law{.when = event.condition, .subject = event.condition, .evidence = event.rows.count()};
  if (const auto claim = previousMove(event)) {
    law.claims.push_back(*claim);
  }
  // Whatever comes late in a game is missing from the past of an early event. So the event is
  // compared only with moves that are about as early.
  std::vector<int> depths;
  std::ranges::for_each(event.rows.some(rowsInASample),
                        [&](auto row) { depths.push_back(table_->turnOf(row).depth); });
  std::ranges::sort(depths);
  // Nine in ten of the event's moves come no later than this depth.
  const int latest = depths[depths.size() * 9 / 10];
  const Rows early(table_->size(), [&](std::size_t row) {
    return table_->turnOf(row).isFromStart && table_->turnOf(row).depth <= latest;
  });
  for (const auto& [clause, made, notMade] : earlier_) {
    const double rate = shareIn(early, notMade);
    if (rate > 0 && rate < highestRate && event.rows.countWith(made) == 0 &&
        surpriseOf(event.rows.countWith(notMade), rate) >= leastSurprise) {
      law.claims.push_back(recalled(clause->condition, false, false, greatestWeight - rate));
    }
  }
  std::ranges::stable_sort(law.claims, std::greater(), &Claim::weight);
  return law.claims.empty() ? std::nullopt : std::optional(law);
}

} // namespace mangala
