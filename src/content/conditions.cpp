#include "content/conditions.h"

#include "game/proved_facts.h"

#include <algorithm>

namespace mangala {
namespace {

using Parts = std::vector<std::optional<Condition>>;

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

std::optional<Condition> readComparison(const Node& node, const Field& fact, const Reader& read) {
  if (fact.kind != Field::Kind::number || node.kind != Node::Kind::map) {
    const auto value = read.value(&node, fact);
    return value ? std::optional(is(fact.name, *value)) : std::nullopt;
  }
  if (node.entries.empty()) {
    read.report({codes::badValue, node.span, "this range has no bounds",
                 "give `atLeast`, `atMost` or both"});
  }
  const Keys keys = read.keys(&node, "a range", {}, {"atLeast", "atMost"});
  Parts bounds;
  for (const auto& [key, make] : {std::pair{"atLeast", &atLeast}, std::pair{"atMost", &atMost}}) {
    if (keys[key] != nullptr) {
      const auto bound = read.value(keys[key], fact);
      bounds.push_back(bound ? std::optional(make(fact.name, std::get<int>(*bound)))
                             : std::nullopt);
    }
  }
  return bounds.empty() ? std::nullopt : combine(bounds, allOf);
}

std::optional<Condition> readGroup(const Entry& entry, const Game& game, const Reader& read) {
  Parts parts;
  for (const auto& item : read.items(&entry.value, quote(entry.name))) {
    parts.push_back(readCondition(item, game, read));
  }
  if (entry.value.kind == Node::Kind::list && parts.empty()) {
    read.report({codes::badValue, entry.value.span, quote(entry.name) + " has no conditions",
                 "list one or more"});
  }
  return parts.empty() ? std::nullopt : combine(parts, entry.name == "any" ? anyOf : allOf);
}

std::optional<Condition> readClause(const Entry& entry, const Game& game, const Reader& read) {
  if (entry.name == "any" || entry.name == "all") {
    return readGroup(entry, game, read);
  }
  if (entry.name == "not") {
    const auto part = readCondition(entry.value, game, read);
    return part ? std::optional(negation(*part)) : std::nullopt;
  }
  auto facts = game.vocabulary().facts;
  std::ranges::move(provedFields(), std::back_inserter(facts));
  Names allowed;
  for (const auto& fact : facts) {
    if (!fact.textOnly && fact.name == entry.name) {
      return readComparison(entry.value, fact, read);
    }
    if (!fact.textOnly) {
      allowed.emplace_back(fact.name);
    }
  }
  allowed.insert(allowed.end(), {"any", "all", "not"});
  read.report({codes::unknownKey, entry.span,
               quote(entry.name) + " is not a fact that a task can test",
               suggest(entry.name, allowed, "allowed keys")});
  return std::nullopt;
}

} // namespace

std::optional<Condition> readCondition(const Node& node, const Game& game, const Reader& read) {
  Parts parts;
  for (const auto& entry : read.entries(&node, "a condition")) {
    parts.push_back(readClause(entry, game, read));
  }
  return node.kind == Node::Kind::map ? combine(parts, allOf) : std::nullopt;
}

} // namespace mangala
