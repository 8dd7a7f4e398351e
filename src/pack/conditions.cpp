#include "engine/description.h"
#include "pack/task_table.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace mangala {
namespace {

using Kind = Condition::Kind;
using Fields = std::vector<Field>;
using Parts = std::vector<std::optional<Condition>>;

struct Test {
  std::string_view name;
  Kind kind;
};

constexpr std::array numberTests{
    Test{"equals", Kind::equals}, Test{"atLeast", Kind::atLeast},
    Test{"atMost", Kind::atMost}, Test{"above", Kind::above},
    Test{"below", Kind::below},   Test{"multipleOf", Kind::multipleOf}};

std::optional<Condition> combine(const Parts& parts,
                                 Condition (*combiner)(std::vector<Condition>)) {
  std::vector<Condition> whole;
  for (const auto& part : parts) {
    if (!part) {
      return std::nullopt;
    }
    whole.push_back(*part);
  }
  return combiner(std::move(whole));
}

/// What a condition is for.
struct Purpose {
  /// For messages, as in "a task".
  std::string_view name;
  /// Whether the condition may compare a fact with `least` and `most`.
  bool allowsExtremes = false;
};

constexpr Purpose forTask{"a task", true};
constexpr Purpose forLaw{"a law", true};

class ConditionReader {
public:
  /// Only a law has `recollections`, to which each `earlier` and `previous` is added.
  ConditionReader(std::vector<Field> facts, Values constants, Purpose purpose, Reader read,
                  std::vector<Recollection>* recollections = nullptr)
      : facts_(std::move(facts)), constants_(std::move(constants)), purpose_(purpose), read_(read),
        recollections_(recollections) {
    std::erase_if(constants_, [](auto& each) { return !std::holds_alternative<int>(each.value); });
  }

  std::optional<Condition> condition(const Node* node) const {
    Parts parts;
    for (const auto& entry : read_.entries(node, "a condition")) {
      parts.push_back(clause(entry));
    }
    return node != nullptr && node->kind == Node::Kind::map ? combine(parts, allOf) : std::nullopt;
  }

private:
  std::optional<Condition> clause(const Entry& entry) const {
    if (entry.name == "any" || entry.name == "all") {
      return group(entry);
    }
    if (entry.name == "not") {
      const auto part = condition(&entry.value);
      return part ? std::optional(negation(*part)) : std::nullopt;
    }
    if (const Field* fact = findNamed(facts_, entry.name)) {
      return comparisonsOf(entry.value, *fact);
    }
    if (recollections_ != nullptr && (entry.name == "earlier" || entry.name == "previous")) {
      return recollection(entry);
    }
    Names allowed = namesOf(facts_);
    allowed.insert(allowed.end(), {"any", "all", "not"});
    if (recollections_ != nullptr) {
      allowed.insert(allowed.end(), {"earlier", "previous"});
    }
    read_.report(
        {codes::unknownKey, entry.span,
         fmt::format("{} is not a fact that {} can test", quote(entry.name), purpose_.name),
         suggest(entry.name, allowed, "allowed keys")});
    return std::nullopt;
  }

  std::optional<Condition> recollection(const Entry& entry) const {
    const auto of = condition(&entry.value);
    if (of && !extremesTested(*of).empty()) {
      read_.report({codes::badValue, entry.value.span,
                    fmt::format("`least` and `most` cannot be used inside {}", quote(entry.name)),
                    "compare the fact with a number, a constant or another fact"});
      return std::nullopt;
    }
    if (!of) {
      return std::nullopt;
    }
    const Recollection recalled = recollectionOf(*of, entry.name == "previous");
    if (findNamed(*recollections_, recalled.name) == nullptr) {
      recollections_->push_back(recalled);
    }
    return is(recalled.name, true);
  }

  std::optional<Condition> group(const Entry& entry) const {
    Parts parts;
    for (const auto& item : read_.items(&entry.value, quote(entry.name))) {
      parts.push_back(condition(&item));
    }
    if (entry.value.kind == Node::Kind::list && parts.empty()) {
      read_.report({codes::badValue, entry.value.span, quote(entry.name) + " has no conditions",
                    "list one or more"});
    }
    return parts.empty() ? std::nullopt : combine(parts, entry.name == "any" ? anyOf : allOf);
  }

  std::optional<Condition> comparisonsOf(const Node& node, const Field& fact) const {
    if (fact.kind != Field::Kind::number || node.kind != Node::Kind::map) {
      return comparison(node, fact, Kind::equals);
    }
    if (node.entries.empty()) {
      read_.report({codes::badValue, node.span, "this range has no bounds",
                    "give one or more of " + join(namesOf(numberTests))});
    }
    const Keys keys = read_.keys(&node, "a range", {}, namesOf(numberTests));
    Parts parts;
    for (const auto& [name, kind] : numberTests) {
      if (keys[name] != nullptr) {
        parts.push_back(comparison(*keys[name], fact, kind));
      }
    }
    return parts.empty() ? std::nullopt : combine(parts, allOf);
  }

  std::optional<Condition> comparison(const Node& node, const Field& fact, Kind kind) const {
    const std::string first = lowerCase(trim(node.text).substr(0, 1));
    const bool isName = fact.kind == Field::Kind::number && first >= "a" && first <= "z";
    std::optional<Condition> read;
    if (isName) {
      read = namedBound(node, {kind, {}, fact.name});
    } else if (const auto value = read_.value(&node, fact)) {
      read = {kind, {}, fact.name, *value};
    }
    if (read && kind == Kind::multipleOf && (!read->addedFact.empty() || read->value < Value(1))) {
      read_.report({codes::badValue, node.span, "`multipleOf` cannot be " + quote(node.text),
                    "write a number from 1, or a constant"});
      return std::nullopt;
    }
    if (read) {
      read->place = &fact - facts_.data();
    }
    return read;
  }

