#include "content/course.h"

#include "content/conditions.h"
#include "content/pack_file.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>
#include <span>

namespace mangala {
namespace {

constexpr int mostPlayers = 99;

class CourseReader {
public:
  CourseReader(const Setup& setup, Diagnostics& diagnostics) : setup_(&setup), read_(diagnostics) {}

  void readRules(const Node& root) {
    const Keys keys = read_.keys(&root, "rules.yaml", {"rules"}, {"tasks"});
    for (const auto& [name, span, value] : read_.entries(keys["tasks"], "`tasks`")) {
      if (read_.acceptId(name, span) && claim(taskIds_, name, span)) {
        named_[name] = addTask({name, capitalised(name), condition(value)});
      }
    }
    knowsTasks_ = root.kind == Node::Kind::map &&
                  (keys["tasks"] == nullptr || keys["tasks"]->kind == Node::Kind::map);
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
    course_.isWhole = course_.isWhole && knowsTasks_ && hasRules_;
    separateSharedTexts();
    std::ranges::sort(course_.tasks, {}, [](const auto& task) { return task->name; });
    return std::move(course_);
  }

private:
  using Claims = std::map<std::string, Span>;

  /// Ids become file names, which some systems match in either case.
  bool claim(Claims& claims, const std::string& id, const Span& span) {
    const auto [first, isNew] = claims.emplace(lowerCase(id), span);
    if (!isNew) {
      read_.report({codes::duplicateId, span, fmt::format("the id {} is taken", quote(id)),
                    fmt::format("it is also at {}:{}; rename one", first->second.source->name(),
                                first->second.line())});
    }
    return isNew;
  }

  std::optional<Located<std::string>> uniqueId(const Node* node) {
    auto id = read_.id(node, "`id`");
    if (id && claim(lessonIds_, id->value, id->span)) {
      return id;
    }
    course_.isWhole = false;
    return std::nullopt;
  }

  void readRule(const Node& node) {
    const Keys keys = read_.keys(&node, "a rule", {"id"}, {"teaches", "examples", "lesson"});
    const auto id = uniqueId(keys["id"]);
    Rule rule{id ? id->value : "", id ? id->span : node.span, teaches(keys["teaches"]), {}, {}};
    for (const auto& item : read_.items(keys["examples"], "`examples`")) {
      const Keys example = read_.keys(&item, "an example", {"board", "move"}, {"shows"});
      rule.examples.push_back(
          {board(example), read_.text(example["move"], "`move`"), task(example["shows"])});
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

  /// A task that a lesson asks for. `id` names it if it is a bare condition.
  std::optional<TaskUse> askedTask(const Node* node, const std::string& id) {
    auto use = task(node);
    if (use && use->value->name.empty()) {
      use->value = nameTask(use->value->condition, id);
    }
    if (use && named_.contains(use->value->name)) {
      askedTextIds_.insert(use->value->textId);
    }
    return use;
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
      const auto use = askedTask(keys["task"], fmt::format("{}Step{}", id, steps.size() + 1));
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
    Lesson lesson{id, board(keys), askedTask(keys["task"], id)};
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

  /// Clients know tasks by name. A lesson's own condition takes that of an equal task, or else
  /// one made from the lesson's id.
  std::shared_ptr<const Task> nameTask(const std::optional<Condition>& condition,
                                       const std::string& id) {
    for (const auto& [name, task] : named_) {
      if (condition && task->condition == condition) {
        return task;
      }
    }
    std::string name = id;
    while (!taskIds_.emplace(lowerCase(name), Span()).second) {
      name += "Lesson";
    }
    auto task = addTask({name, capitalised(id), condition});
    if (name != id) {
      renamed_.push_back(task);
    }
    return task;
  }

  /// A lesson's own task has the texts of the lesson's id, unless another task needs them.
  void separateSharedTexts() {
    for (const auto& task : renamed_) {
      if (askedTextIds_.contains(task->textId)) {
        task->textId = capitalised(task->name);
      }
    }
  }

  std::shared_ptr<Task> addTask(Task task) {
    auto added = std::make_shared<Task>(std::move(task));
    course_.tasks.push_back(added);
    return added;
  }

  std::optional<Condition> condition(const Node& node) const {
    if (!setup_->game) {
      return std::nullopt;
    }
    return readCondition(node, *setup_->game, read_);
  }

  /// A task's name, or a condition in its place.
  std::optional<TaskUse> task(const Node* node) const {
    if (node != nullptr && node->kind == Node::Kind::map) {
      return TaskUse{std::make_shared<Task>(Task{"", "", condition(*node)}), node->span};
    }
    const auto name = read_.text(node, "a task's name");
    if (!name || !knowsTasks_) {
      return std::nullopt;
    }
    if (const auto found = named_.find(name->value); found != named_.end()) {
      return TaskUse{found->second, name->span};
    }
    Names names;
    for (const auto& [known, task] : named_) {
      names.push_back(known);
    }
    read_.report({codes::unknownTask, name->span, "there is no task " + quote(name->value),
                  suggest(name->value, names, "tasks in rules.yaml")});
    return std::nullopt;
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
    const auto player = read_.number(keys["player"], "player", 1, mostPlayers);
    Names words;
    if (keys["board"] == nullptr || !collectWords(*keys["board"], words) ||
        (keys["player"] != nullptr && !player)) {
      return std::nullopt;
    }
    return BoardText{join(words), keys["board"]->span, player};
  }

  const Setup* setup_;
  Reader read_;
  Course course_;
  std::map<std::string, std::shared_ptr<const Task>> named_;
  /// Lessons' own tasks whose id a named task has, and the named tasks that lessons ask for.
  std::vector<std::shared_ptr<Task>> renamed_;
  std::set<std::string> askedTextIds_;
  Claims taskIds_;
  Claims lessonIds_;
  bool knowsTasks_ = false;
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
