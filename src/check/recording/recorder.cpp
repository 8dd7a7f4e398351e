#include "check/recording/recorder.h"

#include "check/drift/hashes.h"
#include "check/laws/trials.h"
#include "check/recording/selection.h"
#include "check/recording/walks.h"

#include <algorithm>

namespace mangala {
namespace {

constexpr int mostLockBytes = 300'000;

/// Budgets are counted in turns and not in seconds, so that every machine records the same games.
/// A team with a slow engine lowers `lawMoves`, and that lowers these budgets too.
struct Budgets {
  int searched = 0;
  int kept = 0;
};

Budgets budgetsOf(const Setup& setup) {
  constexpr int fullLawMoves = 1500;
  constexpr int fewestLawMoves = 100;
  const int scale =
      std::clamp(setup.lawMoves.value_or(defaultLawMoves), fewestLawMoves, fullLawMoves);
  return {.searched = scale * 16, .kept = scale * 4 / 3};
}

/// Gives the explorer the positions and moves that the search starts from.
class Seeder {
public:
  explicit Seeder(Explorer& explorer) : explorer_(&explorer) {}

  FoundPtr addStart(const Position& position, Worth worth) {
    FoundPtr& turn = byPosition_[position];
    if (!turn) {
      starts_.push_back(turn = explorer_->addStart(position, worth));
    }
    return turn;
  }

  /// Adds the board, and the moves that its example plays or its lesson accepts.
  void addBoard(const PackBoard& board) {
    constexpr std::size_t mostMoves = 6;
    const FoundPtr start =
        addStart(*board.position, board.rule != nullptr ? Worth::vital : Worth::low);
    Names moves{board.move};
    if (board.lesson != nullptr) {
      moves =
          namesOf(board.lesson->firstMoves(true), [](auto* each) { return each->outcome.move; });
      std::ranges::sort(moves);
      moves.resize(std::min(moves.size(), mostMoves));
    }
    std::vector<Explorer::Step> steps;
    std::ranges::for_each(moves, [&](const Move& move) { steps.emplace_back(start, move); });
    for (const FoundPtr& turn : explorer_->play(steps)) {
      if (turn && board.rule != nullptr) {
        explorer_->addUniqueFeature(turn, Worth::medium);
      }
    }
  }

  /// Plays the recorded moves again, as far as they are still legal.
  void addTrees(const std::vector<PlayedTree>& trees) {
    std::vector<std::vector<FoundPtr>> found;
    std::vector<std::vector<std::size_t>> parents;
    std::map<int, std::vector<std::pair<std::size_t, std::size_t>>> byDepth;
    for (const PlayedTree& tree : trees) {
      const auto& turns = tree.source->turns;
      found.emplace_back(turns.size());
      parents.push_back(parentsOf(turns));
      if (!tree.start.isOver()) {
        found.back().front() = addStart(tree.start, Worth::medium);
      }
      for (std::size_t turn = 1; turn < turns.size(); ++turn) {
        byDepth[turns[turn].depth].emplace_back(found.size() - 1, turn);
      }
    }
    for (auto& [depth, level] : byDepth) {
      std::erase_if(level,
                    [&](auto& at) { return !found[at.first][parents[at.first][at.second]]; });
      std::vector<Explorer::Step> steps;
      for (const auto& [tree, turn] : level) {
        steps.emplace_back(found[tree][parents[tree][turn]], trees[tree].source->turns[turn].move);
      }
      const auto reached = explorer_->play(steps);
      for (std::size_t i = 0; i < level.size(); ++i) {
        if ((found[level[i].first][level[i].second] = reached[i])) {
          explorer_->addUniqueFeature(reached[i], Worth::recorded);
        }
      }
    }
  }

