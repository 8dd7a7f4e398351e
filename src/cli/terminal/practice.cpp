#include "check/tutorial/seat_names.h"
#include "cli/terminal/console.h"
#include "engine/search/win_finder.h"

#include <limits>
#include <map>
#include <set>

namespace mangala {
namespace {

/// The same bot as on the site. Half the time it picks a move that has a hint, and otherwise any
/// move. In a game of chance it always picks a move with the best hint.
Move easyMove(const Game& game, const Position& position, Random& random) {
  const auto moves = game.legalMoves(position);
  std::map<std::size_t, std::vector<Move>> byRank;
  for (const Move& move : moves) {
    if (const auto rank = hintRank(game, game.play(position, move))) {
      byRank[game.hasChance() ? *rank : 0].push_back(move);
    }
  }
  const bool takesHint = !byRank.empty() && (game.hasChance() || random.below(2) == 0);
  return random.pick(takesHint ? byRank.begin()->second : moves);
}

/// Whether the move loses the game, or lets an opponent win with their next move. What an opponent
/// can do is not known in a game with secrets, and takes too long to try in a game of many moves.
bool losesAtOnce(const Game& game, const Outcome& outcome) {
  const bool isKnown = outcome.after.isOver() || !(game.hasSecrets() || game.hasManyMoves());
  return isKnown && WinFinder(game, std::numeric_limits<std::size_t>::max())
                        .isLostAtOnce(outcome.after, outcome.before.mover);
}

void showHints(const Console& console, const Position& position) {
  const Game& game = console.game();
  std::set<std::size_t> given;
  for (const auto& move : game.legalMoves(position)) {
    const Outcome outcome = game.play(position, move);
    // In a game with many moves, show only the first move for each hint.
    if (const auto rank = hintRank(game, outcome);
        rank && !losesAtOnce(game, outcome) &&
        (given.insert(*rank).second || !game.hasManyMoves())) {
      const auto hint = hintFor(game, outcome, console.translator());
      console.say("  " + game.nameMove(move, Audience::player) + ": " + hint.value_or(""),
                  Ink::cyan);
    }
  }
}

std::string nameOfBot(const Console& console, Player bot, Player person) {
  const Translator& t = console.translator();
  if (hasSeatNames(t) || console.game().teams().areTogether(bot, person)) {
    return console.nameOf(bot, person);
  }
  return console.game().players() > 2 ? t("BotNumber", {{"player", 1.0 * bot}}) : t("Bot");
}

const char* turnKeyOf(const Console& console, Player mover, Player person) {
  return mover == person                                     ? "YourTurn"
         : console.game().teams().areTogether(mover, person) ? "PartnersTurn"
         : hasSeatNames(console.translator())                ? "PlayersTurn"
                                                             : "BotsTurn";
}

void tellResult(const Console& console, Player winner, Player person) {
  const Teams& teams = console.game().teams();
  Names team;
  for (Player player = 1; player <= console.game().players(); ++player) {
    if (teams.areTogether(player, winner)) {
      team.push_back(nameOfBot(console, player, person));
    }
  }
  const bool isShared = team.size() > 1;
  if (winner == nobody) {
    console.sayKey("GameDrawn", Ink::bold);
  } else if (teams.areTogether(winner, person)) {
    console.sayKey(isShared ? "TeamYouWin" : "YouWin", Ink::bold);
  } else if (isShared) {
    console.sayKey("TeamWins", Ink::bold, {{"name", join(team)}});
  } else {
    console.sayKey(hasSeatNames(console.translator()) ? "PlayerWins" : "BotWins", Ink::bold,
                   {{"player", 1.0 * winner}});
  }
}

/// Announces whose turn it is, and gets the next move from the person, the bot or chance.
Outcome nextMove(const Console& console, const Position& position, Player person, bool withHints,
                 Random& random) {
  const Game& game = console.game();
  const bool isPerson = position.mover == person;
  const Translator& t = console.translator();
  const std::string bot = nameOfBot(console, position.mover, person);
  if (position.awaitsChance) {
    Outcome outcome = game.play(position, game.randomMove(position, random));
    console.say((isPerson ? t("PictureYou") : bot) + ": " +
                moveName(game, game.seenMove(outcome, person), t));
    return outcome;
  }
  // The hints and the bot get only the mover's view, so they cannot use a secret.
  const Position seen = game.view(position, position.mover);
  console.sayKey(turnKeyOf(console, position.mover, person), Ink::bold,
                 {{"player", 1.0 * position.mover}});
  if (isPerson && withHints) {
    showHints(console, seen);
  }
  if (isPerson) {
    return game.play(position, console.askMove(position));
  }
  Outcome outcome = game.play(position, easyMove(game, seen, random));
  console.say(bot + ": " + game.nameMove(game.seenMove(outcome, person), Audience::player));
  return outcome;
}

} // namespace

void playPractice(const Console& console, bool withHints, Random& random) {
  const Game& game = console.game();
  const Player person = game.start().mover;
  console.say("");
  console.sayKey("PracticeGame", Ink::bold);
  console.tellSide(game.start(), person);
  console.show(game.start(), person);
  for (Position position = game.start(); !position.isOver();) {
    const Speaker speaker = speakerOf(game, position.mover, person);
    const Outcome outcome = nextMove(console, position, person, withHints, random);
    position = outcome.after;
    // In a game of chance, draw the board only when it is the person's turn, because many moves
    // come in between.
    if (!game.hasChance() || position.isChoiceOf(person) || position.isOver()) {
      console.show(position, person, &outcome);
    }
    if (withHints) {
      console.say(explainMove(game, outcome, speaker, console.translator()));
    }
    if (position.winner) {
      tellResult(console, *position.winner, person);
    }
  }
}

} // namespace mangala
