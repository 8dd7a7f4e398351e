#pragma once

#include "yaml/reader.h"

namespace mangala {

/// Reads a look's colours and shapes. Each value is checked to be a number, a colour or a path, and
/// a text stays a text, so that nothing in a look can be markup or script.
class ArtReader {
public:
  explicit ArtReader(Reader read) : read_(read) {}

  /// A map of names to `#rrggbb`. A later colour of the same name replaces an earlier one.
  void addColours(const Node* node);
  const std::map<std::string, std::string>& colours() const { return colours_; }

  // Each gives a harmless value for one that it has reported.

  /// `#rrggbb`, or a colour's name.
  std::string colour(const Node& node) const;
  int number(const Node* node, std::string_view name, int least, int absent = 0) const;
  /// `[width, height]`.
  Json pair(const Node& node, std::string_view name, int least) const;
  /// As `Shape[]` of src/client/api/scene_types.ts. `marks` are those that `when` may name.
  Json shapes(const Node& node, const Names& marks) const;

private:
  std::string literalColour(const Node& node, const std::string& help) const;
  Json geometry(const Node& node, const Keys& keys) const;
  Json shape(const Node& node, const Names& marks) const;

  Reader read_;
  std::map<std::string, std::string> colours_;
};

} // namespace mangala
