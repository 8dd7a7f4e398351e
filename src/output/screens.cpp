#include "output/targets.h"

#include <fmt/format.h>

namespace mangala {
namespace {

/// The screens that both platforms share, and the basic elements of one platform.
Files screensFor(std::string_view platform) {
  Files sources = embeddedFiles("src/client/screens");
  sources.merge(embeddedFiles(fmt::format("src/client/{}", platform)));
  Files files;
  for (const auto& [name, text] : sources) {
    files[fmt::format("{}/{}", platform, name)] = fmt::format("// {}\n{}", generatedNotice, text);
  }
  return files;
}

} // namespace

Emitted emitReact(const OutputInput& /*input*/) {
  return screensFor("react");
}

Emitted emitReactNative(const OutputInput& /*input*/) {
  return screensFor("react-native");
}

} // namespace mangala
