#include "check/drafting/suggestions.h"

#include "check/drafting/happenings.h"
#include "check/mining/selection.h"
#include "check/recording/topics.h"
#include "check/replay/replay.h"
#include "engine/outcome_json.h"
#include "pack/task_table.h"
#include "pack/written.h"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Some moves that a rule is about. A rule of the pack may have several of these.
struct Subject {
  std::string rule;
  Condition condition;
  Rows rows;
};

std::vector<Subject> subjectsOf(const Course& course, const MoveTable& table) {
  std::vector<Subject> subjects;
  for (const auto& [condition, rule] : topicsOf(course)) {
    if (testsOnlyFacts(table.game(), condition)) {
      subjects.push_back({rule->id, condition, table.rowsWhere(condition)});
    }
  }
  return subjects;
}

bool isTaught(const Clause& happening, const std::vector<Subject>& subjects) {
  constexpr double leastShareOfSubject = 0.9;
  constexpr double leastShareOfHappening = 0.3;
  return std::ranges::any_of(subjects, [&](const Subject& subject) {
    return shareIn(subject.rows, happening.rows) >= leastShareOfSubject &&
           (shareIn(happening.rows, subject.rows) >= leastShareOfHappening ||
            (happening.fact->name == subject.condition.fact));
  });
}

/// The id of the rule whose moves are most like these moves, or `first` if no rule is close.
std::string ruleFor(const Rows& rows, const std::vector<Subject>& subjects,
                    const std::string& first) {
  constexpr double leastShareInside = 0.3;
  std::string rule = first;
  double best = 0;
  for (const Subject& subject : subjects) {
    const double inside = shareIn(rows, subject.rows);
    const double likeness = inside * inside * std::sqrt(shareIn(subject.rows, rows));
    if (inside >= leastShareInside && likeness > best) {
      best = likeness;
      rule = subject.rule;
    }
  }
  return rule;
}

/// Hands out ids that no rule, lesson or task has, since each id also makes the keys of texts.
class NewIds {
public:
  explicit NewIds(const Course& course) {
    const auto claim = [&](const std::string& id) { claims_.claimQuietly(id); };
    std::ranges::for_each(course.tasks, [&](auto& task) { claim(task->name); });
    std::ranges::for_each(course.puzzles, claim, &Lesson::id);
    for (const Rule& rule : course.rules) {
      claim(rule.id);
      std::ranges::for_each(rule.practice, claim, &Lesson::id);
    }
  }

  std::string like(std::string wanted) {
    constexpr std::size_t longest = 50;
    std::erase_if(wanted, [](unsigned char c) { return c >= 0x80 || std::isalnum(c) == 0; });
    wanted = wanted.empty() ? "rule" : wanted.substr(0, longest);
    std::string id = wanted;
    for (int number = 1; !claims_.claimQuietly(id); ++number) {
      id = wanted + "Rule" + (number > 1 ? std::to_string(number) : "");
    }
    return id;
  }

private:
  IdClaims claims_;
};

Condition taskFor(const Clause& happening, const MoveTable& table) {
  const Interned fact = happening.fact->name;
  if (happening.rows == table.allButPasses()) {
    return {.kind = Condition::Kind::equals,
            .fact = fact,
            .value = 0,
            .addedFact = extremeOf(fact, true).name,
            .boundText = "most",
            .isExtreme = true};
  }
  // Nobody wants to be asked to lose.
  return happening.condition == is("result", std::string_view("loss"))
             ? negation(happening.condition)
             : happening.condition;
}

BoardRequest requestFor(const Suggestions& suggestions, std::size_t index, const MoveTable& table) {
  const DraftedRule& rule = suggestions.rules[index];
  BoardRequest request{rule.subject, rule.task};
  for (const Law& law : suggestions.lawsOf(rule.id)) {
    for (const Condition* side : {&law.when, &law.then}) {
      std::ranges::copy_if(conjunctsOf(*side), std::back_inserter(request.signs),
                           [&](auto& part) { return testsOnlyFacts(table.game(), part); });
    }
  }
  for (const DraftedRule& later : std::span(suggestions.rules).subspan(index + 1)) {
    if (table.rowsWhere(later.subject) != table.allButPasses()) {
      request.untaught.push_back(later.subject);
    }
  }
  if (!table.rowsWhere(rule.subject).isWithin(table.endings())) {
    request.untaught.push_back(is("endsGame", true));
  }
  return request;
}

} // namespace

