#include "check/replay/proof_cache.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

constexpr std::string_view overBudgetText = "over budget";

Json lineJson(const std::vector<Outcome>& line) {
  return namesOf(line, &Outcome::move);
}

Json turnJson(const Game& game, const std::vector<Attempt>& turn) {
  Json json = Json::array();
  for (const Attempt& attempt : turn) {
    const Values& facts = attempt.outcome.facts;
    json.push_back(Json::array({attempt.outcome.move, attempt.passes,
                                valuesJson({facts.begin() + std::ssize(game.facts()), facts.end()}),
                                lineJson(attempt.replies), lineJson(attempt.line),
                                turnJson(game, attempt.next)}));
  }
  return json;
}

Outcome replayed(const Game& game, const Position& position, const Json& move) {
  return game.tryMove(position, move.get<std::string>()).orRefuse();
}

std::vector<Outcome> lineFrom(const Game& game, const Position& position, const Json& moves) {
  std::vector<Outcome> line;
  for (const Json& move : moves) {
    line.push_back(replayed(game, line.empty() ? position : line.back().after, move));
  }
  return line;
}

Value provedValue(const Json& value) {
  if (value.is_string()) {
    return Interned(value.get<std::string>());
  }
  return value.is_boolean() ? Value(value.get<bool>()) : Value(value.get<int>());
}

std::vector<Attempt> turnFrom(const Game& game, const Position& position, const Json& turn) {
  std::vector<Attempt> attempts;
  attempts.reserve(turn.size());
  for (const Json& json : turn) {
    Attempt& attempt = attempts.emplace_back(
        Attempt{replayed(game, position, json.at(0)), json.at(1).get<bool>()});
    for (const auto& fact : json.at(2).items()) {
      attempt.outcome.facts.push_back({Interned(fact.key()), provedValue(fact.value())});
    }
    attempt.replies = lineFrom(game, attempt.outcome.after, json.at(3));
    attempt.line = lineFrom(game, attempt.reached(), json.at(4));
    attempt.next = turnFrom(game, attempt.reached(), json.at(5));
  }
  return attempts;
}

} // namespace

Prover::ProofCache proofCacheFor(const Setup& setup) {
  const bool readsFiles = std::ranges::any_of(
      setup.options, [&](const NamedValue& option) { return setup.namesFile(option.name); });
  if (!setup.proofs || readsFiles) {
    return {};
  }
  return {setup.proofs,
          compactJson(Json::array({sourceHash(), setup.engine->name, valuesJson(setup.options)}))};
}

bool needsSearch(const Lesson& lesson) {
  return lesson.within || std::ranges::any_of(lesson.tasks(), [](const TaskUse* task) {
           return needsProof(task->value->condition.value());
         });
}

Json claimOf(const Lesson& lesson) {
  Json claim{{"within", lesson.within ? lesson.within->value : 0}};
  for (const TaskUse* task : lesson.tasks()) {
    claim["tasks"].push_back(conditionJson(task->value->condition.value()));
  }
  for (const Step& step : lesson.steps) {
    claim["replies"].push_back(namesOf(step.replies, &Located<std::string>::value));
  }
  return claim;
}

std::string proofText(const Game& game, const ProvedTree& proved) {
  return compactJson(Json::array({proved.par, turnJson(game, proved.attempts)}));
}

std::optional<ProvedTree> parseProof(const Game& game, const Position& position,
                                     std::string_view text) {
  try {
    const Json json = Json::parse(text);
    return ProvedTree{turnFrom(game, position, json.at(1)), json.at(0).get<int>()};
  } catch (const Json::exception&) {
    return std::nullopt;
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

ProvedTree cachedProof(Prover& prover, const Position& position, const Json& claim,
                       const std::function<ProvedTree()>& prove) {
  // A proof with fewer nodes is quicker to repeat than to cache.
  constexpr std::uint64_t leastKeptNodes = 2000;
  const auto& [store, context] = prover.cache();
  if (!store) {
    return prove();
  }
  const std::string question =
      context + compactJson(Json::array(
                    {prover.budget(), position.state, position.mover, position.history, claim}));
  if (const auto answer = store->findProof(question)) {
    if (answer == overBudgetText) {
      throw Prover::OverBudget();
    }
    if (auto proved = parseProof(prover.game(), position, *answer)) {
      return std::move(*proved);
    }
  }
  const std::uint64_t before = prover.spentInAll();
  try {
    ProvedTree proved = prove();
    if (prover.spentInAll() - before >= leastKeptNodes) {
      store->saveProof(question, proofText(prover.game(), proved));
    }
    return proved;
  } catch (const Prover::OverBudget&) {
    store->saveProof(question, std::string(overBudgetText));
    throw;
  }
}

} // namespace mangala
