#include "check/laws/random_games.h"
#include "check/mining/candidates.h"

#include <algorithm>

namespace mangala {
namespace {

/// A turn with more moves takes too long to play in full.
constexpr std::size_t mostMovesOfATurn = 200;

Rows chosenRows(const MoveTable& table, const Rows& rows) {
  return {table.size(), [&](std::size_t row) {
            return rows.has(row) && !table.turnOf(row).position.awaitsChance;
          }};
}

bool canBePlayedInFull(const MoveTable& table, std::size_t row) {
  const Position& position = table.turnOf(row).position;
  return table.game().legalMoves(position).size() * costOfATriedMove(table.game(), position) <=
         mostMovesOfATurn;
}

double meanChoices(const MoveTable& table, const Rows& rows) {
  const auto some = rows.some(turnsTried);
  std::size_t total = 0;
  for (const std::size_t row : some) {
    total += table.game().legalMoves(table.turnOf(row).position).size();
  }
  return shareOf(total, some.size());
}

/// A fact such as `wasInCheck` is the same for every move of a turn, though nothing is compelled.
/// Only the fact's name tells such a fact from a forced capture.
bool isAboutTheTurn(std::string_view fact) {
  return fact.starts_with("was") || fact.starts_with("had") || fact.ends_with("Before");
}

} // namespace

std::optional<Outcome> alternativeTo(const MoveTable& table, std::size_t row,
                                     const Condition& condition) {
  const Position& position = table.turnOf(row).position;
  for (const Move& move :
       canBePlayedInFull(table, row) ? table.game().legalMoves(position) : Names()) {
    if (Outcome outcome = table.game().play(position, move); !holds(condition, outcome.facts)) {
      return outcome;
    }
  }
  return std::nullopt;
}

bool isCompelled(const MoveTable& table, const Condition& condition, const Rows& among) {
  const Rows rows = chosenRows(table, table.rowsWhere(condition) & among);
  const Rows others = chosenRows(table, among - rows);
  // A turn with both kinds of move shows soonest among the rarer kind.
  const bool isRarer = rows.count() < others.count();
  const auto tried = (isRarer ? rows : others).some(turnsTried);
  return !tried.empty() && std::ranges::all_of(tried, [&](std::size_t row) {
    return canBePlayedInFull(table, row) &&
           !alternativeTo(table, row, isRarer ? condition : negation(condition));
  });
}

std::optional<MinedLaw> compulsionOf(const MoveTable& table, const Clauses& clauses,
                                     const Clause& event, const Rows& among) {
  constexpr double mostShareOfADeed = 0.5;
  constexpr double mostShareOfUsualChoices = 0.6;
  constexpr double weightOfADuty = 5.5;
  const Rows rows = chosenRows(table, event.rows & among);
  // If taking is compulsory, "taking a queen" looks compulsory too, because a player seldom has a
  // choice of what to take. So skip an event that is one case of a more common deed.
  const bool isPartOfADeed = std::ranges::any_of(clauses, [&](const Clause& other) {
    return other.isDeed() && other.share < mostShareOfADeed && other.share > event.share &&
           event.rows.isWithin(other.rows) && (event.fact->isMeasured || other.fact == event.fact);
  });
  if (!event.isDeed() || isPartOfADeed || rows.count() < turnsTried / 2 ||
      isAboutTheTurn(event.fact->name) || table.game().hasManyMoves() ||
      event.rows.isWithin(table.endings()) || !isCompelled(table, event.condition, among)) {
    return std::nullopt;
  }
  // A rule that compels a move takes the other moves away, and so leaves few.
  const double choices = meanChoices(table, rows);
  if (choices > mostShareOfUsualChoices * meanChoices(table, chosenRows(table, among - rows))) {
    return std::nullopt;
  }
  // A move that is always the only one could be a duty or a last resort. Only its name tells which.
  const std::string name = lowerCase(conditionText(event.condition));
  const bool isLastResort = choices == 1 && (name.find("pass") != std::string::npos ||
                                             name.find("skip") != std::string::npos);
  return MinedLaw{
      .kind = Law::Kind::compulsory,
      .claims = {{isLastResort ? negation(event.condition) : event.condition, weightOfADuty}},
      .subject = event.condition,
      .evidence = 2 * turnsTried};
}

std::optional<MinedLaw> freedomOf(const Evidence& evidence, const Clauses& clauses,
                                  const Clause& event) {
  constexpr std::size_t mostValues = 5;
  constexpr double mostShareOfEndings = 0.9;
  constexpr std::size_t turnsOfEachPlayer = 8;
  constexpr double weightOfAFreedom = 3;
  constexpr double specialShare = 0.05;
  // A capture of a queen is rare, but it is no special move, because captures are common.
  const bool isSpecial = std::ranges::all_of(clauses, [&](const Clause& other) {
    return !other.isEvent || other.share < specialShare || other.fact != event.fact;
  });
  if (event.form != Clause::Form::value || !event.condition.parts.empty() ||
      event.fact->isMeasured || event.fact->choices.size() > mostValues || !isSpecial ||
      shareIn(event.rows, evidence.searched.endings()) >= mostShareOfEndings) {
    return std::nullopt;
  }
  for (Player player = 1; player <= evidence.searched.game().players(); ++player) {
    const auto hasChoice = [&](const MoveTable& table) {
      return std::ranges::any_of(
          (table.rowsWhere(event.condition) & table.choicesOf(player)).some(turnsOfEachPlayer),
          [&](std::size_t row) { return alternativeTo(table, row, event.condition).has_value(); });
    };
    if (!hasChoice(evidence.searched) && !hasChoice(evidence.fresh)) {
      return std::nullopt;
    }
  }
  // One move for each player proves the law, so it needs no more evidence than that.
  return MinedLaw{.kind = Law::Kind::optional,
                  .claims = {{event.condition, weightOfAFreedom}},
                  .subject = event.condition,
                  .evidence = evidence.searched.size()};
}

} // namespace mangala