  /// Reads a bound that names a constant or another fact, with an optional offset: `sown - 1`.
  std::optional<Condition> namedBound(const Node& node, Condition comparison) const {
    constexpr int largestOffset = 1'000'000;
    const std::string_view text = node.text;
    const auto sign = std::min(text.find_first_of("+-"), text.size());
    const auto name = trim(text.substr(0, sign));
    const int size =
        sign < text.size() ? parseInteger(trim(text.substr(sign + 1))).value_or(-1) : 0;
    const int offset = text.substr(sign).starts_with('-') ? -size : size;
    const NamedValue* constant = findNamed(constants_, name);
    const Field* fact = findNamed(facts_, name);
    Names known = namesOf(constants_);
    for (const auto& each : facts_) {
      if (each.kind == Field::Kind::number) {
        known.emplace_back(each.name);
      }
    }
    const bool mayUseExtremes = purpose_.allowsExtremes;
    const bool isExtreme = mayUseExtremes && (name == "least" || name == "most") &&
                           std::ranges::count(known, name) == 0;
    const bool isKnown = isExtreme || std::ranges::count(known, name) > 0;
    if (!isKnown || size < 0 || size > largestOffset) {
      read_.report(
          {codes::badValue, node.span,
           fmt::format("`{}` cannot be {}", comparison.fact, quote(text)),
           isKnown
               ? "after the name, only a whole number can be added or taken away"
               : "write a whole number" + std::string(mayUseExtremes ? ", `least`, `most`" : "") +
                     " or a name; " + suggest(name, known, "constants and numeric facts")});
      return std::nullopt;
    }
    comparison.value = offset + (constant != nullptr ? std::get<int>(constant->value) : 0);
    comparison.isExtreme = isExtreme;
    if (constant == nullptr) {
      comparison.addedFact =
          isExtreme ? extremeOf(comparison.fact, name == "most").name : fact->name;
    }
    if (isExtreme && findNamed(facts_, comparison.addedFact) != nullptr) {
      read_.report({codes::badValue, node.span,
                    fmt::format("`{}` needs the name {}, which a fact has", name,
                                quote(comparison.addedFact)),
                    "rename that fact"});
      return std::nullopt;
    }
    comparison.boundText =
        offset == 0 ? std::string(name) : fmt::format("{} {} {}", name, text[sign], size);
    return comparison;
  }

  std::vector<Field> facts_;
  Values constants_;
  Purpose purpose_;
  Reader read_;
  std::vector<Recollection>* recollections_;
};

} // namespace

Recollection recollectionOf(const Condition& of, bool isPrevious) {
  return {fmt::format("{} ({})", isPrevious ? "previous" : "earlier", canonicalText(of)), of,
          isPrevious};
}

std::optional<Condition> readCondition(const Node& node, const Game& game, const Reader& read) {
  auto facts = game.facts();
  std::erase_if(facts, [](const Field& fact) { return fact.textOnly; });
  std::ranges::move(provedFields(), std::back_inserter(facts));
  auto task = ConditionReader(std::move(facts), game.description().constants, forTask, read)
                  .condition(&node);
  for (const Field& proved : task&& game.hasChance() ? provedFields() : Fields()) {
    if (testsFact(task.value(), proved.name)) {
      read.report({codes::badValue, node.span,
                   quote(proved.name) + " is known only in a game without chance",
                   "compare the moves by a fact, with `least` or `most` as its bound"});
      return std::nullopt;
    }
  }
  return task;
}

std::optional<Condition> readClaim(const Node& node, const Description& description,
                                   std::string_view user, const Reader& read) {
  return ConditionReader(description.facts, description.constants, {user}, read).condition(&node);
}

std::optional<Law> readLaw(const Node& node, const Game& game, const Reader& read) {
  Names claims{"then", "never", "always", "compulsory", "optional", "possible"};
  Names allowed = claims;
  allowed.insert(allowed.begin(), "if");
  const Keys keys = read.keys(&node, "a law", {}, allowed);
  std::erase_if(claims, [&](auto& key) { return keys[key] == nullptr; });
  const std::string key = claims.size() == 1 ? claims.front() : "";
  const bool hasIf = keys["if"] != nullptr;
  if (key.empty() || (hasIf ? key == "never" || key == "always" : key == "then")) {
    if (node.kind == Node::Kind::map) {
      read.report(
          {codes::badValue, node.span, "this is not a law",
           "write `{ if: …, then: … }`, `{ never: … }` or `{ always: … }`\n"
           "or write one of `compulsory`, `optional` and `possible`, with or without `if`"});
    }
    return std::nullopt;
  }
  Law law{.span = node.span};
  for (const auto kind : {Law::Kind::compulsory, Law::Kind::optional, Law::Kind::possible}) {
    law.kind = lawKeyOf(kind) == key ? kind : law.kind;
  }
  const ConditionReader reader(game.facts(), game.description().constants, forLaw, read,
                               &law.recollections);
  const auto when = hasIf ? reader.condition(keys["if"]) : Condition();
  const auto claim = reader.condition(keys[key]);
  if (claim == Condition()) {
    read.report({codes::badValue, keys[key]->span, "this law claims nothing",
                 "name the facts that the rule's sentence promises"});
    return std::nullopt;
  }
  if (!when || !claim) {
    return std::nullopt;
  }
  law.when = *when;
  law.then = key == "never" ? negation(*claim) : *claim;
  return law;
}

} // namespace mangala
