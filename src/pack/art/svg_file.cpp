#include "pack/art/svg_file.h"

#include "base/xml.h"
#include "pack/art/css_links.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>
#include <map>

namespace mangala {
namespace {

constexpr std::string_view svgNamespace = "http://www.w3.org/2000/svg";
constexpr std::string_view xlinkNamespace = "http://www.w3.org/1999/xlink";

struct SvgParse {
  std::string firstError;
  Names outsideLinks;
};

SvgParse& parseOf(void* context) {
  return *static_cast<SvgParse*>(static_cast<xmlParserCtxt*>(context)->_private);
}

/// Illustrator declares its namespaces as entities, so entities are expanded. An entity that names
/// a file is declared as empty, so that the file is never read.
void declareEntity(void* context, const xmlChar* name, int type, const xmlChar* /*publicId*/,
                   const xmlChar* systemId, xmlChar* content) {
  std::array<xmlChar, 1> nothing{};
  if (type != XML_INTERNAL_GENERAL_ENTITY && type != XML_INTERNAL_PARAMETER_ENTITY) {
    parseOf(context).outsideLinks.push_back(fromXml(systemId));
    content = nothing.data();
    type = type == XML_EXTERNAL_PARAMETER_ENTITY ? XML_INTERNAL_PARAMETER_ENTITY
                                                 : XML_INTERNAL_GENERAL_ENTITY;
  }
  xmlSAX2EntityDecl(context, name, type, nullptr, nullptr, content);
}

XmlDocument parseSvg(std::string_view bytes, SvgParse& parse) {
  const std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> context(xmlNewParserCtxt(),
                                                                             xmlFreeParserCtxt);
  context->_private = &parse;
  context->sax->entityDecl = declareEntity;
  context->sax->externalSubset = nullptr;
  context->sax->serror = [](void* failed, auto* error) {
    if (std::string& first = parseOf(failed).firstError;
        first.empty() && error->level == XML_ERR_FATAL && error->message != nullptr) {
      first = fmt::format("on line {}, {}", error->line,
                          shortened(printable(trim(error->message)), 100));
    }
  };
  return {xmlCtxtReadMemory(context.get(), bytes.data(), static_cast<int>(bytes.size()), nullptr,
                            nullptr, XML_PARSE_NOENT | XML_PARSE_NONET | XML_PARSE_NOCDATA),
          xmlFreeDoc};
}

std::string svgAttribute(const xmlNode* element, const char* name) {
  return takeXml(xmlGetNoNsProp(element, toXml(name)));
}

/// In pixels, or 0 for a length that is absent or relative.
double pixelsOf(const std::string& length) {
  static const std::map<std::string, double, std::less<>> units{
      {"", 1},           {"px", 1},  {"pt", 96 / 72.0}, {"pc", 16},
      {"mm", 96 / 25.4}, {"in", 96}, {"cm", 96 / 2.54}, {"em", 16}};
  char* end = nullptr;
  const double number = std::strtod(length.c_str(), &end);
  const auto unit = units.find(lowerCase(trim(end)));
  return unit != units.end() ? number * unit->second : 0;
}

std::optional<std::array<double, 4>> viewBoxOf(const xmlNode* root) {
  std::array<double, 4> box{0, 0, pixelsOf(svgAttribute(root, "width")),
                            pixelsOf(svgAttribute(root, "height"))};
  const std::string written = svgAttribute(root, "viewBox");
  if (const auto numbers = split(written, " ,\t\r\n"); numbers.size() == box.size()) {
    std::ranges::transform(numbers, box.begin(), [](auto n) { return pixelsOf(std::string(n)); });
  }
  const bool isFinite = std::ranges::all_of(box, [](double n) { return std::isfinite(n); });
  return isFinite && box[2] > 0 && box[3] > 0 ? std::optional(box) : std::nullopt;
}

/// Writes the elements that draw. It escapes as little as it can, because the parser of
/// react-native-svg decodes no entities.
class SvgWriter {
public:
  explicit SvgWriter(SvgFile& file) : file_(&file) {}

  void writeRoot(const xmlNode* root, const std::array<double, 4>& box, SvgSizing sizing) {
    std::string leftOut = "xmlns x y version";
    file_->markup =
        fmt::format(R"(<svg xmlns="{}" xmlns:xlink="{}")", svgNamespace, xlinkNamespace);
    if (sizing == SvgSizing::normalised) {
      leftOut += " width height viewBox preserveAspectRatio";
      file_->markup += fmt::format(R"( width="{}" height="{}" viewBox="{:g} {:g} {:g} {:g}")",
                                   file_->width, file_->height, box[0], box[1], box[2], box[3]);
    }
    file_->markup += attributesOf(root, leftOut).value_or("") + ">";
    writeChildren(root);
    file_->markup += "</svg>";
  }

private:
  static std::string escaped(const std::string& text) {
    return replaceAll(replaceAll(replaceAll(text, "&", "&amp;"), "<", "&lt;"), "]]>", "]]&gt;");
  }

  static bool draws(const xmlNode* node) {
    constexpr std::string_view others =
        "script handler listener foreignObject metadata title desc set animate animateColor "
        "animateMotion animateTransform discard audio video iframe font-face-uri cursor";
    return node->type == XML_ELEMENT_NODE &&
           (node->ns == nullptr || fromXml(node->ns->href) == svgNamespace) &&
           fromXml(node->name).find(':') == std::string::npos &&
           !isOneOf(fromXml(node->name), others);
  }

