#include "pack/pack_file.h"
#include "pack/task_table.h"
#include "pack/yaml/limits.h"

#include <algorithm>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace mangala {
namespace {

/// Returns the separator between two items of a board's list: a bar next to a row, and otherwise a
/// comma with as many spaces as were typed.
std::string gapBetween(const Node& left, const Node& right) {
  const auto isRow = [](const Node& node) {
    return node.kind == Node::Kind::list || split(node.text, " ,").size() > 1;
  };
  if (isRow(left) || isRow(right)) {
    return " | ";
  }
  constexpr std::size_t widest = 8;
  const bool isAfter = right.span.offset > left.span.end();
  return "," +
         std::string(isAfter ? std::min(right.span.offset - left.span.end() - 1, widest) : 0, ' ');
}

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
    if (keys["rules"] != nullptr && keys["rules"]->kind == Node::Kind::list &&
        keys["rules"]->items.empty()) {
      read_.report({codes::badValue, keys["rules"]->span, "the pack has no rules", "add one"});
    }
  }

  void readPuzzles(const Node& root) {
    for (const auto& item : read_.items(&root, "puzzles.yaml")) {
      readExercise(item, "a puzzle", course_.puzzles);
    }
  }

  Course finish() && {
    course_.tasks = std::move(tasks_).finish();
    return std::move(course_);
  }

private:
  std::optional<Located<std::string>> uniqueId(const Node* node) {
    auto id = read_.id(node, "`id`");
    if (id && lessonIds_.claim(id->value, id->span, read_)) {
      return id;
    }
    return std::nullopt;
  }

  /// Reads a lesson that has its own id: an exercise or a puzzle.
  void readExercise(const Node& node, const std::string& what, std::vector<Lesson>& lessons) {
    const Keys keys =
        read_.keys(&node, what, {"id", "board"}, {"task", "within", "steps", "player"});
    if (const auto id = uniqueId(keys["id"])) {
      lessons.push_back(lesson(node, keys, id->value));
    }
  }

  /// Allows `player` only with an external engine. A built-in game infers who moves.
  Names exampleKeys(Names optional) const {
    if (setup_->external) {
      optional.emplace_back("player");
    }
    return optional;
  }

  void readRule(const Node& node) {
    const Keys keys =
        read_.keys(&node, "a rule", {"id"},
                   {"teaches", "laws", "examples", "forbidden", "lesson", "practice"});
    const auto id = uniqueId(keys["id"]);
    Rule rule{id ? id->value : "", id ? id->span : node.span, teaches(keys["teaches"]), {}, {}};
    rule.fullSpan = node.span;
    for (const auto& item : read_.items(keys["laws"], "`laws`")) {
      if (auto law = setup_->game ? readLaw(item, *setup_->game, read_) : std::nullopt) {
        rule.laws.push_back(std::move(*law));
      }
    }
    for (const auto& item : read_.items(keys["examples"], "`examples`")) {
      const Keys example =
          read_.keys(&item, "an example", {"board", "move"}, exampleKeys({"shows"}));
      rule.examples.push_back({board(example), read_.text(example["move"], "`move`"),
                               tasks_.readUse(example["shows"])});
      if (example["shows"] == nullptr) {
        rule.examples.back().unproved = item.span;
      }
    }
    for (const auto& item : read_.items(keys["forbidden"], "`forbidden`")) {
      const Keys example =
          read_.keys(&item, "a forbidden move", {"board", "move"}, exampleKeys({"ban"}));
      rule.forbidden.push_back({board(example), read_.text(example["move"], "`move`"), {}});
      rule.forbidden.back().ban = read_.text(example["ban"], "`ban`");
      if (example["ban"] == nullptr && setup_->game &&
          setup_->game->description().bans.size() > 1) {
        rule.forbidden.back().unproved = item.span;
      }
    }
    if (const Node* given = keys["lesson"]) {
      rule.lesson = lesson(
          *given, read_.keys(given, "a lesson", {"board"}, {"task", "within", "steps", "player"}),
          rule.id);
    }
    for (const auto& item : read_.items(keys["practice"], "`practice`")) {
      readExercise(item, "an exercise", rule.practice);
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

  /// Returns no steps if any step is invalid.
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
      for (const auto& reply : oneOrMany(keys["reply"])) {
        const auto move = read_.text(&reply, "a reply");
        steps.back().replies.push_back(move.value_or(Located<std::string>()));
        isWhole = isWhole && move;
      }
    }
    return isWhole ? steps : std::vector<Step>();
  }

  Lesson lesson(const Node& node, const Keys& keys, const std::string& id) {
    Lesson lesson{id, board(keys), tasks_.readAsked(keys["task"], id)};
    lesson.fullSpan = node.span;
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

  /// Turns a scalar, a list or a list of rows into text. Keeps the grouping, which the game checks.
  std::optional<std::string> typedBoard(const Node& node) const {
    if (node.kind == Node::Kind::scalar) {
      return node.text;
    }
    if (node.kind != Node::Kind::list) {
      read_.report(
          {codes::badBoard, node.span,
           node.kind == Node::Kind::empty ? "the board has a gap here" : "a board is not a map",
           "write `start`, or a list with one value between each two commas"});
      return std::nullopt;
    }
    std::string text;
    for (const auto& item : node.items) {
      const auto part = typedBoard(item);
      if (!part) {
        return std::nullopt;
      }
      text += (&item == node.items.data() ? "" : gapBetween(*(&item - 1), item)) + *part;
    }
    return text;
  }

  std::optional<std::string> boardText(const Node& node) const {
    const bool isJson = setup_->game ? !setup_->game->description().hasNotation
                                     : setup_->external || node.kind == Node::Kind::map;
    return isJson && node.text != "start" ? compactJson(jsonOf(node)) : typedBoard(node);
  }

  std::optional<BoardText> board(const Keys& keys) const {
    const auto player = read_.number(keys["player"], "player", 1, limits::players);
    const auto text = keys["board"] != nullptr ? boardText(*keys["board"]) : std::nullopt;
    if (!text || (keys["player"] != nullptr && !player)) {
      return std::nullopt;
    }
    return BoardText{*text, keys["board"]->span, player};
  }

  const Setup* setup_;
  Reader read_;
  TaskTable tasks_;
  Course course_;
  IdClaims lessonIds_;
};

} // namespace

std::vector<const Lesson*> Rule::lessons() const {
  std::vector<const Lesson*> all(lesson ? 1 : 0, lesson ? &*lesson : nullptr);
  for (const Lesson& exercise : practice) {
    all.push_back(&exercise);
  }
  return all;
}

Course loadCourse(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics) {
  CourseReader reader(setup, diagnostics);
  if (const auto rules = parsePackFile(files, "rules", diagnostics)) {
    reader.readRules(*rules);
  }
  if (const auto puzzles = parseOptionalFile(files, "puzzles", diagnostics)) {
    reader.readPuzzles(*puzzles);
  }
  return std::move(reader).finish();
}

} // namespace mangala
