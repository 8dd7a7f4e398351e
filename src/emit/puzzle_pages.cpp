#include "emit/puzzle_pages.h"

#include "emit/client_data.h"
#include "emit/script.h"
#include "replay/verdicts.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {

std::vector<PuzzlePage> puzzlePages(const Tutorial& tutorial) {
  constexpr std::size_t puzzlesAPage = 40;
  std::map<std::string_view, PuzzlePage> levels;
  for (const PlayedLesson& puzzle : tutorial.puzzles) {
    levels[difficultyOf(tutorial.game(), puzzle)].push_back(&puzzle);
  }
  std::vector<PuzzlePage> pages(1);
  for (const auto level : difficulties) {
    for (const PlayedLesson* puzzle : levels[level]) {
      (pages.back().size() < puzzlesAPage ? pages.back() : pages.emplace_back()).push_back(puzzle);
    }
  }
  return pages;
}

Files laterPuzzleFiles(const Tutorial& tutorial, const std::vector<PuzzlePage>& pages) {
  Files files;
  Json ids = Json::array();
  for (std::size_t i = 1; i < pages.size(); ++i) {
    Json page;
    ids.emplace_back();
    for (const PlayedLesson* puzzle : pages[i]) {
      page["puzzles"].push_back(playableLessonData(tutorial, *puzzle, nullptr));
      ids.back().push_back(puzzle->source->id);
    }
    if (tutorial.pack->setup.isCommand()) {
      page["answers"] = recordedAnswers(tutorial.game(), {}, pages[i]);
    }
    files[fmt::format("site/puzzles/{}.js", i + 1)] =
        dataScript(fmt::format("MANGALA_PUZZLES.pages[{}]", i + 1), page);
  }
  if (!ids.empty()) {
    files["site/puzzles/ids.js"] = dataScript("MANGALA_PUZZLES.ids", ids);
  }
  return files;
}

} // namespace mangala
