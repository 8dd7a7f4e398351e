#include "check/mining/clauses.h"

#include "check/mining/choice_groups.h"

#include <algorithm>
#include <set>

namespace mangala {
namespace {

using Form = Clause::Form;
using Comparison = Condition::Kind;

Condition anyValueOf(const Field& choice, const ChoiceGroup& values) {
  std::vector<Condition> parts;
  std::ranges::for_each(values,
                        [&](std::string_view value) { parts.push_back(is(choice.name, value)); });
  return parts.size() == 1 ? parts.front() : anyOf(parts);
}

/// Whether another of the facts says more plainly that this choice is `none`.
bool isNoneSaidByAnother(const Field& choice, const std::vector<Field>& facts) {
  static const std::map<std::string_view, std::string_view> counts{{"takenKind", "taken"},
                                                                   {"movedKind", "moved"},
                                                                   {"direction", "distance"},
                                                                   {"takenBy", "taken"}};
  const auto count = counts.find(choice.name);
  return choice.name == "result" ||
         (choice.isMeasured && count != counts.end() && findNamed(facts, count->second) != nullptr);
}

/// The tests of a measured number that only repeat, in a roundabout way, what other tests say.
std::vector<Condition> roundaboutTests(const MoveTable& table, const Field& number) {
  const Interned name = number.name;
  // A distance or a line of 0 means that no piece was played, and one piece is no line.
  if (number.isMeasured && name == "distance") {
    return {is(name, 0), atMost(name, 0), atLeast(name, 1)};
  }
  if (number.isMeasured && name == "inLine") {
    return {is(name, 0), atMost(name, 0), atLeast(name, 1), is(name, 1), atMost(name, 1)};
  }
  // Where some moves take a piece and none takes two, "you take one" only repeats "you take".
  if (roleOf(number) == Role::deed && std::ranges::max(table.column(name)) == 1 &&
      table.rowsWhere(is(name, 1)) != table.allButPasses()) {
    return {is(name, 1)};
  }
  return {};
}

class ClauseMaker {
public:
  explicit ClauseMaker(const MoveTable& table) : table_(&table) {}

  const Clauses& clauses() const { return clauses_; }

  void addFlag(const Field& fact) {
    constexpr double usualShare = 0.7;
    const bool isUsual =
        shareIn(table_->all(), table_->rowsWhere(is(fact.name, true))) > usualShare;
    add(is(fact.name, !isUsual), Form::value, true);
    add(is(fact.name, isUsual), Form::absence);
  }

  void addChoice(const Field& fact, bool testsNone) {
    constexpr std::size_t fewestMovesToRuleOut = 200;
    constexpr std::size_t mostGroups = 16;
    const auto groups = groupsOf(*table_, fact);
    const bool hasNone = std::ranges::count(fact.choices, none) > 0;
    if (hasNone && testsNone) {
      add(is(fact.name, none), Form::absence);
      if (groups.size() != 1 || groups.front().size() > 1) {
        add(negation(is(fact.name, none)), Form::value, true);
      }
    }
    std::set<std::string_view> unseen(fact.choices.begin(), fact.choices.end());
    unseen.erase(none);
    for (const ChoiceGroup& group : groups) {
      std::ranges::for_each(group, [&](std::string_view value) { unseen.erase(value); });
      if (groups.size() > mostGroups || (groups.size() == 1 && group.size() > 1)) {
        continue;
      }
      add(anyValueOf(fact, group), Form::value, roleOf(fact) != Role::manner);
      if (groups.size() + (hasNone ? 1 : 0) > 2 && fact.name != "result") {
        add(negation(anyValueOf(fact, group)), Form::absence);
      }
    }
    // An unseen value says nothing if the choice seldom has any, or if its values are every kind in
    // the look.
    const std::size_t withValue = (table_->all() - table_->rowsWhere(is(fact.name, none))).count();
    if (!fact.isMeasured && !unseen.empty() && withValue >= fewestMovesToRuleOut) {
      add(negation(anyValueOf(fact, {unseen.begin(), unseen.end()})), Form::absence);
    }
  }

  void addNumber(const Field& fact) {
    constexpr double shareOfManyZeros = 0.4;
    constexpr std::size_t fewestValuesForParity = 5;
    constexpr std::size_t fewValues = 9;
    const std::vector<int>& column = table_->column(fact.name);
    const std::set<int> seen(column.begin(), column.end());
    const int least = *seen.begin();
    for (const Condition& test : roundaboutTests(*table_, fact)) {
      texts_.insert(conditionText(test));
    }
    if (roleOf(fact) == Role::standing) {
      for (const Condition& order :
           {atLeast(fact.name, 1), atMost(fact.name, -1), is(fact.name, 0)}) {
        add(order, Form::contest);
      }
    } else if (least <= 0 && seen.size() > 1) {
      const bool isOftenZero =
          shareOf(std::ranges::count(column, 0), column.size()) >= shareOfManyZeros;
      add(atLeast(fact.name, 1), Form::sign, isOftenZero && least >= -1);
      add(is(fact.name, 0), Form::sign, !isOftenZero && least == 0);
      add(atMost(fact.name, -1), Form::sign);
      if (least == 0) {
        // "At most 0" would only repeat "is 0".
        texts_.insert(conditionText(atMost(fact.name, 0)));
      }
    } else if (least > 0 && seen.size() > 1) {
      add(atLeast(fact.name, 1), Form::sign);
    }
    for (const int value : seen) {
      if (seen.size() <= fewValues || value == 1 || value == 2 || !nameOf(fact, value).empty()) {
        addValue(fact, value);
      }
    }
    if (seen.size() >= fewestValuesForParity && !fact.isMeasured) {
      const Condition even{Comparison::multipleOf, {}, fact.name, 2};
      add(even, Form::parity);
      add(negation(even), Form::parity);
    }
  }

