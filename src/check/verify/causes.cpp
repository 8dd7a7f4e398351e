#include "check/verify/causes.h"

#include "engine/reading.h"

#include <algorithm>

namespace mangala {
namespace {

/// The pack's rules with some options changed, as a guess at what the other engine plays.
class Guess {
public:
  Guess(const Setup& setup, const Comparison& comparison, const Values& changes)
      : rules_(setup.game), checked_(&comparison.checked) {
    Values options = setup.options;
    for (const auto& [name, value] : changes) {
      options = withValue(options, name, value);
    }
    const auto game = setup.engine->create(options);
    game_ = game ? *game : rules_;
  }

  Names differingFrom(const Exchange& exchange) const {
    const auto outcome =
        playText(*game_, boardText(*rules_, exchange.ours.before), exchange.ours.move);
    if (!outcome) {
      return isRefused(exchange) ? Names() : Names{"error"};
    }
    return differingFields(*game_, {*outcome, exchange.theirs}, *checked_);
  }

private:
  std::shared_ptr<const Game> rules_;
  std::shared_ptr<const Game> game_;
  const std::set<std::string>* checked_;
};

Values singleChanges(const Setup& setup) {
  Values changes;
  for (const auto& option : setup.engine->options) {
    if (option.kind != Field::Kind::number) {
      for (const auto& value : alternativesTo(option, valueOf(setup.options, option.name))) {
        changes.push_back({option.name, value});
      }
    }
  }
  return changes;
}

/// Scores a guess by how many differing fields it explains. `differing` has the count for each
/// answer without the guess. The score is 0 if the guess also breaks more than a few fields,
/// because its matches are then a coincidence.
std::size_t gainOf(const Guess& guess, const std::vector<Exchange>& exchanges,
                   const std::vector<std::size_t>& differing) {
  constexpr std::size_t mendedForEachSpoilt = 5;
  constexpr std::size_t grace = 50;
  std::size_t mended = 0;
  std::size_t spoilt = 0;
  for (std::size_t i = 0; i < exchanges.size() && spoilt <= mended + grace; ++i) {
    const std::size_t now = guess.differingFrom(exchanges[i]).size();
    mended += differing[i] - std::min(now, differing[i]);
    spoilt += now - std::min(now, differing[i]);
  }
  return mended > mendedForEachSpoilt * spoilt ? mended - spoilt : 0;
}

/// Changes one option at a time, each time picking the change that explains the most differences.
Values likelyChanges(const Setup& setup, const std::vector<Exchange>& exchanges,
                     const Comparison& comparison) {
  for (Values changes;;) {
    const Guess present(setup, comparison, changes);
    std::vector<std::size_t> differing;
    for (const auto& exchange : exchanges) {
      differing.push_back(present.differingFrom(exchange).size());
    }
    std::size_t bestGain = 0;
    Values best;
    for (const auto& change : std::ranges::max(differing) > 0 ? singleChanges(setup) : Values()) {
      Values more = changes;
      more.push_back(change);
      const std::size_t gain = findNamed(changes, change.name) == nullptr
                                   ? gainOf({setup, comparison, more}, exchanges, differing)
                                   : 0;
      if (gain > bestGain) {
        bestGain = gain;
        best = more;
      }
    }
    if (bestGain == 0) {
      return changes;
    }
    changes = best;
  }
}

Values traitsOf(const Outcome& outcome) {
  Values traits{{"mover", outcome.before.mover}};
  std::ranges::copy_if(outcome.facts, std::back_inserter(traits), [](const NamedValue& fact) {
    return !std::holds_alternative<int>(fact.value) && fact.value != Value(none) &&
           fact.value != Value(false);
  });
  return traits;
}

Values commonTraits(const std::vector<Exchange>& exchanges, const Cause& cause) {
  Values traits = traitsOf(cause.moves.front()->ours);
  std::erase_if(traits, [&](const NamedValue& trait) {
    const auto hasIt = [&](const Exchange& exchange) {
      return std::ranges::count(traitsOf(exchange.ours), trait) == 1;
    };
    return !std::ranges::all_of(cause.moves, [&](auto* move) { return hasIt(*move); }) ||
           std::ranges::all_of(exchanges, hasIt);
  });
  return traits;
}

Cause causeOfOption(const Setup& setup, const Comparison& comparison, const Values& changes,
                    const NamedValue& option) {
  Values others = changes;
  std::erase(others, option);
  const Guess with(setup, comparison, changes);
  const Guess without(setup, comparison, others);
  const auto mendedIn = [=](const Exchange& exchange) {
    Names mended;
    std::ranges::set_difference(without.differingFrom(exchange), with.differingFrom(exchange),
                                std::back_inserter(mended));
    return mended;
  };
  Cause cause{option};
  for (const Exchange* exchange : comparison.differing) {
    const Names mended = mendedIn(*exchange);
    cause.fields.insert(mended.begin(), mended.end());
    if (!mended.empty()) {
      cause.moves.push_back(exchange);
    }
  }
  const bool isOfBoard = cause.fields.contains("board");
  cause.showsIn = [=](const Exchange& exchange) {
    const Names mended = mendedIn(exchange);
    return isOfBoard ? std::ranges::count(mended, "board") > 0 : !mended.empty();
  };
  return cause;
}

/// The differences that no option explains, grouped by field. A wrong board causes wrong facts, so
/// such moves are all grouped under `board`.
std::vector<Cause> otherCauses(const Guess& guess, const Comparison& comparison) {
  const auto leadingField = [=](const Exchange& exchange) {
    const Names fields = guess.differingFrom(exchange);
    return std::ranges::count(fields, "board") > 0 ? "board" : fields.empty() ? "" : fields.front();
  };
  std::map<std::string, Cause> byField;
  for (const Exchange* exchange : comparison.differing) {
    if (const Names fields = guess.differingFrom(*exchange); !fields.empty()) {
      Cause& cause = byField[leadingField(*exchange)];
      cause.fields.insert(fields.begin(), fields.end());
      cause.moves.push_back(exchange);
    }
  }
  std::vector<Cause> causes;
  for (auto& [field, cause] : byField) {
    cause.showsIn = [=, field = field](auto& exchange) { return leadingField(exchange) == field; };
    causes.push_back(std::move(cause));
  }
  return causes;
}

} // namespace

std::vector<Cause> causesOf(const Setup& setup, const std::vector<Exchange>& exchanges,
                            const Comparison& comparison) {
  const Values changes = likelyChanges(setup, exchanges, comparison);
  std::vector<Cause> causes;
  for (const auto& option : setup.engine->options) {
    if (const NamedValue* change = findNamed(changes, option.name)) {
      causes.push_back(causeOfOption(setup, comparison, changes, *change));
    }
  }
  for (auto& cause : otherCauses({setup, comparison, changes}, comparison)) {
    cause.traits = commonTraits(exchanges, cause);
    causes.push_back(std::move(cause));
  }
  std::erase_if(causes, [](const Cause& cause) { return cause.moves.empty(); });
  std::ranges::stable_partition(causes, [](auto& cause) { return cause.fields.contains("board"); });
  return causes;
}

} // namespace mangala
