#include "check/verify/comparison.h"

#include "check/verify/legal_moves.h"
#include "engine/outcome_json.h"

#include <algorithm>

namespace mangala {
namespace {

/// Absent, null, false and "none" all mean that a field does not apply.
AnswerJson fieldOf(const AnswerJson& record, const std::string& name) {
  const AnswerJson value = record.value(name, AnswerJson());
  return value == none || value == false ? AnswerJson() : value;
}

/// The field that a name is probably meant as: `board` for `Board`, `borad` or `newBoard`, and
/// `extraTurn` for `extra_turn`.
std::optional<std::string> meantField(std::string name, const Names& unchecked) {
  std::erase_if(name, [](char c) { return c == '_' || c == '-' || c == ' '; });
  const bool isBoard = lowerCase(name).find("board") != std::string::npos;
  return nearestName(isBoard ? "board" : name, unchecked);
}

} // namespace

bool isRefused(const Exchange& exchange) {
  return !fieldOf(exchange.theirs, "error").is_null();
}

Names differingFields(const Game& game, const Exchange& exchange,
                      const std::set<std::string>& checked) {
  if (isRefused(exchange)) {
    return {"error"};
  }
  const AnswerJson ours = outcomeJson(game, exchange.ours);
  Names fields;
  std::ranges::copy_if(checked, std::back_inserter(fields), [&](auto& name) {
    if (meansLegalMoves(game, ours, name)) {
      const auto [missing, extra] = compareLegalMoves(game, exchange);
      return !missing.empty() || !extra.empty();
    }
    return fieldOf(ours, name) != fieldOf(exchange.theirs, name);
  });
  return fields;
}

Result<AnswerJson> parseAnswer(std::string_view line) {
  AnswerJson answer =
      isNestedDeeperThan(line, 32) ? AnswerJson() : AnswerJson::parse(line, nullptr, false);
  if (!answer.is_object()) {
    return Failure{"the engine printed " + quote(line) + ", which is not an outcome in JSON",
                   "it must print one JSON object a line on stdout, and anything else on stderr"};
  }
  return answer;
}

Comparison compare(const Game& game, const std::vector<Exchange>& exchanges) {
  Comparison comparison;
  std::set<std::string> known;
  for (const auto& fact : game.facts()) {
    known.emplace(fact.name);
  }
  for (const auto& exchange : exchanges) {
    const Json ours = outcomeJson(game, exchange.ours);
    for (const auto& field : ours.items()) {
      known.insert(field.key());
    }
  }
  for (const auto& name : known) {
    const bool isGiven = std::ranges::any_of(
        exchanges, [&](auto& exchange) { return exchange.theirs.contains(name); });
    (isGiven ? comparison.checked : comparison.unchecked).insert(name);
  }
  if (known.insert(legalMovesField).second) {
    comparison.lacksLegalMoves = std::ranges::none_of(
        exchanges, [&](auto& exchange) { return exchange.theirs.contains(legalMovesField); });
    if (!comparison.lacksLegalMoves) {
      comparison.checked.insert(legalMovesField);
    }
  }
  std::set<std::string> unknown;
  for (const auto& exchange : exchanges) {
    for (const auto& field : exchange.theirs.items()) {
      if (!known.contains(field.key()) && field.key() != "error") {
        unknown.insert(field.key());
      }
    }
    if (!differingFields(game, exchange, comparison.checked).empty()) {
      comparison.differing.push_back(&exchange);
    }
  }
  const Names unchecked(comparison.unchecked.begin(), comparison.unchecked.end());
  for (const auto& name : unknown) {
    if (const auto meant = meantField(name, unchecked)) {
      comparison.misnamed.emplace(name, *meant);
    } else {
      comparison.unknown.insert(quote(name));
    }
  }
  return comparison;
}

Exchange shrink(const Game& game, Exchange exchange,
                const std::function<bool(const Exchange&)>& showsIt, const Ask& ask) {
  for (bool isSmaller = true; isSmaller;) {
    isSmaller = false;
    for (const auto& position : game.simplerPositions(exchange.ours.before)) {
      const auto ours = game.tryMove(position, exchange.ours.move);
      if (!ours) {
        continue;
      }
      const auto theirs = ask(*ours);
      if (!theirs) {
        return exchange;
      }
      const Exchange simpler{*ours, *theirs};
      if (showsIt(simpler)) {
        exchange = simpler;
        isSmaller = true;
        break;
      }
    }
  }
  return exchange;
}

} // namespace mangala
