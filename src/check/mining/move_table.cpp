#include "check/mining/move_table.h"

#include "engine/measured/facts.h"
#include "pack/yaml/limits.h"

#include <algorithm>
#include <bit>
#include <bitset>
#include <set>
#include <utility>

namespace mangala {
namespace {

constexpr int atTheStart = -1;
constexpr int onAComposedBoard = -2;

int numberFor(const Field& field, const Value& value) {
  if (const auto* choice = std::get_if<std::string_view>(&value)) {
    return static_cast<int>(std::ranges::find(field.choices, *choice) - field.choices.begin());
  }
  return field.kind == Field::Kind::flag ? int{std::get<bool>(value)} : std::get<int>(value);
}

} // namespace

MoveTable::MoveTable(const Game& game)
    : game_(&game), start_(game.start()), columns_(game.facts().size()) {}

std::size_t MoveTable::addTurn(Position position, std::optional<std::size_t> arrival) {
  const int depth = arrival ? turnOf(*arrival).depth + 1 : 0;
  const bool isFromStart = arrival ? turnOf(*arrival).isFromStart : position == start_;
  turns_.push_back({std::move(position), arrival, depth, isFromStart});
  return turns_.size() - 1;
}

std::size_t MoveTable::addMove(std::size_t turn, Move move, const Values& facts) {
  const Turn& at = turns_[turn];
  moves_.emplace_back(turn, std::move(move));
  movers_.push_back(at.position.mover);
  arrivals_.push_back(at.arrival       ? static_cast<int>(*at.arrival)
                      : at.isFromStart ? atTheStart
                                       : onAComposedBoard);
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    columns_[i].push_back(numberFor(game_->facts()[i], facts[i].value));
  }
  return moves_.size() - 1;
}

const std::vector<int>& MoveTable::column(std::string_view fact) const {
  return columns_.at(findNamed(game_->facts(), fact) - game_->facts().data());
}

std::size_t MoveTable::countLinesOfPlay(const Rows& rows) const {
  constexpr std::size_t mostCounted = 100;
  std::set<std::size_t> openings;
  for (const std::size_t row : rows.some(mostCounted)) {
    std::size_t turn = turnIndexOf(row);
    // An opening is at most half of the game. Rounding its length lets games of like length meet.
    const auto length = std::bit_floor(static_cast<unsigned>(turns_[turn].depth) / 2);
    while (std::cmp_greater(turns_[turn].depth, length)) {
      turn = turnIndexOf(turns_[turn].arrival.value());
    }
    openings.insert(turn);
  }
  return openings.size();
}

Rows MoveTable::allButPasses() const {
  return measures(*game_, "isPass") ? rowsWhere(is("isPass", false)) : all();
}

Rows MoveTable::rowsOf(Player player) const {
  return {size(), [&](std::size_t row) { return movers_[row] == player; }};
}

bool MoveTable::hasEveryPlayer(const Rows& rows) const {
  for (Player player = 1; player <= game().players(); ++player) {
    if (rows.countWith(rowsOf(player)) == 0) {
      return false;
    }
  }
  return true;
}

Rows MoveTable::choicesOf(Player player) const {
  return {size(), [&](std::size_t row) { return turnOf(row).position.isChoiceOf(player); }};
}

Rows MoveTable::rowsWhereCompared(const Condition& comparison) const {
  using Kind = Condition::Kind;
  const std::vector<int>& values = column(comparison.fact);
  const std::int64_t bound =
      numberFor(*findNamed(game_->facts(), comparison.fact), comparison.value);
  if (comparison.kind == Kind::multipleOf) {
    return {size(), [&](std::size_t row) { return values[row] % bound == 0; }};
  }
  constexpr std::int64_t far = std::int64_t{1} << 40;
  const bool isUpper = comparison.kind == Kind::atMost || comparison.kind == Kind::below;
  const bool isLower = comparison.kind == Kind::atLeast || comparison.kind == Kind::above;
  const std::int64_t least = isUpper ? -far : bound + int{comparison.kind == Kind::above};
  const std::int64_t most = isLower ? far : bound - int{comparison.kind == Kind::below};
  const int* added = comparison.addedFact.empty() ? nullptr : column(comparison.addedFact).data();
  // One unsigned comparison tests both ends of the range.
  return {size(), [&](std::size_t row) {
            const std::int64_t value =
                std::int64_t{values[row]} - (added != nullptr ? added[row] : 0);
            return static_cast<std::uint64_t>(value - least) <=
                   static_cast<std::uint64_t>(most - least);
          }};
}

Rows MoveTable::rowsWhere(const Condition& condition) const {
  if (!condition.fact.empty()) {
    return rowsWhereCompared(condition);
  }
  const bool isAny = condition.kind == Condition::Kind::any;
  Rows rows = isAny ? noRows() : all();
  for (const Condition& part : condition.parts) {
    rows = isAny ? rows | rowsWhere(part) : rows & rowsWhere(part);
  }
  return condition.kind == Condition::Kind::negation ? all() - rows : rows;
}

Rows MoveTable::rowsWhere(const Recollection& recollection, bool value) const {
  const Rows meets = rowsWhere(recollection.of);
  if (recollection.isPrevious) {
    return {size(), [&](std::size_t row) {
              const int before = arrivals_[row];
              return before >= 0 ? meets.has(before) == value : before == atTheStart && !value;
            }};
  }
  // For each row, a bit for each player who has made such a move before it. Bit 0 says that the
  // game's first moves are unknown.
  std::vector<std::bitset<limits::players + 1>> made(size());
  return {size(), [&](std::size_t row) {
            if (const int before = arrivals_[row]; before >= 0) {
              made[row] = made[before];
              made[row][movers_[before]] = made[row][movers_[before]] || meets.has(before);
            } else {
              made[row][0] = before == onAComposedBoard;
            }
            return made[row][movers_[row]] ? value : !value && !made[row][0];
          }};
}

bool testsOnlyFacts(const Game& game, const Condition& condition) {
  return std::ranges::all_of(factsTested(condition), [&](std::string_view fact) {
    return findNamed(game.facts(), fact) != nullptr;
  });
}

} // namespace mangala
