#include "check/replay/replay.h"
#include "cli/disk/user_files.h"
#include "cli/drafts.h"
#include "cli/findings.h"
#include "cli/open_pack.h"
#include "cli/suggestion_output.h"
#include "pack/pack_file.h"

#include <fmt/format.h>
#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

Suggestions findSuggestions(const Pack& pack) {
  // Puzzles are slow to prove, and seldom show what the rules' own boards do not.
  Course course = pack.course;
  course.puzzles.clear();
  // A broken lesson is for `check` to report. If the engine has crashed, the next call says so.
  Diagnostics ignored;
  const auto played = replayCourse(pack.setup, course, ignored).value_or(PlayedCourse());
  const Game& game = *pack.setup.game;
  const Evidence evidence = gatherEvidence(pack.setup, course, packBoards(game, played.rules, {}));
  return suggestFor(pack.setup, pack.course, evidence, game.facts());
}

Exit runSuggest(const Invocation& invocation) {
  const bool writes = invocation.has("--write");
  const std::string root = invocation.has("pack") && !writes ? invocation.text("pack")
                                                             : chooseFolder(invocation).string();
  const PackFiles files = openPack(invocation, root);
  PackReport report{files.root};
  const Pack pack =
      writes ? loadPack(files, report.diagnostics) : loadAllButTexts(files, report.diagnostics);
  const auto failed = [&] { return showErrors(report); };
  if (failed()) {
    return Exit::failed;
  }
  Suggestions suggestions = findSuggestions(pack);
  const bool adds = writes && (!suggestions.laws.empty() || !suggestions.rules.empty());
  const std::size_t found = suggestions.laws.size();
  if (adds) {
    const auto settled =
        settleDraft(files, suggestions, std::bind_front(filesWith, files, std::cref(pack)));
    if (report = settled.report; failed()) {
      std::cerr << "Nothing was written: mend these first.\n";
      return Exit::failed;
    }
    std::vector<FileChange> changes(settled.files.begin(), settled.files.end());
    // The lock is saved first, so that a run killed half way leaves no draft looking accepted.
    std::ranges::stable_partition(changes,
                                  [](auto& change) { return change.first == lockFileName; });
    const FolderLock held(root);
    changeFiles(root, files.files, changes);
  }
  std::cout << (invocation.has("--json") ? prettyJson(suggestionsJson(pack, suggestions)) + "\n"
                                         : suggestionsText(pack, suggestions));
  if (const std::size_t dropped = found - suggestions.laws.size(); dropped > 0) {
    std::cerr << fmt::format("Left out {} that the games of `check` broke or did not test.\n",
                             counted(dropped, "law"));
  }
  if (adds) {
    std::cerr << fmt::format(
        "{}: {} and {} added. Read the diff, and run `{}`.\n",
        files.pathOf(yamlName(files.files, "rules")), counted(suggestions.laws.size(), "law"),
        counted(suggestions.rules.size(), "rule"), suggestedCheck(invocation, files.root));
  }
  return Exit::ok;
}

} // namespace

Command suggestCommand() {
  return {
      "suggest",
      "Find laws, likely bugs and untaught rules by playing the engine",
      {{"pack", Arity::optional, "A pack's folder, or a built-in game (default: the pack here)"},
       {"--json", Arity::flag, "Print JSON"},
       {"--write", Arity::flag, "Add the laws and the new rules to the pack"},
       threadsParameter(),
       verboseParameter(),
       runEngineParameter()},
      {"suggest my-game", "suggest my-game --write"},
      runSuggest};
}

} // namespace mangala
