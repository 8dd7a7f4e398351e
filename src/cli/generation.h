#pragma once

#include "check/check_pack.h"
#include "check/tutorial/final_texts.h"
#include "cli/command.h"
#include "cli/disk/output.h"

/// One run of `generate` on one pack, up to what is to be written.
namespace mangala {

struct Generated {
  /// The output's tails point into these two.
  std::unique_ptr<const CheckedPack> checked;
  std::vector<FinalTexts> texts{};
  bool passed = false;
  Path folder{};
  bool mayOverwrite = false;
  /// If the pack has not passed, at most the review.
  Output output{};
};

using Bundler = std::function<std::string(const Path& pack, const std::string& module)>;

/// Prints the findings on stderr.
Generated generateFrom(const Invocation& invocation, const PackFiles& files, const Bundler& bundle);

/// Writes the output, and says so.
void writeGenerated(const Generated& generated);

/// Generates again after each change, until it is asked to stop.
Exit watch(const Invocation& invocation, const std::string& pack);

} // namespace mangala
