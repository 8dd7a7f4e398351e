#include "check/recording/move_picker.h"

namespace mangala {

void MovePicker::learnFrom(const FoundTurn& turn) {
  const Sight& before = turn.parent->sight();
  std::uint64_t moved = 0;
  for (const auto& [place, stack] : before.pieces) {
    moved += turn.sight().pieces.contains(place) ? 0 : hashOfParts(stack);
  }
  if (moved != 0) {
    piecesMoved_[hashOfParts(before.mover, turn.record.move)] = moved;
    piecesMoved_[hashOfParts(before.mover, patterns_.hashOf(turn.record.move))] = moved;
  }
}

Move MovePicker::pick(const FoundTurn& turn, std::uint64_t habit, Random& random) {
  // Each kind is avoided by this many habits in ten.
  constexpr int avoidedInTen = 4;
  constexpr std::size_t ticketsOfAWantedSort = 24;
  std::map<std::pair<std::uint64_t, std::uint64_t>, std::vector<const Move*>> bySort;
  for (const Move& move : turn.moves) {
    const std::uint64_t pattern = patterns_.hashOf(move);
    auto known = piecesMoved_.find(hashOfParts(turn.position.mover, move));
    known = known != piecesMoved_.end()
                ? known
                : piecesMoved_.find(hashOfParts(turn.position.mover, pattern));
    bySort[{known != piecesMoved_.end() ? known->second : pattern, pattern}].push_back(&move);
  }
  std::vector<const std::vector<const Move*>*> tickets;
  for (const auto& [sort, moves] : bySort) {
    const bool isAvoided = habit != 0 && (hashOfParts(habit, sort.first) >> 32) % 10 < avoidedInTen;
    tickets.insert(tickets.end(), isAvoided ? 1 : ticketsOfAWantedSort, &moves);
  }
  return *random.pick(*random.pick(tickets));
}

} // namespace mangala