  /// Rule books say that a piece jumps over nothing or over one piece, and never compare the count.
  void addJumps(const Field& passedOver) {
    add(is(passedOver.name, 0), Form::sign);
    add(is(passedOver.name, 1), Form::number);
  }

  /// Adds the least and the greatest value that the number has in these rows, if it often has it.
  void addLimits(const Field& fact, const std::vector<std::size_t>& rows) {
    constexpr std::size_t fewestAtLimit = 5;
    constexpr double leastShareAtLimit = 0.05;
    std::map<int, std::size_t> counts;
    for (const std::vector<int>& column = table_->column(fact.name); const auto row : rows) {
      ++counts[column[row]];
    }
    for (const auto& [value, count] : {*counts.begin(), *counts.rbegin()}) {
      if (count >= fewestAtLimit && shareOf(count, rows.size()) >= leastShareAtLimit) {
        addValue(fact, value);
      }
    }
  }

private:
  void add(Condition condition, Form form, bool mayBeEvent = false) {
    constexpr double mostShareOfAnEvent = 0.9;
    if (!texts_.insert(conditionText(condition)).second) {
      return;
    }
    if (Clause clause = clauseOf(*table_, std::move(condition), form); clause.share > 0) {
      clause.isEvent = mayBeEvent && clause.share <= mostShareOfAnEvent;
      clauses_.push_back(std::move(clause));
    }
  }

  /// The name of the game's one constant of this value, if any. A small number is too common to be
  /// taken for a constant, unless the names agree, as `taken` and `mostTaken` do.
  std::string nameOf(const Field& fact, int value) const {
    constexpr int leastLargeNumber = 10;
    const Values& constants = table_->game().description().constants;
    const auto constant = std::ranges::find(constants, Value(value), &NamedValue::value);
    if (value < 2 || std::ranges::count(constants, Value(value), &NamedValue::value) != 1) {
      return "";
    }
    const bool isRelated =
        lowerCase(constant->name).find(lowerCase(fact.name.substr(0, 3))) != std::string::npos;
    return isRelated || value >= leastLargeNumber ? std::string(constant->name) : "";
  }

  void addValue(const Field& fact, int value) {
    for (const Comparison how : {Comparison::equals, Comparison::atLeast, Comparison::atMost}) {
      add({how, {}, fact.name, value, {}, nameOf(fact, value)},
          how == Comparison::equals ? Form::number : Form::bound);
    }
  }

  const MoveTable* table_;
  Clauses clauses_;
  /// The conditions that have been added, or that must not be.
  std::set<std::string> texts_;
};

} // namespace

Clause clauseOf(const MoveTable& table, Condition condition, Form form) {
  Rows rows = table.rowsWhere(condition);
  const double share = shareOf(rows.count(), table.size());
  const Field* fact = findNamed(table.game().facts(), factsTested(condition).front());
  return {std::move(condition), form, fact, std::move(rows), share};
}

Clauses clausesFor(const MoveTable& table, const std::vector<Field>& facts) {
  ClauseMaker maker(table);
  std::vector<const Field*> numbers;
  for (const Field& fact : facts) {
    if (fact.kind == Field::Kind::flag) {
      maker.addFlag(fact);
    } else if (fact.kind == Field::Kind::choice) {
      maker.addChoice(fact, !isNoneSaidByAnother(fact, facts));
    } else if (fact.isMeasured && fact.name == "passedOver") {
      maker.addJumps(fact);
    } else {
      maker.addNumber(*numbers.emplace_back(&fact));
    }
  }
  std::vector<Rows> subjects{table.all()};
  std::ranges::transform(distinctEvents(maker.clauses()), std::back_inserter(subjects),
                         &Clause::rows);
  for (const Rows& subject : subjects) {
    const auto rows = subject.some(rowsInASample);
    std::ranges::for_each(numbers, [&](const Field* number) { maker.addLimits(*number, rows); });
  }
  Clauses clauses = maker.clauses();
  std::ranges::move(relationsAmong(table, numbers, subjects), std::back_inserter(clauses));
  std::ranges::stable_sort(clauses, {}, [](const Clause& clause) {
    return std::tuple(clause.form, clause.fact->name != "result", clause.fact->name != "endsGame");
  });
  return clauses;
}

std::vector<const Clause*> distinctEvents(const Clauses& clauses) {
  std::vector<const Clause*> events;
  for (const Clause& clause : clauses) {
    if (clause.isEvent && std::ranges::count(events, clause.rows, &Clause::rows) == 0) {
      events.push_back(&clause);
    }
  }
  return events;
}

} // namespace mangala
