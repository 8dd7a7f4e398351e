#pragma once

#include "base/name_index.h"
#include "pack/pack.h"

#include <set>

namespace mangala {

/// Tracks the ids in use. Ids become file names, so they must differ in more than letter case.
class IdClaims {
public:
  /// Claims the id. If it is taken, reports that and returns false.
  bool claim(const std::string& id, const Span& span, const Reader& read);
  bool claimQuietly(const std::string& id) { return claims_.emplace(lowerCase(id), Span()).second; }

private:
  std::map<std::string, Span> claims_;
};

/// A pack's tasks: the named tasks under `tasks`, and the conditions written inline in lessons.
class TaskTable {
public:
  TaskTable(const Setup& setup, Diagnostics& diagnostics) : setup_(&setup), read_(diagnostics) {}

  /// Reads `tasks`, which may be null. Call this only if rules.yaml is a map.
  void readNamed(const Node* tasks);

  /// Reads a task's name, or an inline condition.
  std::optional<TaskUse> readUse(const Node* node);
  /// Like `readUse`, for a lesson's task. An inline condition gets its name from `id`.
  std::optional<TaskUse> readAsked(const Node* node, const std::string& id);

  /// Returns all tasks, sorted by name.
  std::vector<std::shared_ptr<const Task>> finish() &&;

private:
  std::optional<Condition> condition(const Node& node) const;
  std::shared_ptr<Task> add(Task task);
  std::shared_ptr<const Task> nameTask(const std::optional<Condition>& condition,
                                       const std::string& id);

  const Setup* setup_;
  Reader read_;
  std::vector<std::shared_ptr<const Task>> all_;
  std::map<std::string, std::shared_ptr<const Task>> named_;
  NameIndex names_{Names()};
  /// The named tasks by the `conditionText` of their conditions, and then by name.
  std::multimap<std::string, std::shared_ptr<const Task>> byCondition_;
  /// The inline tasks that were renamed because their id was taken, and the text ids of the named
  /// tasks that lessons use.
  std::vector<std::shared_ptr<Task>> renamed_;
  std::set<std::string> askedTextIds_;
  IdClaims ids_;
  /// False if `tasks` could not be read. Unknown task names are then not reported.
  bool isKnown_ = false;
};

/// Reads a task: `{ capture: even, captured: { atLeast: 4 } }`, with `any`, `all` and `not`.
std::optional<Condition> readCondition(const Node& node, const Game& game, const Reader& read);

/// Reads a condition that may test any fact of a move, except facts that need a proof. `user` names
/// the condition's purpose in messages, such as a hint.
std::optional<Condition> readClaim(const Node& node, const Description& description,
                                   std::string_view user, const Reader& read);

std::optional<Law> readLaw(const Node& node, const Game& game, const Reader& read);

} // namespace mangala
