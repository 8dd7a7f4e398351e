#include "cli/terminal/console.h"

#include "engine/reading.h"

#include <algorithm>
#include <iostream>
#include <map>

namespace mangala {

namespace {

/// Of many moves that start with the same word, the first stands for the rest.
std::string offerOf(const Names& moves) {
  constexpr std::ptrdiff_t mostAlike = 8;
  const auto verbOf = [](const std::string& move) { return move.substr(0, move.find(' ')); };
  std::map<std::string, std::ptrdiff_t> alike;
  std::ranges::for_each(moves, [&](auto& move) { ++alike[verbOf(move)]; });
  Names offered;
  for (const std::string& move : moves) {
    if (auto& count = alike[verbOf(move)]; count > mostAlike) {
      offered.push_back(move + " …");
      count = 0;
    } else if (count > 0) {
      offered.push_back(move);
    }
  }
  return join(offered);
}

/// Players count tokens from 1.
std::string asTheEngineHasIt(const Game& game, const std::string& line) {
  const auto number = game.description.layout.indexNoun.empty() ? 0 : parseInteger(trim(line));
  return number > 0 ? std::to_string(*number - 1) : line;
}

} // namespace

void Console::say(const std::string& text, Ink ink) const {
  *out_ << palette_.paint(ink, printable(text)) << "\n";
}

void Console::sayKey(const std::string& key, Ink ink, const Arguments& arguments) const {
  say((*t_)(key, arguments), ink);
}

void Console::show(const Position& position, Player viewer, const Outcome* marked) const {
  *out_ << "\n"
        << game_->draw(game_->view(position, viewer), marked, {palette_, Audience::player}) << "\n";
}

Move Console::askMove(const Position& position, const Names& commands) const {
  const auto moves = game_->legalMoves(position);
  Names spoken;
  for (const auto& move : moves) {
    spoken.push_back(game_->nameMove(move, Audience::player));
  }
  const std::string offered =
      game_->terminal.offer ? game_->terminal.offer(position) : offerOf(spoken);
  for (std::string line;;) {
    *out_ << printable((*t_)("TypeAMove", {{"moves", offered}})) << " " << std::flush;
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
    const std::string typed = asTheEngineHasIt(*game_, line);
    // The engine may know another spelling, such as a swap from its other end.
    if (const auto known = playTyped(*game_, position, typed);
        known &&
        (std::ranges::count(moves, known->move) > 0 || game_->description.hasUnlistedMoves ||
         game_->isBluff(*known)) &&
        game_->nameMove(known->move, Audience::player) == known->move) {
      return known->move;
    }
    if (const auto forbidden =
            findForbidden(*game_, position, typed, {palette_, Audience::player})) {
      *out_ << "\n" << forbidden->drawing << "\n";
      sayKey(banKey(forbidden->ban), Ink::yellow);
    }
  }
}

} // namespace mangala
