#pragma once

#include <libxml/tree.h>
#include <memory>
#include <string>

/// libxml2 with `std::string`.
namespace mangala {

using XmlDocument = std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)>;

inline const xmlChar* toXml(const char* text) {
  return reinterpret_cast<const xmlChar*>(text);
}

inline std::string fromXml(const xmlChar* text) {
  return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

/// Copies a string that libxml2 allocated, and frees the original.
std::string takeXml(xmlChar* text);

/// Replaces each character that XML cannot contain with a space. The functions below call this.
std::string fitForXml(std::string_view text);

XmlDocument newXmlDocument(const char* rootName);
xmlNode* addElement(xmlNode* parent, const char* name, const std::string& text = "");
/// An empty value sets no attribute.
void setAttribute(xmlNode* element, const char* name, const std::string& value);

/// The document as indented UTF-8.
std::string xmlText(const XmlDocument& document);

} // namespace mangala
