#include "cli/boardgame_io_init.h"

#include "base/embedded.h"
#include "base/strings.h"
#include "cli/engine_init.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

constexpr std::string_view boardgameIoAdapter = R"(import {} from {};
import {{ fromBoardgameIo }} from "./from-boardgame-io.mjs";

export default fromBoardgameIo(game, {{
  // numPlayers: 4,

  // Facts are what laws and lessons can say about a move. `before` and `after` have `G` and `ctx`.
  facts: ({{ move, args, before, after, playerID }}) => ({{ action: move }}),

  // Without pieces, the board is shown as text.
  // getPieces: ({{ G, ctx }}) => G.cells.flatMap((kind, cell) => (kind ? [{{ cell, kind }}] : [])),
}});
)";

/// Looks where Node would look for an import in `folder`.
bool canImportBoardgameIo(const Path& folder) {
  std::error_code ignored;
  for (Path path = std::filesystem::canonical(folder);; path = path.parent_path()) {
    if (std::filesystem::exists(path / "node_modules/boardgame.io", ignored)) {
      return true;
    }
    if (path == path.parent_path()) {
      return false;
    }
  }
}

} // namespace

std::optional<std::string> boardgameIoExportIn(const EngineFailure& failure) {
  constexpr std::string_view start = "it cannot be loaded: it exports a boardgame.io game as `";
  const std::string& what = failure.report().what;
  if (!what.starts_with(start)) {
    return std::nullopt;
  }
  return what.substr(start.size(), what.size() - start.size() - 1);
}

std::string writeBoardgameIoAdapter(const Path& folder, const std::string& module,
                                    const std::string& exported) {
  if (!canImportBoardgameIo(folder)) {
    throw Refusal(Failure{
        "the package boardgame.io cannot be imported from " + quote(folder.string()),
        "choose a folder inside your game's project, or run `npm install boardgame.io` here"});
  }
  const std::string name = module == "engine.mjs" ? "adapter.mjs" : "engine.mjs";
  Files files = embeddedFiles("boardgame_io");
  files[name] =
      fmt::format(boardgameIoAdapter,
                  exported == "default" ? "game"
                  : exported == "game"  ? "{ game }"
                                        : "{ " + exported + " as game }",
                  nlohmann::json(module.starts_with("../") ? module : "./" + module).dump());
  requireRoomForPack(folder, namesOf(files, [](auto& file) { return file.first; }));
  createFiles(folder, files);
  return name;
}

} // namespace mangala
