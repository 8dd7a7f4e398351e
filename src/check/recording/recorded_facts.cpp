#include "check/recording/recorded_facts.h"

#include <algorithm>

namespace mangala {

Value blankOf(const Value& value) {
  return std::array<Value, 3>{false, 0, none}.at(value.index());
}

bool isBlank(const Value& value) {
  return value == blankOf(value);
}

RecordedFacts recordedFacts(const Values& facts) {
  RecordedFacts recorded;
  for (const auto& [name, value] : facts) {
    if (!isBlank(value)) {
      recorded.emplace(name, valueText(value));
    }
  }
  return recorded;
}

Values factsFromLock(const RulesLock& lock, const RecordedFacts& facts, const Game& game) {
  Values values;
  for (const Field& field : game.facts()) {
    const auto found = facts.find(std::string(field.name));
    const char* blank = field.kind == Field::Kind::flag     ? "false"
                        : field.kind == Field::Kind::number ? "0"
                                                            : none.data();
    const auto value = parseValue(field, found != facts.end() ? found->second : blank);
    if (value && std::ranges::count(lock.facts, field.name) > 0) {
      values.push_back({field.name, *value});
    }
  }
  return values;
}

std::vector<ChangedFact> changedFacts(const RulesLock& lock, const RecordedFacts& then,
                                      const Values& now) {
  std::vector<ChangedFact> changed;
  for (const auto& [name, value] : now) {
    const auto found = then.find(std::string(name));
    if ((found != then.end() ? found->second != valueText(value) : !isBlank(value)) &&
        std::ranges::count(lock.facts, name) > 0) {
      changed.push_back({std::string(name),
                         found != then.end() ? found->second : valueText(blankOf(value)),
                         valueText(value)});
    }
  }
  return changed;
}

} // namespace mangala
