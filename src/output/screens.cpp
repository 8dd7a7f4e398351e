#include "output/client_data.h"
#include "output/script.h"
#include "output/targets.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Puts the screens that both platforms share into one folder with a platform's own files. The
/// `generated` files replace the stand-ins of the same name.
Files screensFor(std::string_view platform, Files generated = {}) {
  for (const auto& [name, text] : embeddedFiles(fmt::format("src/client/{}", platform))) {
    generated.emplace(name, replaceAll(text, "\"../screens/", "\"./"));
  }
  generated.merge(embeddedFiles("src/client/screens"));
  generated.erase("kit.ts");
  Files files;
  for (const auto& [name, text] : generated) {
    files[fmt::format("{}/{}", platform, name)] = fmt::format("// {}\n{}", generatedNotice, text);
  }
  return files;
}

/// Each language's module is a copy that only `import()` reaches. A bundler would keep a module
/// that index.ts also imports in the main bundle.
Files lazyLanguages(const OutputInput& input) {
  Files files;
  std::string loaders;
  for (const auto& texts : input.texts) {
    const std::string& code = texts.t.language();
    files["languages/" + code + ".ts"] = languageModule(texts, "../..");
    loaders += fmt::format("  \"{0}\": () => import(\"./languages/{0}\"),\n", code);
  }
  files["load_language.ts"] = fmt::format(R"(import type {{ Language }} from "../index";

const LOADERS = {{
{}}};

export const loadLanguage = (code: Language) => LOADERS[code]();
)",
                                          loaders);
  return files;
}

} // namespace

Emitted emitReact(const OutputInput& input) {
  Files generated = lazyLanguages(input);
  generated["styles.ts"] = fmt::format("export const STYLES: string = {};\n",
                                       scriptLiteral(embeddedFiles("screens").at("styles.txt")));
  return screensFor("react", std::move(generated));
}

Emitted emitReactNative(const OutputInput& /*input*/) {
  return screensFor("react-native");
}

} // namespace mangala