std::vector<Law> Suggestions::lawsOf(const std::string& rule) const {
  std::vector<Law> found;
  for (const SuggestedLaw& each : laws) {
    if (each.rule == rule) {
      found.push_back(each.law);
    }
  }
  return found;
}

Suggestions suggestFor(const Setup& setup, const Course& course, const Evidence& evidence,
                       std::vector<Field> facts) {
  // The work grows with the square of the number of facts.
  constexpr std::size_t mostFacts = 64;
  const MoveTable& table = evidence.searched;
  const Game& game = table.game();
  std::erase_if(facts, [](const Field& fact) { return fact.textOnly; });
  std::erase_if(facts, [kept = std::size_t{0}](const Field& fact) mutable {
    return fact.name != "endsGame" && fact.name != "result" && ++kept > mostFacts;
  });
  const Clauses clauses = clausesFor(table, facts);
  const auto mined = mineLaws(evidence, clauses, course, setup.workers);
  Suggestions found{.moves = table.size() + evidence.fresh.size(),
                    .nearLaws = findNearLaws(evidence, clauses, setup.workers)};

  std::vector<Subject> subjects = subjectsOf(course, table);
  NewIds ids(course);
  if (course.rules.empty()) {
    found.rules.push_back({ids.like("yourTurn")});
  }
  std::vector<Subject> drafted;
  for (const auto& [clause, id] : findHappenings(table, clauses, mined)) {
    if (!isTaught(*clause, subjects)) {
      found.rules.push_back({ids.like(id), clause->condition, taskFor(*clause, table)});
      drafted.push_back({found.rules.back().id, clause->condition, clause->rows});
    }
  }
  subjects.insert(subjects.end(), drafted.begin(), drafted.end());
  const std::string first = course.rules.empty() ? found.rules.front().id : course.rules.front().id;
  for (const MinedLaw& law : mined) {
    const Condition tested = law.kind == Law::Kind::everyMove ? law.when : law.subject;
    // "Every move turns a piece over" and how it does so belong to the rule about turning.
    const auto stated = std::ranges::find_if(drafted, [&](const Subject& each) {
      const Condition& claim = law.claims.front().condition;
      return each.rows == table.allButPasses() &&
             (claim == each.condition || claim.fact == "takenBy");
    });
    found.laws.push_back(
        {law.asLaw(game),
         law.subject != Condition() ? ruleFor(table.rowsWhere(law.subject), subjects, first)
         : stated != drafted.end()  ? stated->rule
                                    : first,
         law.kind == Law::Kind::compulsory
             ? law.evidence
             : table.rowsWhere(tested).count() + evidence.fresh.rowsWhere(tested).count()});
  }
  Provers provers(setup);
  setup.workers.each("looking for lessons", found.rules.size(), [&](std::size_t i, int thread) {
    found.rules[i].boards =
        findTeachingBoards(evidence, requestFor(found, i, table), provers.on(thread));
  });
  return found;
}

Json ruleAsWritten(const Game& game, const DraftedRule& rule, const std::vector<Law>& laws) {
  Json json{{"id", rule.id}};
  for (const Law& law : laws) {
    json["laws"].push_back(lawAsWritten(law));
  }
  const auto& [example, lesson] = rule.boards;
  Json shown = boardAsWritten(game, example.before, false);
  shown["move"] = moveJson(example.move);
  shown["shows"] = conditionAsWritten(rule.subject);
  json["examples"].push_back(std::move(shown));
  if (lesson) {
    json["lesson"] = boardAsWritten(game, *lesson, true);
    json["lesson"]["task"] = conditionAsWritten(rule.task);
  }
  return json;
}

} // namespace mangala
