#include "exchange/xliff.h"
#include "exchange/xml.h"

#include <fmt/format.h>
#include <libxml/parser.h>
#include <map>

namespace mangala {
namespace {

std::string attributeOf(const xmlNode* element, const char* name) {
  return takeXml(xmlGetProp(element, toXml(name)));
}

bool isNamed(const xmlNode* node, std::string_view name) {
  return node->type == XML_ELEMENT_NODE && fromXml(node->name) == name;
}

/// What each tag of a unit's source stands for, by its name and id.
using Codes = std::map<std::string, std::string>;

/// A tool may wrap a placeholder in a tag, or leave an empty tag that names it.
std::string inlineText(const xmlNode* parent, Codes& codes, std::string& fault) {
  std::string text;
  for (const xmlNode* node = parent->children; node != nullptr; node = node->next) {
    if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE) {
      text += fromXml(node->content);
    } else if (node->type == XML_ENTITY_REF_NODE) {
      fault = quote("&" + fromXml(node->name) + ";") +
              " is not one of XML's own entities; write the character itself";
    } else if (node->type == XML_ELEMENT_NODE) {
      const std::string tag = fromXml(node->name);
      const std::string id = tag + " id=\"" + attributeOf(node, "id") + "\"";
      std::string inner = inlineText(node, codes, fault);
      if (isNamed(node, "g") || isNamed(node, "mrk") || isNamed(node, "sub")) {
        text += inner;
        continue;
      }
      if (std::ranges::count(split("x bx ex ph bpt ept it", " "), tag) == 0) {
        fault =
            quote("<" + tag + ">") + " is not a tag of XLIFF; write `&lt;` for a `<` of the text";
      }
      inner = inner.empty() ? attributeOf(node, "equiv-text") : inner;
      inner = inner.empty() ? codes[id] : codes[id] = inner;
      if (inner.empty() && (tag == "x" || tag == "ph")) {
        fault = "nothing says what " + quote("<" + id + "/>") +
                " stands for; write the placeholder itself";
      }
      text += inner;
    }
  }
  return text;
}

XliffUnit readUnit(const xmlNode* element) {
  XliffUnit unit{.id = attributeOf(element, "id"),
                 .name = attributeOf(element, "resname"),
                 .extra = attributeOf(element, "extradata"),
                 .line = xmlGetLineNo(element)};
  if (const std::string approved = attributeOf(element, "approved"); !approved.empty()) {
    unit.isApproved = approved == "yes";
  }
  Codes codes;
  int targets = 0;
  // Those within `<alt-trans>` are only suggestions.
  for (const xmlNode* node = element->children; node != nullptr; node = node->next) {
    const bool isTarget = isNamed(node, "target");
    if (isTarget || isNamed(node, "source")) {
      const std::string text = inlineText(node, codes, unit.fault);
      (isTarget ? unit.target : unit.source) =
          xmlNodeGetSpacePreserve(node) == 1 ? std::string(trim(text)) : withPlainSpaces(text);
    }
    if (isTarget) {
      unit.state = attributeOf(node, "state");
      unit.line = xmlGetLineNo(node);
      unit.fault = ++targets > 1 ? "the unit has two `<target>`; keep one" : unit.fault;
    }
  }
  return unit;
}

void addUnits(const xmlNode* parent, std::vector<XliffUnit>& units) {
  for (const xmlNode* node = parent->children; node != nullptr; node = node->next) {
    if (isNamed(node, "trans-unit")) {
      units.push_back(readUnit(node));
    } else if (isNamed(node, "body") || isNamed(node, "group")) {
      addUnits(node, units);
    }
  }
}

/// libxml2 goes on after a fault, and the first is the cause.
Result<XmlDocument> parseXml(std::string_view bytes) {
  std::string first;
  xmlSetStructuredErrorFunc(&first, [](void* kept, auto error) {
    if (auto& text = *static_cast<std::string*>(kept);
        text.empty() && error->level > XML_ERR_WARNING) {
      text = fmt::format("{}: {}", std::max(error->line, 1), withPlainSpaces(error->message));
    }
  });
  XmlDocument document(xmlReadMemory(bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr,
                                     XML_PARSE_NONET | XML_PARSE_BIG_LINES),
                       xmlFreeDoc);
  xmlSetStructuredErrorFunc(nullptr, nullptr);
  if (!document) {
    return Failure{first.empty() ? "1: the file is empty" : first,
                   "it must be well-formed XML, in the encoding that its first line names"};
  }
  return document;
}

} // namespace

Result<std::vector<XliffFile>> parseXliff(std::string_view bytes) {
  if (bytes.size() > mostXliffBytes) {
    return Failure{fmt::format("1: the file is larger than {} MiB", mostXliffBytes >> 20),
                   "import one language at a time"};
  }
  const auto document = parseXml(bytes);
  if (!document) {
    return document.failure();
  }
  const xmlNode* root = xmlDocGetRootElement(document->get());
  const std::string version = attributeOf(root, "version");
  if (!isNamed(root, "xliff") || (!version.empty() && !version.starts_with("1."))) {
    return Failure{fmt::format("{}: this is {}", xmlGetLineNo(root),
                               isNamed(root, "xliff") ? "XLIFF " + quote(version) : "not XLIFF"),
                   "save it as XLIFF 1.2"};
  }
  std::vector<XliffFile> files;
  for (const xmlNode* node = root->children; node != nullptr; node = node->next) {
    if (isNamed(node, "file")) {
      files.push_back({attributeOf(node, "product-name"), attributeOf(node, "source-language"),
                       attributeOf(node, "target-language")});
      addUnits(node, files.back().units);
    }
  }
  return files;
}

} // namespace mangala
