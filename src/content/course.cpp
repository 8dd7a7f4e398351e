#include "content/course.h"

#include "content/limits.h"
#include "content/pack_file.h"
#include "content/task_table.h"

#include <algorithm>
#include <fmt/format.h>
#include <span>

namespace mangala {
namespace {

class CourseReader {
public:
  CourseReader(const Setup& setup, Diagnostics& diagnostics)
      : setup_(&setup), read_(diagnostics), tasks_(setup, diagnostics) {}

  void readRules(const Node& root) {
    const Keys keys = read_.keys(&root, "rules.yaml", {"rules"}, {"tasks"});
    if (root.kind == Node::Kind::map) {
      tasks_.readNamed(keys["tasks"]);
    }
    for (const auto& item : read_.items(keys["rules"], "`rules`")) {
      readRule(item);
    }
    hasRules_ = keys["rules"] != nullptr && keys["rules"]->kind == Node::Kind::list;
    if (hasRules_ && keys["rules"]->items.empty()) {
      read_.report({codes::badValue, keys["rules"]->span, "the pack has no rules", "add one"});
    }
  }

  void readPuzzles(const Node& root) {
    for (const auto& item : read_.items(&root, "puzzles.yaml")) {
      const Keys keys =
          read_.keys(&item, "a puzzle", {"id", "board"}, {"task", "within", "steps", "player"});
      if (const auto id = uniqueId(keys["id"])) {
        course_.puzzles.push_back(lesson(item, keys, id->value));
      }
    }
  }

  Course finish() && {
    course_.isWhole = course_.isWhole && tasks_.isKnown() && hasRules_;
    course_.tasks = std::move(tasks_).finish();
    return std::move(course_);
  }

private:
  std::optional<Located<std::string>> uniqueId(const Node* node) {
    auto id = read_.id(node, "`id`");
    if (id && lessonIds_.claim(id->value, id->span, read_)) {
      return id;
    }
    course_.isWhole = false;
    return std::nullopt;
  }

  void readRule(const Node& node) {
    const Keys keys =
        read_.keys(&node, "a rule", {"id"}, {"teaches", "examples", "forbidden", "lesson"});
    const auto id = uniqueId(keys["id"]);
    Rule rule{id ? id->value : "", id ? id->span : node.span, teaches(keys["teaches"]), {}, {}};
    for (const auto& item : read_.items(keys["examples"], "`examples`")) {
      const Keys example = read_.keys(&item, "an example", {"board", "move"}, {"shows"});
      rule.examples.push_back({board(example), read_.text(example["move"], "`move`"),
                               tasks_.readUse(example["shows"])});
    }
    for (const auto& item : read_.items(keys["forbidden"], "`forbidden`")) {
      const Keys example = read_.keys(&item, "a forbidden move", {"board", "move"}, {});
      rule.forbidden.push_back({board(example), read_.text(example["move"], "`move`"), {}});
    }
    if (const Node* given = keys["lesson"]) {
      rule.lesson = lesson(
          *given, read_.keys(given, "a lesson", {"board"}, {"task", "within", "steps", "player"}),
          rule.id);
    }
    if (id) {
      course_.rules.push_back(std::move(rule));
    }
  }

  std::vector<Located<std::string>> teaches(const Node* node) const {
    std::vector<Located<std::string>> options;
    for (const auto& item : read_.items(node, "`teaches`")) {
      const auto name = read_.text(&item, "an option's name");
      if (!name || setup_->engine == nullptr) {
        continue;
      }
      Names known = namesOf(setup_->engine->options);
      known.emplace_back("clockSeconds");
      if (std::ranges::count(known, name->value) == 1) {
        options.push_back(*name);
      } else {
        read_.report({codes::badValue, item.span, "there is no option " + quote(name->value),
                      suggest(name->value, known, "options")});
      }
    }
    return options;
  }

