#include "check/laws/judge.h"
#include "check/recording/features.h"

#include <algorithm>

namespace mangala {
namespace {

/// The search stops aiming at a law once each player has met it this often.
constexpr int enoughTimes = 4;

/// A move that meets all of a condition but one part shows that this part matters.
void addNearMiss(const Condition& condition, const Values& facts, std::uint64_t owner,
                 Features& features) {
  const auto isFalse = [&](const Condition& part) { return truthOf(part, facts) == false; };
  if (condition.kind == Condition::Kind::all &&
      std::ranges::count_if(condition.parts, isFalse) == 1) {
    const auto part = std::ranges::find_if(condition.parts, isFalse);
    features.add(Worth::high, "near", owner, part - condition.parts.begin(),
                 distanceTo(*part, facts) <= 2);
  }
}

} // namespace

LawFeatures::LawFeatures(const LawBook& book, const Course& course) : book_(&book) {
  for (const auto& [rule, law] : book.laws) {
    progress_.push_back({law->kind == Law::Kind::everyMove ? law->when : law->whenAnd(law->then)});
  }
  std::map<std::string, Condition> others;
  for (const Topic& topic : topicsOf(course)) {
    others.emplace(canonicalText(topic.condition), topic.condition);
  }
  const Description& description = book.game->description();
  for (const auto* remarks : {&description.explanations, &description.hints}) {
    for (const Remark& remark : *remarks) {
      others.emplace(canonicalText(remark.when), remark.when);
    }
  }
  std::ranges::for_each(others, [&](auto& each) { others_.push_back(each.second); });
}

void LawFeatures::add(const FoundTurn& turn, const Outcome& outcome, Features& features) {
  const Player mover = outcome.before.mover;
  const Values facts = turn.parent->past.factsOf(outcome);
  allowance_ += turn.serial % 4 == 0 ? allowanceForAMove(*book_->game) : 0;
  Judge judge(*book_->game, turn.parent->past, allowance_);
  for (std::size_t i = 0; i < progress_.size(); ++i) {
    const Law& law = *book_->laws[i].law;
    Progress& progress = progress_[i];
    int& timesMet = progress.timesMet[mover];
    addNearMiss(progress.wanted, facts, hashOfParts(i, mover), features);
    if (const int distance = distanceTo(progress.wanted, facts); distance > 0) {
      if (timesMet < enoughTimes) {
        progress.distances.insert(distance);
        features.add(Worth::low, "distance", i, distance);
      }
      continue;
    }
    if (law.kind == Law::Kind::optional && timesMet > enoughTimes * enoughTimes) {
      continue;
    }
    const auto [isMet, isWitness, breach] = judge.judge(law, outcome);
    if (law.needsWitness() ? isWitness : isMet) {
      ++timesMet;
      features.add(Worth::vital, "law", i, mover, breach.has_value());
    }
  }
  for (std::size_t i = 0; i < others_.size(); ++i) {
    if (truthOf(others_[i], facts) == true) {
      features.add(Worth::high, "topic", i, mover);
    }
  }
}

std::optional<LawFeatures::Goal> LawFeatures::pickGoal(Random& random) const {
  constexpr std::size_t nearestDistances = 4;
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < progress_.size(); ++i) {
    if (!progress_[i].distances.empty() &&
        std::ranges::any_of(progress_[i].timesMet,
                            [](auto& met) { return met.second < enoughTimes; })) {
      open.push_back(i);
    }
  }
  if (open.empty()) {
    return std::nullopt;
  }
  const std::size_t law = random.pick(open);
  const auto& distances = progress_[law].distances;
  const auto rank = static_cast<int>(random.below(std::min(distances.size(), nearestDistances)));
  return Goal{&progress_[law].wanted,
              hashOfParts("distance", law, *std::next(distances.begin(), rank))};
}

} // namespace mangala
