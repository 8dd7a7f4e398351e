#include "check/check_pack.h"
#include "check/checks.h"
#include "check/drift/records.h"
#include "cli/disk/user_files.h"
#include "cli/findings.h"
#include "cli/open_pack.h"
#include "cli/recording.h"
#include "cli/translation_commands.h"

#include <algorithm>
#include <fmt/format.h>
#include <iostream>
#include <set>

namespace mangala {
namespace {

/// The keys of the texts of each named rule. Throws a `Refusal` for a name that is neither a rule
/// nor a key.
std::set<std::string> keysOfRules(const Tutorial& tutorial, const Names& names) {
  Names known;
  for (const auto& [key, message] : tutorial.wordings.front().messages) {
    known.push_back(key);
  }
  std::set<std::string> keys;
  for (const auto& name : names) {
    const auto& rules = tutorial.pack->course.rules;
    if (const auto rule = std::ranges::find(rules, name, &Rule::id); rule != rules.end()) {
      for (const auto& [key, slot] : tutorial.slots) {
        if ((slot.rule != nullptr && slot.rule->source == &*rule) || slot.practised == &*rule ||
            (rule->lesson && slot.task == rule->lesson->task.value().value.get())) {
          keys.insert(key);
        }
      }
    } else if (std::ranges::count(known, name) == 0) {
      const auto nearest = nearestName(name, known);
      throw Refusal(Failure{"the pack has no text or rule " + quote(name),
                            nearest ? "did you mean `" + *nearest + "`?" : ""});
    }
  }
  return keys;
}

/// The new texts.lock, and what to tell the user about it.
struct AcceptedTexts {
  Lock lock;
  std::size_t recorded = 0;
  std::size_t confirmed = 0;
  std::size_t stale = 0;
  std::size_t drafted = 0;
  /// What changed under each edited text, because the edit may be older than the change or
  /// unrelated to it.
  std::string reminders{};
};

/// The language that `--lang` names. Texts in another script or region are not the ones reread.
std::optional<std::string> rereadLanguage(const Invocation& invocation, const Pack& pack) {
  if (!invocation.has("--lang")) {
    return std::nullopt;
  }
  const std::string typed = invocation.text("--lang");
  const auto tag = parseLanguage(typed);
  if (const Catalog* catalog = tag ? catalogFor(pack, *tag) : nullptr) {
    return catalog->language;
  }
  throw noTextsIn(typed, pack.catalogs);
}

AcceptedTexts acceptTexts(const Invocation& invocation, const CheckedPack& checked) {
  const auto& [tutorial, report] = checked;
  const Names names = invocation.all("key");
  const auto ruleKeys = keysOfRules(tutorial, names);
  const auto& catalogs = tutorial.pack->catalogs;
  const auto language = rereadLanguage(invocation, *tutorial.pack);
  const auto old = tutorial.lock.value_or(Lock()).entries;
  AcceptedTexts accepted{tutorial.currentRecords.value()};
  auto& [lock, recorded, confirmed, stale, drafted, reminders] = accepted;
  // Naming a rule does not confirm a translation whose source text was rewritten. Nor does it
  // confirm one in an unfinished language, since no error has made anyone reread that.
  const auto isConfirmed = [&](const TextId& id, bool sourceChanged) {
    const bool isUnfinished =
        std::ranges::find(catalogs, id.second, &Catalog::language)->isUnfinished;
    const bool byRule =
        ruleKeys.contains(id.first) && ((!sourceChanged && !isUnfinished) || language);
    return (invocation.has("--all") || byRule || std::ranges::count(names, id.first) > 0) &&
           (!language || id.second == *language);
  };
  const auto& staleTexts = tutorial.lockDifferences.stale;
  for (auto& [id, record] : lock.entries) {
    const auto before = old.find(id);
    const bool wasDrafted = before != old.end() && isStillDrafted(before->second, record);
    if (before != old.end() && isRecorded(before->second, record)) {
      record = before->second;
    } else if (!staleTexts.contains(id)) {
      ++recorded;
    } else if (isReworded(before->second, record)) {
      ++recorded;
      reminders +=
          fmt::format("{} in {} was edited; check that the new wording fits this change: {}\n",
                      id.first, id.second, printable(join(staleTexts.at(id), "; ")));
    } else if (isConfirmed(id, isSourceEdited(before->second, record))) {
      ++confirmed;
    } else {
      record = before->second;
      ++stale;
    }
    record.isDrafted = wasDrafted && !isConfirmed(id, false);
    drafted += record.isDrafted ? 1 : 0;
    confirmed += wasDrafted && !record.isDrafted && !staleTexts.contains(id) ? 1 : 0;
  }
  // Keep the records of a language that was removed from `languages`, so that its texts are still
  // stale if it comes back.
  std::ranges::copy_if(old, std::inserter(lock.entries, lock.entries.end()),
                       [&, &languages = report.languages](auto& entry) {
                         return !invocation.has("--all") &&
                                std::ranges::count(languages, entry.first.second) == 0;
                       });
  return accepted;
}

/// Only `--rules` and `--all` may replace games that show a change.
bool mustRecordGames(const Invocation& invocation, const RecordedPlay& recorded) {
  if (!recorded.changes.empty()) {
    return invocation.has("--rules") || invocation.has("--all");
  }
  return recorded.state != RecordedPlay::State::current;
}

Exit runAccept(const Invocation& invocation) {
  const Path folder = chooseFolder(invocation);
  const FolderLock held(folder);
  const PackFiles files = openPack(invocation, folder.string());
  CheckedPack checked = checkPack(files);
  Tutorial& tutorial = checked.tutorial;
  const bool recordsGames = mustRecordGames(invocation, tutorial.recorded);
  const auto refuse = [] {
    std::cerr << "Nothing was accepted: mend these first.\n";
    return Exit::failed;
  };
  if (showErrors(checked.report, [&](const Diagnostic& error) {
        return allowsRecording(tutorial, error) ||
               (recordsGames && isUnwitnessedLaw(tutorial, error)) ||
               (invocation.has("--all") &&
                (isDamageTo(lockFileName, error) || isDamageTo(rulesLockFileName, error)));
      })) {
    return refuse();
  }
  AcceptedTexts texts = acceptTexts(invocation, checked);
  const Names changes = namesOf(tutorial.recorded.changes, &RuleChange::sentence);
  const auto shownPath = [&](std::string_view name) {
    return (folder / name).lexically_normal().string();
  };
  std::string summary =
      fmt::format("{}{}: {} recorded, {} declared still true\n", texts.reminders,
                  shownPath(lockFileName), counted(texts.recorded, "text"), texts.confirmed);
  // texts.lock is saved first, so that a run killed half way leaves no stale text looking current.
  std::vector<FileChange> saved{
      {std::string(lockFileName),
       lockText(recordsGames ? withChangesRecorded(tutorial, std::move(texts.lock)) : texts.lock)}};
  if (recordsGames) {
    Recording games = recordRules(tutorial);
    if (showErrors(games.report)) {
      return refuse();
    }
    saved.emplace_back(rulesLockFileName, std::move(games.text));
    summary += fmt::format("{}: {}\n", shownPath(rulesLockFileName), games.summary);
  } else if (invocation.has("--rules")) {
    summary += fmt::format("{}: the engine still plays as it was recorded\n",
                           shownPath(rulesLockFileName));
  }
  changeFiles(folder, files.files, saved);
  std::cout << summary;
  for (const std::string& change : changes) {
    std::cout << fmt::format("{}: {}\n", recordsGames ? "Accepted" : "Not accepted without --rules",
                             printable(inRecordedGame(change)));
  }
  if (texts.stale > 0) {
    std::cout << fmt::format("Still stale: {}. `{}` shows why.\n", counted(texts.stale, "text"),
                             suggestedCheck(invocation, files.root));
  }
  if (texts.drafted > 0) {
    std::cout << fmt::format("Still drafts: {}. Rewrite them, or accept them by key, by rule or "
                             "with --all.\n",
                             counted(texts.drafted, "text"));
  }
  return Exit::ok;
}

} // namespace

Command acceptCommand() {
  return {
      "accept",
      "Record the texts in texts.lock, and how the engine plays in rules.lock",
      {{"pack", Arity::optional, "The pack's folder (default: the one here)"},
       {"key", Arity::repeated, "Stale or drafted texts that are true: their keys, or a rule's id"},
       {"--rules", Arity::flag, "The changes of rule are intended; their texts stay stale"},
       {"--all", Arity::flag,
        "The changes of rule are intended, and every stale or drafted text is true"},
       {"--lang", Arity::optional, "Declare them true in this language only", "CODE"},
       threadsParameter(),
       verboseParameter(),
       runEngineParameter()},
      {"accept my-game", "accept my-game RuleEndOfGameText1 --lang tr", "accept my-game --rules",
       "accept my-game --all"},
      runAccept};
}

} // namespace mangala
