#pragma once

#include "base/strings.h"
#include "engine/field.h"
#include "pack/yaml/yaml.h"

#include <map>
#include <span>

namespace mangala {

template <class T> struct Located {
  T value;
  Span span;
};

/// A map's values by key. An absent key gives null.
class Keys {
public:
  explicit Keys(std::map<std::string, const Node*, std::less<>> values = {})
      : values_(std::move(values)) {}

  const Node* operator[](std::string_view key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? nullptr : found->second;
  }

private:
  std::map<std::string, const Node*, std::less<>> values_;
};

/// Returns the items of a list, or a single node as a list of one. Empty for null.
inline std::span<const Node> oneOrMany(const Node* node) {
  return node != nullptr && node->kind == Node::Kind::list
             ? std::span(node->items)
             : std::span(node, node != nullptr ? 1 : 0);
}

/// Reads typed values from YAML nodes, and reports each problem without stopping. A null node
/// stands for an absent key: reading it returns nothing and reports nothing.
class Reader {
public:
  explicit Reader(Diagnostics& diagnostics) : diagnostics_(&diagnostics) {}

  void report(Diagnostic diagnostic) const;
  /// The number of diagnostics so far, including those that other readers added to the same list.
  std::size_t diagnosticCount() const { return diagnostics_->size(); }

  /// Reads a map with fixed keys. A misspelt key is reported and then read as the intended key, so
  /// that the rest can still be checked. Keys that start with `x-` are ignored.
  Keys keys(const Node* node, std::string_view what, const Names& required,
            const Names& optional) const;
  const std::vector<Entry>& entries(const Node* node, std::string_view what) const;
  const std::vector<Node>& items(const Node* node, std::string_view what) const;
  std::optional<Located<std::string>> text(const Node* node, std::string_view what) const;
  std::optional<Located<std::string>> id(const Node* node, std::string_view what) const;
  std::optional<Value> value(const Node* node, const Field& field) const;
  std::optional<int> number(const Node* node, std::string_view name, int least, int most) const;
  /// Reads a number that need not be whole, such as `2.5`.
  std::optional<double> fraction(const Node* node, std::string_view name, double least,
                                 double most) const;

  /// Validates an id. Ids become file names, keys and TypeScript types, so few characters are safe.
  bool acceptId(const std::string& id, const Span& span) const;

private:
  bool expect(const Node* node, Node::Kind kind, std::string_view what) const;

  Diagnostics* diagnostics_;
};

} // namespace mangala
