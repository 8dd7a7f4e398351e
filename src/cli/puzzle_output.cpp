#include "cli/puzzle_output.h"

#include "cli/disk/user_files.h"
#include "pack/pack_file.h"
#include "pack/yaml/limits.h"
#include "pack/yaml/list_edits.h"

#include <algorithm>
#include <fmt/format.h>
#include <iostream>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace mangala {
namespace {

/// Appends the puzzles to puzzles.yaml, creating it if needed. Returns the file's path.
Path addPuzzles(const Path& folder, const Names& puzzles) {
  // Read the file only now, because the user may have edited it during a search of several minutes.
  const FolderLock held(folder);
  Files files;
  for (const char* candidate : {"puzzles.yaml", "puzzles.yml"}) {
    if (std::filesystem::exists(folder / candidate)) {
      files[candidate] = readFile(folder / candidate, limits::fileBytes + 1);
    }
  }
  const std::string name = yamlName(files, "puzzles");
  const Path path = (folder / name).lexically_normal();
  const std::string bytes = files.contains(name)
                                ? files.at(name)
                                : "# yaml-language-server: $schema=.schemas/puzzles.schema.json\n";
  const auto edited = withItemsAdded(bytes, puzzles);
  if (!edited) {
    throw Refusal(Failure{"cannot add to `" + path.string() + "`: " + edited.failure().message,
                          edited.failure().help});
  }
  if (!puzzles.empty()) {
    changeFiles(folder, files, {{name, *edited}});
  }
  return path;
}

/// Whether to print a newline first. With `>>`, the file's last line may lack one, and if that line
/// is a comment it would swallow the first puzzle.
bool needsFreshLine(const PackFiles& pack) {
  struct stat output{};
  return (fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode) && output.st_size > 0) ||
         std::ranges::any_of(pack.files, [](const auto& file) {
           return yamlStem(file.first) == "puzzles" && !file.second.empty() &&
                  !file.second.ends_with('\n');
         });
}

/// The folder of the pack that `--write` adds to.
Path folderToWriteTo(const Invocation& invocation) {
  const auto folder = packFolder(fromSystemPath(invocation.text("--game", ".")));
  if (!folder) {
    throw Refusal(Failure{"--write needs a pack's folder",
                          "run it in the pack, or name the folder with --game"});
  }
  if (invocation.has("--set")) {
    throw Refusal(Failure{"--write does not go with --set",
                          "puzzles that are found under other options may not work in the pack"});
  }
  // Try adding nothing, so that a file that cannot be edited is reported before the search.
  addPuzzles(*folder, {});
  return *folder;
}

} // namespace

PuzzleOutput::PuzzleOutput(const Invocation& invocation, const PackFiles& pack)
    : folder_(invocation.has("--write") ? std::optional(folderToWriteTo(invocation))
                                        : std::nullopt),
      start_(!folder_ && needsFreshLine(pack) ? "\n" : ""), steps_(pack.workers.steps) {}

void PuzzleOutput::add(std::string puzzle) {
  // Each save rewrites the whole file, so a long run saves in growing batches.
  constexpr std::size_t savedSingly = 20;
  waiting_.push_back(std::move(puzzle));
  if (!folder_ || waiting_.size() * savedSingly > done_) {
    flush();
  }
}

void PuzzleOutput::finish() {
  flush();
  if (folder_ && done_ > 0) {
    std::cerr << fmt::format("{}: {} added\n", file_.string(), counted(done_, "puzzle"));
  }
}

void PuzzleOutput::flush() {
  if (folder_ && !waiting_.empty()) {
    file_ = addPuzzles(*folder_, waiting_);
  }
  for (const std::string& puzzle : std::exchange(waiting_, {})) {
    steps_->hideWhile([&] {
      std::cout << std::exchange(start_, "") << "- " << puzzle << "\n" << std::flush;
    });
    ++done_;
  }
}

} // namespace mangala
