#include "check/mining/candidates.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace mangala {
namespace {

using Form = Clause::Form;

/// How well the clause would read in the `if` of a law.
double plainnessOf(const Clause& clause) {
  switch (clause.form) {
  case Form::value:
  case Form::contest: return 1;
  case Form::sign:
  case Form::number:
  case Form::parity: return 0.93;
  case Form::equation: return 0.85;
  case Form::absence: return clause.fact->name == "endsGame" ? 1 : 0.87;
  case Form::bound: return 0.7;
  case Form::inequality: break;
  }
  return 0.5;
}

double plainnessOf(const Trigger& trigger) {
  double plainness = trigger.hasIdleClause ? 0.75 : 1;
  for (const Clause* clause : trigger.clauses) {
    plainness *= plainnessOf(*clause) * (clause->fact->isMeasured ? 0.93 : 0.95);
  }
  return plainness;
}

/// A beam search, which adds one clause at a time to the triggers that have the fewest misses.
class TriggerSearch {
public:
  TriggerSearch(const MoveTable& table, const Clauses& clauses, const Clause& event,
                const Rows& among)
      : table_(&table), among_(&among), event_(event.rows & among), size_(event_.count()) {
    // Given that something is captured, it is no feat to tell which kind of capture it was.
    std::vector<const Clause*> wider;
    for (const Clause& clause : clauses) {
      if (clause.isEvent && clause.fact == event.fact && clause.rows != event.rows &&
          event.rows.isWithin(clause.rows)) {
        wider.push_back(&clause);
      }
    }
    for (const Clause& clause : clauses) {
      if (clause.condition == is("endsGame", false) && event.rows.countWith(clause.rows) > 0) {
        goesOn_ = &clause;
      }
      const bool isSign = clause.rows.isWithin(event.rows);
      const bool isEffect =
          std::ranges::any_of(wider, [&](auto* each) { return clause.rows.isWithin(each->rows); });
      if (mayTrigger(clause, event) &&
          (isSign || (!isEffect && std::ranges::count(pool_, clause.rows, &Clause::rows) == 0))) {
        pool_.push_back(&clause);
      }
    }
  }

  std::vector<Trigger> run() && {
    constexpr std::size_t mostClauses = 3;
    constexpr std::size_t beamWidth = 14;
    std::vector<Trigger> beam{{{}, *among_, size_, among_->count() - size_}};
    for (std::size_t length = 1; length <= mostClauses; ++length) {
      std::vector<Trigger> longer;
      for (const Trigger& trigger : beam) {
        extend(trigger, longer);
      }
      std::vector<std::pair<double, std::size_t>> order;
      for (std::size_t i = 0; i < longer.size(); ++i) {
        order.emplace_back(-promiseOf(longer[i]), i);
      }
      std::ranges::sort(order);
      beam.clear();
      for (const auto& [promise, index] : order) {
        Trigger& trigger = longer[index];
        if (beam.size() == beamWidth) {
          break;
        }
        trigger.rows = rowsOf(trigger.clauses);
        if (std::ranges::count(beam, trigger.rows, &Trigger::rows) == 0) {
          beam.push_back(std::move(trigger));
        }
      }
    }
    return std::move(found_);
  }

private:
  /// A trigger must hold for this many of the event's moves, and for this share of them.
  static constexpr std::size_t fewestHits = 5;
  static constexpr double leastCoverage = 0.03;
  /// A clause that is hard to read, such as a bound, must hold for a greater share.
  static constexpr double leastCoverageUnlessPlain = 0.5;
  /// A trigger nearly always works if it has this many hits for each miss.
  static constexpr std::size_t fewestHitsPerMiss = 3;

  bool mayTrigger(const Clause& clause, const Clause& event) const {
    // A result is what a move leads to, and brings nothing about.
    const bool isEffect =
        testsFact(clause.condition, event.fact->name) || clause.fact->name == "result";
    // How a piece was taken, or how it did not go, is a roundabout name for what happened.
    if (clause.isManner() && (clause.fact->name == "takenBy" || clause.form == Form::absence)) {
      return false;
    }
    const bool isPlain = clause.isSimple() || clause.form == Form::number;
    return !isEffect && clause.share < 1 && clause.form != Form::inequality &&
           shareIn(event_, clause.rows) >= (isPlain ? leastCoverage : leastCoverageUnlessPlain) &&
           ((clause.form == Form::bound && clause.rows == event.rows) ||
            isTelling(*table_, clause, event_));
  }

