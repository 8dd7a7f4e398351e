#include "check/mining/selection.h"

#include "check/mining/candidates.h"
#include "check/mining/reasoner.h"

#include <algorithm>

namespace mangala {
namespace {

constexpr std::size_t mostLaws = 34;
constexpr std::size_t mostClaims = 8;
constexpr double leastWorth = 1.5;

std::vector<MinedLaw> candidatesFor(const Evidence& evidence, const Clauses& clauses,
                                    const Workers& workers) {
  constexpr double leastShareOfUsualCase = 0.4;
  const MoveTable& table = evidence.searched;
  const History history(table, clauses);
  const Reasoner bookkeeping = bookkeepingOf(table, clauses);
  const auto events = distinctEvents(clauses);
  std::vector<MinedLaw> all = lawsOfEveryMove(table, clauses);
  std::ranges::move(mannersOf(table, clauses), std::back_inserter(all));
  workers.eachThen("looking for laws", events.size(), [&](std::size_t i, int /*thread*/) {
    const Clause& event = *events[i];
    std::vector<MinedLaw> laws = triggerLaws(table, clauses, event, bookkeeping);
    laws.push_back(consequencesOf(table, clauses, event));
    for (const auto& law :
         {occasionsOf(table, clauses, event), ordinaryCaseOf(table, clauses, event),
          history.lawAbout(event), compulsionOf(table, clauses, event, table.all()),
          freedomOf(evidence, clauses, event)}) {
      if (law) {
        laws.push_back(*law);
      }
    }
    return [&, laws] { all.insert(all.end(), laws.begin(), laws.end()); };
  });
  for (const Clause& clause : clauses) {
    if (clause.form == Clause::Form::equation && clause.share >= leastShareOfUsualCase &&
        clause.share < 1) {
      std::ranges::move(casesOf(table, clauses, clause), std::back_inserter(all));
    }
  }
  return all;
}

/// Drops each claim that a fresh move breaks, and every claim if no fresh move tests the law.
void confirm(const MoveTable& fresh, MinedLaw& law) {
  if (law.kind != Law::Kind::everyMove) {
    const bool isBroken =
        law.kind == Law::Kind::compulsory && !isCompelled(fresh, law.subject, fresh.all());
    law.claims.resize(isBroken ? 0 : 1);
    return;
  }
  const Rows tested = fresh.rowsWhere(law.when);
  std::erase_if(law.claims, [&](const Claim& claim) {
    return tested.count() == 0 || tested.countWith(rowsAgainst(fresh, claim)) > 0;
  });
}

/// What the course's laws and the laws chosen so far say.
class Said {
public:
  Said(const Game& game, const Course& course) : reasoner_(game) {
    for (const Rule& rule : course.rules) {
      std::ranges::for_each(rule.laws, [&](const Law& law) { add(law.kind, law.when, law.then); });
    }
  }

  void add(const MinedLaw& law) {
    std::ranges::for_each(law.claims,
                          [&](auto& claim) { add(law.kind, law.when, claim.condition); });
  }

  /// Drops the claims that have been said, or that the law's more telling claims imply.
  void trim(MinedLaw& law) {
    if (law.kind != Law::Kind::everyMove) {
      const Condition claim = allOf({law.when, law.claims.front().condition});
      const bool isSaid = std::ranges::any_of(choiceLaws_, [&](const Law& other) {
        return (other.kind == Law::Kind::compulsory) == (law.kind == Law::Kind::compulsory) &&
               reasoner_.implies(other.then, claim) && reasoner_.implies(claim, other.then);
      });
      law.claims.resize(isSaid ? 0 : 1);
      return;
    }
    // "It is an advance" is better to keep than what follows from being one.
    std::ranges::stable_partition(law.claims, &Claim::isEvent);
    std::vector<Claim> kept;
    const auto follows = [&](const Claim& claim) {
      std::vector<Condition> given{law.when};
      for (const Claim& other : kept) {
        if (&other != &claim) {
          given.push_back(other.condition);
        }
      }
      return reasoner_.implies(allOf(std::move(given)), claim.condition);
    };
    for (const Claim& claim : law.claims) {
      if (kept.size() < mostClaims && !follows(claim)) {
        kept.push_back(claim);
      }
    }
    for (std::size_t i = kept.size(); i-- > 0;) {
      if (follows(kept[i])) {
        kept.erase(kept.begin() + static_cast<std::ptrdiff_t>(i));
      }
    }
    law.claims = std::move(kept);
    std::ranges::stable_sort(law.claims, std::greater(), &Claim::weight);
  }

private:
  void add(Law::Kind kind, const Condition& when, const Condition& then) {
    if (kind == Law::Kind::everyMove) {
      reasoner_.learn(when, then);
    } else {
      choiceLaws_.push_back({.then = allOf({when, then}), .kind = kind});
    }
  }

