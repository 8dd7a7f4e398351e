#include "pack/task_table.h"

#include <algorithm>
#include <fmt/format.h>

namespace mangala {

bool IdClaims::claim(const std::string& id, const Span& span, const Reader& read) {
  const auto [first, isNew] = claims_.emplace(lowerCase(id), span);
  if (!isNew) {
    read.report({codes::duplicateId, span, fmt::format("the id {} is taken", quote(id)),
                 fmt::format("it is also at {}:{}; rename one", first->second.source->name(),
                             first->second.line())});
  }
  return isNew;
}

void TaskTable::readNamed(const Node* tasks) {
  for (const auto& [name, span, value] : read_.entries(tasks, "`tasks`")) {
    if (read_.acceptId(name, span) && ids_.claim(name, span, read_)) {
      named_[name] = add({name, capitalised(name), condition(value)});
    }
  }
  names_ = NameIndex(namesOf(named_, [](auto& entry) { return entry.first; }));
  for (const auto& [name, task] : named_) {
    if (task->condition) {
      byCondition_.emplace(conditionText(*task->condition), task);
    }
  }
  isKnown_ = tasks == nullptr || tasks->kind == Node::Kind::map;
}

std::optional<TaskUse> TaskTable::readUse(const Node* node) {
  if (node != nullptr && node->kind == Node::Kind::map) {
    return TaskUse{std::make_shared<Task>(Task{"", "", condition(*node)}), node->span};
  }
  const auto name = read_.text(node, "a task's name");
  if (!name || !isKnown_) {
    return std::nullopt;
  }
  if (const auto found = named_.find(name->value); found != named_.end()) {
    return TaskUse{found->second, name->span};
  }
  read_.report({codes::unknownTask, name->span, "there is no task " + quote(name->value),
                suggestion(names_.nearest(name->value), names_.names(), "tasks in rules.yaml")});
  return std::nullopt;
}

std::optional<TaskUse> TaskTable::readAsked(const Node* node, const std::string& id) {
  auto use = readUse(node);
  if (use && use->value->name.empty()) {
    use->value = nameTask(use->value->condition, id);
  }
  if (use && named_.contains(use->value->name)) {
    askedTextIds_.insert(use->value->textId);
  }
  return use;
}

std::vector<std::shared_ptr<const Task>> TaskTable::finish() && {
  // An inline task uses the text keys of its lesson's id, unless a named task already uses them.
  for (const auto& task : renamed_) {
    if (askedTextIds_.contains(task->textId)) {
      task->textId = capitalised(task->name);
    }
  }
  std::ranges::sort(all_, {}, [](const auto& task) { return task->name; });
  return std::move(all_);
}

std::optional<Condition> TaskTable::condition(const Node& node) const {
  return setup_->game ? readCondition(node, *setup_->game, read_) : std::nullopt;
}

std::shared_ptr<Task> TaskTable::add(Task task) {
  auto added = std::make_shared<Task>(std::move(task));
  all_.push_back(added);
  return added;
}

/// Names an inline condition, because clients refer to tasks by name. Reuses a named task with an
/// equal condition, or else makes a name from the lesson's id.
std::shared_ptr<const Task> TaskTable::nameTask(const std::optional<Condition>& condition,
                                                const std::string& id) {
  if (condition) {
    const auto [first, end] = byCondition_.equal_range(conditionText(*condition));
    const auto equal =
        std::find_if(first, end, [&](auto& entry) { return entry.second->condition == condition; });
    if (equal != end) {
      return equal->second;
    }
  }
  std::string name = id;
  while (!ids_.claimQuietly(name)) {
    name += "Lesson";
  }
  auto task = add({name, capitalised(id), condition, true});
  if (name != id) {
    renamed_.push_back(task);
  }
  return task;
}

} // namespace mangala