  Rows rowsOf(const std::vector<const Clause*>& clauses) const {
    Rows rows = *among_;
    std::ranges::for_each(clauses, [&](const Clause* clause) { rows = rows & clause->rows; });
    return rows;
  }

  double promiseOf(const Trigger& trigger) const {
    const double gain = std::log2(shareOf(trigger.hits, trigger.hits + trigger.misses) /
                                  shareOf(size_, among_->count()));
    return gain * std::sqrt(shareOf(trigger.hits, size_)) * plainnessOf(trigger);
  }

  /// Whether each clause cuts out far more misses than a clause that had nothing to do with the
  /// event would. Also sets `hasIdleClause`.
  bool needsEveryClause(Trigger& trigger) const {
    constexpr std::size_t hitsPerMissIfIdle = 5;
    constexpr std::size_t leastTimesMoreMisses = 3;
    return std::ranges::all_of(trigger.clauses, [&](const Clause* clause) {
      auto others = trigger.clauses;
      std::erase(others, clause);
      const Rows rows = rowsOf(others);
      const std::size_t hits = rows.countWith(event_);
      const std::size_t misses = rows.count() - hits;
      trigger.hasIdleClause =
          trigger.hasIdleClause || (clause != goesOn_ && hitsPerMissIfIdle * misses < hits);
      const double cut = 1 - shareOf(trigger.hits, hits);
      return misses > leastTimesMoreMisses * trigger.misses &&
             surpriseOf(misses - trigger.misses, cut) >= leastSurprise &&
             (trigger.clauses.size() == 1 || isTelling(*table_, *clause, trigger.rows));
    });
  }

  void extend(const Trigger& trigger, std::vector<Trigger>& longer) {
    const Rows hits = trigger.rows & event_;
    const Rows misses = trigger.rows - event_;
    // The loop removes clauses from the pool, so it runs over a copy.
    for (const Clause* clause : std::vector(pool_)) {
      Trigger next{trigger.clauses, {}, hits.countWith(clause->rows)};
      if (next.hits < fewestHits || shareOf(next.hits, size_) < leastCoverage ||
          (next.misses = misses.countWith(clause->rows)) >= trigger.misses) {
        continue;
      }
      next.clauses.insert(std::ranges::upper_bound(next.clauses, clause), clause);
      if (!seen_.insert(next.clauses).second) {
        continue;
      }
      if (next.misses * fewestHitsPerMiss <= next.hits) {
        next.rows = trigger.rows & clause->rows;
        if (needsEveryClause(next)) {
          found_.push_back(next);
        }
      }
      // Where only the moves that end the game are misses, one clause finishes the law.
      if (goesOn_ != nullptr && trigger.clauses.empty() && clause->isEvent && next.misses > 0 &&
          (misses & clause->rows).countWith(goesOn_->rows) == 0) {
        const Rows rows = *among_ & clause->rows & goesOn_->rows;
        found_.push_back({{clause, goesOn_}, rows, rows.count()});
      } else if (next.misses > 0) {
        longer.push_back(std::move(next));
      } else if (trigger.clauses.empty()) {
        std::erase(pool_, clause);
      }
    }
  }

  const MoveTable* table_;
  const Rows* among_;
  Rows event_;
  std::size_t size_;
  const Clause* goesOn_ = nullptr;
  std::vector<const Clause*> pool_;
  std::set<std::vector<const Clause*>> seen_;
  std::vector<Trigger> found_;
};

} // namespace

MinedLaw Trigger::lawFor(const Clause& event) const {
  std::vector<Condition> parts;
  std::ranges::transform(clauses, std::back_inserter(parts), &Clause::condition);
  const double coverage = shareOf(hits, event.rows.count());
  return {.when = allOf(std::move(parts)),
          .claims = {{event.condition, (clauses.size() > 1 ? 2 : 1) + weightOf(event)}},
          .subject = event.condition,
          .evidence = hits,
          .plainness = plainnessOf(*this) * (0.35 + 0.65 * coverage),
          // "Whoever is ahead at the end wins" reads better than the same thing turned round.
          .stage = clauses.back()->form == Form::contest && clauses.size() == 2
                       ? MinedLaw::Stage::signs
                       : MinedLaw::Stage::triggers};
}

std::vector<Trigger> triggersOf(const MoveTable& table, const Clauses& clauses, const Clause& event,
                                const Rows& among) {
  return TriggerSearch(table, clauses, event, among).run();
}

} // namespace mangala
