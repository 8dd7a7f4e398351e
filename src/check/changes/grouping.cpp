#include "check/changes/grouping.h"

#include "check/recording/move_pattern.h"

#include <algorithm>

namespace mangala {
namespace {

/// The `Fit::evidence` that it takes to treat some of the clues as a cause of their own. Many
/// traits are tried, so some fit by chance. A rule's topic needs less, because there are fewer.
double evidenceToSplit(const Fit& fit) {
  return fit.trait->topic.rule != nullptr ? 8 : 12;
}

/// The evidence that it takes to tell the user of a trait.
constexpr double leastEvidenceToName = 8;

/// The lost moves with a `-`, and the gained moves with a `+`, each written in the given form.
std::set<std::string> changedMovesIn(const Clues& clues, std::string (*form)(std::string_view)) {
  std::set<std::string> moves;
  for (const Clue* clue : clues) {
    std::ranges::for_each(clue->lost, [&](auto& move) { moves.insert("-" + form(move)); });
    std::ranges::for_each(clue->gained, [&](auto& move) { moves.insert("+" + form(move)); });
  }
  return moves;
}

std::string asItIs(std::string_view move) {
  return std::string(move);
}

std::set<std::string> patternsIn(const Clues& clues) {
  return changedMovesIn(clues, patternOfMove);
}

/// Splits the clues of one aspect by their traits. The last part has those that no trait explains.
std::vector<Clues> splitByTrait(const std::vector<Trait>& traits, Clues rest) {
  std::vector<Clues> parts;
  for (auto fits = fitsOf(traits, rest); !fits.empty(); fits = fitsOf(traits, rest)) {
    const Fit& best = fits.front();
    if (best.evidence < evidenceToSplit(best)) {
      break;
    }
    // A clue that says nothing about the trait goes with the clues that have the same moves.
    const auto patterns = patternsIn(best.with);
    const auto others = std::ranges::stable_partition(rest, [&](const Clue* clue) {
      return std::ranges::count(best.without, clue) == 0 &&
             std::ranges::includes(patterns, patternsIn({clue}));
    });
    parts.emplace_back(rest.begin(), others.begin());
    rest.erase(rest.begin(), others.begin());
  }
  if (parts.empty() || !rest.empty()) {
    parts.push_back(std::move(rest));
  }
  return parts;
}

/// The rules that have a law about a fact which most of the clues change.
std::vector<const Rule*> rulesTestingChangedFacts(const Course& course, const Clues& clues) {
  std::vector<const Rule*> rules;
  for (const Rule& rule : course.rules) {
    const auto isTested = [&](const Clue* clue) {
      return !clue->isAboutChoices() && std::ranges::any_of(rule.laws, [&](const Law& law) {
        return std::ranges::any_of(clue->facts,
                                   [&](auto& fact) { return testsFact(law.then, fact.name); }) &&
               std::ranges::any_of(clue->movesOf(Side::played),
                                   [&](auto& facts) { return truthOf(law.when, facts) == true; });
      });
    };
    if (2 * std::ranges::count_if(clues, isTested) > std::ssize(clues)) {
      rules.push_back(&rule);
    }
  }
  return rules;
}

/// The rule on whose boards all the clues are found, if there is one.
std::vector<const Rule*> ruleOfBoards(const ReplayedGames& games, const Clues& clues) {
  std::set<const Rule*> rules;
  for (const Clue* clue : clues) {
    const PackBoard* board = games.trees[clue->difference->tree].board;
    const bool isOnBoard =
        recordedTurnOf(games, *clue->difference).depth <= (clue->isAboutChoices() ? 0 : 1);
    rules.insert(board != nullptr && isOnBoard ? board->rule : nullptr);
  }
  return rules.size() == 1 && *rules.begin() != nullptr ? std::vector{*rules.begin()}
                                                        : std::vector<const Rule*>();
}

/// Whether one player has lost recorded moves that meet the condition, and has kept none.
bool hasLostEveryMove(const Condition& condition, const ReplayedGames& games, const Clues& clues) {
  // One such move could have been lost for another reason, such as a compulsory capture.
  constexpr int fewestLost = 2;
  const auto meets = [&](const Values& facts) { return truthOf(condition, facts) == true; };
  std::map<Player, int> lost;
  for (const Clue* clue : clues) {
    lost[clue->difference->now.mover] +=
        std::ranges::any_of(clue->movesOf(Side::lost), meets) ? 1 : 0;
  }
  const auto stillPlaysOne = [&](Player player) {
    return std::ranges::any_of(games.trees, [&](const PlayedTree& tree) {
      return std::ranges::any_of(tree.moves, [&](const auto& played) {
        return played.outcome.before.mover == player && meets(played.outcome.facts);
      });
    });
  };
  return std::ranges::any_of(lost, [&](const auto& each) {
    return each.second >= fewestLost && !stillPlaysOne(each.first);
  });
}

/// The rules that promise a kind of move which the clues take away. This finds a rule even if the
/// clues are mixed with those of a second change, so that no trait explains them all.
std::vector<const Rule*> rulesWithLostMoves(const Course& course, const ReplayedGames& games,
                                            const Clues& clues) {
  std::vector<const Rule*> rules;
  for (const Rule& rule : course.rules) {
    if (std::ranges::any_of(rule.laws, [&](const Law& law) {
          return law.needsWitness() && hasLostEveryMove(law.whenAnd(law.then), games, clues);
        })) {
      rules.push_back(&rule);
    }
  }
  return rules;
}

/// rules.lock has the facts only of the moves that were played. If no lost move was played, borrow
/// the facts of moves that are spelt alike.
void borrowFacts(const Game& game, const RulesLock& lock, std::vector<Clue>& clues) {
  constexpr std::size_t mostBorrowed = 8;
  if (std::ranges::any_of(clues,
                          [](const Clue& clue) { return !clue.movesOf(Side::lost).empty(); })) {
    return;
  }
  std::map<std::string, std::vector<const RecordedFacts*>> byPattern;
  for (const RecordedTree& tree : lock.trees) {
    for (const RecordedTurn& turn : std::span(tree.turns).subspan(1)) {
      byPattern[patternOfMove(turn.move)].push_back(&turn.facts);
    }
  }
  for (Clue& clue : clues) {
    for (const Move& move : clue.aspect == Aspect::moves ? clue.lost : Names()) {
      const auto& alike = byPattern[patternOfMove(move)];
      for (std::size_t i = 0; i < std::min(alike.size(), mostBorrowed); ++i) {
        const auto* facts = alike[i * alike.size() / std::min(alike.size(), mostBorrowed)];
        clue.moves[Side::lost].push_back(factsFromLock(lock, *facts, game));
      }
    }
  }
}

/// Whether the clue could follow from the group. A game ends sooner or later if a player's
/// last moves are lost or gained, and a fact such as "the opponent can reply" changes with those.
bool followsFrom(const Clue& clue, const ClueGroup& group) {
  const Clues& direct = group.clues;
  if (clue.aspect == Aspect::facts) {
    return std::ranges::all_of(clue.facts, [&](const ChangedFact& fact) {
      const auto hasIt = [&](const Clue* other) {
        return findNamed(other->facts, fact.name) != nullptr;
      };
      return std::ranges::any_of(direct, hasIt) || std::ranges::any_of(group.others, hasIt);
    });
  }
  const auto& [tree, turn, played, then, now] = *clue.difference;
  if (clue.aspect != Aspect::turn || direct.front()->aspect != Aspect::moves) {
    return false;
  }
  const auto count = [](const Clue* each) { return each->lost.size() + each->gained.size(); };
  return then.winner.has_value() != now.winner.has_value() &&
         count(&clue) <= count(std::ranges::max(direct, {}, count)) + 1 &&
         std::ranges::includes(patternsIn(direct), patternsIn({&clue}));
}

bool shareARule(const ClueGroup& one, const ClueGroup& other) {
  return std::ranges::find_first_of(one.rules, other.rules) != one.rules.end();
}

/// Whether both groups lose or gain nothing but the same few moves.
bool haveSameMoves(const ClueGroup& one, const ClueGroup& other) {
  constexpr std::size_t few = 4;
  const auto [ofOne, ofOther] =
      std::pair(changedMovesIn(one.clues, asItIs), changedMovesIn(other.clues, asItIs));
  return one.clues.front()->aspect == Aspect::moves &&
         std::max(ofOne.size(), ofOther.size()) <= few &&
         std::ranges::find_first_of(ofOne, ofOther) != ofOne.end();
}

/// Two groups that no rule is about are one cause, unless each has a trait of another fact.
bool areOneCause(const ClueGroup& one, const ClueGroup& other) {
  if (haveSameMoves(one, other)) {
    return true;
  }
  if (!one.rules.empty() || !other.rules.empty()) {
    return shareARule(one, other);
  }
  return one.clues.front()->isAboutChoices() == other.clues.front()->isAboutChoices() &&
         (!one.trait || !other.trait || factsTested(*one.trait) == factsTested(*other.trait));
}

class Grouper {
public:
  Grouper(const Course& course, const ReplayedGames& games, std::vector<Trait> traits)
      : course_(&course), games_(&games), traits_(std::move(traits)) {}

