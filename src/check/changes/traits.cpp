#include "check/changes/traits.h"

#include <algorithm>
#include <cmath>

namespace mangala {
namespace {

/// What a law recalls or a task proves is unknown for a recorded move, and is taken to be met.
bool mayMeet(const Condition& condition, const Values& facts) {
  return truthOf(condition, facts) != false;
}

std::set<std::pair<std::string_view, Value>> valuesIn(const std::vector<Clue>& clues) {
  constexpr int largestNumber = 16;
  std::set<std::pair<std::string_view, Value>> values;
  for (const Clue& clue : clues) {
    for (const auto& [side, moves] : clue.moves) {
      for (const Values& facts : moves) {
        for (const auto& [name, value] : facts) {
          const int* number = std::get_if<int>(&value);
          if (number == nullptr || std::abs(*number) <= largestNumber) {
            values.emplace(name, value);
          }
        }
      }
    }
  }
  return values;
}

Fit fitOf(const Trait& trait, Side side, const Clues& clues) {
  Fit fit{&trait, side};
  const bool isOfKept = side == Side::kept;
  const auto meets = [&](const Values& facts) { return mayMeet(trait.topic.condition, facts); };
  double expected = 0;
  std::size_t compulsions = 0;
  for (const Clue* clue : clues) {
    const auto& moves = clue->movesOf(side);
    if (moves.empty()) {
      continue;
    }
    // A compulsion leaves only moves with the trait, and takes away only moves without it.
    const bool isCompulsion = isOfKept && !clue->lost.empty();
    const bool needsAll = isCompulsion || (!isOfKept && clue->isAboutChoices());
    const bool hasTrait =
        needsAll ? std::ranges::all_of(moves, meets) : std::ranges::any_of(moves, meets);
    const bool isRefuted = isCompulsion && std::ranges::any_of(clue->movesOf(Side::lost), meets);
    (hasTrait && !isRefuted ? fit.with : fit.without).push_back(clue);
    expected += isOfKept && !needsAll ? 1 - std::pow(1 - trait.share, moves.size()) : trait.share;
    compulsions += isCompulsion ? 1 : 0;
  }
  const auto with = static_cast<double>(fit.with.size());
  const auto without = static_cast<double>(fit.without.size());
  // The trait of the kept moves says little unless it is known for most clues.
  if (with > expected && (!isOfKept || 2 * (fit.with.size() + fit.without.size()) > clues.size())) {
    fit.evidence = with * std::log(with / expected) +
                   (without > 0 ? without * std::log(without / (with + without - expected)) : 0);
  }
  // Where a player has few moves, losing one kind always leaves another. The plainer story is that
  // the lost kind was forbidden, so a compulsion needs twice the evidence.
  fit.evidence /= 2 * compulsions > clues.size() ? 2 : 1;
  return fit;
}

/// A promotion to a knight may be the only recorded way to a drawn ending, but the rule of
/// promotion says nothing about draws. A change of ending concerns a trait only if the trait tests
/// the result, or if most moves with the trait end the game, before the change or after it.
bool onlyLeadsToTheEnding(const Fit& fit) {
  const bool areEndings = std::ranges::all_of(fit.with, &Clue::changesEnding);
  return areEndings && !testsWhatChanged(&fit) &&
         2 * std::max(fit.trait->endings, fit.with.size()) < fit.trait->moves;
}

} // namespace

bool testsWhatChanged(const Fit* fit) {
  const auto isTested = [&](const ChangedFact& fact) {
    return testsFact(fit->trait->topic.condition, fact.name);
  };
  return 2 * std::ranges::count_if(
                 fit->with,
                 [&](auto* clue) { return std::ranges::any_of(clue->facts, isTested); }) >
         std::ssize(fit->with);
}

std::vector<Trait> traitsFor(const Course& course, const std::vector<Values>& recordedMoves,
                             const std::vector<Clue>& clues) {
  std::vector<Topic> topics = topicsOf(course);
  std::set<std::pair<std::string_view, Value>> blanks;
  for (const auto& [name, value] : valuesIn(clues)) {
    topics.push_back({is(name, value)});
    if (!std::holds_alternative<bool>(value)) {
      blanks.emplace(name, blankOf(value));
    }
  }
  for (const auto& [name, blank] : blanks) {
    topics.push_back({negation(is(name, blank))});
  }
  const Condition endsGame = is("endsGame", true);
  std::vector<Trait> traits;
  for (Topic& topic : topics) {
    Trait& trait = traits.emplace_back(Trait{std::move(topic)});
    for (const Values& facts : recordedMoves) {
      if (mayMeet(trait.topic.condition, facts)) {
        ++trait.moves;
        trait.endings += truthOf(endsGame, facts) == true ? 1 : 0;
      }
    }
    // A move that was never recorded still gets a small share.
    trait.share =
        static_cast<double>(trait.moves + 1) / static_cast<double>(recordedMoves.size() + 2);
  }
  return traits;
}

std::vector<Fit> fitsOf(const std::vector<Trait>& traits, const Clues& clues) {
  constexpr double commonestShare = 0.97;
  constexpr double leastEvidence = 0.7;
  std::vector<Fit> fits;
  for (const Trait& trait : traits) {
    for (const Side side : {Side::played, Side::lost, Side::gained, Side::kept}) {
      if (Fit fit = fitOf(trait, side, clues);
          fit.evidence >= leastEvidence && trait.share <= commonestShare) {
        fits.push_back(std::move(fit));
      }
    }
  }
  std::ranges::stable_sort(fits, std::greater(), &Fit::evidence);
  return fits;
}

std::vector<const Rule*> rulesExplaining(const std::vector<Fit>& fits) {
  constexpr double broadestMultiple = 1.5;
  std::vector<const Fit*> whole;
  double narrowest = 1;
  for (const Fit& fit : fits) {
    // If the kept moves explain the clues best, the lost moves are simply all the other moves. A
    // side that is known for only a few clues is left out too.
    const Fit& best = fits.front();
    const bool isComparable =
        fit.side == best.side || (fit.side != Side::kept && best.side != Side::kept &&
                                  2 * fit.with.size() >= best.with.size());
    if (fit.trait->topic.rule != nullptr && fit.explainsNearlyAll() && isComparable &&
        !onlyLeadsToTheEnding(fit)) {
      whole.push_back(&fit);
      narrowest = std::min(narrowest, fit.trait->share);
    }
  }
  std::erase_if(whole,
                [&](const Fit* fit) { return fit->trait->share > broadestMultiple * narrowest; });
  if (std::ranges::any_of(whole, testsWhatChanged)) {
    std::erase_if(whole, std::not_fn(testsWhatChanged));
  }
  std::set<const Rule*> rules;
  std::ranges::for_each(whole, [&](const Fit* fit) { rules.insert(fit->trait->topic.rule); });
  return {rules.begin(), rules.end()};
}

} // namespace mangala
