#include "check/recording/replay.h"
#include "engine/reading.h"

#include <algorithm>

namespace mangala {
namespace {

using BoardsByText = std::multimap<std::string, const PackBoard*>;

bool looksAsRecorded(const Game& game, const RulesLock& lock, const Position& position,
                     const Sight& recorded) {
  return position.mover == recorded.mover && (lock.hasTextBoards != game.layout().isText ||
                                              seenPieces(game, position) == recorded.pieces);
}

/// Reads a board that the pack no longer has, or never had, such as an edge case.
std::optional<Position> storedStart(const Game& game, const RulesLock& lock,
                                    const RecordedTree& tree) {
  const Sight& recorded = tree.turns.front().after;
  std::optional<Position> start;
  // A failure is not reported, because the engine need not accept a board that the pack does not
  // use.
  recoverableFailureOf([&] {
    const auto position = parsePosition(game, tree.board, recorded.mover);
    if (position && looksAsRecorded(game, lock, *position, recorded)) {
      start = *position;
    }
  });
  return start;
}

/// The pack's board that looks like the recorded one. Boards that look alike can differ in what a
/// player cannot see, such as a right to castle, so take the one that plays most like the record.
const PackBoard* respeltStart(const Game& game, const RulesLock& lock, const RecordedTree& tree,
                              const std::vector<PackBoard>& boards) {
  std::map<Position, const PackBoard*> alike;
  for (std::size_t i = 0; lock.hasTextBoards == game.layout().isText && i < boards.size(); ++i) {
    if (looksAsRecorded(game, lock, *boards[i].position, tree.turns.front().after)) {
      alike.emplace(*boards[i].position, &boards[i]);
    }
  }
  std::map<std::size_t, const PackBoard*> byDifferences;
  for (const auto& [position, board] : alike) {
    byDifferences.emplace(alike.size() > 1 ? countDifferences(game, lock, {&tree, position}) : 0,
                          board);
  }
  return byDifferences.empty() ? nullptr : byDifferences.begin()->second;
}

const PackBoard* unchangedStart(const RecordedTree& tree, const BoardsByText& boards) {
  const auto [first, last] = boards.equal_range(tree.board);
  const auto found = std::find_if(first, last, [&](const auto& each) {
    const Position& position = *each.second->position;
    return position.isOver() || position.mover == tree.turns.front().after.mover;
  });
  return found != last ? found->second : nullptr;
}

} // namespace

std::vector<PlayedTree> startsOfTrees(const Game& game, const RulesLock& lock,
                                      const std::vector<PackBoard>& boards) {
  BoardsByText byText;
  for (const PackBoard& board : boards) {
    byText.emplace(boardText(game, *board.position), &board);
  }
  const Position start = game.start();
  // If the starting board is spelt differently now, the other stored boards could crash the engine.
  const bool isSpeltAlike = std::ranges::all_of(lock.trees, [&](auto& tree) {
    return !tree.isStart || tree.board == boardText(game, start);
  });
  std::vector<PlayedTree> trees;
  for (const RecordedTree& tree : lock.trees) {
    const PackBoard* board = tree.isStart ? nullptr : unchangedStart(tree, byText);
    std::optional<Position> position = tree.isStart ? std::optional(start) : std::nullopt;
    if (!position && board == nullptr && isSpeltAlike) {
      position = storedStart(game, lock, tree);
    }
    if (!position && board == nullptr) {
      board = respeltStart(game, lock, tree, boards);
    }
    if (position || board != nullptr) {
      trees.push_back({&tree, position ? *position : *board->position, board});
    }
  }
  return trees;
}

int countBoardsLeftOut(const std::vector<PlayedTree>& trees, const std::vector<PackBoard>& boards) {
  std::set<Position> leftOut;
  for (const PackBoard& board : boards) {
    // Puzzles come and go by the hundred, and teach no rule.
    if (board.rule != nullptr && !board.position->isOver()) {
      leftOut.insert(*board.position);
    }
  }
  std::ranges::for_each(trees, [&](const PlayedTree& tree) { leftOut.erase(tree.start); });
  return static_cast<int>(leftOut.size());
}

} // namespace mangala
