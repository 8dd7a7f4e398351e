#include "check/tutorial/tutorial.h"

#include "base/hash.h"
#include "check/recording/recorder.h"
#include "check/replay/engine_faults.h"
#include "check/replay/replay.h"
#include "check/tutorial/samples.h"
#include "check/tutorial/screen_words.h"
#include "check/tutorial/warm_up.h"
#include "engine/external/dry_run.h"

#include <algorithm>

namespace mangala {
namespace {

Wording parseWording(const Catalog& catalog, Diagnostics& diagnostics) {
  Wording wording{&catalog, {}};
  for (const auto& [key, text] : catalog.texts) {
    if (text.pattern.value_or("").empty()) {
      continue;
    }
    if (const auto message = parseMessage(text.pattern.value_or(""))) {
      wording.messages.emplace(key, *message);
      wording.hashes.push_back(stableHash(key + ' ' + *text.pattern));
    } else {
      diagnostics.push_back(diagnose(codes::badMessage, text.value, message.failure()));
    }
  }
  std::ranges::sort(wording.hashes);
  return wording;
}

Wording sourceOf(const std::vector<Wording>& wordings) {
  Wording source = wordings.front();
  for (const ScreenWord& word : screenWords()) {
    const auto builtIn = word.in(source.catalog->language);
    const auto hasIt = [&](const Wording& wording) { return wording.messages.contains(word.key); };
    if (builtIn && std::ranges::any_of(wordings, hasIt)) {
      source.messages.emplace(word.key, *parseMessage(*builtIn));
    }
  }
  return source;
}

/// For an external engine with `like`: replays the pack on the built-in game first, only so that
/// the external engine gets its thousands of calls in one batch.
void prefetchPack(Tutorial& tutorial, Diagnostics& diagnostics) {
  const Pack& pack = *tutorial.pack;
  const Game& game = *pack.setup.game;
  // The built-in game cannot evaluate a condition on a fact that the pack has added.
  if (game.model() == nullptr || game.model()->facts().size() != game.facts().size()) {
    return;
  }
  PlayedCourse played;
  try {
    prefetchByDryRun(game, [&](const std::shared_ptr<const Game>& standIn) {
      Setup setup = pack.setup;
      setup.game = standIn;
      // The stand-in logs its moves in one list.
      setup.workers.threads = 1;
      Diagnostics ignored;
      played = replayCourse(setup, pack.course, ignored).value();
      tryLaws(setup, pack.course, packBoards(*standIn, played.rules, played.puzzles), {});
      conformanceSamples(*standIn, played.rules);
    });
  } catch (const EngineFailure& failure) {
    diagnostics.push_back(
        engineFault(failure, pack.setup, played.rules, lessonsIn(std::as_const(played))));
    tutorial.isEngineDown = failure.report().isFatal;
  }
}

} // namespace

bool describesRule(const std::string& key, const TextSlot& slot) {
  return slot.rule != nullptr && key != ruleTitleKey(*slot.rule->source);
}

Names textsAbout(const Tutorial& tutorial, const RuleChange& change) {
  Names keys;
  for (const auto& [key, slot] : tutorial.slots) {
    if (describesRule(key, slot) && tutorial.source.messages.contains(key) &&
        change.isAbout(slot.rule->source)) {
      keys.push_back(key);
    }
  }
  return keys;
}

void playRecordedGamesAndLaws(Tutorial& tutorial, std::optional<ReplayedGames> earlier) {
  const Pack& pack = *tutorial.pack;
  auto& [state, lock, changes] = tutorial.recorded;
  ReplayedGames games;
  if (lock) {
    games = replayGames(tutorial.game(), *lock, tutorial.boards, tutorial.workers(),
                        std::move(earlier));
    changes = findRuleChanges(pack, *lock, tutorial.boards, games);
    if (games.failure) {
      throw *games.failure;
    }
    const bool isCurrent = isRecordedFor(*lock, pack, tutorial.boards, games.trees);
    state = isCurrent ? RecordedPlay::State::current : RecordedPlay::State::outdated;
  }
  tutorial.laws = tryLaws(pack.setup, pack.course, tutorial.boards, games.trees);
}

Tutorial replayPack(Pack loaded, Diagnostics& diagnostics, RecordedPlay recorded) {
  Tutorial tutorial;
  tutorial.pack = std::make_unique<Pack>(std::move(loaded));
  tutorial.recorded = std::move(recorded);
  const Pack& pack = *tutorial.pack;
  if (!pack.setup.game) {
    return tutorial;
  }
  // Ask for the starting board first, so that a failure that affects every board is reported at
  // `engine`.
  unlessEngineFails(tutorial, diagnostics, [&] { pack.setup.game->start(); });
  unlessEngineFails(tutorial, diagnostics, [&] { prefetchPack(tutorial, diagnostics); });
  std::optional<PlayedCourse> played;
  std::optional<ReplayedGames> games;
  if (!tutorial.isEngineDown) {
    const auto& lock = tutorial.recorded.lock;
    games = warmUpDuring([&] { played = replayCourse(pack.setup, pack.course, diagnostics); }, pack,
                         lock ? &*lock : nullptr);
  }
  tutorial.isEngineDown = !played;
  auto [rules, puzzles] = played ? std::move(*played) : unplayedCourse(pack.course);
  tutorial.rules = std::move(rules);
  tutorial.puzzles = std::move(puzzles);
  unlessEngineFails(tutorial, diagnostics, [&] {
    tutorial.boards = packBoards(tutorial.game(), tutorial.rules, tutorial.puzzles);
    playRecordedGamesAndLaws(tutorial, std::move(games));
  });
  return tutorial;
}

void readTexts(Tutorial& tutorial, Diagnostics& diagnostics) {
  const Pack& pack = *tutorial.pack;
  tutorial.wordings.resize(pack.catalogs.size());
  findInEach(pack.setup.workers, "reading texts", pack.catalogs.size(), diagnostics,
             [&](std::size_t i, int /*thread*/, Diagnostics& found) {
               tutorial.wordings[i] = parseWording(pack.catalogs[i], found);
             });
  tutorial.source = tutorial.wordings.empty() ? Wording() : sourceOf(tutorial.wordings);
  if (pack.setup.game) {
    tutorial.constants = packConstants(pack.setup);
    tutorial.slots = textSlots(pack, tutorial.rules, tutorial.puzzles);
  }
}

void unlessEngineFails(Tutorial& tutorial, Diagnostics& diagnostics,
                       const std::function<void()>& step) {
  try {
    if (!tutorial.isEngineDown) {
      step();
    }
  } catch (const EngineFailure& failure) {
    tutorial.isEngineDown = failure.report().isFatal;
    diagnostics.push_back(
        engineFault(failure, tutorial.pack->setup, tutorial.rules, tutorial.allLessons()));
  }
}

} // namespace mangala