  std::string withoutLinks(const std::string& css) {
    std::string kept;
    std::size_t from = 0;
    for (const CssLink& link : linksInCss(css).links) {
      if (link.isImport || !isSelfContained(link.address)) {
        file_->outsideLinks.push_back(link.address);
        // Without the space, the text on both sides could join into a new link.
        kept += css.substr(from, link.offset - from) + (link.isImport ? " " : "none");
        from = link.offset + link.length;
      }
    }
    return kept + css.substr(from);
  }

  /// Returns nothing if the element should be left out, because it only shows an outside file.
  std::optional<std::string> linkAttribute(const xmlNode* element, std::string address) {
    const std::string tag = fromXml(element->name);
    const bool isImage = isOneOf(tag, "image feImage");
    if (tag == "a" || address.empty()) {
      return "";
    }
    if (address.starts_with('#') || (isImage && isSelfContained(address))) {
      // Editors wrap base64 over many lines.
      if (address.find(";base64,") != std::string::npos) {
        std::erase_if(address, [](unsigned char c) { return c <= ' '; });
      }
      return fmt::format(R"( xlink:href="{}")", replaceAll(escaped(address), "\"", "&quot;"));
    }
    file_->outsideLinks.push_back(std::move(address));
    return isImage || tag == "use" ? std::nullopt : std::optional("");
  }

  std::optional<std::string> attributesOf(const xmlNode* element, std::string_view leftOut = "") {
    std::string text;
    std::string address;
    for (const xmlAttr* each = element->properties; each != nullptr; each = each->next) {
      const std::string name = fromXml(each->name);
      const std::string value = takeXml(xmlNodeListGetString(element->doc, each->children, 1));
      const std::string prefix = each->ns != nullptr ? fromXml(each->ns->prefix) : "";
      if (name == "href" || name == "xlink:href") {
        address = trim(value);
      } else if (prefix == "xml" && name == "space" && value == "preserve") {
        text += R"( xml:space="preserve")";
      } else if (each->ns == nullptr && name.find(':') == std::string::npos &&
                 !lowerCase(name).starts_with("on") && !name.starts_with("data-") &&
                 !isOneOf(name, leftOut)) {
        text +=
            fmt::format(R"( {}="{}")", name, escaped(withoutLinks(replaceAll(value, "\"", "'"))));
      }
    }
    const auto link = linkAttribute(element, address);
    return link ? std::optional(text + *link) : std::nullopt;
  }

  void writeElement(const xmlNode* element) {
    std::string tag = fromXml(element->name);
    if (tag == "style") {
      const std::string css = withoutLinks(takeXml(xmlNodeGetContent(element)));
      file_->markup += "<style><![CDATA[" + replaceAll(css, "]]>", "]] >") + "]]></style>";
    } else if (const auto attributes = attributesOf(element)) {
      const bool isInText = isOneOf(fromXml(element->parent->name), "text tspan");
      tag = tag == "a" && isInText ? "tspan" : isOneOf(tag, "a switch") ? "g" : tag;
      file_->markup += "<" + tag + *attributes + (element->children != nullptr ? ">" : "/>");
      writeChildren(element);
      file_->markup += element->children != nullptr ? "</" + tag + ">" : "";
    }
  }

  void writeChildren(const xmlNode* parent) {
    const std::string tag = fromXml(parent->name);
    for (const xmlNode* node = parent->children; node != nullptr; node = node->next) {
      if (node->type == XML_TEXT_NODE && isOneOf(tag, "text tspan textPath a")) {
        file_->markup += escaped(fromXml(node->content));
      } else if (draws(node) && tag != "switch") {
        writeElement(node);
      } else if (draws(node) && svgAttribute(node, "requiredExtensions").empty() &&
                 svgAttribute(node, "systemLanguage").empty()) {
        // A switch shows its first child that asks for nothing special.
        writeElement(node);
        return;
      }
    }
  }

  SvgFile* file_;
};

} // namespace

Result<SvgFile> readSvgFile(std::string_view bytes, SvgSizing sizing) {
  // Some browsers round an image's own size to whole pixels, so make that size large.
  constexpr double longestSide = 1024;
  SvgParse parse;
  const XmlDocument document = parseSvg(bytes, parse);
  const xmlNode* root = document ? xmlDocGetRootElement(document.get()) : nullptr;
  if (root == nullptr) {
    return Failure{"is damaged: " + parse.firstError, "export it again"};
  }
  if (fromXml(root->name) != "svg") {
    return Failure{"is not an image: its first element is " + quote(fromXml(root->name)),
                   "an image must be SVG, PNG, WebP or JPEG"};
  }
  const auto box = viewBoxOf(root);
  if (!box) {
    return Failure{"does not say how large its drawing is",
                   "give its `svg` element a `viewBox`, or a `width` and a `height`"};
  }
  const auto scaled = [longest = std::max((*box)[2], (*box)[3])](double side) {
    return std::max(1, static_cast<int>(std::lround(side / longest * longestSide)));
  };
  SvgFile file{"", scaled((*box)[2]), scaled((*box)[3]), std::move(parse.outsideLinks)};
  SvgWriter(file).writeRoot(root, *box, sizing);
  return file;
}

} // namespace mangala
