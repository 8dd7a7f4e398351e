#pragma once

#include "check/check_pack.h"
#include "check/tutorial/final_texts.h"
#include "cli/command.h"
#include "cli/disk/output.h"
#include "cli/site_engine.h"

/// The result of running `generate` on one pack, before any file is written.
namespace mangala {

struct Generated {
  /// The streams of `output` point into these two members.
  std::unique_ptr<CheckedPack> checked;
  std::vector<FinalTexts> texts{};
  bool passed = false;
  /// Under `--watch`: the pack has not passed, but its site is written, and marked as a preview.
  bool isPreview = false;
  Path folder{};
  bool mayOverwrite = false;
  ImportExtension importExtension = ImportExtension::none;
  /// If the pack has errors, this has at most the review page and a preview of the site.
  Output output{};
};

/// The two slow steps of generating, whose results `--watch` keeps between runs.
struct SlowSteps {
  std::function<Tutorial(const PackFiles&)> play = playPack;
  std::function<SiteEngine(const PackFiles&, const Tutorial&)> siteEngine = siteEngineOf;
};

/// Checks the pack, prints the findings on stderr, and builds the output in memory.
Generated generateFrom(const Invocation& invocation, const PackFiles& files,
                       const SlowSteps& slow = {});

/// Like `generateFrom`, for the subfolder of `--out` that is named after the pack's id.
Generated generateIntoSubfolder(const Invocation& invocation, const PackFiles& files);

/// Adds the settings that make linters skip the folder, unless they would hide a team's files too.
void addToolSettings(const Path& folder, Output& output);

/// Prints which edited files were copied before they were replaced.
void reportSavedEdits(const Path& folder, const OutputChanges& changes);

/// Prints how many files were written.
void reportWritten(const Path& folder, const OutputChanges& changes);

/// Writes the output to its folder, and prints a summary.
void writeGenerated(const Generated& generated);

/// Generates again after each change to the pack, until Ctrl-C or another signal.
Exit watch(const Invocation& invocation, const std::string& pack);

} // namespace mangala
