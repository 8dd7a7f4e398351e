#include "checks/checks.h"
#include "drift/records.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {

void checkLock(const Tutorial& tutorial, Diagnostics& diagnostics) {
  const Pack& pack = *tutorial.pack;
  if (!pack.setup.game || !pack.hasWholeRules) {
    return;
  }
  // `accept` refuses a pack with errors, so it is no use asking for it yet.
  const bool canAccept = countOf(diagnostics, Severity::error) == 0;
  const std::string accept =
      "mangala accept " + shellWord(pack.root) + (pack.setup.own ? " --run-engine" : "");
  if (!pack.lock) {
    if (canAccept) {
      diagnostics.push_back({codes::missingLock, pack.setup.idSpan,
                             "the pack has no texts.lock, so stale texts go unnoticed",
                             fmt::format("run `{}`, and commit the file", accept)});
    }
    return;
  }
  Names unrecorded;
  const Lock records = currentRecords(tutorial, lockFormatFor(pack));
  const auto stale = staleTexts(tutorial, records);
  for (const auto& [id, current] : records.entries) {
    const auto& [key, language] = id;
    const auto recorded = pack.lock->entries.find(id);
    if (stale.contains(id)) {
      const auto catalog = std::ranges::find(pack.catalogs, language, &Catalog::language);
      diagnostics.push_back(
          {catalog->unfinished(codes::staleText), catalog->texts.at(key).key,
           fmt::format("{} may no longer be true: {}", quote(key), join(stale.at(id), "; ")),
           fmt::format("rewrite it, or if it still holds, run `{} {} --lang {}`", accept,
                       shellWord(key), language)});
    } else if (recorded == pack.lock->entries.end() || !isRecorded(recorded->second, current)) {
      unrecorded.push_back(fmt::format("{} in `{}`", quote(key), language));
    }
  }
  if (!unrecorded.empty() && canAccept) {
    const auto more =
        unrecorded.size() > 1 ? fmt::format(" and {} more", unrecorded.size() - 1) : "";
    diagnostics.push_back(
        {codes::outdatedLock, pack.setup.idSpan,
         fmt::format("texts.lock is behind on {}{}", unrecorded.front(), more),
         fmt::format("run `{}`; until then a change of the rules could pass unnoticed", accept)});
  }
}

} // namespace mangala
