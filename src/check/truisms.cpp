#include "base/random.h"
#include "check/checks.h"

#include <algorithm>

namespace mangala {
namespace {

/// Adds each bound that the condition has for the fact, and the numbers just above and below it.
void addBounds(const Condition& condition, const Field& fact, const std::vector<int>& others,
               std::vector<int>& numbers) {
  for (const auto& part : condition.parts) {
    addBounds(part, fact, others, numbers);
  }
  if (condition.fact != fact.name) {
    return;
  }
  for (const int base : condition.addedFact.empty() ? std::vector{0} : others) {
    const int bound = base + std::get<int>(condition.value);
    numbers.insert(numbers.end(), {bound - 1, bound, bound + 1});
  }
}

/// A few values of the fact that cover every case that the condition can tell apart.
std::vector<Value> boundaryValues(const Condition& condition, const Field& fact) {
  if (fact.kind != Field::Kind::number) {
    return alternativesTo(fact, std::string_view());
  }
  const std::vector<int> usual{fact.least, fact.least + 1, fact.most};
  std::vector<int> numbers = usual;
  addBounds(condition, fact, usual, numbers);
  std::erase_if(numbers, [&](int number) { return number < fact.least || number > fact.most; });
  std::ranges::sort(numbers);
  return {numbers.begin(), std::unique(numbers.begin(), numbers.end())};
}

} // namespace

bool canBeBroken(const Law& law, const std::vector<Field>& fields) {
  // Random facts break a real law within a few hundred tries, so this many leaves a wide margin.
  constexpr int tries = 200'000;
  const Condition breach = allOf({law.when, negation(law.then)});
  Values facts;
  std::vector<std::vector<Value>> values;
  for (const auto name : factsTested(breach)) {
    const Field* field = findNamed(fields, name);
    if (field == nullptr) {
      // The law depends on other moves, and not only on the facts of one.
      return true;
    }
    facts.push_back({name, {}});
    values.push_back(boundaryValues(breach, *field));
  }
  Random random(1);
  for (int tried = 0; tried < tries; ++tried) {
    for (std::size_t i = 0; i < facts.size(); ++i) {
      facts[i].value = random.pick(values[i]);
    }
    if (holds(breach, facts)) {
      return true;
    }
  }
  return false;
}

} // namespace mangala
