#include "check/mining/candidates.h"

#include <algorithm>

namespace mangala {
namespace {

/// What holds of the way that the piece goes in these moves, and not in all the moves of the
/// subject.
MinedLaw mannerIn(const Clauses& clauses, const Rows& rows, const Rows& subject) {
  MinedLaw law{.evidence = rows.count(), .stage = MinedLaw::Stage::consequences, .isCore = true};
  for (const Clause& clause : clauses) {
    const bool isExact = clause.form == Clause::Form::value ||
                         (clause.form == Clause::Form::number && clause.fact->name == "distance");
    if (clause.isManner() && clause.fact->name != "takenBy" && isExact &&
        rows.isWithin(clause.rows) && !subject.isWithin(clause.rows) && law.evidence >= 100) {
      law.claims.push_back({.condition = clause.condition,
                            .weight = 4.5,
                            .isEvent = clause.form == Clause::Form::value});
    }
  }
  return law;
}

} // namespace

std::vector<MinedLaw> mannersOf(const MoveTable& table, const Clauses& clauses) {
  const auto takes = std::ranges::find(clauses, atLeast("taken", 1), &Clause::condition);
  if (takes == clauses.end() || !takes->isEvent || !takes->fact->isMeasured) {
    return {};
  }
  std::vector<std::pair<Condition, Rows>> subjects{{{}, table.all()}};
  for (const Clause& clause : clauses) {
    if (clause.isEvent && clause.fact->isMeasured && clause.fact->name == "movedKind") {
      subjects.emplace_back(clause.condition, clause.rows);
    }
  }
  std::vector<MinedLaw> laws;
  for (const auto& [subject, rows] : subjects) {
    for (const bool isTaking : {false, true}) {
      MinedLaw law = mannerIn(clauses, isTaking ? rows & takes->rows : rows - takes->rows, rows);
      const Condition when = isTaking ? takes->condition : is("taken", 0);
      law.when = subject == Condition() ? when : allOf({subject, when});
      law.subject = subject == Condition() && isTaking ? when : subject;
      laws.push_back(std::move(law));
    }
  }
  return laws;
}

} // namespace mangala