  const std::vector<FoundPtr>& starts() const { return starts_; }

private:
  Explorer* explorer_;
  std::map<Position, FoundPtr> byPosition_;
  std::vector<FoundPtr> starts_;
};

RulesLock lockWithoutGames(const Pack& pack) {
  const Game& game = *pack.setup.game;
  RulesLock lock{.hasTextBoards = game.layout().isText,
                 .facts = namesOf(game.facts()),
                 .teams = game.teams().text()};
  std::ranges::sort(lock.facts);
  for (const NamedValue& option : pack.setup.options) {
    lock.options.emplace(option.name, optionText(pack.setup, std::string(option.name)));
  }
  std::set<std::string> hashes;
  for (const Rule& rule : pack.course.rules) {
    std::ranges::transform(rule.laws, std::inserter(hashes, hashes.end()), lawHash);
  }
  lock.lawsHash = shortHash(join({hashes.begin(), hashes.end()}));
  return lock;
}

} // namespace

bool isRecordedFor(const RulesLock& lock, const Pack& pack, const std::vector<PackBoard>& boards,
                   const std::vector<PlayedTree>& trees) {
  const RulesLock now = lockWithoutGames(pack);
  return trees.size() == lock.trees.size() &&
         countBoardsLeftOut(trees, boards) <= lock.boardsLeftOut &&
         std::tie(now.lawsHash, now.hasTextBoards, now.facts, now.options) ==
             std::tie(lock.lawsHash, lock.hasTextBoards, lock.facts, lock.options);
}

Archive searchGames(const LawBook& book, const Course& course, const std::vector<PackBoard>& boards,
                    const GameSearch& search, const ProgressScope& progress) {
  constexpr std::size_t mostPuzzles = 20;
  const Game& game = *book.game;
  Names samples = namesOf(boards, &PackBoard::move);
  std::erase(samples, "");
  Explorer explorer(book, course, std::move(samples), search.seed, search.watcher);

  Seeder seeder(explorer);
  seeder.addStart(book.start, Worth::vital);
  std::size_t puzzles = 0;
  for (const PackBoard& board : boards) {
    if (!board.position->isOver() && explorer.effort() < search.effort / 4 &&
        (board.rule != nullptr || ++puzzles <= mostPuzzles)) {
      seeder.addBoard(board);
    }
  }
  if (search.old != nullptr) {
    seeder.addTrees(startsOfTrees(game, *search.old, boards));
  }
  for (const Position& position : game.edgeCases()) {
    if (!position.isOver() && !game.checkMaterial(position)) {
      seeder.addStart(position, Worth::medium);
    }
  }
  walkGames(explorer, game, seeder.starts(),
            search.isTopUp ? explorer.effort() + search.effort / 4 : search.effort, progress);
  return std::move(explorer.archive());
}

int searchEffort(const Setup& setup) {
  return budgetsOf(setup).searched;
}

RulesLock recordGames(const Pack& pack, const std::vector<PackBoard>& boards, const RulesLock* old,
                      bool isTopUp, AcceptedChanges acceptedChanges) {
  const Game& game = *pack.setup.game;
  const ProgressScope progress(pack.setup.workers.steps, "recording games");
  const auto [searched, kept] = budgetsOf(pack.setup);
  const LawBook book(game, pack.course);
  const Archive archive = searchGames(
      book, pack.course, boards, {.effort = searched, .old = old, .isTopUp = isTopUp}, progress);

  RulesLock lock = lockWithoutGames(pack);
  lock.acceptedChanges = std::move(acceptedChanges);
  // The counts of the turns and of the boards that are left out are not known yet.
  constexpr int bytesOfTheCounts = 32;
  // The notes of a change to hundreds of rules must not crowd the games out.
  const auto bytesOfTheHead =
      std::min<std::ptrdiff_t>(std::ssize(rulesLockText(lock)), mostLockBytes / 3);
  lock.trees =
      selectGames(game, archive, {kept, mostLockBytes - bytesOfTheCounts - bytesOfTheHead});
  lock.boardsLeftOut = countBoardsLeftOut(startsOfTrees(game, lock, boards), boards);
  return lock;
}

} // namespace mangala
