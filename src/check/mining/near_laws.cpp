#include "check/mining/near_laws.h"

#include "check/mining/candidates.h"
#include "engine/seen_pieces.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace mangala {
namespace {

using Form = Clause::Form;

// These limits were tuned on planted bugs. `tests/bench/suggest.js bugs` shows the effect of a
// change.

/// A law that was tested on fewer moves than this is not reported.
constexpr std::size_t leastEvidence = 12;
/// A cause must bring about this share of its event.
constexpr double leastShareCaused = 0.25;
/// A consequence must follow from this share of its event.
constexpr double leastShareFollowed = 0.4;
/// Unless its exceptions all have one player or one move, a law may fail for this share of its
/// moves. The fresh games get more room, so that chance alone does not drop the law.
constexpr double mostExceptions = 0.25;
constexpr double mostFreshExceptions = 0.3;
/// An event is lopsided if one player has it at less than this share of another player's rate.
constexpr double lopsidedBelow = 0.7;

// A law's worth is multiplied by these factors to give its suspicion.
constexpr double ifOnePlayerLacksTheMove = 4;
constexpr double ifOnePlayerBreaksIt = 3;
constexpr double ifOneMoveBreaksIt = 2;
constexpr double ifOneMoreClauseExplainsIt = 0.4;

/// A near law, with the moves of the searched games that break it.
struct Suspect {
  NearLaw near;
  Rows exceptions;
};

class NearLawFinder {
public:
  NearLawFinder(const Evidence& evidence, const Clauses& clauses)
      : table_(&evidence.searched), fresh_(&evidence.fresh), clauses_(&clauses),
        goesOn_(table_->rowsWhere(is("endsGame", false))), played_(table_->allButPasses()) {
    for (Player player = 1; player <= table_->game().players(); ++player) {
      players_.push_back(table_->rowsOf(player));
    }
    for (std::size_t row = 0; row < table_->size(); ++row) {
      if (const auto& turn = table_->turnOf(row); turn.isFromStart) {
        greatestDepth_ = std::max(greatestDepth_, turn.depth);
      }
    }
  }

  std::vector<Suspect> about(const Clause& event) const {
    std::vector<Suspect> found;
    addConsequences(event.condition, event.rows, found);
    const auto addCauses = [&](const Rows& among, bool isExact) {
      for (const Trigger& cause : triggersOf(*table_, *clauses_, event, among)) {
        if ((cause.misses == 0) == isExact &&
            shareIn(event.rows & among, cause.rows) >= leastShareCaused) {
          Rows tested = table_->all();
          std::ranges::for_each(cause.clauses,
                                [&](auto* clause) { tested = tested & clause->rows; });
          MinedLaw law = cause.lawFor(event);
          law.plainness *= shareIn(event.rows & among, cause.rows);
          consider(law, tested, event, found);
        }
      }
    };
    addCauses(table_->all(), false);
    // A bug that halves the event for one player hides its cause, except among the others' moves.
    const auto rateOf = [&](const Rows& rows) { return shareIn(rows, event.rows); };
    if (const auto [least, most] = std::ranges::minmax_element(players_, {}, rateOf);
        rateOf(*least) < lopsidedBelow * rateOf(*most)) {
      addCauses(*least, true);
      addCauses(*most, true);
    }
    addUncompelledPlayer(event, found);
    return found;
  }

  std::vector<Suspect> aboutEveryMove() const {
    std::vector<Suspect> found;
    addConsequences({}, table_->all(), found);
    for (const Clause& clause : *clauses_) {
      // A move that turns nothing is better shown as the exception to "every move turns something".
      if (clause.form == Form::value ||
          (clause.form == Form::sign && clause.condition.value != Value(0))) {
        addMissingPlayer(clause, found);
      }
    }
    return found;
  }

private:
  void addConsequences(const Condition& when, const Rows& rows, std::vector<Suspect>& found) const {
    constexpr double leastWeight = 1.5;
    constexpr double commonRate = 0.5;
    constexpr double ifClauseIsUncommon = 1.3;
    const Rows others = table_->all() - rows;
    for (const Clause& clause : *clauses_) {
      const double rate = shareIn(others, clause.rows);
      const bool isRelation = clause.form >= Form::equation;
      if (!rows.isWithin(clause.rows) && shareIn(rows, clause.rows) >= leastShareFollowed &&
          clause.form != Form::parity && !testsFact(when, clause.fact->name) &&
          isTelling(*table_, clause, rows)) {
        MinedLaw law{.when = when,
                     .claims = {{clause.condition, std::max(weightOf(clause), leastWeight)}},
                     .subject = when};
        // A common clause nearly holds for any moves, so only its exceptions can make it suspect.
        const bool isCommon =
            when == Condition() ? !isRelation : rate > commonRate || clause.fact->name == "result";
        law.plainness = isCommon ? 1 : ifClauseIsUncommon;
        consider(law, rows, clause, found, isCommon);
      }
    }
  }

