#include "check/mining/candidates.h"
#include "engine/measured/facts.h"

#include <algorithm>
#include <set>

namespace mangala {
namespace {

using Form = Clause::Form;

/// What a law about every move is worth. Most of what is true of every move's measured facts only
/// says that the game is not of some other sort, as "no piece is ever turned over" does.
double weightForEveryMove(const Clause& clause) {
  const std::string_view fact = clause.fact->name;
  const bool isLimit = clause.form == Form::bound || clause.form == Form::inequality;
  if (!clause.fact->isMeasured) {
    return fact == "result" ? 1.6 : isLimit || clause.form == Form::sign ? 2.5 : 4;
  }
  if (clause.form == Form::number || clause.form == Form::sign) {
    const bool isTold = roleOf(*clause.fact) == Role::deed || fact == "distance";
    return isTold && clause.condition.value != Value(0) ? 5 : 0;
  }
  if (clause.isManner() && clause.form == Form::value) {
    return std::max(weightOf(clause), fact == "direction" ? 4.5 : 0);
  }
  if (fact == "playsAgain" || fact == "atBottom") {
    return 3;
  }
  const bool isReach = fact == "distance" || fact == "taken" || fact == "choices";
  return clause.form == Form::equation ||
                 (isReach && clause.condition.kind == Condition::Kind::atMost)
             ? 2
             : 0;
}

/// The other moves of the nearest more common event: for castling, the king's other moves. No
/// king's move promotes, so "castling never promotes" is no news. "Castling never escapes check" is
/// news.
Rows lookalikesOf(const MoveTable& table, const Clauses& clauses, const Clause& event) {
  constexpr double leastTimesAsCommon = 1.5;
  constexpr std::size_t fewestRows = 30;
  Rows nearest = table.all() - event.rows;
  for (const Clause& clause : clauses) {
    if (clause.isEvent && event.rows.isWithin(clause.rows) &&
        clause.share > leastTimesAsCommon * event.share) {
      const std::size_t count = (clause.rows - event.rows).count();
      nearest = count >= fewestRows && count < nearest.count() ? clause.rows - event.rows : nearest;
    }
  }
  return nearest;
}

/// The fewest moves of the event that can show this claim about it. A rare event is seen in few
/// surroundings, so what it seems to lack, or a size that it seems to have, is often an accident.
std::size_t movesNeededFor(const Clause& event, const Clause& clause) {
  constexpr std::size_t forAnExactSize = 5000;
  constexpr std::size_t forTheSameFact = 100;
  constexpr std::size_t forAMissingValue = 400;
  constexpr std::size_t forOtherClaims = 30;
  if (clause.fact == event.fact && clause.form < Form::equation) {
    return clause.form == Form::number ? forAnExactSize : forTheSameFact;
  }
  if (clause.form == Form::absence && clause.condition.kind == Condition::Kind::negation) {
    return forAMissingValue;
  }
  return clause.form == Form::value || clause.isEvent ? 0 : forOtherClaims;
}

/// Whether it is news that every move of the event meets the clause, which other moves meet at
/// `rate`.
bool isNews(const Clause& event, bool endsGame, const Clause& clause, double rate) {
  constexpr double rareShare = 0.1;
  constexpr double highestRateOfEquation = 0.5;
  constexpr double highestRateOfInequality = 0.6;
  constexpr double highestRateOfSign = 0.6;
  constexpr double highestRateOfNumber = 0.85;
  constexpr double highestRateOfPlainClause = 0.95;
  constexpr double extraSurpriseUnlessSimple = 1.5;
  const std::size_t moves = event.rows.count();
  const bool isPositive = clause.form == Form::value || clause.isEvent;
  const bool isNegative = clause.form == Form::absence || clause.condition.value == Value(0);
  const bool isReach = clause.isManner() && clause.fact->name == "distance";
  // What never goes with the capture of one kind mostly says where such pieces tend to stand.
  const bool isOfVictim = event.fact->isMeasured && event.fact->name == "takenKind";
  if (moves < movesNeededFor(event, clause) || (isOfVictim && !isPositive)) {
    return false;
  }
  switch (clause.form) {
  // Other moves often meet an equation only because both numbers are 0, so the rate is capped.
  case Form::equation:
    return surpriseOf(moves, std::min(rate, highestRateOfEquation)) >= leastSurprise;
  // An inequality is an accident of arithmetic, unless it limits the event's own size.
  case Form::inequality:
    return rate <= highestRateOfInequality && testsFact(clause.condition, event.fact->name);
  case Form::contest: return surpriseOf(moves, rate) >= leastSurprise;
  case Form::bound:
    if (!isReach && clause.share > rareShare) {
      return false;
    }
    break;
  default: break;
  }
  // The search reaches the endings by a few routes, whose other features it then repeats.
  if (endsGame && !isPositive && (clause.isManner() || clause.share > rareShare)) {
    return false;
  }
  const double highestRate = isPositive || isNegative || clause.isManner()
                                 ? highestRateOfPlainClause
                             : clause.form == Form::sign ? highestRateOfSign
                                                         : highestRateOfNumber;
  return rate <= highestRate &&
         surpriseOf(moves, rate) >=
             leastSurprise * (clause.isSimple() ? 1 : extraSurpriseUnlessSimple);
}

Condition oppositeOf(const Clause& deed) {
  const Condition& condition = deed.condition;
  if (condition.kind == Condition::Kind::negation) {
    return condition.parts.front();
  }
  return deed.fact->kind == Field::Kind::flag ? is(condition.fact, condition.value == Value(false))
         : deed.fact->kind == Field::Kind::number ? is(condition.fact, 0)
                                                  : negation(condition);
}

/// Adds the claim "a or b" for each choice that has just two of its values in the event's moves.
void addShortLists(const Clauses& clauses, const Clause& event, MinedLaw& law) {
  constexpr double mostShareOfBoth = 0.95;
  constexpr double weightOfAShortList = 2;
  std::map<const Field*, std::vector<const Clause*>> seen;
  std::set<const Field*> withOthers;
  for (const Clause& clause : clauses) {
    if (clause.form == Form::value && clause.condition.kind != Condition::Kind::negation) {
      if (clause.rows.countWith(event.rows) > 0) {
        seen[clause.fact].push_back(&clause);
      } else {
        withOthers.insert(clause.fact);
      }
    }
  }
  for (const auto& [fact, values] : seen) {
    if (values.size() != 2 || fact == event.fact || fact->name == "takenBy" ||
        !withOthers.contains(fact)) {
      continue;
    }
    const double share = values[0]->share + values[1]->share;
    if (event.rows.isWithin(values[0]->rows | values[1]->rows) && share < mostShareOfBoth &&
        surpriseOf(law.evidence, share) >= 2 * leastSurprise) {
      law.claims.push_back(
          {anyOf({values[0]->condition, values[1]->condition}), weightOfAShortList});
    }
  }
}

} // namespace

std::vector<MinedLaw> lawsOfEveryMove(const MoveTable& table, const Clauses& clauses) {
  std::vector<MinedLaw> laws;
  const Rows played = table.allButPasses();
  for (const Clause& clause : clauses) {
    const bool isOfPieces = roleOf(*clause.fact) == Role::deed || clause.isManner();
    if (clause.share == 1 && isTelling(table, clause, clause.rows)) {
      laws.push_back(
          {.claims = {{clause.condition, weightForEveryMove(clause)}}, .evidence = table.size()});
    } else if (isOfPieces && clause.form <= Form::number && clause.rows == played) {
      laws.push_back({.when = is("isPass", false),
                      .claims = {{clause.condition, weightForEveryMove(clause)}},
                      .evidence = played.count(),
                      .stage = MinedLaw::Stage::signs});
    }
  }
  return laws;
}

MinedLaw consequencesOf(const MoveTable& table, const Clauses& clauses, const Clause& event) {
  constexpr double plainnessOfNumericEvent = 0.85;
  constexpr double commonAmongEndings = 0.4;
  constexpr double leastWeightOfATwin = 3;
  constexpr std::size_t fewestMovesForShortLists = 400;
  MinedLaw law{.when = event.condition, .subject = event.condition, .evidence = event.rows.count()};
  law.plainness = event.form == Form::value ? 1 : plainnessOfNumericEvent;
  const Rows others = table.all() - event.rows;
  const bool endsGame = event.rows.isWithin(table.endings());
  const Rows lookalikes = lookalikesOf(table, clauses, event);
  for (const Clause& clause : clauses) {
    if (clause.share == 1 || &clause == &event || !event.rows.isWithin(clause.rows) ||
        (event.isEvent && !event.isDeed() && !clause.isDeed())) {
      continue;
    }
    // Where every lookalike meets the clause, another law may say so, and then implies this claim.
    const double nearRate = shareIn(lookalikes, clause.rows);
    const double rate = nearRate == 1 || clause.isEvent ? shareIn(others, clause.rows) : nearRate;
    // If most games end on a full board, then the few losses that were seen do so by chance.
    if (event.fact->name == "result" && nearRate > commonAmongEndings && nearRate < 1 &&
        clause.form != Form::contest) {
      continue;
    }
    const bool isTwin = clause.rows == event.rows && clause.fact != event.fact;
    if ((isTwin && clause.form <= Form::bound) ||
        (isNews(event, endsGame, clause, rate) && isTelling(table, clause, event.rows))) {
      law.isCore = law.isCore || clause.isManner();
      law.claims.push_back({.condition = clause.condition,
                            .weight = std::max(weightOf(clause), isTwin ? leastWeightOfATwin : 0),
                            .isEvent = clause.form == Form::value});
    }
  }
  if (law.evidence >= fewestMovesForShortLists && !endsGame) {
    addShortLists(clauses, event, law);
  }
  std::ranges::stable_sort(law.claims, std::greater(), &Claim::weight);
  return law;
}

std::optional<MinedLaw> occasionsOf(const MoveTable& table, const Clauses& clauses,
                                    const Clause& event) {
  constexpr double mostShareOfEvent = 0.2;
  constexpr double leastShareWithEvent = 0.3;
  constexpr double shareOfASynonym = 0.99;
  constexpr std::size_t fewestMovesOfAnOccasion = 10;
  constexpr std::size_t mostOccasions = 3;
  if (event.form != Form::value || event.share > mostShareOfEvent || event.fact->isMeasured) {
    return std::nullopt;
  }
  // An occasion often goes with the event, and is not the event by another name.
  std::vector<const Clause*> occasions;
  for (const Clause& clause : clauses) {
    if ((clause.isEvent || clause.form == Form::number) && clause.fact != event.fact &&
        clause.fact->name != "result" && shareIn(clause.rows, event.rows) >= leastShareWithEvent &&
        shareIn(event.rows, clause.rows) < shareOfASynonym) {
      occasions.push_back(&clause);
    }
  }
  Rows left = event.rows;
  std::vector<Condition> parts;
  while (left.count() > 0 && parts.size() < mostOccasions && !occasions.empty()) {
    const Clause* best = std::ranges::max(occasions, {}, [&](const Clause* clause) {
      return std::pair(left.countWith(clause->rows), -clause->share);
    });
    if (left.countWith(best->rows) < fewestMovesOfAnOccasion) {
      return std::nullopt;
    }
    parts.push_back(best->condition);
    left = left - best->rows;
    // Each fact is used once, so that the list does not just spell out the values of one fact.
    std::erase_if(occasions, [&](const Clause* clause) { return clause->fact == best->fact; });
  }
  if (left.count() > 0) {
    return std::nullopt;
  }
  const Clause any = clauseOf(table, anyOf(std::move(parts)), Form::value);
  return MinedLaw{.when = event.condition,
                  .claims = {{any.condition, weightOf(any)}},
                  .subject = event.condition,
                  .evidence = event.rows.count(),
                  .plainness = 0.9,
                  .stage = MinedLaw::Stage::occasions};
}

std::optional<MinedLaw> ordinaryCaseOf(const MoveTable& table, const Clauses& clauses,
                                       const Clause& event) {
  constexpr double leastShareOfEvent = 0.03;
  constexpr std::size_t fewestExceptions = 10;
  constexpr double mostShareOfExceptions = 0.25;
  constexpr double highestRateElsewhere = 0.75;
  if (event.form != Form::value || event.share < leastShareOfEvent) {
    return std::nullopt;
  }
  const Rows others = table.all() - event.rows;
  const Rows ends = table.endings();
  std::optional<MinedLaw> best;
  for (const Clause& special : clauses) {
    const Rows exceptions = event.rows & special.rows;
    if (!special.isDeed() || special.rows.isWithin(ends) || special.fact == event.fact ||
        exceptions.count() < fewestExceptions ||
        shareIn(event.rows, exceptions) > mostShareOfExceptions) {
      continue;
    }
    const Rows ordinary = event.rows - special.rows;
    for (const Clause& clause : clauses) {
      const bool isFit =
          clause.form == Form::number || (clause.form == Form::bound && !clause.isManner());
      if (!isFit || !ordinary.isWithin(clause.rows) || exceptions.countWith(clause.rows) > 0 ||
          shareIn(others, clause.rows) > highestRateElsewhere ||
          !isTelling(table, clause, ordinary)) {
        continue;
      }
      const MinedLaw law{.when = allOf({event.condition, oppositeOf(special)}),
                         .claims = {{clause.condition, 2.5 + weightOf(clause) / 2}},
                         .subject = event.condition,
                         .evidence = ordinary.count(),
                         .stage = MinedLaw::Stage::triggers};
      best = best && best->worth() >= law.worth() ? best : law;
    }
  }
  return best;
}

std::vector<MinedLaw> casesOf(const MoveTable& table, const Clauses& clauses,
                              const Clause& equation) {
  constexpr double bonusForUsualCase = 1.5;
  constexpr double bonusForOtherCase = 3;
  const auto other = std::ranges::find(clauses, table.all() - equation.rows, &Clause::rows);
  const auto usual = std::ranges::find_if(clauses, [&](const Clause& clause) {
    return clause.form < Form::equation && clause.rows == equation.rows && other != clauses.end() &&
           clause.fact == other->fact;
  });
  if (usual == clauses.end() || other->isEvent || equation.fact->isMeasured ||
      measures(table.game(), equation.condition.addedFact)) {
    return {};
  }
  MinedLaw rest = consequencesOf(table, clauses, *other);
  std::erase_if(rest.claims, [&](const Claim& claim) {
    return claim.condition.fact != equation.condition.fact &&
           claim.condition.fact != equation.condition.addedFact;
  });
  std::ranges::for_each(rest.claims, [](Claim& claim) { claim.weight += bonusForOtherCase; });
  rest.subject = {};
  return {{.when = usual->condition,
           .claims = {{equation.condition, bonusForUsualCase + weightOf(equation)}},
           .evidence = usual->rows.count()},
          rest};
}

} // namespace mangala