  /// Empty if any of them is written wrongly.
  std::vector<Step> steps(const Node& node, const std::string& id) {
    const auto& items = read_.items(&node, "`steps`");
    if (node.kind == Node::Kind::list && (items.empty() || items.size() > mostLessonMoves)) {
      read_.report({codes::badValue, node.span,
                    fmt::format("a lesson has from 1 to {} steps", mostLessonMoves),
                    "list a `task` for each of the learner's moves"});
      return {};
    }
    std::vector<Step> steps;
    bool isWhole = true;
    for (const auto& item : items) {
      const Keys keys = read_.keys(&item, "a step", {"task"}, {"reply"});
      const auto use =
          tasks_.readAsked(keys["task"], fmt::format("{}Step{}", id, steps.size() + 1));
      steps.push_back({use.value_or(TaskUse()), {}, item.span});
      isWhole = isWhole && use;
      const Node* given = keys["reply"];
      const auto replies = given != nullptr && given->kind == Node::Kind::list
                               ? std::span(given->items)
                               : std::span(given, given != nullptr ? 1 : 0);
      for (const auto& reply : replies) {
        const auto move = read_.text(&reply, "a reply");
        steps.back().replies.push_back(move.value_or(Located<std::string>()));
        isWhole = isWhole && move;
      }
    }
    return isWhole ? steps : std::vector<Step>();
  }

  Lesson lesson(const Node& node, const Keys& keys, const std::string& id) {
    Lesson lesson{id, board(keys), tasks_.readAsked(keys["task"], id)};
    if (const Node* within = keys["within"]) {
      const auto moves = read_.number(within, "within", 1, mostLessonMoves);
      lesson.within = {moves.value_or(1), within->span};
      lesson.task = moves ? lesson.task : std::nullopt;
    }
    if (keys["steps"] != nullptr && (keys["task"] != nullptr || lesson.within)) {
      read_.report({codes::badValue, keys["steps"]->span,
                    "`steps` goes with neither `task` nor `within`",
                    "script the lesson with `steps`, or have it proved with `task` and `within`"});
      lesson.task.reset();
    } else if (keys["steps"] != nullptr) {
      lesson.steps = steps(*keys["steps"], id);
      lesson.task = lesson.steps.empty() ? std::nullopt : std::optional(lesson.steps.front().task);
    } else if (keys["task"] == nullptr && node.kind == Node::Kind::map) {
      read_.report(
          {codes::missingKey, node.span, "`task` is missing from a lesson", "add it, or `steps`"});
    }
    return lesson;
  }

  /// Text as pasted, a list, or a list of rows.
  bool collectWords(const Node& node, Names& words) const {
    if (node.kind == Node::Kind::list) {
      return std::ranges::all_of(node.items, [&](auto& item) { return collectWords(item, words); });
    }
    if (node.kind != Node::Kind::scalar) {
      read_.report(
          {codes::badBoard, node.span,
           node.kind == Node::Kind::empty ? "the board has a gap here" : "a board is not a map",
           "write `start`, or a list with one value between each two commas"});
      return false;
    }
    words.push_back(node.text);
    return true;
  }

  std::optional<BoardText> board(const Keys& keys) const {
    const auto player = read_.number(keys["player"], "player", 1, limits::players);
    Names words;
    if (keys["board"] == nullptr || !collectWords(*keys["board"], words) ||
        (keys["player"] != nullptr && !player)) {
      return std::nullopt;
    }
    return BoardText{join(words), keys["board"]->span, player};
  }

  const Setup* setup_;
  Reader read_;
  TaskTable tasks_;
  Course course_;
  IdClaims lessonIds_;
  bool hasRules_ = false;
};

} // namespace

Course loadCourse(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics) {
  CourseReader reader(setup, diagnostics);
  if (const auto rules = parsePackFile(files, "rules", diagnostics)) {
    reader.readRules(*rules);
  }
  if (hasYaml(files, "puzzles")) {
    Diagnostics problems;
    if (const auto puzzles = parsePackFile(files, "puzzles", problems)) {
      reader.readPuzzles(*puzzles);
    }
    // The file is optional, and `find` may have had nothing to put in it.
    std::ranges::copy_if(problems, std::back_inserter(diagnostics),
                         [](auto& problem) { return problem.code.name != codes::emptyFile.name; });
  }
  return std::move(reader).finish();
}

} // namespace mangala
