#include "tutorial/tutorial.h"

#include "report/silence.h"
#include "tutorial/checks.h"
#include "tutorial/ignores.h"
#include "tutorial/remedies.h"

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
    } else {
      diagnostics.push_back(diagnose(codes::badMessage, text.value, message.failure()));
    }
  }
  return wording;
}

/// `LessonText…` was a key of the team's own in the first release. In format 1 it stays one if it
/// has placeholders that only the team can fill.
void leaveOwnKeysAlone(Tutorial& tutorial) {
  std::erase_if(tutorial.slots, [&](const auto& entry) {
    const auto& [key, slot] = entry;
    return key.starts_with("LessonText") &&
           std::ranges::any_of(tutorial.wordings, [&, &key = key, &slot = slot](auto& wording) {
             return wording.messages.contains(key) &&
                    std::ranges::any_of(allParts(wording.messages.at(key)), [&](const Part* part) {
                      return isPlaceholder(*part) && !slot.fixed.contains(part->text);
                    });
           });
  });
}

Tutorial replay(Pack loaded, Diagnostics& diagnostics) {
  Tutorial tutorial;
  tutorial.pack = std::make_unique<Pack>(std::move(loaded));
  const Pack& pack = *tutorial.pack;
  for (const auto& catalog : pack.catalogs) {
    tutorial.wordings.push_back(parseWording(catalog, diagnostics));
  }
  if (!pack.setup.game) {
    return tutorial;
  }
  Prover prover = proverFor(pack.setup);
  // Each takes a search, and a change of the rules can break thousands of puzzles at once.
  int remediesLeft = 10;
  const auto seekRemedy = [&](PlayedLesson& lesson) {
    if (lesson.position && !lesson.works() && remediesLeft-- > 0) {
      lesson.workingBoard = nearestWorkingBoard(tutorial.game(), lesson);
      lesson.workingWithin = leastWorkingWithin(prover, lesson);
    }
  };
  for (const auto& rule : pack.course.rules) {
    if (auto& lesson = tutorial.rules.emplace_back(replayRule(prover, rule, diagnostics)).lesson) {
      seekRemedy(*lesson);
    }
  }
  for (const auto& puzzle : pack.course.puzzles) {
    seekRemedy(tutorial.puzzles.emplace_back(replayLesson(prover, puzzle, diagnostics)));
  }
  tutorial.slots = textSlots(pack, tutorial.rules, tutorial.puzzles);
  if (pack.setup.format == 1) {
    leaveOwnKeysAlone(tutorial);
  }
  tutorial.laws = tryLaws(pack.setup, tutorial.rules, tutorial.allLessons());
  return tutorial;
}

/// New checks must not break a pack that passed when it was written.
void makeNotesOfNewerFindings(const Setup& setup, Diagnostics& diagnostics) {
  for (auto& diagnostic : diagnostics) {
    if (diagnostic.code.sinceFormat > setup.format) {
      diagnostic.code.severity = Severity::note;
    }
  }
}

void runChecks(const Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const auto check : {checkLaws, checkGrounds, checkExamples, checkLessons, checkVerdicts,
                           checkDuplicates, checkTextKeys, checkOptions}) {
    check(tutorial, diagnostics);
  }
  for (const auto& wording : tutorial.wordings) {
    const TextsInUse texts = textsInUse(tutorial, wording);
    for (const auto check :
         {checkPlaceholders, checkFractions, checkShownNumbers, checkBranches, checkCharacters,
          checkTypedNumbers, checkLessonTexts, checkTranslations}) {
      if (!texts.empty()) {
        check(tutorial, texts, diagnostics);
      }
    }
  }
  makeNotesOfNewerFindings(tutorial.pack->setup, diagnostics);
  checkLock(tutorial, diagnostics);
}

LessonSummary summarise(const PlayedLesson& lesson) {
  LessonSummary summary{lesson.source->id,
                        lesson.task().name,
                        {},
                        {},
                        lesson.hasFailingMove() ? "a later move can fail"
                                                : lesson.excuseForNoFailure()};
  for (const auto& attempt : lesson.attempts) {
    (attempt.passes ? summary.passing : summary.failing).push_back(attempt.outcome.move);
  }
  return summary;
}

} // namespace

std::vector<const PlayedLesson*> Tutorial::allLessons() const {
  std::vector<const PlayedLesson*> lessons;
  for (const auto& rule : rules) {
    if (rule.lesson) {
      lessons.push_back(&*rule.lesson);
    }
  }
  for (const auto& puzzle : puzzles) {
    lessons.push_back(&puzzle);
  }
  return lessons;
}

CheckedPack checkPack(const PackFiles& files) {
  Diagnostics diagnostics;
  Tutorial tutorial = replay(loadPack(files, diagnostics), diagnostics);
  runChecks(tutorial, diagnostics);
  diagnostics = withoutIgnored(tutorial, std::move(diagnostics));
  makeNotesOfNewerFindings(tutorial.pack->setup, diagnostics);

  PackReport report{files.root, inReadingOrder(withoutSilenced(std::move(diagnostics)))};
  report.laws = tutorial.laws.trials.size();
  report.lawMoves = tutorial.laws.moves;
  report.rules = tutorial.rules.size();
  report.puzzles = tutorial.puzzles.size();
  for (const auto& catalog : tutorial.pack->catalogs) {
    report.languages.push_back(catalog.language);
  }
  for (const auto& rule : tutorial.rules) {
    report.examples += rule.examples.size() + rule.forbidden.size();
    if (rule.lesson && rule.lesson->position) {
      report.lessons.push_back(summarise(*rule.lesson));
    }
  }
  return {std::move(tutorial), std::move(report)};
}

} // namespace mangala
