#include "cli/first_draft.h"

#include "check/drafting/facts_to_mine.h"
#include "check/drafting/phrases.h"
#include "pack/written.h"
#include "pack/yaml/writing.h"

#include <fmt/format.h>

namespace mangala {
namespace {

constexpr std::string_view rulesHeading =
    R"(# yaml-language-server: $schema=.schemas/rules.schema.json
# mangala drafted these rules by playing the engine. A law says what the engine does, not what it
# should do, so delete any law that your rule book does not promise.
rules:)";

bool usesFact(const Suggestions& suggestions, std::string_view fact) {
  const auto uses = [&](const Condition& condition) { return testsFact(condition, fact); };
  // `suggest` can show a near law only if the pack has its facts.
  const auto isInNearLaw = [&](const NearLaw& near) {
    return uses(near.law.when) || uses(near.law.claims.front().condition);
  };
  return std::ranges::any_of(suggestions.nearLaws, isInNearLaw) ||
         std::ranges::any_of(suggestions.rules, uses, &DraftedRule::subject) ||
         std::ranges::any_of(suggestions.laws, [&](const SuggestedLaw& each) {
           return uses(each.law.when) || uses(each.law.then) ||
                  std::ranges::any_of(each.law.recollections, uses, &Recollection::of);
         });
}

class Drafter {
public:
  Drafter(PackFiles empty, Declaration declaration, std::optional<GridSize> grid)
      : pack_(std::move(empty)), declaration_(std::move(declaration)), grid_(grid) {
    const auto calls = pack_.connect(pack_.root, declaration_.source);
    pack_.connect = [calls](auto&&...) { return calls; };
    calls->watch([this](const Call& call, const Answer& answer) { survey_.note(call, answer); });
    const ProgressScope shown(pack_.workers.steps, "trying the engine");
    surveyByPlay(*calls, declaration_.source.command.empty(), survey_);
  }

  /// Longer play can show a new field, choice, player or kind of piece. The games are then played
  /// again, with a pack that declares it.
  FirstDraft draft() {
    constexpr int mostTries = 8;
    for (int tries = 1;; ++tries) {
      const Files declared = declaredFiles(measurableIn(survey_), {});
      const auto hasLearnt = [&] {
        return tries < mostTries && declared != declaredFiles(measurableIn(survey_), {});
      };
      try {
        if (auto made = draftWith(declared, tries < mostTries);
            made && (made->pack.report.diagnostics.empty() || !hasLearnt())) {
          return std::move(*made);
        }
      } catch (const EngineFailure& failure) {
        if (failure.report().isFatal || !hasLearnt()) {
          throw;
        }
      }
    }
  }

private:
  bool isDrawn() const { return !survey_.cells.empty() || !survey_.zones.empty(); }

  Files declaredFiles(Names measured,
                      std::vector<std::pair<std::string, Json>> explanations) const {
    Files files{{"game.yaml", gameYaml(survey_, {declaration_.id, declaration_.source,
                                                 std::move(measured), std::move(explanations)})}};
    if (isDrawn()) {
      if (const int last = survey_.cells.empty() ? 0 : *survey_.cells.rbegin();
          grid_ && last >= grid_->columns * grid_->rows) {
        throw Refusal(
            Failure{fmt::format("--grid {}x{} is too small for the cell {}, which `getPieces` gave",
                                grid_->columns, grid_->rows, last),
                    "cells count from 0, row by row from the top left"});
      }
      files["look.yaml"] = lookYaml(survey_, grid_);
    }
    return files;
  }

