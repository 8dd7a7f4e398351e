#pragma once

#include "base/random.h"
#include "check/tutorial/tutorial.h"
#include "pack/text/explanation.h"

#include <iosfwd>

namespace mangala {

/// A player at a terminal, who names moves as the texts do.
class Console {
public:
  /// Thrown when the player quits, or the input ends.
  struct Quit {};

  Console(const Game& game, const Translator& t, Palette palette, std::istream& in,
          std::ostream& out)
      : game_(&game), t_(&t), palette_(palette), in_(&in), out_(&out) {}

  const Game& game() const { return *game_; }
  const Translator& translator() const { return *t_; }

  void say(const std::string& text, Ink ink = Ink::plain) const;
  void sayKey(const std::string& key, Ink ink = Ink::plain, const Arguments& arguments = {}) const;
  /// As the viewer may see it.
  void show(const Position& position, Player viewer, const Outcome* marked = nullptr) const;
  /// Asks until it gets a legal move, or one of the `commands`.
  Move askMove(const Position& position, const Names& commands = {}) const;

private:
  const Game* game_;
  const Translator* t_;
  Palette palette_;
  std::istream* in_;
  std::ostream* out_;
};

/// Sets the rule's lesson, or if it has none, shows its texts. Then sets its practice.
void teachRule(const Console& console, const Tutorial& tutorial, const PlayedRule& rule);

/// Shows the lesson's texts, and sets it until it is passed. `rule` is null for a puzzle.
void setLesson(const Console& console, const Tutorial& tutorial, const PlayedLesson& lesson,
               const PlayedRule* rule);

/// The steps of a hint for this turn of a lesson, in order.
Names hintTexts(const Console& console, const Tutorial& tutorial, const std::vector<Attempt>& turn,
                const PlayedRule* rule);

/// Shows a move, the replies to it, and what would follow.
void tellAttempt(const Console& console, const PlayedLesson& lesson, const Attempt& attempt,
                 std::size_t depth);

/// Plays the shortest solution from this turn, and names the others.
void tellSolution(const Console& console, const PlayedLesson& lesson,
                  const std::vector<Attempt>& turn, std::size_t depth);

/// A whole game against the Easy bot. The person moves first.
void playPractice(const Console& console, bool withHints, Random& random);

} // namespace mangala
