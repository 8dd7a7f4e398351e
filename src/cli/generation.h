#pragma once

#include "check/check_pack.h"
#include "check/tutorial/final_texts.h"
#include "cli/command.h"
#include "cli/disk/output.h"

/// The result of running `generate` on one pack, before any file is written.
namespace mangala {

struct Generated {
  /// The streams of `output` point into these two members.
  std::unique_ptr<const CheckedPack> checked;
  std::vector<FinalTexts> texts{};
  bool passed = false;
  Path folder{};
  bool mayOverwrite = false;
  /// If the pack has errors, this has at most the review page.
  Output output{};
};

using Bundler = std::function<std::string(const Path& pack, const std::string& module)>;

/// Checks the pack, prints the findings on stderr, and builds the output in memory.
Generated generateFrom(const Invocation& invocation, const PackFiles& files, const Bundler& bundle);

/// Writes the output to its folder, and prints a summary.
void writeGenerated(const Generated& generated);

/// Generates again after each change to the pack, until Ctrl-C or another signal.
Exit watch(const Invocation& invocation, const std::string& pack);

} // namespace mangala