  DraftedFiles draftedFiles(const Game& game, const Suggestions& suggestions) const {
    std::set<std::string> keys;
    const auto lines = [&](const DraftedTexts& texts) {
      return withDraftedTexts("", {}, texts, keys);
    };
    std::string rules(rulesHeading);
    std::string texts =
        "# yaml-language-server: $schema=../.schemas/texts.schema.json\n"
        "# Each sentence is a plain rendering of a law. Rewrite it for your players.\n" +
        lines({{"GameTitle", capitalised(wordsOfName(declaration_.id))}});
    std::vector<std::pair<std::string, Json>> explanations;
    for (const DraftedRule& rule : suggestions.rules) {
      const auto laws = suggestions.lawsOf(rule.id);
      rules += "\n" + blockItem(ruleAsWritten(game, rule, laws), 2);
      texts += "\n" + lines(textsOfRule(game, rule, laws));
      // Everyone reads an explanation, and only the team knows which of its facts tell a secret.
      const bool isPublic = !game.hasSecrets() || rule.subject.fact == "result";
      // The explanation of taking already says how many pieces were taken.
      if (isPublic && rule.subject != Condition() && rule.subject != atLeast("taken", 2)) {
        explanations.emplace_back(capitalised(rule.id), conditionAsWritten(rule.subject));
        texts += lines(explanationsOfRule(game, rule));
      }
    }
    Names measured;
    for (const Field& fact : game.facts()) {
      if (fact.isMeasured && usesFact(suggestions, fact.name)) {
        measured.emplace_back(fact.name);
      }
    }
    Files files = declaredFiles(std::move(measured), std::move(explanations));
    files.insert({{"rules.yaml", rules}, {"texts/en.yaml", texts}});
    return {files, keys};
  }

  Names notes() const {
    Names notes;
    if (!isDrawn()) {
      notes.emplace_back("The site shows the board as text. To have it drawn, add `getPieces`.");
    } else if (survey_.cells.empty()) {
      notes.emplace_back("look.yaml guesses the `type` of each zone. Correct any that is wrong.");
    } else if (!grid_) {
      notes.push_back(fmt::format("look.yaml guesses `layout: {}`. If that is wrong, draft into a "
                                  "new folder with --grid COLUMNSxROWS.",
                                  flowYaml(firstLayout(survey_, grid_))));
    }
    if (survey_.cells.contains(1) && survey_.cells.contains(2) && !survey_.cells.contains(0)) {
      notes.emplace_back("No piece ever stood on cell 0. Check that your cells count from 0.");
    }
    if (survey_.winners.contains(0) && !survey_.winners.contains(survey_.players)) {
      notes.push_back(fmt::format("Player {} never won. Check that `winner` counts from 1, because "
                                  "a winner of 0 is a draw.",
                                  survey_.players));
    }
    return notes;
  }

  /// Returns nothing if `mayStop`, and the games have shown a fact that was not declared.
  std::optional<FirstDraft> draftWith(const Files& declared, bool mayStop) {
    PackFiles files = pack_;
    files.files = declared;
    FirstDraft made{{{}, {pack_.root}}};
    const Setup setup = loadSetup(files, made.pack.report.diagnostics);
    if (!setup.game) {
      return made;
    }
    const Names facts = namesOf(factsOf(survey_));
    const Evidence evidence = gatherEvidence(setup, {}, {});
    if (mayStop && facts != namesOf(factsOf(survey_))) {
      return std::nullopt;
    }
    made.suggestions = suggestFor(setup, {}, evidence, factsWorthMining(evidence.searched));
    made.pack = settleDraft(pack_, made.suggestions, [&](const Suggestions& suggestions) {
      return draftedFiles(*setup.game, suggestions);
    });
    if (files.files = made.pack.files; !files.files.empty()) {
      Diagnostics checkedAlready;
      made.pack.files.merge(schemasFor(loadSetup(files, checkedAlready)));
    }
    made.notes = notes();
    return made;
  }

  PackFiles pack_;
  Declaration declaration_;
  std::optional<GridSize> grid_;
  Survey survey_;
};

} // namespace

FirstDraft draftPack(PackFiles empty, const std::string& id, const EngineSource& source,
                     std::optional<GridSize> grid) {
  return Drafter(std::move(empty), {id, source}, grid).draft();
}

} // namespace mangala