  void addAspect(Clues clues) {
    std::erase_if(clues, [&](const Clue* clue) {
      const auto cause =
          std::ranges::find_if(groups_, [&](auto& group) { return followsFrom(*clue, group); });
      if (cause != groups_.end()) {
        cause->others.push_back(clue);
      }
      return cause != groups_.end();
    });
    if (clues.empty()) {
      return;
    }
    auto parts = splitByTrait(traits_, std::move(clues));
    // A few clues that no trait explains are more likely exceptions than a second cause.
    const bool areFew = parts.back().size() <= 2 + parts.front().size() / 4;
    Clues exceptions;
    if (const auto fits = fitsOf(traits_, parts.back());
        parts.size() > 1 && areFew &&
        (fits.empty() || fits.front().evidence < evidenceToSplit(fits.front()))) {
      exceptions = std::move(parts.back());
      parts.pop_back();
    }
    for (Clues& part : parts) {
      ClueGroup group = groupOfPart(std::move(part));
      group.others = std::exchange(exceptions, {});
      merge(std::move(group));
    }
  }

  std::vector<ClueGroup> groups() && { return std::move(groups_); }

private:
  ClueGroup groupOfPart(Clues clues) const {
    const auto fits = fitsOf(traits_, clues);
    ClueGroup group{.clues = std::move(clues), .rules = rulesExplaining(fits)};
    group.addRules(rulesWithLostMoves(*course_, *games_, group.clues));
    if (group.rules.empty()) {
      group.rules = rulesTestingChangedFacts(*course_, group.clues);
    }
    if (group.rules.empty()) {
      group.rules = ruleOfBoards(*games_, group.clues);
    }
    const auto plain = std::ranges::find_if(fits, [&](const Fit& fit) {
      return fit.trait->topic.rule == nullptr && fit.without.empty() &&
             fit.side == fits.front().side && !testsWhatChanged(&fit) &&
             fit.evidence >= leastEvidenceToName;
    });
    if (plain != fits.end()) {
      group.trait = plain->trait->topic.condition;
      group.isTraitOfKept = plain->side == Side::kept;
    }
    return group;
  }

