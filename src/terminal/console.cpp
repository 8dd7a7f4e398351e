#include "terminal/console.h"

#include "game/reading.h"

#include <algorithm>
#include <iostream>

namespace mangala {

void Console::say(const std::string& text, Ink ink) const {
  *out_ << palette_.paint(ink, printable(text)) << "\n";
}

void Console::sayKey(const std::string& key, Ink ink, const Arguments& arguments) const {
  say((*t_)(key, arguments), ink);
}

void Console::show(const Position& position, const Outcome* marked) const {
  *out_ << "\n" << game_->draw(position, marked, {palette_, Audience::player}) << "\n";
}

Move Console::askMove(const Position& position, const Names& commands) const {
  const auto moves = game_->legalMoves(position);
  Names spoken;
  for (const auto& move : moves) {
    spoken.push_back(game_->nameMove(move, Audience::player));
  }
  for (std::string line;;) {
    *out_ << printable((*t_)("TypeAMove", {{"moves", join(spoken)}})) << " " << std::flush;
    if (!std::getline(*in_, line)) {
      throw Quit();
    }
    // Case may be all that tells two moves apart.
    auto found = std::ranges::find(spoken, trim(line));
    if (found == spoken.end() && lowerCase(trim(line)) == "q") {
      throw Quit();
    }
    if (found == spoken.end() &&
        std::ranges::count(spoken, lowerCase(trim(line)), lowerCase) == 1) {
      found = std::ranges::find(spoken, lowerCase(trim(line)), lowerCase);
    }
    if (found != spoken.end()) {
      return moves[found - spoken.begin()];
    }
    if (std::ranges::count(commands, trim(line)) > 0) {
      return Move(trim(line));
    }
    if (const auto forbidden =
            findForbidden(*game_, position, line, {palette_, Audience::player})) {
      *out_ << "\n" << forbidden->drawing << "\n";
      sayKey(banKey(forbidden->ban), Ink::yellow);
    }
  }
}

} // namespace mangala
