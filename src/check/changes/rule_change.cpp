#include "check/changes/rule_change.h"

#include "base/hash.h"
#include "check/changes/wording.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

std::vector<RuleChange> changesByTraits(const std::shared_ptr<const Game>& game,
                                        const Course& course, const RulesLock& lock,
                                        ReplayedGames& games) {
  std::vector<Clue> clues = findClues(*game, lock, games);
  std::vector<RuleChange> changes;
  for (const ClueGroup& group : groupClues(*game, course, lock, games, clues)) {
    changes.push_back(describeChange(game, games, group));
  }
  return changes;
}

/// Every difference in `games` is due to the option, so the rules that teach it are the ones to
/// reread. No sentence depends on the contents of a file, such as a word list.
RuleChange changeOfOption(const Pack& pack, const std::shared_ptr<const Game>& game,
                          const RulesLock& lock, ReplayedGames& games, const std::string& option) {
  const bool isFile = pack.setup.namesFile(option);
  std::vector<Clue> clues = findClues(*game, lock, games);
  const Aspect first = std::ranges::min(clues, {}, &Clue::aspect).aspect;
  ClueGroup group;
  for (const Clue& clue : clues) {
    (clue.aspect == first ? group.clues : group.others).push_back(&clue);
  }
  for (const Rule& rule : pack.course.rules) {
    if (!isFile && std::ranges::count(rule.teaches, option, &Located<std::string>::value) > 0) {
      group.rules.push_back(&rule);
    }
  }
  RuleChange change = describeChange(game, games, group);
  change.option = option;
  change.sentence =
      isFile ? fmt::format("the file of `{}` seems to have changed: {}", option, change.sentence)
             : fmt::format("`{}` was {}, now {}: {}", option, lock.options.at(option),
                           optionText(pack.setup, option), change.sentence);
  return change;
}

/// The options as they were recorded. A value that the engine no longer allows stays as it is now.
Values recordedOptions(const Setup& setup, const RulesLock& lock) {
  Values options = setup.options;
  for (auto& [name, value] : options) {
    const auto recorded = lock.options.find(std::string(name));
    if (recorded != lock.options.end() && !setup.namesFile(name)) {
      const auto old = parseValue(*findNamed(setup.engine->options, name), recorded->second);
      value = old ? *old : value;
    }
  }
  return options;
}

/// Replays the games under the old options, and then with one changed option at a time, which tells
/// the causes apart exactly. Returns nothing if that explains no difference.
std::vector<RuleChange> changesByOptions(const Pack& pack, const RulesLock& lock,
                                         const std::vector<PackBoard>& boards) {
  const Setup& setup = pack.setup;
  const Values old = recordedOptions(setup, lock);
  const auto oldGame = old != setup.options ? setup.engine->create(old) : Failure();
  // The pack's boards are those of its present game, which may have another size.
  if (!oldGame || !replayGames(**oldGame, lock, {}, setup.workers).differences.empty()) {
    return {};
  }
  std::vector<RuleChange> changes;
  for (const auto& [name, value] : setup.options) {
    if (valueOf(old, name) == value) {
      continue;
    }
    const Values options = withValue(old, name, value);
    const bool isPresent = options == setup.options;
    const auto game = isPresent ? setup.game : setup.engine->create(options);
    if (!game) {
      return {};
    }
    const std::vector<PackBoard> noBoards;
    if (auto games = replayGames(**game, lock, isPresent ? boards : noBoards, setup.workers);
        !games.differences.empty()) {
      changes.push_back(changeOfOption(pack, *game, lock, games, std::string(name)));
    }
  }
  return changes;
}

/// The recorded games may not show such a change, since few of them are played to the end.
RuleChange changeOfTeams(const Pack& pack, const RulesLock& lock) {
  const auto shown = [](const std::string& teams) { return teams.empty() ? "absent" : teams; };
  const Game& game = *pack.setup.game;
  RuleChange change{.game = pack.setup.game,
                    .sentence = fmt::format("`teams` was {}, now {}", shown(lock.teams),
                                            shown(game.teams().text())),
                    .isOfTeams = true,
                    .position = game.start(),
                    .route = "the start of the game",
                    .extent = "this changes who wins with whom"};
  for (const Rule& rule : pack.course.rules) {
    change.rules.push_back(&rule);
  }
  change.id = shortHash(change.sentence);
  return change;
}

std::vector<RuleChange> changesInPlay(const Pack& pack, const RulesLock& lock,
                                      const std::vector<PackBoard>& boards, ReplayedGames& games) {
  if (games.differences.empty()) {
    return {};
  }
  const ProgressScope shown(pack.setup.workers.steps, "looking for what changed");
  // The code of a built-in engine changes only with mangala, so a file is the likely cause.
  const Setup& setup = pack.setup;
  const auto file =
      std::ranges::find_if(setup.options, [&](auto& each) { return setup.namesFile(each.name); });
  if (!setup.external && file != setup.options.end() &&
      recordedOptions(setup, lock) == setup.options) {
    return {changeOfOption(pack, setup.game, lock, games, std::string(file->name))};
  }
  auto changes = changesByOptions(pack, lock, boards);
  return !changes.empty() ? changes : changesByTraits(pack.setup.game, pack.course, lock, games);
}

} // namespace

std::vector<RuleChange> findRuleChanges(const Pack& pack, const RulesLock& lock,
                                        const std::vector<PackBoard>& boards,
                                        ReplayedGames& games) {
  auto changes = changesInPlay(pack, lock, boards, games);
  if (lock.teams != pack.setup.game->teams().text()) {
    changes.insert(changes.begin(), changeOfTeams(pack, lock));
  }
  return changes;
}

} // namespace mangala
