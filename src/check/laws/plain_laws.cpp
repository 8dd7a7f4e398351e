#include "check/laws/plain_laws.h"

#include "check/laws/judge.h"

namespace mangala {
namespace {

std::vector<Value> bareValues(const Values& facts) {
  std::vector<Value> values;
  std::ranges::transform(facts, std::back_inserter(values), &NamedValue::value);
  return values;
}

} // namespace

PlainLaws::PlainLaws(const LawBook& book) {
  for (std::size_t i = 0; i < book.laws.size(); ++i) {
    all_.push_back(i);
    if (!isPlain(*book.laws[i].law)) {
      notPlain_.push_back(i);
    }
  }
}

bool PlainLaws::isWorthIt() const {
  // Testing fewer laws is quicker than looking the facts up.
  constexpr std::size_t fewest = 64;
  return all_.size() - notPlain_.size() >= fewest;
}

const std::vector<std::size_t>& PlainLaws::lawsToTest(const Values& facts) const {
  if (!isWorthIt()) {
    return all_;
  }
  const std::scoped_lock held(guard_);
  return kept_.contains(bareValues(facts)) ? notPlain_ : all_;
}

void PlainLaws::noteKept(const Values& facts) {
  constexpr std::size_t mostKept = 100'000;
  if (isWorthIt()) {
    const std::scoped_lock held(guard_);
    if (kept_.size() < mostKept) {
      kept_.insert(bareValues(facts));
    }
  }
}

} // namespace mangala
