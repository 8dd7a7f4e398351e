#include "base/json.h"
#include "base/report/report.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {
namespace {

std::string uriOf(const std::string& path) {
  constexpr std::string_view safe =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char c : path) {
    uri += safe.find(c) != std::string_view::npos
               ? std::string(1, c)
               : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

/// Escapes brackets and braces, which mark links and placeholders in a SARIF message (§3.11.5).
Json messageOf(std::string text) {
  for (const auto& [from, to] : {std::pair{"[", "\\["}, {"]", "\\]"}, {"{", "{{"}, {"}", "}}"}}) {
    text = replaceAll(std::move(text), from, to);
  }
  return {{"text", text}};
}

/// GitHub requires all of `shortDescription`, `fullDescription` and `help`.
Json ruleOf(const Code& code) {
  return {
      {"id", code.name},
      {"shortDescription", messageOf(capitalised(replaceAll(std::string(code.name), "-", " ")))},
      {"fullDescription", messageOf(fmt::format("{}.", code.meaning))},
      {"help",
       messageOf(fmt::format("{}. Each result says what to do, and docs/reference/diagnostics.md "
                             "has an example under `{}`.",
                             code.meaning, code.name))},
      {"defaultConfiguration", {{"level", severityName(code.severity)}}}};
}

Json resultOf(const Diagnostic& diagnostic) {
  const auto& [code, span, message, help] = diagnostic;
  Json location;
  location["physicalLocation"]["artifactLocation"]["uri"] = uriOf(span.source->name());
  location["physicalLocation"]["region"] = {
      {"startLine", span.line()}, {"startColumn", span.column()}, {"endColumn", span.endColumn()}};
  return {{"ruleId", code.name},
          {"level", severityName(code.severity)},
          {"message", messageOf(message + "\nhelp: " + help)},
          {"locations", Json::array({location})}};
}

} // namespace

std::string renderSarif(const Report& report, Palette /*palette*/) {
  Json run;
  run["tool"]["driver"] = {
      {"name", "mangala"}, {"version", MANGALA_VERSION}, {"rules", Json::array()}};
  run["columnKind"] = "unicodeCodePoints";
  run["results"] = Json::array();
  std::set<std::string_view> seen;
  for (const auto& pack : report.packs) {
    for (const auto& diagnostic : pack.diagnostics) {
      run["results"].push_back(resultOf(diagnostic));
      if (seen.insert(diagnostic.code.name).second) {
        run["tool"]["driver"]["rules"].push_back(ruleOf(diagnostic.code));
      }
    }
  }
  return prettyJson({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                     {"version", "2.1.0"},
                     {"runs", Json::array({run})}}) +
         "\n";
}

} // namespace mangala
