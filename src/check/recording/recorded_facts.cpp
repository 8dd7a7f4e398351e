#include "check/recording/recorded_facts.h"

#include <algorithm>

namespace mangala {
namespace {

bool isLower(char c) {
  return c >= 'a' && c <= 'z';
}

bool isUpper(char c) {
  return c >= 'A' && c <= 'Z';
}

bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

std::string patternOfWord(std::string_view word) {
  if (word.size() > 2 && std::ranges::none_of(word, isDigit)) {
    return std::ranges::all_of(word, isLower) ? std::string(word) : "Word";
  }
  std::string pattern;
  for (std::size_t i = 0; i < word.size(); ++i) {
    const char c = word[i];
    // A capital before a digit is a column, and any other capital is a kind of piece.
    const bool isColumn = isUpper(c) && i + 1 < word.size() && isDigit(word[i + 1]);
    if (!isDigit(c) || !pattern.ends_with('0')) {
      pattern += isDigit(c) ? '0' : isLower(c) || isColumn ? 'a' : c;
    }
  }
  return pattern;
}

} // namespace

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

std::string patternOfMove(std::string_view move) {
  std::string pattern;
  while (!move.empty()) {
    const auto end = std::ranges::find_if_not(
        move, [](char c) { return isLower(c) || isUpper(c) || isDigit(c); });
    const std::size_t length = end - move.begin();
    pattern += length > 0 ? patternOfWord(move.substr(0, length)) : std::string(1, move.front());
    move.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return pattern;
}

} // namespace mangala
