#pragma once

#include "pack/pack.h"

namespace mangala {

/// Returns the path without its `.yaml` or `.yml`, and nothing for any other file.
std::optional<std::string> yamlStem(std::string_view path);

/// `<stem>.yml` if only that file is among `files`, and otherwise `<stem>.yaml`.
std::string yamlName(const Files& files, const std::string& stem);

bool hasYaml(const PackFiles& files, const std::string& stem);

/// Parses `<stem>.yaml` or `<stem>.yml`. Reports an error if neither or both exist.
std::optional<Node> parsePackFile(const PackFiles& files, const std::string& stem,
                                  Diagnostics& diagnostics);

/// The same for a file that a pack may leave out. It is no error if the file is missing or empty.
std::optional<Node> parseOptionalFile(const PackFiles& files, const std::string& stem,
                                      Diagnostics& diagnostics);

/// Returns the map that holds the texts. Rails-style tools nest it under the language's code.
const Node& withoutLanguageKey(const Node& root, const Reader& read, const std::string& language);

} // namespace mangala
