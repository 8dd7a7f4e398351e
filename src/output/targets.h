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
/// The site's scripts for this engine. External engines share one bundle, unless they are `like` a
/// game that has a like.ts.
Files bundleFor(const Setup& setup);
Emitted emitSite(const OutputInput& input);
Emitted emitElements(const OutputInput& input);
/// Adds the bundle of an external engine's module to the site and to the elements' script.
void addEngineScript(Output& output, const std::string& script);
/// Adds "Play a friend" to the site, and the dealer beside it, if the pack has `online`. `script`
/// is the bundle of an external engine's module, or empty.
void addOnlineFiles(Output& output, const Tutorial& tutorial, const std::string& script);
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
