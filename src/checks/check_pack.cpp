#include "checks/check_pack.h"

#include "checks/checks.h"
#include "drift/records.h"
#include "find/remedies.h"
#include "replay/lines.h"

namespace mangala {
namespace {

/// Other checks go on if the engine fails in this one.
void unlessEngineFails(const Tutorial& tutorial, Diagnostics& diagnostics,
                       const std::function<void()>& check) {
  try {
    check();
  } catch (const EngineFailure& failure) {
    diagnostics.push_back(
        engineFault(failure, tutorial.pack->setup, tutorial.rules, tutorial.allLessons()));
  }
}

void forEachLesson(Tutorial& tutorial, const std::function<void(PlayedLesson&)>& change) {
  for (auto& rule : tutorial.rules) {
    if (rule.lesson) {
      change(*rule.lesson);
    }
    std::ranges::for_each(rule.practice, change);
  }
  std::ranges::for_each(tutorial.puzzles, change);
}

void seekRemedies(Tutorial& tutorial) {
  // Each takes a search, and a change of the rules can break thousands of puzzles at once.
  int remediesLeft = 10;
  forEachLesson(tutorial, [&](PlayedLesson& lesson) {
    if (lesson.position && !lesson.works() && remediesLeft-- > 0) {
      Prover prover = proverFor(tutorial.pack->setup);
      lesson.workingBoard = nearestWorkingBoard(tutorial.game(), lesson);
      lesson.workingWithin = leastWorkingWithin(prover, lesson);
    }
  });
}

void withholdStaleDrafts(Tutorial& tutorial) {
  if (tutorial.pack->setup.drafts.empty()) {
    return;
  }
  for (const auto& [id, reasons] : staleTexts(tutorial)) {
    for (Wording& wording : tutorial.wordings) {
      if (wording.catalog->isDraft && wording.catalog->language == id.second) {
        wording.withheld.insert(id.first);
      }
    }
  }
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
  for (const auto check :
       {checkLaws, checkGrounds, checkExamples, checkLessons, checkVerdicts, checkPractice,
        checkDuplicates, checkTextKeys, checkOptions, checkOwnEngine}) {
    unlessEngineFails(tutorial, diagnostics, [&] { check(tutorial, diagnostics); });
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
  if (std::ranges::none_of(diagnostics, isEngineFault)) {
    unlessEngineFails(tutorial, diagnostics, [&] { checkLock(tutorial, diagnostics); });
  }
  dropRepeatedFaults(diagnostics);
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

bool CheckedPack::isForTranslators(const Diagnostic& found) const {
  const auto& catalogs = tutorial.pack->catalogs;
  return found.code.name == codes::staleText.name ||
         std::ranges::any_of(catalogs, [&](const Catalog& catalog) {
           return &catalog != catalogs.data() &&
                  (catalog.path.empty() ? found.code.name == codes::missingFile.name &&
                                              catalog.file.contains(found.span)
                                        : found.span.source->name().ends_with(catalog.path));
         });
}

bool CheckedPack::failsInTextsAlone() const {
  return std::ranges::all_of(report.diagnostics, [&](const Diagnostic& found) {
    return found.code.severity != Severity::error || isForTranslators(found);
  });
}

CheckedPack checkPack(const PackFiles& files, const Names& shownBy) {
  Diagnostics diagnostics;
  Tutorial tutorial = replayPack(loadPack(files, diagnostics), diagnostics);
  unlessEngineFails(tutorial, diagnostics, [&] {
    seekRemedies(tutorial);
    withholdStaleDrafts(tutorial);
  });
  runChecks(tutorial, diagnostics);
  checkScreenWords(tutorial, shownBy, diagnostics);
  // Only learners need the lines, so `check` does not wait for them.
  if (!shownBy.empty() && countOf(diagnostics, Severity::error) == 0) {
    Prover prover = proverFor(tutorial.pack->setup);
    unlessEngineFails(tutorial, diagnostics, [&] {
      forEachLesson(tutorial, [&](PlayedLesson& lesson) { addLines(prover, lesson); });
    });
  }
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
    for (const PlayedLesson* lesson : rule.lessons()) {
      if (lesson->position) {
        report.lessons.push_back(summarise(*lesson));
      }
    }
  }
  return {std::move(tutorial), std::move(report)};
}

} // namespace mangala
