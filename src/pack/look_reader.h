#pragma once

#include "pack/yaml/reader.h"

namespace mangala {

/// Reads a look as schemas/look.schema.json describes it, with its shapes as SVG has them. Each
/// attribute is then a number, a colour or a path, so nothing in a look can be markup or script.
class LookReader {
public:
  /// `colours` gives the value of each name. Both must outlive the reader.
  LookReader(const Json& schema, const Json& colours, Reader read)
      : schema_(&schema), colours_(&colours), read_(read) {}

  /// Null for a value that it has reported. `name` is the key that it stands under.
  Json read(const Node& node, const Json& schema, const std::string& name) const;

private:
  Json readMap(const Node& node, const Json& schema, const std::string& name) const;
  Json readList(const Node& node, const Json& schema, const std::string& name) const;
  Json readDefined(const Node& node, const std::string& definition, const std::string& name) const;
  Json refuse(const Node& node, const std::string& message, const std::string& help) const;

  const Json* schema_;
  const Json* colours_;
  Reader read_;
};

} // namespace mangala
