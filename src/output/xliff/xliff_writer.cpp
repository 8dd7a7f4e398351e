#include "base/checksum.h"
#include "base/xml.h"
#include "output/xliff/xliff.h"

namespace mangala {

std::string withPlainSpaces(std::string_view text) {
  const std::string fit = fitForXml(text);
  return join(namesOf(split(fit, " \t\n"), std::identity()), " ");
}

std::string xliffText(const XliffFile& file) {
  const XmlDocument document = newXmlDocument("xliff");
  xmlNode* root = xmlDocGetRootElement(document.get());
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
  return withChecksum(xmlText(document));
}

} // namespace mangala
