#include "pack/text/branches.h"

#include <algorithm>
#include <set>

namespace mangala {
namespace {

/// Whether the part acts as a `select`. A plural that never shows its number does.
bool picksCases(const Part& part) {
  return part.kind == Part::Kind::select ||
         (part.counts() && std::ranges::none_of(part.branches, [&](const Branch& branch) {
            return showsCount(branch) ||
                   std::ranges::any_of(branch.message, [&](const Part& inner) {
                     return isPlaceholder(inner) && inner.text == part.text;
                   });
          }));
}

} // namespace

std::vector<DroppedBranch>
droppedBranches(const Message& source, const Message& translation,
                const std::function<Names(const std::string&)>& choicesOf) {
  std::map<std::string, std::set<std::string>> kept;
  for (const Part* part : allParts(translation)) {
    if (isPlaceholder(*part)) {
      const Names names = namesOf(part->branches);
      kept[part->text].insert(names.begin(), names.end());
    }
  }
  std::vector<DroppedBranch> dropped;
  for (const Part* part : allParts(source)) {
    // A placeholder that is missing altogether is reported by another check.
    if (!picksCases(*part) || !kept.contains(part->text)) {
      continue;
    }
    const auto& names = kept.at(part->text);
    Names leftToOther = choicesOf(part->text);
    std::erase_if(leftToOther, [&](auto& choice) { return names.contains(choice); });
    for (const auto& branch : part->branches) {
      const bool isCase = part->counts() ? branch.name.starts_with('=') : branch.name != "other";
      const bool isKept = names.contains(branch.name) || leftToOther == Names{branch.name} ||
                          (branch.name == "=1" && names.contains("one"));
      if (isCase && !isKept) {
        dropped.push_back({part->text, &branch});
      }
    }
  }
  return dropped;
}

bool showsCount(const Branch& branch) {
  return std::ranges::count(branch.message, Part::Kind::count, &Part::kind) > 0;
}

std::vector<int> countsTaking(const Part& part, const Branch& branch, const Numbers& numbers) {
  constexpr int usualCounts = 200;
  std::vector<int> counts;
  for (int count = std::max(0, static_cast<int>(std::min(part.offset, 100.0))); count < usualCounts;
       ++count) {
    if (&chosenBranch(part, static_cast<double>(count), numbers) == &branch) {
      counts.push_back(count);
    }
  }
  return counts;
}

} // namespace mangala