  /// Whether the moves are all the first of a game, or all the last of the longest games, such as
  /// the move that fills the board. Such moves belong to one player even if the rules are fair.
  bool areFirstOrLast(const Rows& rows) const {
    constexpr std::size_t mostLookedAt = 100;
    std::set<int> depths;
    for (const std::size_t row : rows.some(mostLookedAt)) {
      if (const auto& turn = table_->turnOf(row); turn.isFromStart) {
        depths.insert(turn.depth);
      }
    }
    return depths == std::set{0} || depths == std::set{greatestDepth_};
  }

  /// The only player who breaks the law, if the others keep it too often for that to be chance.
  Player onlyBreaker(const Rows& tested, const Rows& exceptions) const {
    constexpr double leastSurpriseOfOneBreaker = 4;
    for (std::size_t i = 0; i < players_.size(); ++i) {
      const double keptByThem = 1 - shareIn(tested & players_[i], exceptions);
      if (exceptions.isWithin(players_[i]) && !areFirstOrLast(exceptions) &&
          surpriseOf(table_->countLinesOfPlay(exceptions), shareIn(tested, players_[i])) >=
              leastSurpriseOfOneBreaker &&
          surpriseOf((tested - players_[i]).count(), keptByThem) >= leastSurprise / 2) {
        return static_cast<Player>(i + 1);
      }
    }
    return nobody;
  }

  /// The only move that breaks the law, if many other moves keep it.
  Move onlyMove(const Rows& tested, const Rows& exceptions) const {
    constexpr std::size_t mostExceptionsLookedAt = 50;
    constexpr std::size_t mostMovesLookedAt = 200;
    constexpr double highestRateOfTheMove = 0.4;
    constexpr std::size_t fewestGames = 4;
    const auto breaking = exceptions.some(mostExceptionsLookedAt);
    const auto all = tested.some(mostMovesLookedAt);
    const Move& move = table_->moveOf(breaking.front());
    const auto isIt = [&](std::size_t row) { return table_->moveOf(row) == move; };
    const double rate = shareOf(std::ranges::count_if(all, isIt) + 1, all.size() + 1);
    return std::ranges::all_of(breaking, isIt) && rate < highestRateOfTheMove &&
                   table_->countLinesOfPlay(exceptions) >= fewestGames
               ? move
               : "";
  }

  /// Whether one more clause would make the law exact, as "unless the game ends" often does.
  bool isExplained(const Rows& tested, const Rows& exceptions, const Clause& claim) const {
    constexpr double nearlyAll = 0.9;
    const Rows kept = tested - exceptions;
    return std::ranges::any_of(*clauses_, [&](const Clause& clause) {
      return clause.isSimple() && clause.rows.countWith(exceptions) == 0 &&
             shareIn(kept, clause.rows) > nearlyAll && shareIn(clause.rows, claim.rows) < nearlyAll;
    });
  }

  void consider(MinedLaw law, Rows tested, const Clause& claim, std::vector<Suspect>& found,
                bool isCommon = false) const {
    // An extra turn is missing from a move that ends the game, and that must not hide a real bug.
    if (const Rows ends = table_->all() - goesOn_;
        claim.isEvent && claim.rows.countWith(ends) == 0 && tested.countWith(ends) > 0) {
      tested = tested & goesOn_;
      auto parts = conjunctsOf(law.when);
      parts.push_back(is("endsGame", false));
      law.when = allOf(std::move(parts));
    }
    const Rows exceptions = tested - claim.rows;
    // A pass is meant to be unlike the other moves.
    if (exceptions.countWith(played_) == 0) {
      return;
    }
    law.evidence = tested.count();
    const double rate = shareOf(exceptions.count(), law.evidence);
    if (law.evidence < leastEvidence) {
      return;
    }
    NearLaw near{law, exceptions.count(), onlyBreaker(tested, exceptions)};
    near.onlyWith = onlyMove(tested, exceptions);
    if (near.onlyFor == nobody && near.onlyWith.empty() && (isCommon || rate > mostExceptions)) {
      return;
    }
    near.suspicion = law.worth() *
                     (near.onlyFor != nobody ? ifOnePlayerBreaksIt : std::pow(1 - rate, 3)) *
                     (near.onlyWith.empty() ? 1 : ifOneMoveBreaksIt) *
                     (isExplained(tested, exceptions, claim) ? ifOneMoreClauseExplainsIt : 1);
    found.push_back({near, exceptions});
  }

  /// Finds a move that every player but one must make when they can.
  void addUncompelledPlayer(const Clause& event, std::vector<Suspect>& found) const {
    constexpr std::size_t mostTurnsTried = 40;
    for (std::size_t i = 0; players_.size() > 1 && i < players_.size(); ++i) {
      auto law = compulsionOf(*table_, *clauses_, event, table_->all() - players_[i]);
      if (!law || law->claims.front().condition != event.condition) {
        continue;
      }
      const auto tried = (event.rows & players_[i]).some(mostTurnsTried);
      NearLaw near{.law = *law,
                   .onlyFor = static_cast<Player>(i + 1),
                   .suspicion = ifOnePlayerBreaksIt * law->worth()};
      near.law.evidence = tried.size();
      for (const std::size_t row : tried) {
        if (const auto other = alternativeTo(*table_, row, event.condition);
            other && near.exceptions++ == 0) {
          near.shown = *other;
        }
      }
      if (near.exceptions > 0) {
        found.push_back({near, event.rows & players_[i]});
      }
    }
  }

