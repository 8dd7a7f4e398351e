#pragma once

#include "core/notice.h"
#include "tutorial/final_texts.h"

namespace mangala {

/// How clients reach a team's module. Each part is empty if it has none, or no target needs it.
struct OwnModule {
  /// From the output's folder.
  std::string path;
  /// For the site.
  std::string script;
};

/// What emitters read: a tutorial without errors, and its finished texts.
struct Material {
  const Tutorial& tutorial;             // NOLINT(*-ref-data-members): a view, made for one call
  const std::vector<FinalTexts>& texts; // NOLINT(*-ref-data-members)
  const OwnModule& module;              // NOLINT(*-ref-data-members)
  ImportExtension importExtension = ImportExtension::none;
};

struct Target {
  std::string_view name;
  Files (*emit)(const Material& material);
  /// The target that its files import, if any.
  std::string_view builtOn{};
};

Files emitSvg(const Material& material);
Files emitSite(const Material& material);
Files emitJson(const Material& material);
Files emitTypeScript(const Material& material);
Files emitReact(const Material& material);
Files emitReactNative(const Material& material);

/// It needs no more than a sound source language, and shows the findings in each text.
Files emitReview(const Tutorial& tutorial, const Diagnostics& findings);

/// What stands in its place while there are other errors, so that no older page says all is well.
Files emitNoReview(const Diagnostics& findings);

/// Those that need a tutorial without errors: all of `targetNames` but the review.
inline const std::vector<Target> targets{
    {"json", emitJson}, {"ts", emitTypeScript},     {"svg", emitSvg},
    {"site", emitSite}, {"react", emitReact, "ts"}, {"react-native", emitReactNative, "ts"}};

} // namespace mangala
