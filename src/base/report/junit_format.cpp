#include "base/report/report.h"
#include "base/xml.h"

#include <fmt/format.h>

namespace mangala {
namespace {

xmlNode* addCase(xmlNode* suite, const PackReport& pack, const std::string& name) {
  xmlNode* test = addElement(suite, "testcase");
  setAttribute(test, "classname", pack.path);
  setAttribute(test, "name", name);
  return test;
}

void addFinding(xmlNode* suite, const PackReport& pack, const Diagnostic& found, bool fails) {
  const auto& [code, span, message, help] = found;
  // The name includes the message, because viewers merge cases that have the same name.
  xmlNode* test = addCase(suite, pack,
                          fmt::format("{} at {}:{}:{}: {}", code.name, span.source->name(),
                                      span.line(), span.column(), message));
  setAttribute(test, "file", span.source->name());
  setAttribute(test, "line", std::to_string(span.line()));
  xmlNode* body = addElement(test, fails ? "failure" : "system-out", renderDiagnostic(found, {}));
  if (fails) {
    setAttribute(body, "type", std::string(code.name));
    setAttribute(body, "message", message);
  }
}

} // namespace

std::string renderJunit(const Report& report, Palette /*palette*/) {
  const XmlDocument document = newXmlDocument("testsuites");
  xmlNode* root = xmlDocGetRootElement(document.get());
  setAttribute(root, "name", "mangala check");
  for (const PackReport& pack : report.packs) {
    xmlNode* suite = addElement(root, "testsuite");
    std::size_t failures = 0;
    for (const Diagnostic& found : pack.diagnostics) {
      addFinding(suite, pack, found, report.fails(found));
      failures += report.fails(found) ? 1 : 0;
    }
    if (pack.diagnostics.empty()) {
      addCase(suite, pack, "check");
    }
    setAttribute(suite, "name", pack.path);
    setAttribute(suite, "tests", std::to_string(xmlChildElementCount(suite)));
    setAttribute(suite, "failures", std::to_string(failures));
    setAttribute(suite, "errors", "0");
  }
  return xmlText(document);
}

} // namespace mangala
