#include "check/tutorial/tutorial.h"

#include "base/hash.h"
#include "check/replay/engine_faults.h"
#include "check/tutorial/prefetch.h"
#include "check/tutorial/screen_words.h"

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
      wording.digests.push_back(digest(key + ' ' + *text.pattern));
    } else {
      diagnostics.push_back(diagnose(codes::badMessage, text.value, message.failure()));
    }
  }
  std::ranges::sort(wording.digests);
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

} // namespace

Tutorial replayPack(Pack loaded, Diagnostics& diagnostics) {
  Tutorial tutorial;
  tutorial.pack = std::make_unique<Pack>(std::move(loaded));
  const Pack& pack = *tutorial.pack;
  tutorial.wordings.resize(pack.catalogs.size());
  findInEach(pack.setup.workers, "reading texts", pack.catalogs.size(), diagnostics,
             [&](std::size_t i, int /*thread*/, Diagnostics& found) {
               tutorial.wordings[i] = parseWording(pack.catalogs[i], found);
             });
  tutorial.source = tutorial.wordings.empty() ? Wording() : sourceOf(tutorial.wordings);
  if (!pack.setup.game) {
    return tutorial;
  }
  // A fault that every board would show is the engine's, and belongs to no board.
  try {
    pack.setup.game->start();
  } catch (const EngineFailure& failure) {
    diagnostics.push_back(engineFault(failure, pack.setup, {}, {}));
  }
  rehearse(pack, diagnostics);
  auto [rules, puzzles] = replayCourse(pack.setup, pack.course, diagnostics);
  tutorial.rules = std::move(rules);
  tutorial.puzzles = std::move(puzzles);
  tutorial.slots = textSlots(pack, tutorial.rules, tutorial.puzzles);
  try {
    tutorial.laws = tryLaws(pack.setup, tutorial.rules, tutorial.allLessons());
  } catch (const EngineFailure& failure) {
    diagnostics.push_back(engineFault(failure, pack.setup, tutorial.rules, tutorial.allLessons()));
  }
  return tutorial;
}

std::vector<const PlayedLesson*> Tutorial::allLessons() const {
  std::vector<const PlayedLesson*> lessons;
  for (const auto& rule : rules) {
    std::ranges::copy(rule.lessons(), std::back_inserter(lessons));
  }
  for (const auto& puzzle : puzzles) {
    lessons.push_back(&puzzle);
  }
  return lessons;
}

} // namespace mangala
