#pragma once

#include <libxml/tree.h>
#include <memory>
#include <string>

/// libxml2 with our strings.
namespace mangala {

using XmlDocument = std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)>;

inline const xmlChar* toXml(const char* text) {
  return reinterpret_cast<const xmlChar*>(text);
}

inline std::string fromXml(const xmlChar* text) {
  return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

/// Of a string that is ours to free.
inline std::string takeXml(xmlChar* text) {
  std::string copy = fromXml(text);
  xmlFree(text);
  return copy;
}

} // namespace mangala
