#include "output/puzzle_pages.h"

#include "check/replay/verdicts.h"
#include "output/client_data.h"
#include "output/script.h"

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

Json puzzlesData(const Tutorial& tutorial, const PuzzlePage& page) {
  Json puzzles = Json::array();
  for (const PlayedLesson* puzzle : page) {
    puzzles.push_back(playableLessonData(tutorial, *puzzle, nullptr));
  }
  return puzzles;
}

Files laterPuzzleFiles(const Tutorial& tutorial, const std::vector<PuzzlePage>& pages) {
  const auto later = std::span(pages).subspan(1);
  Names scripts(later.size());
  tutorial.workers().each("writing pages", later.size(), [&](std::size_t i, int /*thread*/) {
    Json page;
    page["puzzles"] = puzzlesData(tutorial, later[i]);
    if (tutorial.pack->setup.isCommand()) {
      page["answers"] = recordedAnswers(tutorial.game(), {}, later[i]);
    }
    scripts[i] = dataScript(fmt::format("MANGALA_PUZZLES.pages[{}]", i + 2), page);
  });
  Files files;
  Json ids = Json::array();
  for (std::size_t i = 0; i < later.size(); ++i) {
    files[fmt::format("site/puzzles/{}.js", i + 2)] = std::move(scripts[i]);
    ids.push_back(namesOf(later[i], [](const PlayedLesson* puzzle) { return puzzle->source->id; }));
  }
  if (!ids.empty()) {
    files["site/puzzles/ids.js"] = dataScript("MANGALA_PUZZLES.ids", ids);
  }
  return files;
}

} // namespace mangala
