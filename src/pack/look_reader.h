#pragma once

#include "pack/art/art_files.h"

namespace mangala {

/// What the readers of a look's layers share.
struct LookSources {
  ArtFiles art;
  /// The pack's look.yaml, or null. If it is given, shapes get an `origin`.
  const Source* packFile = nullptr;
  /// As in `TracedLook`.
  std::map<std::string, Span> origins{};
};

/// Validates a look against schemas/look.schema.json, and converts its shapes to SVG attributes.
/// Every attribute is then a number, a colour or a path, so a look cannot inject markup or script.
class LookReader {
public:
  /// `colours` maps colour names to values. `schema`, `colours` and `sources` must outlive the
  /// reader.
  LookReader(const Json& schema, const Json& colours, LookSources& sources, Reader read)
      : schema_(&schema), colours_(&colours), sources_(&sources), read_(read) {}

  /// Reports an invalid value, and returns null for it. `name` is the value's key, for messages.
  Json read(const Node& node, const Json& schema, const std::string& name) const;

private:
  Json readMap(const Node& node, const Json& schema, const std::string& name) const;
  Json readList(const Node& node, const Json& schema, const std::string& name) const;
  Json readDefined(const Node& node, const std::string& definition, const std::string& name) const;
  Json readNumber(const Node& node, const Json& schema, const std::string& name) const;
  Json readShape(const Node& node) const;
  Json refuse(const Node& node, const std::string& message, const std::string& help) const;

  const Json* schema_;
  const Json* colours_;
  LookSources* sources_;
  Reader read_;
};

} // namespace mangala
