#include "pack/migrate/upgraded_files.h"

#include "pack/migrate/formats.h"
#include "pack/migrate/renamed_keys.h"
#include "pack/pack_file.h"
#include "pack/yaml/encoding.h"

#include <algorithm>

namespace mangala {
namespace {

/// A span of a file, and the text to put in its place.
using Replacement = std::pair<Span, std::string>;

void addRenaming(const Span& key, std::vector<Replacement>& replacements) {
  const auto words = split(key.text(), "\"'");
  const std::string written = words.size() == 1 ? std::string(words.front()) : "";
  if (currentKey(written) != written) {
    replacements.emplace_back(key.narrowedTo(written), currentKey(written));
  }
}

/// Returns the edits to game.yaml: its `format`, and the renamed text keys under `ignore`.
std::vector<Replacement> replacementsInSetup(const Node& root) {
  std::vector<Replacement> replacements;
  const Node& format = findNamed(root.entries, "format")->value;
  if (parseInteger(format.text) != packFormat) {
    replacements.emplace_back(format.span.narrowedTo(format.text), std::to_string(packFormat));
  }
  const Entry* ignores = findNamed(root.entries, "ignore");
  for (const Node& ignore : oneOrMany(ignores != nullptr ? &ignores->value : nullptr)) {
    const Entry* places = findNamed(ignore.entries, "in");
    for (const Node& place : oneOrMany(places != nullptr ? &places->value : nullptr)) {
      addRenaming(place.span, replacements);
    }
  }
  return replacements;
}

bool isLockCurrent(std::string_view bytes, const Lock& lock) {
  Diagnostics ignored;
  const auto source = decodeSource("", bytes, ignored, limits::lockBytes);
  return source->text().find(lockFormatLine()) != std::string_view::npos &&
         parseLock("", bytes, ignored) == lock;
}

} // namespace

Files upgradedFiles(const PackFiles& files, const Pack& pack, const std::optional<Lock>& lock) {
  Files upgraded;
  const auto replace = [&](const std::string& path, std::vector<Replacement> replacements) {
    // Replace from the end, so that earlier spans stay valid. An alias repeats its anchor's span.
    const auto offsetOf = [](const Replacement& each) { return each.first.offset; };
    std::ranges::sort(replacements, std::greater(), offsetOf);
    replacements.erase(std::ranges::unique(replacements, {}, offsetOf).begin(), replacements.end());
    for (const auto& [span, text] : replacements) {
      std::string& bytes = upgraded.try_emplace(path, files.files.at(path)).first->second;
      bytes = withSpanReplaced(bytes, span, text);
    }
  };
  Diagnostics ignored;
  replace(yamlName(files.files, "game"),
          replacementsInSetup(parsePackFile(files, "game", ignored).value()));
  for (const Catalog& catalog : pack.catalogs) {
    std::vector<Replacement> replacements;
    for (const auto& [key, text] : catalog.texts) {
      addRenaming(text.key, replacements);
    }
    replace(catalog.path, std::move(replacements));
  }
  if (const std::string name(lockFileName); lock && !isLockCurrent(files.files.at(name), *lock)) {
    upgraded[name] = lockText(*lock);
  }
  return upgraded;
}

} // namespace mangala
