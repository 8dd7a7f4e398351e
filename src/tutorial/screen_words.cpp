#include "tutorial/screen_words.h"

#include "text/language.h"

#include <algorithm>

namespace mangala {

std::optional<std::string> ScreenWord::in(const std::string& language) const {
  const std::string base = baseLanguage(language);
  return base == "en" || base == "tr" ? std::optional(base == "en" ? english : turkish)
                                      : std::nullopt;
}

namespace {

std::vector<ScreenWord> firstWords() {
  return {
      {"LessonPassed", "json ts site play", "Well done!", "Aferin!"},
      {"LessonFailed", "json ts site play", "Not quite. Read the task again, and try another move.",
       "Olmadı. Görevi yeniden oku ve başka bir hamle dene."},
      {"LessonGoesOn", "json ts site play", "Good move. Keep going!", "İyi hamle, devam et!"},
      {"LessonRefuted", "json ts site play", "After that move, it can no longer be done in time.",
       "Bu hamleden sonra kalan hamleler yetmez."},
      {"Before", "svg screens", "Before", "Önce"},
      {"After", "svg screens", "After", "Sonra"},
      {"YourTask", "svg screens", "Your task", "Görevin"},
      {"PictureYou", "svg screens", "You", "Sen"},
      {"PictureOpponent", "svg screens", "Opponent", "Rakip"},
      {"PicturePlayed", "svg screens", "Played", "Oynanan"},
      {"PicturePath", "svg screens", "Path", "İzlenen yol"},
      {"PictureLanding", "svg screens", "Ends here", "Burada biter"},
      {"PictureCaptured", "svg screens", "Captured", "Alınan"},
      {"PictureSwept", "svg screens", "Left at the end", "Sonda kalan"},
      {"PictureReceiver", "svg screens", "Collected here", "Burada toplanır"},
      {"PictureThreat", "svg screens", "Could win here", "Kazandıracak yer"},
      {"PictureWin", "svg screens", "Wins", "Kazandıran"},
      {"PictureForced", "svg screens", "Forced", "Zorunlu"},
      {"PictureForbidden", "svg screens", "Not allowed", "Yasak"},
      {"PracticeGame", "site play", "Practice game", "Alıştırma oyunu"},
      {"TryAgain", "screens play", "Try again", "Tekrar dene"},
      {"MovesLeft", "screens play", "{count, plural, one {# move} other {# moves}} left",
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
      {"BannerText", "site", "A few short lessons will have you playing in minutes.",
       "Birkaç kısa dersle hemen oynamaya başlarsın."},
      {"StartTutorial", "site", "Start tutorial", "Derslere başla"},
      {"NotNow", "site", "Not now", "Şimdi değil"},
      {"HowToPlay", "screens", "How to play", "Nasıl oynanır"},
      {"Learn", "screens", "Learn", "Öğren"},
      {"LearnText", "site", "Short lessons, each on a live board.",
       "Tahtada deneyerek öğreneceğin kısa dersler."},
      {"TryIt", "screens", "Try it", "Dene"},
      {"NextLesson", "screens", "Next lesson", "Sonraki ders"},
      {"LessonDone", "screens", "Done", "Bitti"},
      {"LessonProgress", "screens", "{done} of {total} done", "Tamamlanan: {done} / {total}"},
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
      {"Puzzles", "screens", "Puzzles", "Bulmacalar"},
      {"PuzzlesText", "site", "Find the right moves, from easy to hard.",
       "Kolaydan zora, doğru hamleleri bul."},
      {"PuzzlesEasy", "screens", "Easy", "Kolay"},
      {"PuzzlesMedium", "screens", "Medium", "Orta"},
      {"PuzzlesHard", "screens", "Hard", "Zor"},
      {"PuzzleNumber", "screens", "Puzzle {number}", "{number}. bulmaca"},
      {"NextPuzzle", "screens", "Next puzzle", "Sonraki bulmaca"},
      {"MoveCount", "screens", "{count, plural, one {# move} other {# moves}}", "{count} hamle"},
  };
}

std::vector<ScreenWord> laterWords() {
  return {
      {"BannerTitle", "site", "New to this game?", "Bu oyunu ilk kez mi oynuyorsun?"},
      {"MoveName", "screens play", "{move}", "{move}"},
      {"MoveBy", "screens play", "{name}: {move}", "{name}: {move}"},
      {"HelpAsk", "screens", "Hint", "İpucu"},
      {"HelpRule", "screens play", "Think of the rule “{rule}”.", "“{rule}” kuralını düşün."},
      {"HelpLook", "screens play", "Look here: {places}.", "Buraya bak: {places}."},
      {"HelpLookMarked", "screens",
       "The right move has its effect on what is marked. Which move is that?",
       "Doğru hamle işaretli yeri etkiliyor. Bu hangi hamle?"},
      {"HelpRuleLater", "screens play",
       "Look for a move that prepares a later one, which uses the rule “{rule}”.",
       "“{rule}” kuralını kullanacak sonraki hamleyi hazırlayan hamleyi ara."},
      {"LineBest", "screens", "The best move gets you {own}.", "En iyi hamleyle {own} olurdu."},
      {"HelpAmong", "screens play", "The move is one of these: {moves}.",
       "Hamle bunlardan biri: {moves}."},
      {"HelpMove", "screens play", "Play {move}.", "Şunu oyna: {move}."},
      {"HelpMark", "screens", "Look here", "Buraya bak"},
      {"HelpKeys", "play", "Type ? for a hint, or ! to see the solution.",
       "İpucu için ?, çözümü görmek için ! yaz."},
      {"HelpShowSolution", "screens", "Show solution", "Çözüm"},
      {"HelpSolution", "screens play", "Solution: {moves}", "Çözüm: {moves}"},
      {"HelpOtherSolutions", "screens play", "Other solutions", "Başka çözümler"},
      {"HelpNowYou", "screens", "Now you try", "Şimdi sen dene"},
      {"LineScore", "screens play",
       "With the best play from both sides, you end on {own} and your opponent on {other}.",
       "İki taraf da en iyi oynarsa sen {own}, rakibin {other} ile bitirir."},
      {"LineResult", "screens play",
       "With the best play from both sides, {result, select, win {you win} draw {it is a draw} "
       "other {you lose}}.",
       "İki taraf da en iyi oynarsa {result, select, win {kazanırsın} draw {oyun berabere biter} "
       "other {kaybedersin}}."},
      {"LineMoves", "screens play", "Best play from here: {moves}",
       "Buradan sonra en iyi oyun: {moves}"},
      {"LineShow", "screens", "Play it out", "Sonuna kadar göster"},
      {"LessonStops", "screens play", "In a game you would move next, but this try stops here.",
       "Gerçek oyunda sıra sende olurdu ama bu deneme burada bitiyor."},
      {"CourseExercise", "screens", "Exercise {number}", "{number}. alıştırma"},
      {"CourseContinue", "screens", "Continue", "Devam et"},
      {"CourseFinished", "screens play", "You have finished the course!",
       "Bütün dersleri bitirdin!"},
      {"CourseNotSaved", "react react-native", "Your progress cannot be saved.",
       "İlerlemen kaydedilemiyor."},
      {"ReviewTitle", "screens", "To review", "Tekrar edilecekler"},
      {"ReviewText", "screens",
       "You missed these or needed help. Solve one at the first try, and it leaves this list.",
       "Bunlarda yanıldın ya da yardım aldın. İlk denemede çözdüğün bu listeden çıkar."},
      {"PagePrevious", "screens", "Previous", "Önceki"},
      {"PageNext", "screens", "Next", "Sonraki"},
      {"PageOf", "screens", "Page {page} of {pages}", "Sayfa {page} / {pages}"},
      {"PageNotLoaded", "site", "These puzzles could not be loaded.", "Bu bulmacalar yüklenemedi."},
      {"GameLookingBack", "site", "Looking back at move {number}. The game is paused.",
       "{number}. hamleye bakıyorsun. Oyun duraklatıldı."},
      {"GameAskAbandon", "site", "Give up this game and start a new one?",
       "Bu oyunu bırakıp yenisine başlansın mı?"},
      {"BotNumber", "site play crowd", "Bot {player}", "{player}. bot"},
      {"ChanceGo", "react react-native chance", "Leave it to chance", "Şansa bırak"},
      {"TableChoose", "site crowd", "Choose the players", "Oyuncuları seç"},
      {"TableChooseText", "site crowd", "Friends at this screen, bots, or both.",
       "Aynı ekranda arkadaşlar, botlar ya da ikisi birden."},
      {"TableSeats", "site crowd", "Number of players", "Oyuncu sayısı"},
      {"TablePerson", "site crowd", "Person", "İnsan"},
      {"TableStart", "site crowd", "Start the game", "Oyunu başlat"},
      {"LessonBluff", "ts site play bluffs", "That move would not survive a challenge.",
       "Bu hamle itiraz edilirse geçersiz olur."},
      {"SecretsCovered", "site secrets", "Pass the screen to {name}.",
       "Ekranı şu oyuncuya ver: {name}."},
      {"SecretsShow", "site secrets", "Ready", "Hazırım"},
      {"TypedMove", "screens unlisted", "Another move", "Başka bir hamle"},
      {"TypedPlay", "screens unlisted", "Play it", "Oyna"},
      {"TypedIllegal", "screens unlisted", "That is not a legal move.",
       "Bu geçerli bir hamle değil."},
      {"GameKeepPlaying", "site", "Keep playing", "Oynamaya devam et"},
  };
}

} // namespace

const std::vector<ScreenWord>& screenWords() {
  static const std::vector<ScreenWord> words = [] {
    auto all = firstWords();
    for (const ScreenWord& word : laterWords()) {
      all.emplace_back(word).isLater = true;
    }
    return all;
  }();
  return words;
}

bool isTextArgument(std::string_view placeholder) {
  return std::ranges::count(split("move moves name places result rule", " "), placeholder) > 0;
}

} // namespace mangala
