#pragma once

#include "base/emitted.h"
#include "base/notice.h"
#include "check/tutorial/final_texts.h"

namespace mangala {

/// How clients reach a team's module. Each part is empty if it has none, or no target needs it.
struct EngineModule {
  /// From the output's folder.
  std::string path;
  /// For the site.
  std::string script;
};

/// What emitters read: a tutorial without errors, and its finished texts. Both must outlive the
/// tails of what is emitted.
struct OutputInput {
  const Tutorial& tutorial; // NOLINT(*-ref-data-members): a view
  std::span<const FinalTexts> texts;
  EngineModule module{};
  ImportExtension importExtension = ImportExtension::none;
  bool isJsonCompact = false;
};

struct Target {
  std::string_view name;
  Emitted (*emit)(const OutputInput& input);
  /// The target that its files import, if any.
  std::string_view builtOn{};
};

Emitted emitSvg(const OutputInput& input);
Emitted emitSite(const OutputInput& input);
Emitted emitJson(const OutputInput& input);
Emitted emitTypeScript(const OutputInput& input);
Emitted emitReact(const OutputInput& input);
Emitted emitReactNative(const OutputInput& input);

/// It needs no more than a sound source language, and shows the findings in each text.
Files emitReview(const Tutorial& tutorial, const Diagnostics& findings);

/// What stands in its place while there are other errors, so that no older page says all is well.
Files emitNoReview(const Diagnostics& findings);

/// Those that need a tutorial without errors: all of `targetNames` but the review.
inline const std::vector<Target> targets{
    {"json", emitJson}, {"ts", emitTypeScript},     {"svg", emitSvg},
    {"site", emitSite}, {"react", emitReact, "ts"}, {"react-native", emitReactNative, "ts"}};

} // namespace mangala
