#pragma once

#include "pack/pack.h"

namespace mangala {

/// A path without its `.yaml` or `.yml`; absent for any other file.
std::optional<std::string> yamlStem(std::string_view path);

/// `<stem>.yml` if only that file is among `files`, and otherwise `<stem>.yaml`.
std::string yamlName(const Files& files, const std::string& stem);

bool hasYaml(const PackFiles& files, const std::string& stem);

/// Parses `<stem>.yaml` or `<stem>.yml`, and reports if there is neither or both.
std::optional<Node> parsePackFile(const PackFiles& files, const std::string& stem,
                                  Diagnostics& diagnostics);

/// The map that holds the texts. Rails-style tools put it under one key, which names the language.
const Node& withoutLanguageKey(const Node& root, const Reader& read, const std::string& language);

} // namespace mangala
