# yaml-language-server: $schema=../.schemas/texts.schema.json
# The Turkish is model-written.

# Rules
RuleBoardTitle: Tahta
RuleBoardText1: >-
  Önündeki {pits} kuyu senin bölgendir ve başlangıçta her kuyuda {stones} taş bulunur.
RuleBoardText2: >-
  Her hamlede bir kuyunun taşları sağa doğru dağıtılır; sağındaki büyük kuyuya, yani hazinene düşen
  taşlar senindir.
RuleBoardText3: >-
  Hazinesi daha dolu olan kazanır; {totalStones} taştan {winningStones} tanesi yeter, herkeste
  {drawStones} taş varsa oyun berabere biter.

RuleSowingTitle: Taş dağıtma
RuleSowingText1: >-
  Kuyularından birindeki bütün taşları al ve sağa doğru sıradaki kuyulara birer birer dağıt.
RuleSowingText2: Geçerken kendi hazinene de bir taş bırak ama rakibin hazinesini atla.
RuleSowingText3: Son taş rakibin bölgesine düşerse oradan taş alamazsın ve sıra rakibe geçer.

RuleExtraTurnTitle: Tekrar oynama hakkı
RuleExtraTurnText1: Son taşın hazinene düşerse tekrar oynarsın.
RuleExtraTurnText2: >-
  Oynamadan önce say: burada {pitNumber}. kuyudaki {sown} taş tam hazineye yetişir.

RuleEmptyPitCaptureTitle: Boş kuyu
RuleEmptyPitCaptureText1: >-
  Son taşın kendi bölgendeki boş bir kuyuya düşerse hem onu hem de karşı kuyudaki bütün taşları
  alırsın.
RuleEmptyPitCaptureText2: Bu örnekte toplam {storeGain} taş eder.
RuleEmptyPitCaptureText3: Karşı kuyu da boşsa taş alamazsın, son taşın düştüğü yerde kalır.

RuleEndOfGameTitle: Oyunun sonu
RuleEndOfGameText1: >-
  Bölgelerden birinde hiç taş kalmayınca oyun biter; öbür oyuncu kendi bölgesinde kalan taşları
  alır.
RuleEndOfGameText2: Bu örnekte {swept} taş eder.
RuleEndOfGameText3: Sonra kimin kazandığını görmek için hazineler sayılır.

# Lessons
LessonTaskAnyMove: Bölgenden bir kuyu seç ve taşların nereye gittiğini izle.
LessonTextExtraTurn: Son taşın hazinene düşerse tekrar oynarsın. Oynamadan önce say.
LessonTaskExtraTurn: Tekrar oynama hakkı kazan.
LessonMissExtraTurn: >-
  Tekrar oynamak için son taş hazinene düşmeli. {landing, select, ownPit {{passedStore, select, true
  {Bu kez hazineni geçti.} other {Bu kez kuyularından birinde kaldı.}}} other {Bu kez hazineni
  geçti.}}
LessonTaskEmptyPitCapture: Son taşını boş kuyuna düşür ve karşı kuyudaki taşları al.
LessonMissEmptyPitCapture: >-
  Son taş, karşısında taş olan boş bir kuyuna düşmeli. {landing, select, ownPit {{landingCount,
  plural, =1 {Bu kez karşı kuyu boştu.} other {Bu kuyu boş değildi.}}} ownStore {Bu kez hazinene
  düştü.} other {Bu kez rakibin bölgesine geçti.}}
LessonTaskWinGame: Oyunu şimdi bitir ve kazan.
LessonMissWinGame: >-
  Bu hamle hemen kazandırmıyor. Rakibin bölgesindeki son taşları alacak hamleyi ara.

# Practice
LessonTextReachStore: >-
  Oynadığın kuyunun taşlarını sağa doğru birer birer dağıtırsın. Hazinene düşenler artık senindir.
LessonTaskReachStore: Hazinene taş sok.
LessonMissReachStore: Taşlar hazinene varmadan bitti. Oraya yetecek kadar taşı olan kuyuyu seç.
LessonTextFullLap: >-
  Kalabalık kuyu tahtayı baştan sona dolaşır. Rakibin her kuyusuna taş düşer ama hazinesi atlanır.
