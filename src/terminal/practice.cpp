#include "terminal/console.h"

namespace mangala {
namespace {

/// Half the time a move that has a hint, if there is one, and otherwise any: as on the site.
Move easyMove(const Console& console, const Position& position, Random& random) {
  const auto moves = console.game().legalMoves(position);
  auto hinted = moves;
  std::erase_if(hinted, [&](const Move& move) {
    return !hintFor(console.game(), console.game().play(position, move), console.translator());
  });
  return random.pick(!hinted.empty() && random.below(2) == 0 ? hinted : moves);
}

void showHints(const Console& console, const Position& position) {
  const Game& game = console.game();
  for (const auto& move : game.legalMoves(position)) {
    if (const auto hint = hintFor(game, game.play(position, move), console.translator())) {
      console.say("  " + game.nameMove(move, Audience::player) + ": " + *hint, Ink::cyan);
    }
  }
}

} // namespace

void playPractice(const Console& console, bool withHints, Random& random) {
  const Game& game = console.game();
  const Player person = game.start().mover;
  console.say("");
  console.sayKey("PracticeGame", Ink::bold);
  console.show(game.start());
  for (Position position = game.start(); !position.isOver();) {
    const bool isPerson = position.mover == person;
    console.sayKey(isPerson ? "YourTurn" : "BotsTurn", Ink::bold);
    if (isPerson && withHints) {
      showHints(console, position);
    }
    const Outcome outcome = game.play(position, isPerson ? console.askMove(position)
                                                         : easyMove(console, position, random));
    if (!isPerson) {
      console.say(console.translator()("Bot") + ": " +
                  game.nameMove(outcome.move, Audience::player));
    }
    position = outcome.after;
    console.show(position, &outcome);
    if (withHints) {
      console.say(
          explainMove(game, outcome, isPerson ? Speaker::you : Speaker::bot, console.translator()));
    }
    if (outcome.after.winner == nobody) {
      console.sayKey("GameDrawn", Ink::bold);
    } else if (outcome.after.winner) {
      console.sayKey(outcome.after.winner == person ? "YouWin" : "BotWins", Ink::bold);
    }
  }
}

} // namespace mangala