  Reasoner reasoner_;
  /// The `possible`, `optional` and `compulsory` laws, which the reasoner cannot learn.
  std::vector<Law> choiceLaws_;
};

/// A law about a common event also holds for the rarer events within it, so it must be said first.
/// Otherwise each rarer event would repeat it.
std::vector<MinedLaw> trimmedInTurn(std::vector<MinedLaw> laws, Said said) {
  constexpr std::size_t mostWeakClaims = 3;
  std::ranges::stable_sort(laws, {}, [](const MinedLaw& law) {
    const auto evidence = static_cast<double>(law.evidence);
    // What wins the game is said before what ends it.
    return std::pair(law.stage, law.stage == MinedLaw::Stage::signs          ? evidence
                                : law.stage == MinedLaw::Stage::consequences ? -evidence
                                                                             : -law.worth());
  });
  // The strong claims of all laws are said first, because most weak claims then follow from them.
  std::vector<MinedLaw> whole = laws;
  for (MinedLaw& law : laws) {
    std::erase_if(law.claims, [](const Claim& claim) { return claim.weight < leastWorth; });
    if (!law.claims.empty()) {
      said.trim(law);
      said.add(law);
    }
  }
  for (std::size_t i = 0; i < laws.size(); ++i) {
    MinedLaw& rest = whole[i];
    std::erase_if(rest.claims, [&](const Claim& claim) {
      const auto isOfSameFact = [&](const Claim& said) {
        return !said.condition.fact.empty() && said.condition.fact == claim.condition.fact;
      };
      return claim.weight >= leastWorth || std::ranges::any_of(laws[i].claims, isOfSameFact);
    });
    if (!rest.claims.empty()) {
      said.trim(rest);
      rest.claims.resize(
          std::min({rest.claims.size(), mostClaims - laws[i].claims.size(), mostWeakClaims}));
      said.add(rest);
      std::ranges::copy(rest.claims, std::back_inserter(laws[i].claims));
    }
  }
  return laws;
}

/// The serial of a law that all the others together imply, looking from the weakest law up.
std::optional<std::size_t> redundantIn(const std::vector<MinedLaw>& laws, const Said& known) {
  for (MinedLaw law : std::vector(laws.rbegin(), laws.rend())) {
    Said said = known;
    for (const MinedLaw& other : laws) {
      if (other.serial != law.serial) {
        said.add(other);
      }
    }
    if (said.trim(law); law.claims.empty() && !law.isCore) {
      return law.serial;
    }
  }
  return std::nullopt;
}

} // namespace

std::vector<MinedLaw> mineLaws(const Evidence& evidence, const Clauses& clauses,
                               const Course& course, const Workers& workers) {
  std::vector<MinedLaw> candidates = candidatesFor(evidence, clauses, workers);
  workers.each("confirming laws", candidates.size(),
               [&](std::size_t i, int /*thread*/) { confirm(evidence.fresh, candidates[i]); });
  std::erase_if(candidates, [](const MinedLaw& law) { return law.worth() < leastWorth; });
  const Said known(evidence.searched.game(), course);
  // A claim that was dropped because another law implied it must come back if that law is cut. So
  // the weakest laws are cut a few at a time, and the others are trimmed afresh.
  for (;;) {
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      candidates[i].serial = i;
    }
    std::vector<MinedLaw> laws = trimmedInTurn(candidates, known);
    std::erase_if(laws, [](const MinedLaw& law) { return law.claims.empty(); });
    std::ranges::stable_sort(laws, std::greater(), &MinedLaw::worth);
    const auto worthy = static_cast<std::size_t>(
        std::ranges::count_if(laws, [](auto& law) { return law.worth() >= leastWorth; }));
    if (const auto serial =
            laws.size() <= mostLaws * 3 / 2 ? redundantIn(laws, known) : std::nullopt) {
      candidates.erase(candidates.begin() + static_cast<std::ptrdiff_t>(*serial));
      continue;
    }
    if (worthy == laws.size() && worthy <= mostLaws) {
      return laws;
    }
    const auto cut = std::span(laws).subspan(std::min(worthy, (laws.size() + mostLaws) / 2));
    std::erase_if(candidates, [&](const MinedLaw& law) {
      return std::ranges::count(cut, law.serial, &MinedLaw::serial) > 0;
    });
  }
}

} // namespace mangala