LessonTaskFullLap: Tahtayı dolaşıp kendi bölgene dönecek kadar taş dağıt.
LessonMissFullLap: Taşlar senin bölgene dönemeden bitti.
LessonTextTwoTurns: Her hamle geçtiği kuyulara taş ekler; sonraki hamleden önce yeniden say.
LessonTextLapCapture: >-
  Tahtayı dolaşan taşlar da boş kuyuda bitebilir. Sayarken rakibin hazinesini atla.
LessonTaskTwoTurns: Tekrar oynama hakkı kazan, ardından yine kazan.

# Moves
HintExtraTurn: Tekrar oyna
HintCapture: >-
  {captured}{capture, select, emptyPit {+{landingCount}} other {}} taş alır

MoveExplainYouSow: "{pitNumber}. kuyudan {sown} taş dağıttın."
MoveExplainYouSkippedStore: Rakibin hazinesini atladın.
MoveExplainYouOwnPit: Son taş kendi bölgende kaldı, sıra rakibe geçer.
MoveExplainYouFacingNothing: >-
  Son taş boş kuyuna düştü ama karşı kuyu da boş olduğu için orada kalır.
MoveExplainYouOpponentPit: >-
  Son taş rakibin bölgesine düştü ve o kuyuda {landingCount} taş oldu. Taş alamazsın, sıra rakibe
  geçer.
MoveExplainYouOwnStore: Son taş hazinene düştü.
MoveExplainYouExtraTurn: Son taş hazinene düştü, tekrar oynama hakkı kazandın.
MoveExplainYouEmptyPitCapture: >-
  Son taş boş kuyuna düştü; hem onu hem de karşı kuyudaki {captured} taşı aldın.
MoveExplainYouOwnRowEmpty: Bölgende taş kalmadı, oyun bitti.
MoveExplainYouOpponentRowEmpty: Rakibin bölgesinde taş kalmadı, oyun bitti.
MoveExplainYouSweepWon: Tahtada kalan {swept} taşı sen aldın.
MoveExplainYouSweepLost: Tahtada kalan {swept} taşı rakibin aldı.
MoveExplainYouWin: "{moverScore}–{opponentScore} kazandın!"
MoveExplainYouDraw: Oyun {moverScore}–{opponentScore} berabere bitti.
MoveExplainYouLoss: "{moverScore}–{opponentScore} kaybettin."

MoveExplainBotSow: Bot, {pitNumber}. kuyusundan {sown} taş dağıttı.
MoveExplainBotSkippedStore: Senin hazineni atladı.
MoveExplainBotOwnPit: Son taş botun bölgesinde kaldı, sıra sana geçer.
MoveExplainBotFacingNothing: >-
  Son taş botun boş kuyusuna düştü ama karşı kuyu da boş olduğu için orada kalır.
MoveExplainBotOpponentPit: Son taş senin bölgene düştü; o kuyuda artık {landingCount} taş var.
MoveExplainBotOwnStore: Son taş botun hazinesine düştü.
MoveExplainBotExtraTurn: Son taş botun hazinesine düştü, bot tekrar oynar.
MoveExplainBotEmptyPitCapture: >-
  Son taş botun boş kuyusuna düştü; bot hem onu hem de karşı kuyudaki {captured} taşını aldı.
MoveExplainBotOwnRowEmpty: Botun bölgesinde taş kalmadı, oyun bitti.
MoveExplainBotOpponentRowEmpty: Senin bölgende taş kalmadı, oyun bitti.
MoveExplainBotSweepWon: Tahtada kalan {swept} taşı bot aldı.
MoveExplainBotSweepLost: Tahtada kalan {swept} taşı sen aldın.
MoveExplainBotWin: Bot {moverScore}–{opponentScore} kazandı.
MoveExplainBotDraw: Oyun {moverScore}–{opponentScore} berabere bitti.
MoveExplainBotLoss: "{opponentScore}–{moverScore} kazandın!"

# Screens
GameTitle: Kalah
BannerTitle: İlk kez mi Kalah oynuyorsun?
BoardPit: "{pitNumber}. kuyu, {count} taş"
BoardStore: Hazine, {count} taş
MoveName: "{move}. kuyu"
