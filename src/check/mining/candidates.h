#pragma once

#include "check/mining/mined_law.h"
#include "check/mining/reasoner.h"
#include "check/mining/sampling.h"

/// The shapes of law that are looked for. Each function proposes laws that hold for every move of
/// the table, and selection.cpp chooses among them. A rule book says two things of each event: what
/// goes with it, and what brings it about.
namespace mangala {

// consequences.cpp

/// "Every move …", and "no move …".
std::vector<MinedLaw> lawsOfEveryMove(const MoveTable& table, const Clauses& clauses);

/// "If this happens, then …".
MinedLaw consequencesOf(const MoveTable& table, const Clauses& clauses, const Clause& event);

/// "This happens only together with one of …". Returns nothing if the event has no such short list.
std::optional<MinedLaw> occasionsOf(const MoveTable& table, const Clauses& clauses,
                                    const Clause& event);

/// "Unless it castles, a king goes one square": what goes with the event, but for a special case.
std::optional<MinedLaw> ordinaryCaseOf(const MoveTable& table, const Clauses& clauses,
                                       const Clause& event);

/// For an equation that holds for most moves: when it holds, and what holds otherwise.
std::vector<MinedLaw> casesOf(const MoveTable& table, const Clauses& clauses,
                              const Clause& equation);

// manners.cpp

/// How the pieces take, how they go when they take and when they do not, how far they go in each
/// direction, and whether they may jump or go backward.
std::vector<MinedLaw> mannersOf(const MoveTable& table, const Clauses& clauses);

// history.cpp

/// Finds what must, or must not, have happened before an event.
class History {
public:
  History(const MoveTable& table, const Clauses& clauses);

  std::optional<MinedLaw> lawAbout(const Clause& event) const;

private:
  std::optional<Claim> previousMove(const Clause& event) const;

  /// Where the mover is known to have made such a move earlier in the game, and known not to have.
  struct Earlier {
    const Clause* clause = nullptr;
    Rows made;
    Rows notMade;
  };

  const MoveTable* table_;
  const Clauses* clauses_;
  std::vector<Earlier> earlier_;
};

// triggers.cpp

/// Up to three clauses that, together, always or nearly always bring an event about.
struct Trigger {
  std::vector<const Clause*> clauses;
  /// The moves that meet them all.
  Rows rows;
  /// How many of those have the event, and how many do not.
  std::size_t hits = 0;
  std::size_t misses = 0;
  /// The trigger would have few misses even without one of its clauses. One of the remaining
  /// clauses is then likely to be an effect of the event, as a gain in points is of a capture.
  bool hasIdleClause = false;

  MinedLaw lawFor(const Clause& event) const;
};

/// The triggers that show among these moves, with and without misses.
std::vector<Trigger> triggersOf(const MoveTable& table, const Clauses& clauses, const Clause& event,
                                const Rows& among);

// trigger_laws.cpp

/// Knows each implication between two simple clauses, such as "if stones are captured, then there
/// is a capture". A longer law that follows from those alone is mere bookkeeping.
Reasoner bookkeepingOf(const MoveTable& table, const Clauses& clauses);

/// "If …, then this happens": a few whole definitions of the event, and a few triggers that each
/// explain another part of the event.
std::vector<MinedLaw> triggerLaws(const MoveTable& table, const Clauses& clauses,
                                  const Clause& event, Reasoner bookkeeping);

// choice_laws.cpp. These functions play more moves, since they need the other legal moves of a
// turn.

/// How many turns of each set of games a `compulsory` law is tested on, at most.
inline constexpr std::size_t turnsTried = 150;

/// "If you can do this, you must", or "you may do this only if you can do nothing else", as far as
/// the turns of these moves show.
std::optional<MinedLaw> compulsionOf(const MoveTable& table, const Clauses& clauses,
                                     const Clause& event, const Rows& among);

/// "You may do this, and you need not", for a special move.
std::optional<MinedLaw> freedomOf(const Evidence& evidence, const Clauses& clauses,
                                  const Clause& event);

/// Whether, in a sample of the turns of these moves, all the legal moves agree on the condition.
bool isCompelled(const MoveTable& table, const Condition& condition, const Rows& among);

/// A legal move of the row's turn that does not meet the condition.
std::optional<Outcome> alternativeTo(const MoveTable& table, std::size_t row,
                                     const Condition& condition);

} // namespace mangala
