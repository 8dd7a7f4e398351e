#include "engine/measured/piece_changes.h"

#include "engine/measured/lines.h"

#include <algorithm>

namespace mangala {
namespace {

/// Some pieces that have left a cell, or that have arrived on it.
struct Lot {
  int cell = 0;
  const Piece* piece = nullptr;
  int count = 0;
};

struct Journey {
  Lot from;
  Lot to;
};

int cellOf(const Piece& piece) {
  return std::get<int>(piece.cell);
}

bool isAlike(const Piece& one, const Piece& other) {
  return std::tie(one.kind, one.letter, one.numeral, one.ofPlayer) ==
         std::tie(other.kind, other.letter, other.numeral, other.ofPlayer);
}

/// What `one` has and `other` lacks, in the order of the cells.
std::vector<Lot> lotsOnlyIn(const std::vector<Piece>& one, const std::vector<Piece>& other) {
  std::vector<const Piece*> byCell;
  std::ranges::for_each(other, [&](const Piece& piece) { byCell.push_back(&piece); });
  const auto cellAt = [](const Piece* piece) { return cellOf(*piece); };
  std::ranges::sort(byCell, {}, cellAt);
  std::vector<Lot> lots;
  for (const Piece& piece : one) {
    int count = piece.count.value_or(1);
    for (const Piece* there : std::ranges::equal_range(byCell, cellOf(piece), {}, cellAt)) {
      count -= isAlike(piece, *there) ? there->count.value_or(1) : 0;
    }
    if (count > 0) {
      lots.push_back({cellOf(piece), &piece, count});
    }
  }
  std::ranges::sort(lots, {}, [](const Lot& lot) {
    return std::tie(lot.cell, lot.piece->kind, lot.piece->numeral);
  });
  return lots;
}

/// Pairs the lots that `matches` accepts, and takes the paired pieces out of both lists.
std::vector<Journey> pairLots(std::vector<Lot>& left, std::vector<Lot>& arrived, auto matches) {
  std::vector<Journey> pairs;
  for (Lot& from : left) {
    for (Lot& to : arrived) {
      if (const int count = std::min(from.count, to.count); count > 0 && matches(from, to)) {
        pairs.push_back({{from.cell, from.piece, count}, {to.cell, to.piece, count}});
        from.count -= count;
        to.count -= count;
      }
    }
  }
  for (auto* lots : {&left, &arrived}) {
    std::erase_if(*lots, [](const Lot& lot) { return lot.count == 0; });
  }
  return pairs;
}

int totalOf(const auto& items, auto countOf) {
  int total = 0;
  std::ranges::for_each(items, [&](const auto& item) { total += std::invoke(countOf, item); });
  return total;
}

} // namespace

Player Sides::ownerOf(const Piece& piece) const {
  const auto owner = owners.find(piece.kind);
  return piece.ofPlayer != nobody ? piece.ofPlayer : owner != owners.end() ? owner->second : nobody;
}

PieceChanges changesBetween(const CellLayout& layout, const Sides& sides,
                            const std::vector<Piece>& before, const std::vector<Piece>& after,
                            Player mover) {
  const auto isOwn = [&](const Lot& lot) { return sides.ownerOf(*lot.piece) == mover; };
  auto left = lotsOnlyIn(before, after);
  auto arrived = lotsOnlyIn(after, before);
  auto journeys =
      pairLots(left, arrived, [](Lot& from, Lot& to) { return isAlike(*from.piece, *to.piece); });
  // If one piece is new and one of the mover's has gone, the piece changed its kind on the way.
  if (journeys.empty() && arrived.size() == 1) {
    journeys = pairLots(left, arrived,
                        [&](Lot& from, Lot& to) { return isOwn(from) && from.cell != to.cell; });
  }
  const auto turns =
      pairLots(left, arrived, [](Lot& from, Lot& to) { return from.cell == to.cell; });
  const auto countOf = [](const Journey& journey) { return journey.to.count; };
  PieceChanges changes{.moved = totalOf(journeys, countOf),
                       .placed = totalOf(arrived, &Lot::count),
                       .taken = totalOf(left, &Lot::count),
                       .turned = totalOf(turns, countOf),
                       .takenKind = left.empty() ? none : left.front().piece->kind};
  std::ranges::transform(left, std::back_inserter(changes.victims), &Lot::cell);
  std::ranges::for_each(turns,
                        [&](const Journey& turn) { changes.victims.push_back(turn.to.cell); });
  if (!journeys.empty()) {
    // Of several pieces, the one that was played is the mover's. In castling it goes least far.
    const auto [from, to] = std::ranges::min(journeys, {}, [&](const Journey& each) {
      return std::pair(!isOwn(each.from),
                       wayBetween(layout, each.from.cell, each.to.cell).length());
    });
    changes.movedKind = from.piece->kind;
    changes.newKind = to.piece->kind != from.piece->kind ? to.piece->kind : none;
    if (!from.piece->count) {
      changes.from = from.cell;
      changes.to = to.cell;
    }
  } else if (!arrived.empty() && !arrived.front().piece->count) {
    changes.to = arrived.front().cell;
  }
  return changes;
}

bool learnSides(const CellLayout& layout, const std::vector<Piece>& before,
                const std::vector<Piece>& after, Player mover, Sides& sides) {
  const PieceChanges changes = changesBetween(layout, {}, before, after, mover);
  if (changes.moved == 0) {
    if (changes.to) {
      const auto [owner, isNew] =
          sides.owners.emplace(std::ranges::find(after, *changes.to, cellOf)->kind, mover);
      // Both players put down pieces of this kind.
      owner->second = owner->second == mover ? mover : nobody;
    }
    return sides.owners.size() == 2;
  }
  const int lastRow = std::ranges::max(layout.cells, {}, &FixedCell::row).row;
  // Below 0 for a kind that stands nearer to the top than to the bottom.
  std::map<std::string_view, int> depths;
  for (const Piece& piece : before) {
    depths[piece.kind] += 2 * layout.cells[cellOf(piece)].row - lastRow;
  }
  if (const int own = depths.at(changes.movedKind); own != 0) {
    sides.atTop = own < 0 ? mover : 3 - mover;
    for (const auto& [kind, depth] : depths) {
      sides.owners[kind] = depth == 0 ? nobody : depth < 0 ? sides.atTop : 3 - sides.atTop;
    }
  }
  return true;
}

} // namespace mangala
