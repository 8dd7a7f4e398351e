#include "cli/engine_init.h"

#include "cli/boardgame_io_init.h"
#include "cli/findings.h"
#include "cli/first_draft.h"
#include "cli/generation.h"
#include "cli/open_pack.h"
#include "pack/external_engine.h"

#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

namespace fs = std::filesystem;

/// The user types paths from the working directory, and game.yaml has them from the pack's folder.
std::string pathFrom(const Path& folder, const std::string& typed) {
  const Path path = fs::absolute(fromSystemPath(typed));
  // A link such as .venv/bin/python must not be replaced by its target.
  return (fs::weakly_canonical(path.parent_path()) / path.filename())
      .lexically_relative(fs::weakly_canonical(fs::absolute(folder)))
      .generic_string();
}

EngineSource chooseSource(const Invocation& invocation, const Path& folder) {
  std::error_code ignored;
  if (invocation.has("--engine")) {
    const std::string file = invocation.text("--engine");
    if (!fs::is_regular_file(fromSystemPath(file), ignored)) {
      throw Refusal(
          Failure{"there is no file " + quote(file),
                  "--engine takes a JavaScript or TypeScript file; a command goes after `--`"});
    }
    return {.module = pathFrom(folder, file)};
  }
  Names command = invocation.all("command");
  for (std::string& word : command) {
    // A program without a slash is found on the PATH.
    const bool isProgram = &word == command.data();
    const Path path = fromSystemPath(word);
    if (path.is_relative() && fs::exists(path, ignored) && (!isProgram || path.has_parent_path())) {
      word = pathFrom(folder, word);
      word.insert(0, isProgram && word.find('/') == std::string::npos ? "./" : "");
    }
  }
  return {.command = command};
}

std::optional<GridSize> chooseGrid(const Invocation& invocation) {
  if (!invocation.has("--grid")) {
    return std::nullopt;
  }
  const std::string typed = replaceAll(lowerCase(invocation.text("--grid")), "×", "x");
  const auto sizes = split(typed, "x, ");
  const auto sizeAt = [&](std::size_t i) {
    return sizes.size() == 2 ? parseInteger(sizes[i]).value_or(0) : 0;
  };
  if (std::min(sizeAt(0), sizeAt(1)) < 1 || std::max(sizeAt(0), sizeAt(1)) > mostLines) {
    throw Refusal(fmt::format("--grid takes up to {} columns and rows, as in 7x6, not {}",
                              mostLines, quote(invocation.text("--grid"))));
  }
  return GridSize{sizeAt(0), sizeAt(1)};
}

std::string idFor(const Path& folder) {
  std::string name = fs::canonical(folder).filename().string();
  std::ranges::replace_if(
      name, [](unsigned char c) { return c >= 0x80 || std::isalnum(c) == 0; }, ' ');
  const auto words = split(name, " ");
  return words.empty() ? "my-game" : join({words.begin(), words.end()}, "-").substr(0, 64);
}

/// Makes the folder in which the engine runs, and removes it again if nothing is written to it.
class ProvisionalFolder {
public:
  explicit ProvisionalFolder(const Path& folder) {
    for (Path path = fs::absolute(folder); !fs::exists(path); path = path.parent_path()) {
      made_.push_back(path);
    }
    makeFolder(folder);
  }
  ~ProvisionalFolder() {
    std::error_code notEmpty;
    std::ranges::for_each(made_, [&](const Path& path) { fs::remove(path, notEmpty); });
  }
  ProvisionalFolder(const ProvisionalFolder&) = delete;
  ProvisionalFolder& operator=(const ProvisionalFolder&) = delete;

private:
  std::vector<Path> made_;
};

std::string summaryOf(const Path& folder, const FirstDraft& draft) {
  const auto& rules = draft.suggestions.rules;
  std::vector<Names> rows;
  for (const DraftedRule& rule : rules) {
    const std::size_t count = draft.suggestions.lawsOf(rule.id).size();
    const std::string laws = count == 0 ? "no law was found" : counted(count, "law");
    rows.push_back({rule.id, laws + (rule.boards.lesson ? "" : ", no lesson")});
  }
  std::string text =
      fmt::format("Drafted {} in {}, from {}:\n{}", counted(rules.size(), "rule"), folder.string(),
                  counted(draft.suggestions.moves, "move"), table(rows));
  text += fmt::format("{}\n{}", minedLawsCaveat,
                      draft.notes.empty() ? "" : join(draft.notes, "\n") + "\n");
  if (!draft.suggestions.nearLaws.empty()) {
    text += fmt::format("Some laws hold for nearly every move. To see whether their exceptions are "
                        "bugs in your engine, run\n  mangala suggest {} --run-engine\n",
                        shellWord(folder.string()));
  }
  return text;
}

