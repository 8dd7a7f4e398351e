#include "pack/migrate/renamed_keys.h"

#include <fmt/format.h>

namespace mangala {
namespace {

/// Maps each old text key to its current name.
const std::map<std::string, std::string> renamedKeys{{"NewToMangala", "BannerTitle"}};

} // namespace

std::string currentKey(const std::string& key) {
  const auto renamed = renamedKeys.find(key);
  return renamed != renamedKeys.end() ? renamed->second : key;
}

void renameOldKeys(Catalog& catalog, Diagnostics& diagnostics) {
  for (const auto& [oldKey, newKey] : renamedKeys) {
    const auto old = catalog.texts.extract(oldKey);
    if (old && !catalog.texts.emplace(newKey, old.mapped()).second) {
      diagnostics.push_back(
          {codes::unusedText, old.mapped().key,
           fmt::format("`{}` is the old name of `{}`, which this file has too", oldKey, newKey),
           "keep one text, under the new name"});
    }
  }
}

void renameOldKeys(Lock& lock) {
  for (const auto& [oldKey, newKey] : renamedKeys) {
    auto entry = lock.entries.lower_bound({oldKey, ""});
    while (entry != lock.entries.end() && entry->first.first == oldKey) {
      lock.entries.emplace(TextId(newKey, entry->first.second), entry->second);
      entry = lock.entries.erase(entry);
    }
  }
}

} // namespace mangala
