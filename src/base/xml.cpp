#include "base/xml.h"

#include "base/unicode.h"

#include <algorithm>
#include <libxml/chvalid.h>

namespace mangala {

std::string takeXml(xmlChar* text) {
  std::string copy = fromXml(text);
  xmlFree(text);
  return copy;
}

std::string fitForXml(std::string_view text) {
  std::u32string characters = codePoints(text);
  // A carriage return is valid XML, but editors and Git would take it for a line end.
  std::ranges::replace_if(characters, [](char32_t c) { return !xmlIsCharQ(c) || c == '\r'; }, U' ');
  return toUtf8(characters);
}

XmlDocument newXmlDocument(const char* rootName) {
  XmlDocument document(xmlNewDoc(toXml("1.0")), xmlFreeDoc);
  xmlDocSetRootElement(document.get(), xmlNewNode(nullptr, toXml(rootName)));
  return document;
}

xmlNode* addElement(xmlNode* parent, const char* name, const std::string& text) {
  return xmlNewTextChild(parent, nullptr, toXml(name),
                         text.empty() ? nullptr : toXml(fitForXml(text).c_str()));
}

void setAttribute(xmlNode* element, const char* name, const std::string& value) {
  if (!value.empty()) {
    xmlSetProp(element, toXml(name), toXml(fitForXml(value).c_str()));
  }
}

std::string xmlText(const XmlDocument& document) {
  xmlChar* text = nullptr;
  int size = 0;
  xmlDocDumpFormatMemoryEnc(document.get(), &text, &size, "UTF-8", 1);
  return takeXml(text);
}

} // namespace mangala
