#include "base/percent.h"
#include "pack/migrate/migrate.h"
#include "pack/rules_lock.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mangala {
namespace {

/// Lets any text stand between the separators of a line, which are " | " and ", ".
std::string lockItem(std::string_view text) {
  std::string item = replaceAll(percentEncoded(text, "|"), ", ", ",%20");
  if (item.ends_with(' ') || item.ends_with(',')) {
    item = item.substr(0, item.size() - 1) + percentEncoded(item.substr(item.size() - 1), " ,");
  }
  return item.starts_with(' ') ? "%20" + item.substr(1) : item;
}

std::string lockField(std::string_view name, const Names& items) {
  return items.empty() ? "" : fmt::format(" | {} {}", name, join(namesOf(items, lockItem)));
}

Names assignments(const std::map<std::string, std::string>& values) {
  return namesOf(values, [](const auto& each) { return each.first + "=" + each.second; });
}

/// For example, `0 1 2=white` and `7=` for a place that is now empty.
Names placesByStack(const SeenPieces& pieces) {
  std::map<std::string, Names> places;
  std::ranges::for_each(pieces, [&](auto& each) { places[each.second].push_back(each.first); });
  return namesOf(places, [](const auto& each) {
    Names sorted = each.second;
    std::ranges::stable_sort(sorted, {}, &std::string::size);
    return join(sorted, " ") + "=" + each.first;
  });
}

/// Writes the moves in full, or as differences from the earlier moves, whichever is shorter.
std::string movesFields(const std::vector<Move>& moves, const Choices* earlier) {
  const std::string whole = lockField("moves", moves);
  if (earlier == nullptr || moves.empty()) {
    return whole;
  }
  Names gained;
  Names lost;
  std::ranges::set_difference(moves, earlier->moves, std::back_inserter(gained));
  std::ranges::set_difference(earlier->moves, moves, std::back_inserter(lost));
  const std::string changes = gained.empty() && lost.empty()
                                  ? " | same moves"
                                  : lockField("gains", gained) + lockField("loses", lost);
  return changes.size() < whole.size() ? changes : whole;
}

std::string choicesFields(const Choices& choices, const Choices* earlier) {
  return movesFields(choices.moves, earlier) +
         lockField("weights", namesOf(choices.weights, [](int n) { return std::to_string(n); })) +
         (choices.digest.empty() ? "" : " | many " + choices.digest) +
         lockField("accepts", choices.accepted) + lockField("refuses", choices.refused);
}

} // namespace

std::vector<std::size_t> parentsOf(const std::vector<RecordedTurn>& turns) {
  std::vector<std::size_t> parents;
  std::vector<std::size_t> line;
  for (const RecordedTurn& turn : turns) {
    line.resize(turn.depth);
    parents.push_back(line.empty() ? 0 : line.back());
    line.push_back(parents.size() - 1);
  }
  return parents;
}

const Choices* earlierChoices(const Sight& sight, std::span<const Sight* const> line) {
  const auto found = std::find_if(line.rbegin(), line.rend(),
                                  [&](const Sight* each) { return each->hasSameTurn(sight); });
  return found != line.rend() ? &(*found)->choices : nullptr;
}

std::string boardLine(const std::string& board, bool isStart) {
  return fmt::format("\n{} {}\n", isStart ? "start" : "board", percentEncoded(board, "|"));
}

std::string turnLine(const RecordedTurn& turn, std::span<const Sight* const> line) {
  static const Sight blank;
  const Sight& before = line.empty() ? blank : *line.back();
  const Sight& after = turn.after;
  std::string text =
      fmt::format("{}.{}{}", turn.depth, line.empty() ? "" : " ", lockItem(turn.move));
  text += lockField("facts", namesOf(turn.facts, [](const auto& fact) {
                      return fact.second == "true" ? fact.first : fact.first + "=" + fact.second;
                    }));
  text += lockField("pieces", placesByStack(piecesChanged(before.pieces, after.pieces)));
  if (after.score != before.score) {
    text += fmt::format(" | score {}", fmt::join(after.score, ", "));
  }
  text += after.winner
              ? fmt::format(" | winner {}", *after.winner)
              : fmt::format(" | {} {}", after.awaitsChance ? "chance" : "next", after.mover);
  return text + choicesFields(after.choices, earlierChoices(after, line)) + "\n";
}

std::string rulesLockText(const RulesLock& lock) {
  std::string text =
      "# How the engine played these games. Only `mangala accept` writes this; commit it.\n" +
      rulesLockFormatLine() + "laws " + lock.lawsHash +
      (lock.boardsLeftOut > 0 ? fmt::format(" | omits {}", lock.boardsLeftOut) : "") +
      (lock.hasTextBoards ? " | boards as text" : "") + lockField("facts", lock.facts) +
      lockField("options", assignments(lock.options)) +
      (lock.teams.empty() ? "" : " | teams " + lock.teams) + "\n";
  for (const auto& [rule, id, sentence] : lock.acceptedChanges.all()) {
    text += fmt::format("changed {} | id {} | how {}\n", rule, id, percentEncoded(sentence, "|"));
  }
  std::size_t turns = 0;
  for (const RecordedTree& tree : lock.trees) {
    text += boardLine(tree.board, tree.isStart);
    std::vector<const Sight*> line;
    for (const RecordedTurn& turn : tree.turns) {
      line.resize(turn.depth);
      text += turnLine(turn, line);
      line.push_back(&turn.after);
    }
    turns += tree.turns.size();
  }
  return text + fmt::format("\nend {}\n", turns);
}

} // namespace mangala
