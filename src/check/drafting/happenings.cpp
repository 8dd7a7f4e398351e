#include "check/drafting/happenings.h"

#include "check/mining/choice_groups.h"

#include <algorithm>

namespace mangala {
namespace {

using Form = Clause::Form;

bool isSomeValue(const Clause& clause) {
  return clause.condition.kind == Condition::Kind::negation;
}

std::string idOf(const Clause& clause) {
  static const std::map<std::string_view, std::string> ofMeasured{
      {"playsAgain", "playingAgain"}, {"isPass", "passing"}, {"scoreGain", "scoring"},
      {"placed", "placing"},          {"moved", "moving"},   {"movedKind", "piece"},
      {"newKind", "promotion"},       {"taken", "taking"},   {"takenKind", "taking"},
      {"turned", "turning"}};
  static const std::map<std::string, std::string> ofResults{
      {"win", "winning"}, {"draw", "drawing"}, {"loss", "losing"}};
  const Field& fact = *clause.fact;
  const std::string name = fact.isMeasured ? ofMeasured.at(fact.name) : std::string(fact.name);
  if (fact.isMeasured && clause.form == Form::bound) {
    return name + "Several";
  }
  if (fact.kind != Field::Kind::choice || isSomeValue(clause)) {
    return name;
  }
  const Names names = namesOfGroup(groupTestedBy(clause.condition));
  const std::string& value = names.front();
  if (fact.name == "result") {
    return ofResults.at(value);
  }
  if (value.size() <= 2 || (value[0] >= '0' && value[0] <= '9')) {
    // Ids must differ in more than case, and the kinds `w` and `W` do not.
    const bool hasSmallTwin =
        value != lowerCase(value) && std::ranges::count(fact.choices, lowerCase(value)) > 0 &&
        std::ranges::count(groupTestedBy(clause.condition), lowerCase(value)) == 0;
    return name + (hasSmallTwin ? "Capital" : "") + capitalised(value);
  }
  std::string id = value;
  for (std::size_t i = 1; i < names.size(); ++i) {
    id += "Or" + capitalised(names[i]);
  }
  const bool needsNoun = std::ranges::count(fact.choices, none) > 0 && !fact.isMeasured;
  return needsNoun ? id + capitalised(name) : id;
}

/// Whether the clause is about moving a kind of piece that the first board lacks. Such a piece is
/// taught after the promotion that makes it.
bool movesALaterKind(const Game& game, const Clause& clause) {
  return clause.fact->isMeasured && clause.fact->name == "movedKind" &&
         std::ranges::none_of(game.pieces(game.start()), [&](const Piece& piece) {
           return std::ranges::count(groupTestedBy(clause.condition),
                                     std::string_view(piece.kind)) > 0;
         });
}

class HappeningFinder {
public:
  HappeningFinder(const MoveTable& table, const Clauses& clauses, const std::vector<MinedLaw>& laws)
      : table_(&table), clauses_(&clauses), laws_(&laws) {}

  /// The total worth of the laws about the clause, or about another name for the same moves.
  double worthOf(const Clause& clause) const {
    double total = 0;
    for (const MinedLaw& law : *laws_) {
      const auto subject = std::ranges::find(*clauses_, law.subject, &Clause::condition);
      total += subject != clauses_->end() && subject->rows == clause.rows ? law.worth() : 0;
    }
    return total;
  }

