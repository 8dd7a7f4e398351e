#include "check/checks.h"
#include "check/drift/records.h"
#include "check/replay_command.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {
namespace {

void checkDrafts(const Tutorial& tutorial, const std::string& accept, Diagnostics& diagnostics) {
  for (const auto& [id, current] : tutorial.currentRecords.value().entries) {
    const auto& recorded = tutorial.lock.value().entries;
    if (const auto old = recorded.find(id);
        old != recorded.end() && isStillDrafted(old->second, current)) {
      const auto catalog =
          std::ranges::find(tutorial.pack->catalogs, id.second, &Catalog::language);
      diagnostics.push_back({codes::draftedText, catalog->texts.at(id.first).key,
                             quote(id.first) + " is a draft that mangala wrote",
                             fmt::format("rewrite it, or if it is fit for learners, run `{} {}`",
                                         accept, shellWord(id.first))});
    }
  }
}

} // namespace

void checkLock(const Tutorial& tutorial, Diagnostics& diagnostics) {
  const Pack& pack = *tutorial.pack;
  if (!tutorial.currentRecords) {
    return;
  }
  // `accept` refuses a pack with errors, so suggest it only if there are none.
  Diagnostics blockers = diagnostics;
  std::erase_if(blockers, std::bind_front(isUnwitnessedLaw, std::cref(tutorial)));
  const bool canAccept = !hasErrors(tutorial, blockers);
  const std::string accept = acceptCommandFor(pack);
  const auto games = tutorial.recorded.state;
  if (canAccept && (!tutorial.lock || games == RecordedPlay::State::missing)) {
    const bool lacksBoth = !tutorial.lock && games == RecordedPlay::State::missing;
    diagnostics.push_back(
        {codes::missingLock, pack.setup.idSpan,
         lacksBoth       ? "the pack has no texts.lock and no rules.lock, so changes go unnoticed"
         : tutorial.lock ? "the pack has no rules.lock, so a change of rule can go unnoticed"
                         : "the pack has no texts.lock, so stale texts go unnoticed",
         fmt::format("run `{}`, and commit the file{}", accept, lacksBoth ? "s" : "")});
  }
  if (!tutorial.lock) {
    return;
  }
  checkDrafts(tutorial, accept, diagnostics);
  const auto& [stale, unrecorded] = tutorial.lockDifferences;
  for (const auto& [id, reasons] : stale) {
    const auto& [key, language] = id;
    const auto catalog = std::ranges::find(pack.catalogs, language, &Catalog::language);
    const bool isEdited =
        isReworded(tutorial.lock->entries.at(id), tutorial.currentRecords->entries.at(id));
    diagnostics.push_back(
        {catalog->noteIfUnfinished(codes::staleText), catalog->texts.at(key).key,
         fmt::format("{} {}: {}", quote(key),
                     isEdited ? "was edited, and has not been accepted since this changed"
                              : "may no longer be true",
                     join(reasons, "; ")),
         isEdited ? fmt::format("if the new words allow for that, run `{}`", accept)
                  : fmt::format("rewrite it, or if it still holds, run `{} {} --lang {}`", accept,
                                shellWord(key), language)});
  }
  const std::string help =
      fmt::format("run `{}`; until then a change of the rules could pass unnoticed", accept);
  if (!unrecorded.empty() && canAccept) {
    const auto& [key, language] = *unrecorded.begin();
    const auto more =
        unrecorded.size() > 1 ? fmt::format(" and {} more", unrecorded.size() - 1) : "";
    diagnostics.push_back(
        {codes::outdatedLock, pack.setup.idSpan,
         fmt::format("texts.lock is behind on {} in `{}`{}", quote(key), language, more), help});
  } else if (games == RecordedPlay::State::outdated && canAccept) {
    diagnostics.push_back({codes::outdatedLock, pack.setup.idSpan,
                           "rules.lock is behind on the pack's boards, laws, facts or options",
                           help});
  }
}

} // namespace mangala
