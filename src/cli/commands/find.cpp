#include "base/hash.h"
#include "check/find/finder.h"
#include "check/replay/verdicts.h"
#include "cli/chosen_game.h"
#include "cli/puzzle_output.h"
#include "engine/reading.h"
#include "pack/task_table.h"

#include <algorithm>
#include <fmt/format.h>
#include <iostream>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

std::shared_ptr<const Task> chooseTask(const std::string& typed, const Game& game,
                                       const Course& course) {
  if (trim(typed).starts_with('{')) {
    Diagnostics problems;
    const auto node = parseYaml("--task", typed, problems);
    const auto condition = node ? readCondition(*node, game, Reader(problems)) : std::nullopt;
    if (!problems.empty()) {
      throw Refusal(Failure{"in --task, " + problems.front().message, problems.front().help});
    }
    return std::make_shared<Task>(Task{"", "", condition});
  }
  Names names;
  for (const auto& task : course.tasks) {
    if (task->condition && names.emplace_back(task->name) == typed) {
      return task;
    }
  }
  throw Refusal(Failure{"the pack has no task " + quote(typed), suggest(typed, names, "tasks")});
}

void choosePieces(const Invocation& invocation, PuzzleRequest& request) {
  const std::string flag = invocation.has("--stones") ? "--stones" : "--pieces";
  const std::string typed = invocation.text(flag, "0-1000000");
  const auto dash = typed.find('-');
  request.leastPieces = parseInteger(typed.substr(0, dash)).value_or(-1);
  request.mostPieces = dash == std::string::npos
                           ? request.leastPieces
                           : parseInteger(typed.substr(dash + 1)).value_or(-1);
  if (request.leastPieces < 0 || request.mostPieces < request.leastPieces) {
    throw Refusal(flag + " takes a number or a range such as 10-16, not " + quote(typed));
  }
}

PuzzleRequest chooseRequest(const Invocation& invocation, const Game& game, const Course& course) {
  PuzzleRequest request;
  request.lesson.task = TaskUse{chooseTask(invocation.text("--task"), game, course), {}};
  if (request.lesson.task->value->condition == Condition()) {
    throw Refusal("every move passes that task, and a puzzle needs one that fails");
  }
  if (const auto within = invocation.number("--within", 1, mostLessonMoves)) {
    request.lesson.within = {*within, {}};
  }
  request.count = invocation.number("--count", 1, 100'000).value_or(5);
  request.seed = invocation.number("--seed", 0, std::numeric_limits<int>::max()).value_or(1);
  request.isSingle = invocation.has("--single");
  choosePieces(invocation, request);
  if (invocation.has("--difficulty")) {
    const Field field = choiceField("--difficulty", {difficulties.begin(), difficulties.end()}, "");
    request.difficulty =
        std::get<std::string_view>(parseValue(field, invocation.text("--difficulty")).orRefuse());
  }
  const auto take = [&](const Lesson& lesson) {
    if (const auto position = lesson.board
                                  ? parsePosition(game, lesson.board->text, lesson.board->player)
                                  : Failure()) {
      request.taken.insert(*position);
    }
  };
  std::ranges::for_each(course.puzzles, take);
  for (const auto& rule : course.rules) {
    if (rule.lesson && rule.lesson->task &&
        rule.lesson->task->value->condition == request.lesson.task->value->condition) {
      take(*rule.lesson);
    }
    std::ranges::for_each(rule.practice, take);
  }
  return request;
}

/// Puts a text board in single quotes, where YAML treats `\` as an ordinary character.
std::string yamlOf(const Json& board) {
  return board.is_string() ? "'" + replaceAll(board.get<std::string>(), "'", "''") + "'"
                           : compactJson(board);
}

Exit runFind(const Invocation& invocation) {
  const ChosenGame chosen = chooseGame(invocation, packFolder("."));
  Diagnostics ignored;
  const Course course = loadCourse(chosen.files, chosen.setup, ignored);
  const PuzzleRequest request = chooseRequest(invocation, chosen.game(), course);

  const std::string& name = request.lesson.taskAt(0).value->name;
  const std::string task = name.empty() ? printable(trim(invocation.text("--task"))) : name;
  const std::string within =
      request.lesson.within ? fmt::format(", within: {}", request.lesson.within->value) : "";
  PuzzleOutput output(invocation, chosen.files);
  const PuzzleSearch search = findPuzzles(chosen.setup, request, [&](const FoundPuzzle& puzzle) {
    // Derive the id from the puzzle, so that it cannot clash with the ids from another run.
    const std::string board = yamlOf(chosen.game().writeBoard(puzzle.position));
    output.add(fmt::format("{{ id: {}-{:08x}, board: {}, task: {}{} }} # {}",
                           name.empty() ? "puzzle" : name.substr(0, 50),
                           stableHash(board + task + within) >> 24 & 0xFFFFFFFF, board, task,
                           within, puzzle.difficulty));
  });
  output.finish();
  if (invocation.has("--set")) {
    std::cerr << "These are for a pack with the options of --set.\n";
  }
  if (name.empty() && search.found > 0) {
    std::cerr
        << "Name this condition under `tasks` in rules.yaml, so that the puzzles share one text.\n";
  }
  if (search.found < request.count) {
    std::cerr << fmt::format(
        "mangala: found only {} of {} in {}{}; ask for fewer, or for less\n", search.found,
        counted(request.count, "puzzle"), counted(search.positionsTried, "position"),
        search.tooLargeToProve > 0
            ? fmt::format(", {} of them too large to prove", search.tooLargeToProve)
            : "");
    return Exit::failed;
  }
  return Exit::ok;
}

} // namespace

Command findCommand() {
  return {
      "find",
      "Search real play for puzzles, as entries for puzzles.yaml",
      withPackParameters(
          {{"--task", Arity::required,
            "A task of the pack (the one here, or --game), or a condition", "TASK"},
           {"--count", Arity::optional, "How many (default: 5)", "N"},
           {"--seed", Arity::optional, "The same seed finds the same puzzles (default: 1)", "N"},
           {"--single", Arity::flag, "Only one first move may pass"},
           {"--within", Arity::optional, "The task can be forced in N moves, and no fewer", "N"},
           {"--pieces", Arity::optional, "Pieces in play: a number, or a range such as 10-16", "N"},
           {"--stones", Arity::optional, "The same as --pieces", "N"},
           {"--difficulty",
            Arity::optional,
            "easy, medium or hard",
            "LEVEL",
            {difficulties.begin(), difficulties.end()}},
           {"--write", Arity::flag, "Add them to the pack's puzzles.yaml"},
           threadsParameter(),
           verboseParameter()}),
      {"find --task evenCapture --count 5 --seed 1",
       "find --game my-game --task win --within 3 --single --write"},
      runFind};
}

} // namespace mangala
