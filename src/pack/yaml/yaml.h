#pragma once

#include "base/json.h"
#include "base/report/diagnostic.h"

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

/// A scalar without quotes is a number, a flag or null if JSON would take it for one.
Json jsonOf(const Node& node);

/// The file's one document. Absent, with a diagnostic, if it cannot be read with certainty.
std::optional<Node> parseYaml(const std::string& name, std::string_view bytes,
                              Diagnostics& diagnostics);

} // namespace mangala
