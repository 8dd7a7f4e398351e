#include "check/drafting/facts_to_mine.h"

#include "engine/measured/facts.h"

#include <algorithm>

namespace mangala {
namespace {

class FactJudge {
public:
  explicit FactJudge(const MoveTable& table) : table_(&table) {}

  bool isWorthMining(std::string_view fact) const {
    constexpr double sometimes = 0.1;
    constexpr double often = 0.3;
    constexpr double nearlyAlways = 0.9;
    // Lines and empty cells matter where pieces are put down.
    if (fact == "inLine" || fact == "emptyCells") {
      return shareIn(table_->all(), where(atLeast("placed", 1))) > sometimes;
    }
    if (fact == "choices" || fact == "replies") {
      // Counts of moves are a last resort, for an engine with at most one fact besides `endsGame`
      // and `result`.
      return !measures(table_->game(), "placed") &&
             std::ranges::count(table_->game().facts(), false, &Field::isMeasured) <= 3;
    }
    if (fact == "opponentStuck") {
      // Many engines list no moves once the game is over, for whatever reason it ended. Only where
      // pieces move is it likely to be the reason. Nor is it news that a full board leaves no move.
      const Rows stuck = where(is(fact, true));
      const bool piecesMove = shareIn(table_->all(), where(atLeast("distance", 1))) > often;
      return (piecesMove || stuck != where(is("endsGame", true))) &&
             stuck != where(is("emptyCells", 0));
    }
    if (fact == "farRow") {
      const Rows rewards =
          where(negation(is("newKind", none))) | where(is("result", std::string_view("win")));
      return shareIn(where(is(fact, true)), rewards) > sometimes;
    }
    if (fact == "atBottom") {
      // Where pieces do not fall, some land at the bottom by chance. On a single row, all do.
      const auto& cells = table_->game().layout().cells;
      return shareIn(table_->all(), where(is(fact, true))) > nearlyAlways &&
             std::ranges::max(cells, {}, &FixedCell::row).row > 0;
    }
    if (fact == "pieceLead") {
      // Where the players only put pieces down, the lead just says whose turn it is.
      return !measures(table_->game(), "lead") && table_->game().sides().atTop == nobody &&
             (where(atLeast("turned", 1)) | where(atLeast("taken", 1))).count() > 0;
    }
    return true;
  }

private:
  /// The moves that meet the condition. There are none if the fact is not measured, as when one of
  /// the engine's facts has the same name.
  Rows where(const Condition& condition) const {
    const std::string_view fact = factsTested(condition).front();
    return measures(table_->game(), fact) || fact == "endsGame" || fact == "result"
               ? table_->rowsWhere(condition)
               : table_->noRows();
  }

  const MoveTable* table_;
};

} // namespace

std::vector<Field> factsWorthMining(const MoveTable& table) {
  std::vector<Field> facts = table.game().facts();
  std::erase_if(facts, [judge = FactJudge(table)](const Field& fact) {
    return fact.isMeasured && !judge.isWorthMining(fact.name);
  });
  return facts;
}

} // namespace mangala
