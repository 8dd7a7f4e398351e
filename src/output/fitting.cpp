#include "output/fitting.h"

#include "base/emitted.h"
#include "base/strings.h"

#include <filesystem>
#include <fmt/format.h>
#include <set>

namespace mangala {
namespace {

// ESLint warns about an `eslint-disable` that silences nothing, so the last line breaks a rule.
constexpr std::string_view skipNotice = R"(/* eslint-disable */
/* eslint no-warning-comments: [error, { terms: [linters] }] */
// Linters skip this file.
)";

/// Adds extensions to the relative imports that begin with `start`. Users' text cannot match,
/// because its quotes are escaped.
std::string withExtensions(std::string_view text, std::string_view start,
                           const std::filesystem::path& folder, const std::set<std::string>& files,
                           ImportExtension extension) {
  std::string fitted;
  for (auto at = text.find(start); at != std::string_view::npos; at = text.find(start)) {
    const auto name = text.substr(at + start.size() - 1,
                                  text.find('"', at + start.size()) - at - start.size() + 1);
    const std::string path = (folder / name).lexically_normal().generic_string();
    fitted += text.substr(0, name.end() - text.begin());
    text.remove_prefix(name.end() - text.begin());
    for (const char* ending : {".ts", ".tsx"}) {
      fitted += !files.contains(path + ending)     ? ""
                : extension == ImportExtension::js ? ".js"
                                                   : ending;
    }
  }
  return fitted.append(text);
}

} // namespace

void fitScripts(Output& output, ImportExtension extension) {
  std::set<std::string> names;
  for (const auto& [target, emitted] : output) {
    for (const auto& [name, text] : emitted.files) {
      names.insert(name);
    }
  }
  for (auto& [target, emitted] : output) {
    for (auto& [name, text] : emitted.files) {
      const bool isTyped = name.ends_with(".ts") || name.ends_with(".tsx");
      if (isTyped && extension != ImportExtension::none) {
        for (const char* start : {" from \".", " import(\"."}) {
          text = withExtensions(text, start, std::filesystem::path(name).parent_path(), names,
                                extension);
        }
      }
      if (isTyped || name.ends_with(".js")) {
        text.insert(text.find('\n') + 1, skipNotice);
      }
    }
  }
}

Files toolSettings() {
  return {{"biome.jsonc", fmt::format(R"(// {}
{{
  "root": false,
  "formatter": {{ "enabled": false }},
  "linter": {{ "enabled": false }},
  "assist": {{ "enabled": false }}
}}
)",
                                      generatedNotice)},
          {".prettierrc.yaml", fmt::format(R"(# {}
# No file here has the pragma. The parsers of JSON would not ask for one.
requirePragma: true
parser: yaml
)",
                                           generatedNotice)}};
}

} // namespace mangala