  void merge(ClueGroup group) {
    const auto same =
        std::ranges::find_if(groups_, [&](auto& each) { return areOneCause(each, group); });
    if (same == groups_.end()) {
      groups_.push_back(std::move(group));
      return;
    }
    if (group.clues.size() > same->clues.size()) {
      std::swap(*same, group);
    }
    for (const Clues* clues : {&group.clues, &group.others}) {
      same->others.insert(same->others.end(), clues->begin(), clues->end());
    }
    same->trait.reset();
    same->addRules(group.rules);
  }

  const Course* course_;
  const ReplayedGames* games_;
  std::vector<Trait> traits_;
  std::vector<ClueGroup> groups_;
};

} // namespace

void ClueGroup::addRules(const std::vector<const Rule*>& more) {
  std::ranges::set_union(std::exchange(rules, {}), more, std::back_inserter(rules));
}

std::vector<ClueGroup> groupClues(const Game& game, const Course& course, const RulesLock& lock,
                                  const ReplayedGames& games, std::vector<Clue>& clues) {
  borrowFacts(game, lock, clues);
  std::vector<Values> recordedMoves;
  for (const RecordedTree& tree : lock.trees) {
    for (const RecordedTurn& turn : std::span(tree.turns).subspan(1)) {
      recordedMoves.push_back(factsFromLock(lock, turn.facts, game));
    }
  }
  Grouper grouper(course, games, traitsFor(course, recordedMoves, clues));
  std::map<Aspect, Clues> byAspect;
  for (const Clue& clue : clues) {
    byAspect[clue.aspect].push_back(&clue);
  }
  for (auto& [aspect, ofAspect] : byAspect) {
    grouper.addAspect(std::move(ofAspect));
  }
  return std::move(grouper).groups();
}

} // namespace mangala
