#include "tutorial/screen_words.h"

#include "text/language.h"

namespace mangala {

std::optional<std::string> ScreenWord::in(const std::string& language) const {
  const std::string base = baseLanguage(language);
  return base == "en" || base == "tr" ? std::optional(base == "en" ? english : turkish)
                                      : std::nullopt;
}

const std::vector<ScreenWord>& screenWords() {
  static const std::vector<ScreenWord> words{
      {"LessonPassed", "json ts site play", "Well done!", "Aferin!"},
      {"LessonFailed", "json ts site play", "Not quite. Read the task again, and try another move.",
       "Olmadı. Görevi yeniden oku ve başka bir hamle dene."},
      {"LessonGoesOn", "json ts site play", "Good move. Keep going!", "İyi hamle, devam et!"},
      {"LessonRefuted", "json ts site play", "After that move, it can no longer be done in time.",
       "Bu hamleden sonra kalan hamleler yetmez."},
      {"Before", "svg site", "Before", "Önce"},
      {"After", "svg site", "After", "Sonra"},
      {"YourTask", "svg site", "Your task", "Görevin"},
      {"PictureYou", "svg site", "You", "Sen"},
      {"PictureOpponent", "svg site", "Opponent", "Rakip"},
      {"PicturePlayed", "svg site", "Played", "Oynanan"},
      {"PicturePath", "svg site", "Path", "İzlenen yol"},
      {"PictureLanding", "svg site", "Ends here", "Burada biter"},
      {"PictureCaptured", "svg site", "Captured", "Alınan"},
      {"PictureSwept", "svg site", "Left at the end", "Sonda kalan"},
      {"PictureReceiver", "svg site", "Collected here", "Burada toplanır"},
      {"PictureThreat", "svg site", "Could win here", "Kazandıracak yer"},
      {"PictureWin", "svg site", "Wins", "Kazandıran"},
      {"PictureForced", "svg site", "Forced", "Zorunlu"},
      {"PictureForbidden", "svg site", "Not allowed", "Yasak"},
      {"PracticeGame", "site play", "Practice game", "Alıştırma oyunu"},
      {"TryAgain", "site play", "Try again", "Tekrar dene"},
      {"MovesLeft", "site play", "{count, plural, one {# move} other {# moves}} left",
       "{count} hamle kaldı"},
      {"Bot", "site play", "Easy bot", "Kolay bot"},
      {"YourTurn", "site play", "Your turn", "Sıra sende"},
      {"BotsTurn", "site play", "The bot is thinking…", "Bot düşünüyor…"},
      {"YouWin", "site play", "You win!", "Kazandın!"},
      {"BotWins", "site play", "The bot wins.", "Bot kazandı."},
      {"GameDrawn", "site play", "It is a draw.", "Oyun berabere."},
      {"TypeAMove", "play",
       "Choose from {moves}, or q to quit:", "Birini seç ({moves}) ya da çıkmak için q yaz:"},
      {"Tagline", "site", "Learn the game one move at a time, then play it.",
       "Oyunu hamle hamle öğren, sonra oyna."},
      {"BannerTitle", "site", "New to this game?", "Bu oyunu ilk kez mi oynuyorsun?"},
      {"BannerText", "site", "A few short lessons will have you playing in minutes.",
       "Birkaç kısa dersle hemen oynamaya başlarsın."},
      {"StartTutorial", "site", "Start tutorial", "Derslere başla"},
      {"NotNow", "site", "Not now", "Şimdi değil"},
      {"HowToPlay", "site", "How to play", "Nasıl oynanır"},
      {"Learn", "site", "Learn", "Öğren"},
      {"LearnText", "site", "Short lessons, each on a live board.",
       "Tahtada deneyerek öğreneceğin kısa dersler."},
      {"TryIt", "site", "Try it", "Dene"},
      {"NextLesson", "site", "Next lesson", "Sonraki ders"},
      {"LessonDone", "site", "Done", "Bitti"},
      {"LessonProgress", "site", "{done} of {total} done", "Tamamlanan: {done} / {total}"},
      {"PracticeGameText", "site", "Play an easy bot, with hints to help you.",
       "İpuçlarının yardımıyla kolay bir bota karşı oyna."},
      {"TwoPlayers", "site", "Two players", "İki oyuncu"},
      {"TwoPlayersText", "site", "Share this screen with a friend.",
       "Bir arkadaşınla aynı ekranda oyna."},
      {"Hints", "site", "Hints", "İpuçları"},
      {"You", "site", "You", "Sen"},
      {"PlayerName", "site", "Player {player}", "{player}. oyuncu"},
      {"PlayersTurn", "site", "Player {player} to move", "Sıra {player}. oyuncuda"},
      {"PlayerWins", "site", "Player {player} wins!", "{player}. oyuncu kazandı!"},
      {"OutOfTime", "site", "Time is up.", "Süre doldu."},
      {"Moves", "site", "Moves", "Hamleler"},
      {"BackToGame", "site", "Back to the game", "Oyuna dön"},
      {"NewGame", "site", "New game", "Yeni oyun"},
      {"Close", "site", "Close", "Kapat"},
      {"Language", "site", "Language", "Dil"},
      {"DarkTheme", "site", "Dark theme", "Koyu tema"},
      {"NotSaved", "site", "Your progress cannot be saved in this browser.",
       "İlerlemen bu tarayıcıya kaydedilemiyor."},
      {"Puzzles", "site", "Puzzles", "Bulmacalar"},
      {"PuzzlesText", "site", "Find the right moves, from easy to hard.",
       "Kolaydan zora, doğru hamleleri bul."},
      {"PuzzlesEasy", "site", "Easy", "Kolay"},
      {"PuzzlesMedium", "site", "Medium", "Orta"},
      {"PuzzlesHard", "site", "Hard", "Zor"},
      {"PuzzleNumber", "site", "Puzzle {number}", "{number}. bulmaca"},
      {"NextPuzzle", "site", "Next puzzle", "Sonraki bulmaca"},
      {"MoveCount", "site", "{count, plural, one {# move} other {# moves}}", "{count} hamle"},
  };
  return words;
}

} // namespace mangala
