#pragma once

#include "pack/pack.h"

#include <set>

namespace mangala {

/// Ids that must differ in more than case, since they become file names.
class IdClaims {
public:
  /// Reports an id that is taken.
  bool claim(const std::string& id, const Span& span, const Reader& read);
  bool claimQuietly(const std::string& id) { return claims_.emplace(lowerCase(id), Span()).second; }

private:
  std::map<std::string, Span> claims_;
};

/// A pack's tasks: those under `tasks`, and those that lessons spell out in place.
class TaskTable {
public:
  TaskTable(const Setup& setup, Diagnostics& diagnostics) : setup_(&setup), read_(diagnostics) {}

  /// Reads `tasks`, which may be absent, of a rules.yaml that is a map.
  void readNamed(const Node* tasks);

  /// A task's name, or a condition in its place.
  std::optional<TaskUse> readUse(const Node* node) const;
  /// The same for a task that a lesson asks for. `id` names it if it is a bare condition.
  std::optional<TaskUse> readAsked(const Node* node, const std::string& id);

  /// By name.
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
  /// Lessons' own tasks whose id a named task has, and the named tasks that lessons ask for.
  std::vector<std::shared_ptr<Task>> renamed_;
  std::set<std::string> askedTextIds_;
  IdClaims ids_;
  /// False if `tasks` was lost to an error, so that any name may be meant.
  bool isKnown_ = false;
};

/// Reads a task: `{ capture: even, captured: { atLeast: 4 } }`, with `any`, `all` and `not`.
std::optional<Condition> readCondition(const Node& node, const Game& game, const Reader& read);

/// The same for `user`, such as a hint, which may test any fact of a move but none that is proved.
std::optional<Condition> readClaim(const Node& node, const Description& description,
                                   std::string_view user, const Reader& read);

/// Reads `{ if: …, then: … }`, `{ never: … }` or `{ always: … }`.
std::optional<Law> readLaw(const Node& node, const Game& game, const Reader& read);

} // namespace mangala