/// If the module turns out to be a boardgame.io game, writes an adapter and drafts from that.
FirstDraft draftFrom(const Invocation& withEngine, const Path& folder, const EngineSource& source,
                     std::optional<GridSize> grid) {
  const auto draft = [&](const EngineSource& engine) {
    return draftPack(withRunOptions(withEngine, {folder.generic_string(), {}}), idFor(folder),
                     engine, grid);
  };
  std::string adapter;
  try {
    return draft(source);
  } catch (const EngineFailure& failure) {
    const auto exported = boardgameIoExportIn(failure);
    if (!exported) {
      throw;
    }
    adapter = writeBoardgameIoAdapter(folder, source.module, *exported);
  }
  std::cout << fmt::format("Wrote {}, an adapter for your boardgame.io game.\n",
                           (folder / adapter).string())
            << std::flush;
  try {
    return draft({.module = adapter});
  } catch (const Refusal&) {
    std::cerr << fmt::format("The adapter was written, but no pack was. When you have mended the "
                             "error below, run\n  mangala init {} --engine {}\n",
                             shellWord(folder.string()), shellWord((folder / adapter).string()));
    throw;
  }
}

Generated generateFirst(const Invocation& withEngine, const Path& folder) {
  try {
    return generateFrom(withEngine, openPack(withEngine, folder.string()));
  } catch (const Refusal&) {
    std::cerr << fmt::format("The pack was written, but its site was not. When you have mended the "
                             "error below, run\n  mangala generate {} --run-engine\n",
                             shellWord(folder.string()));
    throw;
  }
}

} // namespace

void requireRoomForPack(const Path& folder, const Names& paths) {
  if (packFolder(folder)) {
    throw Refusal(Failure{quote(folder.string()) + " already holds a pack", "choose a new folder"});
  }
  for (const std::string& path : paths) {
    if (fs::exists(fs::symlink_status(folder / path))) {
      throw Refusal(
          Failure{quote((folder / path).string()) + " exists already", "choose a new folder"});
    }
  }
}

Exit initFromEngine(const Invocation& invocation, const Path& folder) {
  // Refuse before the games are played. A look or puzzles that were there would join the pack.
  requireRoomForPack(folder, {"look.yaml", "look.yml", "puzzles.yaml", "puzzles.yml", "texts",
                              "texts.lock", "rules.lock", ".schemas", "out"});
  const EngineSource source = chooseSource(invocation, folder);
  const auto grid = chooseGrid(invocation);
  // Naming the engine is the consent to run it.
  std::map<std::string, Names> options{{"--run-engine", {}}};
  if (invocation.has("--threads")) {
    options["--threads"] = invocation.all("--threads");
  }
  const Invocation withEngine(options);
  {
    const ProvisionalFolder provisional(folder);
    const FirstDraft draft = draftFrom(withEngine, folder, source, grid);
    if (showErrors(draft.pack.report)) {
      std::cerr << "Nothing was written: the pack that was drafted has these errors.\n";
      return Exit::failed;
    }
    requireRoomForPack(folder, namesOf(draft.pack.files, [](auto& file) { return file.first; }));
    createFiles(folder, draft.pack.files);
    std::cout << summaryOf(folder, draft) << std::flush;
  }
  const Generated made = generateFirst(withEngine, folder);
  writeGenerated(made);
  std::cout << fmt::format("Open {} to play. Then rewrite the sentences in {}, and run\n"
                           "  mangala check {} --run-engine\n",
                           (folder / "out/site/index.html").string(),
                           (folder / "texts/en.yaml").string(), shellWord(folder.string()));
  return made.passed ? Exit::ok : Exit::failed;
}

} // namespace mangala
