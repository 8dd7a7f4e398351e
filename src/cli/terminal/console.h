#pragma once

#include "base/random.h"
#include "check/tutorial/tutorial.h"
#include "pack/text/explanation.h"

#include <iosfwd>

namespace mangala {

/// Input and output for a player at a terminal. The player types moves as the texts name them.
class Console {
public:
  /// Thrown when the player quits, or the input ends.
  struct Quit {};

  Console(const Game& game, const Json& look, const Translator& t, Palette palette,
          std::istream& in, std::ostream& out)
      : game_(&game), look_(&look), t_(&t), palette_(palette), in_(&in), out_(&out) {}

  const Game& game() const { return *game_; }
  const Translator& translator() const { return *t_; }

  void say(const std::string& text, Ink ink = Ink::plain) const;
  void sayKey(const std::string& key, Ink ink = Ink::plain, const Arguments& arguments = {}) const;
  /// Draws the position as the viewer may see it.
  void show(const Position& position, Player viewer, const Outcome* marked = nullptr) const;
  /// For an external engine, says which player the learner is, and how their pieces are drawn.
  void tellSide(const Position& position, Player learner) const;
  /// The player's name in a lesson: "You", "Partner", "Opponent", or the name of their seat.
  std::string nameOf(Player player, Player learner) const;
  /// Asks until the player types a legal move or one of the `commands`.
  Move askMove(const Position& position, const Names& commands = {}) const;

private:
  const Game* game_;
  const Json* look_;
  const Translator* t_;
  Palette palette_;
  std::istream* in_;
  std::ostream* out_;
};

/// Plays the rule's lesson, or shows its texts if it has no lesson. Then plays its practice
/// exercises.
void teachRule(const Console& console, const Tutorial& tutorial, const PlayedRule& rule);

/// Shows the lesson's texts, and repeats the lesson until it is passed. `rule` is null for a
/// puzzle.
void playLesson(const Console& console, const Tutorial& tutorial, const PlayedLesson& lesson,
                const PlayedRule* rule);

/// The hints for this turn of a lesson, from the least revealing to the most.
Names hintTexts(const Console& console, const Tutorial& tutorial, const std::vector<Attempt>& turn,
                const PlayedRule* rule);

/// Shows a move, the replies to it, and how the game would continue.
void tellAttempt(const Console& console, const PlayedLesson& lesson, const Attempt& attempt,
                 std::size_t depth);

/// Plays the shortest solution from this turn, and lists the other solutions.
void tellSolution(const Console& console, const PlayedLesson& lesson,
                  const std::vector<Attempt>& turn, std::size_t depth);

/// Plays a whole game against the Easy bot. The person moves first.
void playPractice(const Console& console, bool withHints, Random& random);

} // namespace mangala
