#pragma once

#include "check/mining/move_table.h"
#include "check/mining/roles.h"

namespace mangala {

/// A short statement about a move. Mined laws are put together from these.
struct Clause {
  enum class Form {
    /// A flag or a choice has a value, or has some value other than `none`.
    value,
    /// A flag or a choice lacks a value.
    absence,
    /// A number is 0, is above 0, or is below 0.
    sign,
    /// A number is equal to a constant.
    number,
    /// A number is at least or at most a constant.
    bound,
    parity,
    /// A number is equal to another number, give or take 1.
    equation,
    /// A number is at least or at most another number, give or take 1.
    inequality,
    /// Says who is ahead, in a game that the greater score wins.
    contest,
  };

  Condition condition;
  Form form = Form::value;
  /// The first fact that the clause tests.
  const Field* fact = nullptr;
  Rows rows{};
  /// The share of all moves that meet the clause.
  double share = 0;
  /// The clause says that something happens, such as a capture, and can be the subject of laws.
  bool isEvent = false;

  bool isSimple() const { return form <= Form::sign; }
  bool isManner() const { return roleOf(*fact) == Role::manner; }
  /// An event such as a capture, as opposed to a count that has run out.
  bool isDeed() const {
    return isEvent && (form == Form::value || condition.kind == Condition::Kind::atLeast);
  }
};

using Clauses = std::vector<Clause>;

Clause clauseOf(const MoveTable& table, Condition condition, Clause::Form form);

/// The clauses about these facts that could be part of a law, with the simplest first.
Clauses clausesFor(const MoveTable& table, const std::vector<Field>& facts);

/// The clauses that are events. Of several that hold for the same moves, only the first is kept.
std::vector<const Clause*> distinctEvents(const Clauses& clauses);

// relations.cpp

/// The clauses that compare two of the numbers, and that hold or nearly hold for one of the
/// subjects.
Clauses relationsAmong(const MoveTable& table, const std::vector<const Field*>& numbers,
                       const std::vector<Rows>& subjects);

/// Whether the clause says something about these moves that a rule might say. A bound must be a
/// limit that play runs up against, and not the thin end of a tail. An equation must hold for
/// several values.
bool isTelling(const MoveTable& table, const Clause& clause, const Rows& rows);

/// How many of a subject's moves are looked at, to see which clauses are worth having.
inline constexpr std::size_t rowsInASample = 400;

} // namespace mangala
