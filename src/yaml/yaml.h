#pragma once

#include "report/diagnostic.h"

#include <optional>

namespace mangala {

struct Entry;

/// A YAML value with its place. Aliases are expanded, `<<` is merged, and scalars stay text.
struct Node {
  enum class Kind { empty, scalar, list, map };

  Kind kind = Kind::empty;
  /// A scalar with no quotes around it and no `|` or `>` before it.
  bool isPlain = false;
  Span span{};
  std::string text{};
  std::vector<Node> items;
  std::vector<Entry> entries;
};

struct Entry {
  /// The key, which is unique in its map.
  std::string name;
  Span span;
  Node value;
};

/// The file's one document. Absent, with a diagnostic, if it cannot be read with certainty.
std::optional<Node> parseYaml(const std::string& name, std::string_view bytes,
                              Diagnostics& diagnostics);

} // namespace mangala
