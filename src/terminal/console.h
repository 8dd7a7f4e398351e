#pragma once

#include "text/explanation.h"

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
  void show(const Position& position, const Outcome* marked = nullptr) const;
  /// Asks until it gets a legal move.
  Move askMove(const Position& position) const;

private:
  const Game* game_;
  const Translator* t_;
  Palette palette_;
  std::istream* in_;
  std::ostream* out_;
};

} // namespace mangala
