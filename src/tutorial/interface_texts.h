#pragma once

#include "tutorial/text_slots.h"

namespace mangala {

/// The words of a tutorial's screens, which every pack has, with the placeholders of each.
inline std::map<std::string, std::vector<Placeholder>> interfaceTexts() {
  const Placeholder player{"player", true};
  std::map<std::string, std::vector<Placeholder>> texts{
      {"LessonProgress", {{"done", true}, {"total", true}}},
      {"MovesLeft", {{"count", true}}},
      {"MoveCount", {{"count", true}}},
      {"PuzzleNumber", {{"number", true}}},
      {"PlayerName", {player}},
      {"PlayersTurn", {player}},
      {"PlayerWins", {player}},
      {"TypeAMove", {{"moves"}}},
  };
  for (const auto key :
       split("GameTitle Tagline HowToPlay Learn LearnText NewToMangala BannerText StartTutorial "
             "NotNow "
             "PracticeGame PracticeGameText TwoPlayers TwoPlayersText Before After TryIt YourTask "
             "LessonPassed LessonFailed LessonDone NextLesson TryAgain Hints You Bot YourTurn "
             "BotsTurn "
             "YouWin BotWins GameDrawn OutOfTime Moves BackToGame NewGame Close Language DarkTheme "
             "NotSaved "
             "LessonGoesOn LessonRefuted Puzzles PuzzlesText PuzzlesEasy PuzzlesMedium PuzzlesHard "
             "NextPuzzle",
             " ")) {
    texts[std::string(key)] = {};
  }
  return texts;
}

} // namespace mangala
