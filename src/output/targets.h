#pragma once

#include "base/emitted.h"
#include "check/tutorial/final_texts.h"

namespace mangala {

/// What emitters read: a tutorial without errors, and its final texts. Both must outlive the
/// `streams` of the emitted files.
struct OutputInput {
  const Tutorial& tutorial; // NOLINT(*-ref-data-members): a view
  std::span<const FinalTexts> texts;
  /// The path of an external engine's module, relative to the output folder.
  std::string modulePath{};
  ImportExtension importExtension = ImportExtension::none;
  bool isJsonCompact = false;
};

struct Target {
  std::string_view name;
  Emitted (*emit)(const OutputInput& input);
  /// The target that this target's files import, if any.
  std::string_view builtOn{};
};

Emitted emitSvg(const OutputInput& input);
Emitted emitSite(const OutputInput& input);
Emitted emitElements(const OutputInput& input);
/// Adds the bundle of an external engine's module to the site and to the elements' script.
void addEngineScript(Output& output, const std::string& script);
Emitted emitJson(const OutputInput& input);
Emitted emitTypeScript(const OutputInput& input);
Emitted emitReact(const OutputInput& input);
Emitted emitReactNative(const OutputInput& input);

/// Generates the review page, which shows each text's diagnostics. Translations may have errors.
Files emitReview(const Tutorial& tutorial, const Diagnostics& findings);

/// Generates a page of errors in place of the review page, so that no outdated review is left.
Files emitNoReview(const Diagnostics& findings);

/// The targets that need a tutorial without errors: all of `targetNames` except `review`.
inline const std::vector<Target> targets{
    {"json", emitJson},       {"ts", emitTypeScript},     {"svg", emitSvg},
    {"site", emitSite},       {"react", emitReact, "ts"}, {"react-native", emitReactNative, "ts"},
    {"element", emitElements}};

} // namespace mangala
