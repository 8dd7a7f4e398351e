#pragma once

#include "base/json.h"
#include "base/report/diagnostic.h"

#include <optional>

namespace mangala {

struct Entry;

/// A YAML value with its span. Aliases are expanded, `<<` is merged, and scalars stay text.
struct Node {
  enum class Kind { empty, scalar, list, map };

  Kind kind = Kind::empty;
  /// True for a scalar with no quotes around it and no `|` or `>` before it.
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

/// Converts to JSON. An unquoted scalar becomes a number, a boolean or null if it parses as one.
Json jsonOf(const Node& node);

/// Parses the file's single document. On a fatal error, adds a diagnostic and returns nothing.
std::optional<Node> parseYaml(const std::string& name, std::string_view bytes,
                              Diagnostics& diagnostics);

} // namespace mangala