  bool deservesRule(const Clause& clause) const {
    constexpr double mostShareOfTakingSeveral = 0.2;
    constexpr double mostShareOfEnginesCount = 0.35;
    const Field& fact = *clause.fact;
    // Where every move turns pieces over, there is still a lesson in turning over many.
    if (clause.rows == table_->allButPasses() && clause.form == Form::sign && fact.isMeasured &&
        (fact.name == "turned" || fact.name == "taken")) {
      return std::ranges::max(table_->column(fact.name)) > 1;
    }
    if (fact.isMeasured && clause.condition == atLeast("taken", 2)) {
      return clause.share < mostShareOfTakingSeveral;
    }
    if (!clause.isEvent || clause.rows == table_->allButPasses() || fact.name == "endsGame" ||
        (fact.isMeasured && !canHeadARule(clause))) {
      return false;
    }
    if (fact.kind == Field::Kind::choice) {
      // Every move has some value of a choice without `none`, so a value needs a law to stand out.
      // So does a kind of piece, which may just go as every piece does.
      const bool isOccasional =
          std::ranges::count(fact.choices, none) > 0 && fact.name != "movedKind";
      const bool standsOut = isOccasional || worthOf(clause) > 0;
      return standsOut && isSomeValue(clause) != hasRuleForEachValue(fact);
    }
    if (fact.kind == Field::Kind::flag) {
      return clause.condition.value == Value(true);
    }
    return clause.condition.kind == Condition::Kind::atLeast &&
           (fact.isMeasured || (clause.share < mostShareOfEnginesCount && worthOf(clause) > 0));
  }

private:
  static bool canHeadARule(const Clause& clause) {
    const Field& fact = *clause.fact;
    static const Names deeds{"playsAgain", "isPass",  "scoreGain", "placed", "moved",
                             "movedKind",  "newKind", "taken",     "turned"};
    return std::ranges::count(deeds, fact.name) > 0 &&
           (fact.name != "movedKind" || !isSomeValue(clause));
  }

  /// Each kind of piece moves in its own way, and each kind of capture has its own cause. But one
  /// rule does for every piece that can be captured.
  bool hasRuleForEachValue(const Field& choice) const {
    constexpr double leastMeanWorth = 3;
    std::vector<const Clause*> values;
    const Clause* some = nullptr;
    for (const Clause& clause : *clauses_) {
      if (!clause.isEvent || clause.fact->name != choice.name) {
        continue;
      }
      if (isSomeValue(clause)) {
        some = &clause;
      } else {
        values.push_back(&clause);
      }
    }
    if (some == nullptr || choice.name == "result" || choice.name == "movedKind") {
      return true;
    }
    double ofValues = 0;
    std::ranges::for_each(values, [&](const Clause* value) { ofValues += worthOf(*value); });
    return !choice.isMeasured && !values.empty() &&
           ofValues / static_cast<double>(values.size()) > std::max(worthOf(*some), leastMeanWorth);
  }

  const MoveTable* table_;
  const Clauses* clauses_;
  const std::vector<MinedLaw>* laws_;
};

} // namespace

std::vector<Happening> findHappenings(const MoveTable& table, const Clauses& clauses,
                                      const std::vector<MinedLaw>& laws) {
  constexpr double mostOverlap = 0.85;
  constexpr double bonusForNamedEvent = 5;
  constexpr std::size_t mostRules = 16;
  const HappeningFinder finder(table, clauses, laws);
  std::vector<const Clause*> found;
  for (const Clause& clause : clauses) {
    if (finder.deservesRule(clause)) {
      found.push_back(&clause);
    }
  }
  // Of two names for nearly the same moves, keep a result, or else the name that the engine gave.
  std::ranges::stable_sort(found, {}, [&](const Clause* clause) {
    return std::pair(clause->fact->name != "result", clause->fact->isMeasured);
  });
  std::vector<const Clause*> distinct;
  for (const Clause* clause : found) {
    if (std::ranges::none_of(distinct, [&](const Clause* other) {
          return std::min(shareIn(clause->rows, other->rows), shareIn(other->rows, clause->rows)) >
                 mostOverlap;
        })) {
      distinct.push_back(clause);
    }
  }
  std::ranges::stable_sort(distinct, std::greater(), [&](const Clause* clause) {
    return std::pair(clause->fact->name == "result",
                     finder.worthOf(*clause) +
                         (clause->form == Form::value ? bonusForNamedEvent : 0));
  });
  distinct.resize(std::min(distinct.size(), mostRules));
  const Rows ends = table.endings();
  std::ranges::stable_sort(distinct, {}, [&](const Clause* clause) {
    const bool isWin = clause->condition == is("result", std::string_view("win"));
    return std::tuple(clause->rows.isWithin(ends), !isWin, movesALaterKind(table.game(), *clause),
                      -clause->share);
  });
  std::vector<Happening> happenings;
  std::ranges::for_each(distinct, [&](auto* each) { happenings.push_back({each, idOf(*each)}); });
  return happenings;
}

} // namespace mangala
