#include "pack/written.h"

#include "engine/reading.h"

#include <nlohmann/json.hpp>

namespace mangala {
namespace {

using Kind = Condition::Kind;

Json comparisonAsWritten(const Condition& comparison) {
  static const std::map<Kind, std::string> tests{{Kind::atLeast, "atLeast"},
                                                 {Kind::atMost, "atMost"},
                                                 {Kind::above, "above"},
                                                 {Kind::below, "below"},
                                                 {Kind::multipleOf, "multipleOf"}};
  const Json bound =
      comparison.boundText.empty() ? valueJson(comparison.value) : Json(comparison.boundText);
  const auto test = tests.find(comparison.kind);
  return {{comparison.fact, test != tests.end() ? Json{{test->second, bound}} : bound}};
}

/// Joins the parts in one map. A part whose key is taken goes under `all`.
Json mapOfAll(const Json& parts) {
  Json map = Json::object();
  Json others = Json::array();
  for (const Json& part : parts) {
    for (const auto& [key, value] : part.items()) {
      const bool isOfFact = key != "not" && key != "earlier" && key != "previous";
      if (!map.contains(key) && key != "all") {
        map[key] = value;
      } else if (key == "not") {
        // Neither this nor that.
        Json either = map[key].size() == 1 ? map[key].value("any", Json::array({map[key]}))
                                           : Json::array({map[key]});
        either.push_back(value);
        map[key] = {{"any", either}};
      } else if (isOfFact && value.is_object() && map[key].is_object() &&
                 !map[key].contains(value.begin().key())) {
        map[key].update(value);
      } else {
        others.push_back({{key, value}});
      }
    }
  }
  if (!others.empty()) {
    map["all"] = others;
  }
  return map;
}

} // namespace

Json conditionAsWritten(const Condition& condition,
                        const std::vector<Recollection>& recollections) {
  if (const Recollection* recalled = findNamed(recollections, condition.fact)) {
    return {{recalled->isPrevious ? "previous" : "earlier",
             conditionAsWritten(recalled->of, recollections)}};
  }
  if (!condition.fact.empty()) {
    return comparisonAsWritten(condition);
  }
  Json parts = Json::array();
  for (const Condition& part : condition.parts) {
    parts.push_back(conditionAsWritten(part, recollections));
  }
  return condition.kind == Kind::all        ? mapOfAll(parts)
         : condition.kind == Kind::negation ? Json{{"not", parts[0]}}
                                            : Json{{"any", parts}};
}

Json lawAsWritten(const Law& law) {
  const auto written = [&](const Condition& each) {
    return conditionAsWritten(each, law.recollections);
  };
  Json json = Json::object();
  if (law.when != Condition()) {
    json["if"] = written(law.when);
  }
  if (law.kind != Law::Kind::everyMove) {
    json[std::string(lawKeyOf(law.kind))] = written(law.then);
  } else if (law.when != Condition()) {
    json["then"] = written(law.then);
  } else if (law.then.kind == Kind::negation) {
    json["never"] = written(law.then.parts.front());
  } else if (law.then.value == Value(false) && !law.then.fact.empty()) {
    json["never"] = written(is(law.then.fact, true));
  } else {
    json["always"] = written(law.then);
  }
  return json;
}

Json boardAsWritten(const Game& game, const Position& position, bool isLesson) {
  const bool isStart = position == game.start();
  Json json{{"board", isStart ? Json("start") : game.writeBoard(position)}};
  // A built-in game tells from an example's move who plays it.
  if (const auto read = parsePosition(game, boardText(game, position));
      !isStart && (isLesson || game.isExternal()) && (!read || read->mover != position.mover)) {
    json["player"] = position.mover;
  }
  return json;
}

} // namespace mangala
