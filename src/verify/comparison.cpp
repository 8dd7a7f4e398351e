#include "verify/comparison.h"

#include "game/reading.h"
#include "game/record.h"

#include <algorithm>

namespace mangala {
namespace {

/// Absent, null, false and "none" all mean that a field does not apply.
Record fieldOf(const Record& record, const std::string& name) {
  const Record value = record.value(name, Record());
  return value == none || value == false ? Record() : value;
}

bool isRefused(const Exchange& exchange) {
  return !fieldOf(exchange.theirs, "error").is_null();
}

/// Every way to change flags and choices, the fewest changes first.
std::vector<Values> optionChanges(const Setup& setup) {
  std::vector<Values> changes{{}};
  for (const auto& option : setup.engine->options) {
    if (option.kind == Field::Kind::number) {
      continue;
    }
    for (const auto& without : std::vector(changes)) {
      for (const auto& value : alternativesTo(option, valueOf(setup.options, option.name))) {
        changes.push_back(without);
        changes.back().push_back({option.name, value});
      }
    }
  }
  std::ranges::stable_sort(changes, {}, &Values::size);
  return changes;
}

Values traitsOf(const Outcome& outcome) {
  Values traits{{"mover", outcome.before.mover}};
  std::ranges::copy_if(outcome.facts, std::back_inserter(traits), [](const NamedValue& fact) {
    return !std::holds_alternative<int>(fact.value) && fact.value != Value(none) &&
           fact.value != Value(false);
  });
  return traits;
}

} // namespace

Names differingFields(const Game& game, const Exchange& exchange,
                      const std::set<std::string>& checked) {
  if (isRefused(exchange)) {
    return {"error"};
  }
  const Record ours = outcomeJson(game, exchange.ours);
  Names fields;
  std::ranges::copy_if(checked, std::back_inserter(fields), [&](auto& name) {
    return fieldOf(ours, name) != fieldOf(exchange.theirs, name);
  });
  return fields;
}

Comparison compare(const Game& game, const std::vector<Exchange>& exchanges) {
  Comparison comparison;
  std::set<std::string> known;
  for (const auto& fact : game.vocabulary().facts) {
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
  for (const auto& exchange : exchanges) {
    for (const auto& field : exchange.theirs.items()) {
      if (!known.contains(field.key()) && field.key() != "error") {
        comparison.unknown.insert(quote(field.key()));
      }
    }
    if (!differingFields(game, exchange, comparison.checked).empty()) {
      comparison.differing.push_back(&exchange);
    }
  }
  return comparison;
}

std::optional<Values> explainingOptions(const Setup& setup, const std::vector<Exchange>& exchanges,
                                        const Comparison& comparison) {
  for (const auto& changes : optionChanges(setup)) {
    Values options = setup.options;
    for (const auto& [name, value] : changes) {
      options = withValue(options, name, value);
    }
    const auto game = setup.engine->create(options);
    const auto agrees = [&](const Exchange& exchange) {
      const auto outcome =
          playText(**game, boardText(*setup.game, exchange.ours.before), exchange.ours.move);
      return outcome
                 ? differingFields(**game, {*outcome, exchange.theirs}, comparison.checked).empty()
                 : isRefused(exchange);
    };
    // Most guesses fail on a move that differs, so those go first.
    if (game && std::ranges::all_of(comparison.differing, [&](auto* e) { return agrees(*e); }) &&
        std::ranges::all_of(exchanges, agrees)) {
      return changes;
    }
  }
  return std::nullopt;
}

Values commonTraits(const std::vector<Exchange>& exchanges, const Comparison& comparison) {
  Values traits = traitsOf(comparison.differing.front()->ours);
  std::erase_if(traits, [&](const NamedValue& trait) {
    const auto hasIt = [&](const Exchange& exchange) {
      return std::ranges::count(traitsOf(exchange.ours), trait) == 1;
    };
    return !std::ranges::all_of(comparison.differing, [&](auto* e) { return hasIt(*e); }) ||
           std::ranges::all_of(exchanges, hasIt);
  });
  return traits;
}

Exchange shrink(const Game& game, Exchange exchange, const std::set<std::string>& checked,
                const Ask& ask) {
  const bool wasRefused = isRefused(exchange);
  for (bool isSmaller = true; isSmaller;) {
    isSmaller = false;
    for (const auto& position : game.simplerPositions(exchange.ours.before)) {
      const auto move = game.parseMove(position, exchange.ours.move);
      if (!move) {
        continue;
      }
      const Outcome ours = game.play(position, *move);
      const auto theirs = ask(ours);
      if (!theirs) {
        return exchange;
      }
      const Exchange simpler{ours, *theirs};
      if (!differingFields(game, simpler, checked).empty() && isRefused(simpler) == wasRefused) {
        exchange = simpler;
        isSmaller = true;
        break;
      }
    }
  }
  return exchange;
}

} // namespace mangala
