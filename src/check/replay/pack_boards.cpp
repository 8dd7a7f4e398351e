#include "check/replay/pack_boards.h"

namespace mangala {

std::string PackBoard::name() const {
  return lesson == nullptr
             ? "an example of the rule " + quote(rule->id)
             : (rule == nullptr ? "the puzzle " : "the lesson ") + quote(lesson->source->id);
}

std::vector<PackBoard> packBoards(const Game& game, const std::vector<PlayedRule>& rules,
                                  const std::vector<PlayedLesson>& puzzles) {
  std::vector<PackBoard> boards;
  for (const PlayedRule& rule : rules) {
    for (const auto& [example, outcome] : rule.examples) {
      if (outcome) {
        boards.push_back({&outcome->before, rule.source, nullptr, outcome->move});
      }
    }
    for (const auto& example : rule.forbidden) {
      if (example) {
        boards.push_back({&example->position, rule.source, nullptr, example->move.move});
      }
    }
  }
  const auto addLesson = [&](const PlayedLesson& lesson, const Rule* rule) {
    if (lesson.position) {
      boards.push_back({&*lesson.position, rule, &lesson});
    }
  };
  for (const PlayedRule& rule : rules) {
    std::ranges::for_each(rule.lessons(), [&](auto* lesson) { addLesson(*lesson, rule.source); });
  }
  std::ranges::for_each(puzzles, [&](auto& puzzle) { addLesson(puzzle, nullptr); });
  std::erase_if(boards,
                [&](auto& board) { return game.checkMaterial(*board.position).has_value(); });
  return boards;
}

} // namespace mangala
