#include "base/checksum.h"
#include "base/xml.h"
#include "output/xliff/xliff.h"

#include <algorithm>

namespace mangala {
namespace {

/// What XML cannot hold becomes a space.
std::string fitForXml(std::string text) {
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, ' ');
  return replaceAll(replaceAll(std::move(text), "\xEF\xBF\xBE", " "), "\xEF\xBF\xBF", " ");
}

xmlNode* addElement(xmlNode* parent, const char* name, const std::string& text = "") {
  return xmlNewTextChild(parent, nullptr, toXml(name),
                         text.empty() ? nullptr : toXml(fitForXml(text).c_str()));
}

void setAttribute(xmlNode* element, const char* name, const std::string& value) {
  if (!value.empty()) {
    xmlSetProp(element, toXml(name), toXml(fitForXml(value).c_str()));
  }
}

} // namespace

std::string withPlainSpaces(std::string_view text) {
  const std::string fit = fitForXml(std::string(text));
  return join(namesOf(split(fit, " \t\n"), std::identity()), " ");
}

std::string xliffText(const XliffFile& file) {
  const XmlDocument document(xmlNewDoc(toXml("1.0")), xmlFreeDoc);
  xmlNode* root = xmlNewNode(nullptr, toXml("xliff"));
  xmlDocSetRootElement(document.get(), root);
  xmlSetNs(root, xmlNewNs(root, toXml("urn:oasis:names:tc:xliff:document:1.2"), nullptr));
  setAttribute(root, "version", "1.2");
  xmlNode* head = addElement(root, "file");
  setAttribute(head, "original", file.product);
  setAttribute(head, "product-name", file.product);
  setAttribute(head, "datatype", "plaintext");
  setAttribute(head, "source-language", file.sourceLanguage);
  setAttribute(head, "target-language", file.targetLanguage);
  xmlNode* body = addElement(head, "body");
  for (const XliffUnit& unit : file.units) {
    xmlNode* element = addElement(body, "trans-unit");
    setAttribute(element, "id", unit.id);
    setAttribute(element, "resname", unit.id);
    setAttribute(element, "extradata", unit.extra);
    xmlNodeSetSpacePreserve(element, 1);
    addElement(element, "source", unit.source);
    xmlNode* target = addElement(element, "target", unit.target);
    setAttribute(target, "state", unit.state);
    setAttribute(addElement(element, "note", unit.note), "from", "developer");
  }
  xmlAddPrevSibling(head, xmlNewComment(toXml(std::string(blankChecksum).c_str())));
  xmlChar* text = nullptr;
  int size = 0;
  xmlDocDumpFormatMemoryEnc(document.get(), &text, &size, "UTF-8", 1);
  return withChecksum(takeXml(text));
}

} // namespace mangala
