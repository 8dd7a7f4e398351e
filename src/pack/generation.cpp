#include "pack/generation.h"

#include "engine/field.h"

#include <algorithm>

namespace mangala {

Result<Names> parseTargets(std::string_view names) {
  Names targets;
  for (const auto name : split(names, ", ")) {
    if (std::ranges::count(targetNames, name) == 0) {
      return Failure{"there is no target " + quote(name), suggest(name, targetNames, "targets")};
    }
    targets.emplace_back(name);
  }
  return targets;
}

Result<ImportExtension> parseImportExtension(std::string_view name) {
  const auto found =
      std::ranges::find(importExtensionNames, name.substr(name.starts_with('.') ? 1 : 0));
  if (found == importExtensionNames.end()) {
    return Failure{quote(name) + " is no extension for imports",
                   suggest(name, importExtensionNames, "choices")};
  }
  return static_cast<ImportExtension>(found - importExtensionNames.begin());
}

Generation readGeneration(const Node* node, const Reader& read) {
  Generation generation;
  const Keys keys =
      read.keys(node, "`generate`", {}, {"out", "targets", "importExtension", "compactJson"});
  if (const auto out = read.text(keys["out"], "`out`")) {
    // Use forward slashes, because the same game.yaml is used on every system.
    generation.out = replaceAll(out->value, "\\", "/");
  }
  if (keys["targets"] != nullptr) {
    generation.targets.clear();
    const std::size_t faults = read.diagnosticCount();
    for (const Node& item : oneOrMany(keys["targets"])) {
      const auto typed = read.text(&item, "a target");
      if (const auto names = parseTargets(typed ? typed->value : "")) {
        generation.targets.insert(generation.targets.end(), names->begin(), names->end());
      } else {
        read.report(diagnose(codes::badValue, item.span, names.failure()));
      }
    }
    if (generation.targets.empty() && read.diagnosticCount() == faults) {
      read.report({codes::badValue, keys["targets"]->span, "`targets` is empty",
                   "the targets are: " + join(targetNames)});
    }
  }
  if (const auto typed = read.text(keys["importExtension"], "`importExtension`")) {
    if (const auto extension = parseImportExtension(typed->value)) {
      generation.importExtension = *extension;
    } else {
      read.report(diagnose(codes::badValue, typed->span, extension.failure()));
    }
  }
  if (const auto typed = read.text(keys["compactJson"], "`compactJson`")) {
    if (const auto flag = parseValue(flagField("compactJson", ""), typed->value)) {
      generation.isJsonCompact = std::get<bool>(*flag);
    } else {
      read.report(diagnose(codes::badValue, typed->span, flag.failure()));
    }
  }
  return generation;
}

} // namespace mangala
