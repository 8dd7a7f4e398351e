#include "cli/puzzle_output.h"

#include "cli/disk/user_files.h"
#include "pack/pack_file.h"
#include "pack/yaml/list_edits.h"

#include <algorithm>
#include <fmt/format.h>
#include <iostream>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace mangala {
namespace {

/// Makes puzzles.yaml if the pack has none. Returns the file's path.
Path addPuzzles(const Path& folder, const Names& puzzles) {
  // A search may take minutes, so the file is read only now.
  const FolderLock held(folder);
  const Files files = openPack(folder.string()).files;
  const std::string name = files.contains("puzzles.yml") && !files.contains("puzzles.yaml")
                               ? "puzzles.yml"
                               : "puzzles.yaml";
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

/// `>>` may lead to a file whose last line has no line end. If that line is a comment, it would
/// swallow the first puzzle.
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
  const auto folder = packFolder(typedPath(invocation.text("--game", ".")));
  if (!folder) {
    throw Refusal(Failure{"--write needs a pack's folder",
                          "run it in the pack, or name the folder with --game"});
  }
  if (invocation.has("--set")) {
    throw Refusal(Failure{"--write does not go with --set",
                          "puzzles that are found under other options may not work in the pack"});
  }
  // A file that cannot be added to is refused before the search.
  addPuzzles(*folder, {});
  return *folder;
}

} // namespace

PuzzleOutput::PuzzleOutput(const Invocation& invocation, const PackFiles& pack)
    : folder_(invocation.has("--write") ? std::optional(folderToWriteTo(invocation))
                                        : std::nullopt),
      start_(!folder_ && needsFreshLine(pack) ? "\n" : "") {}

void PuzzleOutput::add(std::string puzzle) {
  // Each save rewrites the file, so a long run saves in ever larger batches.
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
    std::cout << std::exchange(start_, "") << "- " << puzzle << "\n" << std::flush;
    ++done_;
  }
}

} // namespace mangala
