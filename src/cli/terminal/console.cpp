#include "cli/terminal/console.h"

#include "engine/reading.h"
#include "engine/scene/scene.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

namespace mangala {

namespace {

/// Lists the moves. If many moves start with the same word, only the first is shown, followed by
/// "…".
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

/// Players count tokens from 1, and the engine counts them from 0.
std::string toEngineIndex(const Game& game, const std::string& line) {
  const auto number = game.layout().indexNoun.empty() ? 0 : parseInteger(trim(line));
  return number > 0 ? std::to_string(*number - 1) : line;
}

/// The letters with which the terminal draws the player's pieces. A player who has no piece on the
/// board yet gets the letters of their symbol in the look.
Names lettersOf(const Game& game, const Json& look, const Position& position, Player player) {
  if (!game.isDeclaredByPack() || game.layout().cells.empty()) {
    return {};
  }
  const Names symbols = look.value("players", Names());
  const Interned symbol = player <= std::ssize(symbols) ? symbols[player - 1] : "";
  std::vector<Piece> pieces = piecesOnBoard(game.pieces(game.view(position, player)));
  if (!symbol.empty() && std::ranges::count(pieces, symbol, &Piece::kind) == 0) {
    pieces.push_back({0, symbol});
  }
  const auto labels = pieceLabels(pieces);
  std::set<std::string> letters;
  for (const Piece& piece : pieces) {
    if (!piece.count && (piece.kind == symbol || game.sides().ownerOf(piece) == player)) {
      letters.insert(labels.at(piece.kind));
    }
  }
  return {letters.begin(), letters.end()};
}

} // namespace

void Console::tellSide(const Position& position, Player learner) const {
  if (game_->isExternal()) {
    const Names letters = lettersOf(*game_, *look_, position, learner);
    sayKey("YourSide", Ink::plain,
           {{"player", 1.0 * learner},
            {"count", static_cast<double>(letters.size())},
            {"name", join(letters)}});
  }
  Names team;
  for (Player player = 1; player <= game_->players(); ++player) {
    if (game_->teams().arePartners(player, learner)) {
      team.push_back((*t_)("PlayerName", {{"player", 1.0 * player}}));
    }
  }
  if (!team.empty()) {
    sayKey("TeamName", Ink::plain, {{"name", nameOf(learner, learner) + ", " + join(team)}});
  }
}

std::string Console::nameOf(Player player, Player learner) const {
  return (*t_)(nameKeyOf(game_->teams(), player, learner), {{"player", 1.0 * player}});
}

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
  const std::string forms = game_->moveForms(position);
  const std::string offered = forms.empty() ? offerOf(spoken) : forms;
  for (std::string line;;) {
    *out_ << printable((*t_)("TypeAMove", {{"moves", offered}})) << " " << std::flush;
    if (!std::getline(*in_, line)) {
      throw Quit();
    }
    // Try an exact match first, because two moves may differ only in case.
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
    const std::string typed = toEngineIndex(*game_, line);
    // The engine may accept another spelling of a move, such as a swap written from its other end.
    if (const auto known = playTyped(*game_, position, typed);
        known &&
        (std::ranges::count(moves, known->move) > 0 || game_->hasUnlistedMoves() ||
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
