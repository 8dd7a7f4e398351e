#pragma once

#include "base/report/diagnostic.h"
#include "engine/sight.h"

#include <set>

/// rules.lock is a record of how the engine played some games. docs/drift.md describes the file.
namespace mangala {

inline constexpr std::string_view rulesLockFileName = "rules.lock";

/// The text of each fact of a move, without the facts that are `false`, `none` or 0.
using RecordedFacts = std::map<std::string, std::string>;

/// A move, and what the players saw after it.
struct RecordedTurn {
  /// The number of moves from the game's first position. At depth 0 there is no move.
  int depth = 0;
  Move move{};
  RecordedFacts facts{};
  Sight after{};
};

/// The games that begin on one board. They form a tree, because games share their first moves.
struct RecordedTree {
  /// The board, as the engine spelt it.
  std::string board;
  /// The board is the one that a new game starts with.
  bool isStart = false;
  /// The first turn has depth 0. Each other turn follows the nearest earlier turn that is one less
  /// deep.
  std::vector<RecordedTurn> turns{};
};

/// The latest change to a rule that `accept --rules` has recorded. A text of the rule is stale
/// until texts.lock has the change's id, so no merge of the two files can make a stale text look
/// current.
struct AcceptedChange {
  std::string rule;
  std::string id;
  std::string sentence;
};

/// The accepted changes in the order of the file. One change can be about thousands of rules, so
/// they are also indexed.
class AcceptedChanges {
public:
  void add(AcceptedChange change) {
    byRule_[change.rule].push_back(change);
    sentences_[change.id].insert(change.sentence);
    all_.push_back(std::move(change));
  }

  const std::vector<AcceptedChange>& all() const { return all_; }
  std::vector<AcceptedChange> about(const std::string& rule) const {
    return byRule_.contains(rule) ? byRule_.at(rule) : std::vector<AcceptedChange>();
  }
  std::set<std::string> sentencesOf(const std::string& id) const {
    return sentences_.contains(id) ? sentences_.at(id) : std::set<std::string>();
  }

private:
  std::vector<AcceptedChange> all_;
  std::map<std::string, std::vector<AcceptedChange>> byRule_;
  std::map<std::string, std::set<std::string>> sentences_;
};

struct RulesLock {
  /// A hash of the laws that the search for the games aimed at.
  std::string lawsHash;
  /// How many boards of the rules there was no room for.
  int boardsLeftOut = 0;
  /// The game had no pieces, so the text of its boards was recorded.
  bool hasTextBoards = false;
  Names facts{};
  std::map<std::string, std::string> options{};
  /// As `Teams::text` gives them.
  std::string teams{};
  AcceptedChanges acceptedChanges{};
  std::vector<RecordedTree> trees{};
};

/// For each turn, the index of the turn that it follows. The first turn gets 0.
std::vector<std::size_t> parentsOf(const std::vector<RecordedTurn>& turns);

/// Reports a file that cannot be read, and returns nothing for it.
std::optional<RulesLock> parseRulesLock(const std::string& name, std::string_view bytes,
                                        Diagnostics& diagnostics);

std::string rulesLockText(const RulesLock& lock);

/// The lines of `rulesLockText` for a tree's board, and for one turn. `line` has the sights of the
/// earlier turns, from depth 0, because a turn is written as its differences from those.
std::string boardLine(const std::string& board, bool isStart);
std::string turnLine(const RecordedTurn& turn, std::span<const Sight* const> line);

/// The choices that a turn's moves are written as differences from: those of the same player's last
/// turn. Null if there is no such turn.
const Choices* earlierChoices(const Sight& sight, std::span<const Sight* const> line);

} // namespace mangala
