#include "base/xml.h"
#include "output/xliff/xliff.h"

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

/// Reads the source and target texts of one unit. The target may refer to the source's tags.
class InlineReader {
public:
  struct Text {
    std::string text;
    Names codes;
    /// The text of each `<mrk mtype="seg">`, by its `mid`.
    std::map<std::string, std::string> segments;
  };

  Text read(const xmlNode* element) {
    Text read;
    read.text = contentOf(element, read);
    read.text = xmlNodeGetSpacePreserve(element) == 1 ? std::string(trim(read.text))
                                                      : withPlainSpaces(read.text);
    return read;
  }

  /// Why a text could not be read. Empty if all texts could.
  const std::string& fault() const { return fault_; }

private:
  std::string contentOf(const xmlNode* parent, Text& read) {
    std::string text;
    for (const xmlNode* node = parent->children; node != nullptr; node = node->next) {
      if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE) {
        text += fromXml(node->content);
      } else if (node->type == XML_ENTITY_REF_NODE) {
        fault_ = quote("&" + fromXml(node->name) + ";") +
                 " is not one of XML's own entities; write the character itself";
      } else if (isNamed(node, "mrk")) {
        text += marked(node, read);
      } else if (isNamed(node, "g") || isNamed(node, "sub")) {
        text += contentOf(node, read);
      } else if (node->type == XML_ELEMENT_NODE) {
        text += read.codes.emplace_back(codeOf(node, read));
      }
    }
    return text;
  }

  /// Reads a `<mrk>`. Tools track changes with custom marks, whose types start with `x-`.
  std::string marked(const xmlNode* mark, Text& read) {
    const std::string type = lowerCase(attributeOf(mark, "mtype"));
    const auto says = [&](const char* word) { return type.find(word) != std::string::npos; };
    if (says("delet") || says("remov") || attributeOf(mark, "tctype") == "del") {
      return "";
    }
    std::string text = contentOf(mark, read);
    if (type == "seg") {
      read.segments[attributeOf(mark, "mid")] += trim(text);
    } else if (type.starts_with("x-") && !text.empty() && attributeOf(mark, "tctype") != "ins" &&
               std::ranges::none_of(std::array{"add", "insert", "comment", "term"}, says)) {
      fault_ = "it is not known whether the text in " + quote("<mrk mtype=\"" + type + "\">") +
               " belongs to the translation; accept all tracked changes, or remove the mark";
    }
    return text;
  }

  /// A tool may wrap a placeholder in a tag, or leave an empty tag that names it.
  std::string codeOf(const xmlNode* element, Text& read) {
    const std::string tag = fromXml(element->name);
    const std::string id = tag + " id=\"" + attributeOf(element, "id") + "\"";
    if (!isOneOf(tag, "x bx ex ph bpt ept it")) {
      fault_ =
          quote("<" + tag + ">") + " is not a tag of XLIFF; write `&lt;` for a `<` of the text";
    }
    std::string code = contentOf(element, read);
    if (const std::string shown = attributeOf(element, "equiv-text");
        !shown.empty() && (code.empty() || code.starts_with('<'))) {
      code = shown;
    }
    code = code.empty() ? codes_[id] : codes_[id] = code;
    if (code.empty() && (tag == "x" || tag == "ph")) {
      fault_ = "nothing says what " + quote("<" + id + "/>") +
               " stands for; write the placeholder itself";
    }
    return code;
  }

  /// What each tag stands for, by its name and id.
  std::map<std::string, std::string> codes_;
  std::string fault_;
};

XliffUnit::Progress progressOf(const xmlNode* unit, const xmlNode* target) {
  using Progress = XliffUnit::Progress;
  const std::string state = attributeOf(target, "state");
  const std::string qualifier = attributeOf(target, "state-qualifier");
  if (attributeOf(unit, "approved") == "yes") {
    return Progress::done;
  }
  if (isOneOf(state, "translated final signed-off")) {
    return qualifier.starts_with("rejected-") ? Progress::unfinished : Progress::done;
  }
  // A qualifier without a state means that a tool proposed the text, and no person has checked it.
  return state.empty() && qualifier.empty() ? Progress::unstated : Progress::unfinished;
}

bool lacksSegment(const InlineReader::Text& source, const InlineReader::Text& target) {
  const auto& segments = source.segments.empty() ? target.segments : source.segments;
  return !target.segments.empty() && std::ranges::any_of(segments, [&](const auto& segment) {
    const auto translated = target.segments.find(segment.first);
    return (source.segments.empty() || !segment.second.empty()) &&
           (translated == target.segments.end() || translated->second.empty());
  });
}

XliffUnit readUnit(const xmlNode* element) {
  XliffUnit unit{.id = attributeOf(element, "id"),
                 .name = attributeOf(element, "resname"),
                 .extra = attributeOf(element, "extradata"),
                 .line = xmlGetLineNo(element)};
  InlineReader reader;
  InlineReader::Text segmented;
  int targets = 0;
  // Read only direct children, because the targets inside `<alt-trans>` are only suggestions.
  for (const xmlNode* node = element->children; node != nullptr; node = node->next) {
    if (isNamed(node, "source")) {
      unit.source = reader.read(node).text;
    } else if (isNamed(node, "seg-source")) {
      segmented = reader.read(node);
    } else if (isNamed(node, "target")) {
      InlineReader::Text target = reader.read(node);
      unit.lacksSegment = lacksSegment(segmented, target);
      unit.target = std::move(target.text);
      unit.codes = std::move(target.codes);
      unit.progress = progressOf(element, node);
      unit.line = xmlGetLineNo(node);
      ++targets;
    }
  }
  unit.fault = targets > 1 ? "the unit has two `<target>`; keep one" : reader.fault();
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

/// Reports only libxml2's first error, because later errors follow from the first.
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
