#pragma once

#include "base/emitted.h"
#include "pack/yaml/reader.h"

namespace mangala {

inline const Names usualTargetNames{"json", "ts", "svg", "site"};
inline const Names targetNames{"json",  "ts",           "svg",     "site",
                               "react", "react-native", "element", "review"};

/// In the order of `ImportExtension`.
inline const Names importExtensionNames{"none", "js", "ts"};

/// The `generate` settings of game.yaml. Command-line options override them.
struct Generation {
  /// The output folder, relative to the pack's folder. Empty if it is not given.
  std::string out;
  Names targets = usualTargetNames;
  ImportExtension importExtension = ImportExtension::none;
  bool isJsonCompact = false;
};

/// Parses a comma-separated list of target names.
Result<Names> parseTargets(std::string_view names);
Result<ImportExtension> parseImportExtension(std::string_view name);

Generation readGeneration(const Node* node, const Reader& read);

} // namespace mangala