  /// Only games from the start count, since a composed board can favour one player.
  void addMissingPlayer(const Clause& event, std::vector<Suspect>& found) const {
    constexpr double weightOfADraw = 0.6;
    if (table_->hasEveryPlayer(event.rows) || areFirstOrLast(event.rows)) {
      return;
    }
    const Rows fresh = fresh_->rowsWhere(event.condition);
    const auto countFromStart = [](const MoveTable& table, const Rows& rows) {
      return std::ranges::count_if(rows.indices(),
                                   [&](auto row) { return table.turnOf(row).isFromStart; });
    };
    const std::size_t fromStart =
        countFromStart(*table_, event.rows) + countFromStart(*fresh_, fresh);
    // The chance that one such move falls to another player, if the rules are fair.
    const double others = 1 - 1.0 / static_cast<double>(players_.size());
    for (Player player = 1;
         player <= std::ssize(players_) && surpriseOf(fromStart, others) >= leastSurprise;
         ++player) {
      if (event.rows.countWith(players_[player - 1]) + fresh.countWith(fresh_->rowsOf(player)) ==
          0) {
        // A draw by a full board, or by a count of moves, tends to fall to the same player.
        const bool isDraw = event.condition == is("result", std::string_view("draw"));
        const MinedLaw law{.kind = Law::Kind::possible,
                           .claims = {{event.condition, isDraw ? weightOfADraw : weightOf(event)}},
                           .subject = event.condition,
                           .evidence = event.rows.count() + fresh.count()};
        found.push_back(
            {{.law = law, .onlyFor = player, .suspicion = ifOnePlayerLacksTheMove * law.worth()},
             event.rows});
        return;
      }
    }
  }

  const MoveTable* table_;
  const MoveTable* fresh_;
  const Clauses* clauses_;
  Rows goesOn_;
  Rows played_;
  std::vector<Rows> players_;
  int greatestDepth_ = 0;
};

Outcome simplestOf(const MoveTable& table, const Rows& rows) {
  constexpr std::size_t mostLookedAt = 100;
  return table.outcomeOf(std::ranges::min(rows.some(mostLookedAt), {}, [&](std::size_t row) {
    return clutterOf(table.game(), table.turnOf(row).position);
  }));
}

/// Adds the fresh games to the counts. Returns false if the law is far from holding there.
bool countAgain(const MoveTable& fresh, NearLaw& near) {
  if (near.law.kind != Law::Kind::everyMove) {
    return true;
  }
  const Rows tested = fresh.rowsWhere(near.law.when);
  const Rows exceptions = tested & rowsAgainst(fresh, near.law.claims.front());
  near.law.evidence += tested.count();
  near.exceptions += exceptions.count();
  if (!std::ranges::all_of(exceptions.indices(),
                           [&](std::size_t row) { return fresh.moveOf(row) == near.onlyWith; })) {
    near.onlyWith.clear();
  }
  return near.onlyFor != nobody ? exceptions.isWithin(fresh.rowsOf(near.onlyFor))
                                : shareIn(tested, exceptions) <= mostFreshExceptions;
}

} // namespace

std::vector<NearLaw> findNearLaws(const Evidence& evidence, const Clauses& clauses,
                                  const Workers& workers) {
  constexpr double mostOverlap = 0.7;
  constexpr std::size_t mostNearLaws = 6;
  constexpr double leastSuspicion = 2;
  const MoveTable& table = evidence.searched;
  const NearLawFinder finder(evidence, clauses);
  const auto events = distinctEvents(clauses);
  std::vector<Suspect> suspects = finder.aboutEveryMove();
  workers.eachThen("looking for near laws", events.size(), [&](std::size_t i, int /*thread*/) {
    return [&, found = finder.about(*events[i])] {
      suspects.insert(suspects.end(), found.begin(), found.end());
    };
  });
  std::ranges::stable_sort(suspects, std::greater(),
                           [](auto& each) { return each.near.suspicion; });
  std::vector<NearLaw> chosen;
  std::vector<Rows> shown;
  for (auto& [near, exceptions] : suspects) {
    // One bug breaks many laws with the same moves.
    const bool isRepeat = std::ranges::any_of(shown, [&, &rows = exceptions](const Rows& other) {
      return shareIn(rows, other) > mostOverlap;
    });
    if (chosen.size() < mostNearLaws && near.suspicion >= leastSuspicion && !isRepeat &&
        countAgain(evidence.fresh, near)) {
      near.shown =
          near.law.kind == Law::Kind::compulsory ? near.shown : simplestOf(table, exceptions);
      chosen.push_back(near);
      shown.push_back(exceptions);
    }
  }
  return chosen;
}

} // namespace mangala
