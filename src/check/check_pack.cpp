#include "check/check_pack.h"

#include "base/parallel.h"
#include "check/checks.h"
#include "check/drift/records.h"
#include "check/find/remedies.h"
#include "check/replay/replay.h"

namespace mangala {
namespace {

/// A file that can be read counts as `outdated` until its games have been replayed.
RecordedPlay loadRecordedPlay(const PackFiles& files, Diagnostics& diagnostics) {
  if (!files.files.contains(std::string(rulesLockFileName))) {
    return {};
  }
  auto lock = loadRulesLock(files, diagnostics);
  return {lock ? RecordedPlay::State::outdated : RecordedPlay::State::damaged, std::move(lock)};
}

void findRemedies(Tutorial& tutorial) {
  // Each remedy needs a search, and one change of rule can break thousands of puzzles, so only the
  // first few get one.
  constexpr std::size_t mostRemedies = 10;
  auto broken = lessonsIn(tutorial);
  std::erase_if(broken, [](auto* lesson) { return !lesson->position || lesson->works(); });
  tutorial.workers().each("looking for remedies", std::min(broken.size(), mostRemedies),
                          [&](std::size_t i, int /*thread*/) {
                            broken[i]->workingBoard =
                                nearestWorkingBoard(tutorial.game(), *broken[i]);
                            broken[i]->workingWithin =
                                leastWorkingWithin(tutorial.game(), *broken[i]);
                          });
}

void withholdStaleTexts(Tutorial& tutorial) {
  for (const auto& [id, reasons] : tutorial.lockDifferences.stale) {
    for (Wording& wording : tutorial.wordings) {
      if (wording.catalog->isUnfinished && wording.catalog->language == id.second) {
        wording.withheld.insert(id.first);
      }
    }
  }
}

void checkLanguage(const Tutorial& tutorial, const TextsInUse& texts, Diagnostics& diagnostics) {
  for (const auto check :
       {checkPlaceholders, checkFractions, checkShownNumbers, checkBranches, checkCharacters,
        checkTypedNumbers, checkLessonTexts, checkMistranslations, checkTranslations}) {
    if (!texts.empty()) {
      check(tutorial, texts, diagnostics);
    }
  }
}

void checkTexts(const Tutorial& tutorial, Diagnostics& diagnostics) {
  // Give each language the findings that its file already has. `checkTranslations` needs them,
  // because it drops repeated warnings if the file is a copy of another language.
  std::map<const Source*, Diagnostics> byFile;
  for (const Wording& wording : tutorial.wordings) {
    if (wording.catalog->isReadable) {
      byFile[wording.catalog->file.source.get()];
    }
  }
  for (Diagnostic& found : std::exchange(diagnostics, {})) {
    const auto file = byFile.find(found.span.source.get());
    (file != byFile.end() ? file->second : diagnostics).push_back(std::move(found));
  }
  findInEach(tutorial.workers(), "checking texts", tutorial.wordings.size(), diagnostics,
             [&](std::size_t i, int /*thread*/, Diagnostics& found) {
               const Wording& wording = tutorial.wordings[i];
               if (wording.catalog->isReadable) {
                 found = std::move(byFile.at(wording.catalog->file.source.get()));
               }
               checkLanguage(tutorial, textsInUse(tutorial, wording), found);
             });
}

void runChecks(Tutorial& tutorial, Diagnostics& diagnostics) {
  for (const auto check : {checkChangedRules, checkLaws, checkUnseenValues, checkExamples,
                           checkLessons, checkPractice, checkDuplicates}) {
    unlessEngineFails(tutorial, diagnostics, [&] { check(tutorial, diagnostics); });
  }
  checkRuleEvidence(tutorial, diagnostics);
  checkTextKeys(tutorial, diagnostics);
  checkTexts(tutorial, diagnostics);
  if (std::ranges::none_of(diagnostics, isEngineFault)) {
    checkLock(tutorial, diagnostics);
  }
  dropRepeatedFaults(diagnostics);
}

LessonSummary summarise(const PlayedLesson& lesson) {
  LessonSummary summary{lesson.source->id,
                        lesson.task().name,
                        {},
                        {},
                        lesson.hasFailingMove() ? "a later move can fail"
                                                : lesson.whyNoMoveFails()};
  for (const auto& attempt : lesson.attempts) {
    (attempt.passes ? summary.passing : summary.failing).push_back(attempt.outcome.move);
  }
  return summary;
}

} // namespace

bool onlyDoubtsTexts(const Diagnostic& found) {
  return found.code.name == codes::staleText.name || found.code.name == codes::changedRule.name ||
         found.code.isSilenceableError;
}

bool CheckedPack::allowsTranslating(const Diagnostic& found) const {
  const auto& catalogs = tutorial.pack->catalogs;
  return onlyDoubtsTexts(found) || std::ranges::any_of(catalogs, [&](const Catalog& catalog) {
           return &catalog != catalogs.data() &&
                  (catalog.path.empty() ? found.code.name == codes::missingFile.name &&
                                              catalog.file.contains(found.span)
                                        : found.span.source->name().ends_with(catalog.path));
         });
}

bool CheckedPack::canBeTranslated() const {
  return std::ranges::all_of(report.diagnostics, [&](const Diagnostic& found) {
    return found.code.severity != Severity::error || allowsTranslating(found);
  });
}

bool mayFollowAChangeOfRule(const Diagnostic& found) {
  constexpr std::array brokenByAChange{
      codes::falseLaw,     codes::exampleMismatch, codes::illegalMove,
      codes::taskTrivial,  codes::taskUnsolvable,  codes::stepAfterEnd,
      codes::missingReply, codes::badBoard,        codes::stoneCount};
  return std::ranges::count(brokenByAChange, found.code.name, &Code::name) > 0;
}

bool CheckedPack::canBeReviewed() const {
  return std::ranges::all_of(report.diagnostics, [&](const Diagnostic& found) {
    return found.code.severity != Severity::error || allowsTranslating(found) ||
           (!tutorial.recorded.changes.empty() && mayFollowAChangeOfRule(found));
  });
}

bool CheckedPack::canBePreviewed() const {
  return std::ranges::all_of(report.diagnostics, [&](const Diagnostic& found) {
    return found.code.severity != Severity::error || onlyDoubtsTexts(found);
  });
}

void addContinuations(Tutorial& tutorial) {
  if (tutorial.hasContinuations) {
    return;
  }
  const auto lessons = lessonsIn(tutorial);
  Provers provers(tutorial.pack->setup);
  tutorial.workers().each("working out lines", lessons.size(), [&](std::size_t i, int thread) {
    addContinuations(provers.on(thread), *lessons[i]);
  });
  tutorial.hasContinuations = true;
}

Tutorial playPack(const PackFiles& files) {
  Diagnostics diagnostics;
  const ProgressScope shown(files.workers.steps, "checking");
  Pack pack = loadAllButTexts(files, diagnostics);
  // Read rules.lock while an external engine starts. `replayPack` meets any failure again.
  const auto starting = std::async(smallJob(pack.setup.external ? files.workers.threads : 1), [&] {
    if (pack.setup.external && pack.setup.game) {
      pack.setup.game->start();
    }
  });
  RecordedPlay recorded = loadRecordedPlay(files, diagnostics);
  starting.wait();
  Tutorial tutorial = replayPack(std::move(pack), diagnostics, std::move(recorded));
  unlessEngineFails(tutorial, diagnostics, [&] { findRemedies(tutorial); });
  for (const auto& [doing, check] :
       {std::pair("checking verdicts", &checkVerdicts), std::pair("trying options", &checkOptions),
        std::pair("checking pieces and steps", &checkExternalEngine),
        std::pair("checking colours", &checkContrast)}) {
    const ProgressScope step(files.workers.steps, doing);
    unlessEngineFails(tutorial, diagnostics, [&, run = check] { run(tutorial, diagnostics); });
  }
  tutorial.findingsOfPlay = std::move(diagnostics);
  return tutorial;
}

CheckedPack checkPack(const PackFiles& files, const Names& shownBy) {
  return checkPack(playPack(files), files, shownBy);
}

CheckedPack checkPack(Tutorial tutorial, const PackFiles& files, const Names& shownBy) {
  const ProgressScope shown(files.workers.steps, "checking");
  Diagnostics diagnostics = tutorial.findingsOfPlay;
  loadTexts(files, *tutorial.pack, diagnostics);
  readTexts(tutorial, diagnostics);
  tutorial.currentRecords.reset();
  tutorial.lockDifferences = {};
  tutorial.lock = loadLock(files, diagnostics);
  unlessEngineFails(tutorial, diagnostics, [&] {
    if (tutorial.pack->setup.game && tutorial.pack->areRulesValid) {
      tutorial.currentRecords = recordTexts(tutorial);
      if (tutorial.lock) {
        tutorial.lock = recordedLock(tutorial, std::move(*tutorial.lock));
      }
      tutorial.lockDifferences = compareWithLock(tutorial);
    }
  });
  withholdStaleTexts(tutorial);
  runChecks(tutorial, diagnostics);
  checkScreenWords(tutorial, shownBy, diagnostics);
  // Only learners see the continuations, so `check` does not compute them.
  if (!shownBy.empty() && !hasErrors(tutorial, diagnostics)) {
    unlessEngineFails(tutorial, diagnostics, [&] { addContinuations(tutorial); });
  }
  diagnostics = withoutIgnored(tutorial, std::move(diagnostics));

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
