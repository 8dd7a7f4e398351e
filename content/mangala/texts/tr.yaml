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
  Kuyularından birindeki bütün taşları al, ilkini aynı kuyuya bırak, kalanları sağa doğru sıradaki
  kuyulara birer birer dağıt.
RuleSowingText2: Geçerken kendi hazinene de bir taş bırak ama rakibin hazinesini atla.
RuleSowingText3: Tek taş yerinde kalmaz; sıradaki kuyuya ya da hazinene geçer.

RuleExtraTurnTitle: Tekrar oynama hakkı
RuleExtraTurnText1: Son taşın hazinene düşerse tekrar oynarsın.
RuleExtraTurnText2: >-
  Oynamadan önce say: burada {pitNumber}. kuyudaki {sown} taş tam hazineye yetişir.

RuleEvenCaptureTitle: Çift yapma
RuleEvenCaptureText1: >-
  Son taşın rakibin bir kuyusuna düşer ve o kuyuyu çift yaparsa kuyudaki bütün taşları alırsın.
RuleEvenCaptureText2: Bu örnekte {captured} taş eder.
RuleEvenCaptureText3: Sayı tekse taşlar yerinde kalır.

RuleEmptyPitCaptureTitle: Boş kuyu
RuleEmptyPitCaptureText1: >-
  Son taşın kendi bölgendeki boş bir kuyuya düşerse hem onu hem de karşı kuyudaki bütün taşları
  alırsın.
RuleEmptyPitCaptureText2: Bu örnekte toplam {storeGain} taş eder.
RuleEmptyPitCaptureText3: Karşı kuyu da boşsa taş alamazsın, son taşın düştüğü yerde kalır.

RuleEndOfGameTitle: Oyunun sonu
RuleEndOfGameText1: >-
  Bölgelerden birinde hiç taş kalmayınca oyun biter; bölgesi boşalan oyuncu öbür bölgede kalan bütün
  taşları alır.
RuleEndOfGameText2: Bu örnekte {swept} taş eder.
RuleEndOfGameText3: >-
  Dikkat et, taş alırken rakibin bölgesini boşaltırsan senin bölgendeki taşlar ona kalır.

RuleClockTitle: Süre
RuleClockText1: >-
  Her oyuncunun bütün oyun için {clockUnit, select, minutes {{clockMinutes} dakikası} other
  {{clockSeconds} saniyesi}} vardır.
RuleClockText2: Süren yalnızca sıra sendeyken işler.
RuleClockText3: Süren biterse oyunu kaybedersin.

# Lessons
LessonTaskAnyMove: Bölgenden bir kuyu seç ve taşların nereye gittiğini izle.
LessonTaskSowing: >-
  İstediğin kuyuyu seç ve taşlarını izle. {example2PitNumber}. kuyudaki tek taş yalnızca sıradaki
  kuyuya geçer.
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
LessonTaskEvenCapture: Bir kuyuyu çift yaparak taşlarını al.
LessonMissEvenCapture: >-
  Son taş rakibin bir kuyusunu çift yapmalı. {landing, select, opponentPit {Bu kez kuyuda
  {landingCount} taş oldu, yani tek sayı.} other {Bu kez rakibin bölgesine düşmedi.}}
LessonTaskEndGame: Bölgeni boşalt ve kalan taşları al.
LessonMissEndGame: Her bölgede taş olduğu sürece oyun devam eder.
LessonTaskBigCapture: Son taşınla birlikte tek seferde en az {goalCaptured} taş al.
LessonMissBigCapture: >-
  Bu hamle {capture, select, emptyPit {son taşınla birlikte karşıdaki {captured} taşı} other
  {{captured} taş}} aldı, toplam en az {goalCaptured} taş gerekiyor.
LessonTaskWin: Oyunu kazan.
LessonMissWin: >-
  {result, select, loss {Oyun bitti ama kaybettin.} draw {Oyun berabere bitti.} other {Oyun bitmedi
  ve kazanmak için hamlen kalmadı.}}
LessonTaskKeepWinning: Kazancı koruyan hamleyi bul.
LessonMissKeepWinning: Bu hamleden sonra dikkatli bir rakip kaybetmez.
LessonTaskBest: En iyi hamleyi bul.
LessonMissBest: Başka bir hamle senin için daha iyi biter.
LessonRefuted: Bu hamleden sonra kalan hamlelerin yetmez.

# Practice
LessonTextReachStore: >-
  Oynadığın kuyuya ilk taşı geri bırakır, kalanları sağa doğru birer birer dağıtırsın. Hazinene
  düşenler artık senindir.
LessonTaskReachStore: Hazinene taş sok.
LessonMissReachStore: Taşlar hazinene varmadan bitti. Oraya yetecek kadar taşı olan kuyuyu seç.
LessonTextFirstStays: İlk taş oynadığın kuyuya geri düşer; sayarken o kuyuyu da say.
LessonTaskFirstStays: Son taşını rakibin bölgesine düşür.
LessonMissFirstStays: Taşlar yetişmedi. Saymaya oynadığın kuyudan başla.
LessonTextLoneStone: Çoğu hamlede ilk taş yerinde kalır. Tek taş ise kalmaz, sıradaki kuyuya geçer.
LessonTaskLoneStone: Oynayınca boş kalacak kuyuyu oyna.
LessonMissLoneStone: İlk taş o kuyuya geri düştü, yani kuyu boşalmadı.
LessonTextFullLap: >-
  Kalabalık kuyu tahtayı baştan sona dolaşır. Rakibin her kuyusuna taş düşer ama hazinesi atlanır.
LessonTaskFullLap: Tahtayı dolaşıp kendi bölgene dönecek kadar taş dağıt.
LessonMissFullLap: Taşlar senin bölgene dönemeden bitti.
LessonTextTwoTurns: Her hamle geçtiği kuyulara taş ekler; sonraki hamleden önce yeniden say.
LessonTextLapCapture: >-
  Tahtayı dolaşan taşlar da boş kuyuda bitebilir. Sayarken rakibin hazinesini atla.
LessonTextLoneToStore: Tek taş da son taş sayılır.
LessonTextOddCount: Kuyuyu son taşınla birlikte say. Çift olan kuyu alınır, tek olan yerinde kalır.
LessonTaskOddCount: Son taşını rakibin bölgesine düşür ama taş alma.
LessonMissOddCount: >-
  Kuyuda {landingCount} taş oldu; sayı çift olduğu için taşları aldın. Tek yapacağın kuyuyu ara.
LessonTextLosingEnd: >-
  Taşı biten oyuncu öbür bölgedeki taşları toplar. Bu yüzden taş almak bazen tuzaktır.
LessonTaskLosingEnd: "Tuzağa bilerek düş: oyunu hemen kaybettiren hamleyi oyna."
LessonMissLosingEnd: Tuzak bu değil. Rakibin son taşlarını hangi hamle alır?
LessonTextSafeCapture: >-
  Taş alırken rakibin bölgesini boşaltırsan senin bölgendeki bütün taşlar ona kalır.
LessonTaskSafeCapture: Oyunu bitirmeden taş al.
LessonMissSafeCapture: >-
  {endsGame, select, true {Tuzak buydu. Taş alırken rakibin bölgesinde taş bırak.} other {Bu hamle
  taş almadı.}}
LessonTextEmptyFirst: Geridesin, ama önce senin bölgen boşalırsa kalan bütün taşları sen toplarsın.
LessonTaskTwoTurns: Tekrar oynama hakkı kazan, ardından yine kazan.
LessonTextLongLap: >-
  Çok kalabalık kuyu tahtayı dolaşıp kendi üstünden de geçer ve kendine de taş düşer. Yalnızca
  rakibin hazinesi atlanır.
LessonTextLastWord: >-
  İleriyi düşün. Rakibinin taşları önce biterse senin bölgende kalanları o toplar; bu yüzden ona az
  taş bırak.
LessonTaskLastWord: Son hamleyi rakibin yapsa bile oyunu kazan.

# Moves. A few of these are needed only under other options.
HintExtraTurn: Tekrar oyna
HintCapture: >-
  {captured}{capture, select, emptyPit {+{landingCount}} other {}} taş alır
HintLastStone: Son taşı alır

MoveExplainYouSow: "{pitNumber}. kuyudan {sown} taş dağıttın."
MoveExplainYouSkippedStore: Rakibin hazinesini atladın.
MoveExplainYouOwnPit: Son taş kendi bölgende kaldı, sıra rakibe geçer.
MoveExplainYouFacingNothing: >-
  Son taş boş kuyuna düştü ama karşı kuyu da boş olduğu için orada kalır.
MoveExplainYouOpponentPit: >-
  Son taş rakibin bölgesine düştü ve o kuyuda {landingCount} taş oldu. Taş alamazsın, sıra rakibe
  geçer.
MoveExplainYouOwnStore: Son taş hazinene düştü.
MoveExplainYouOpponentStore: Son taş rakibin hazinesine düştü.
MoveExplainYouExtraTurn: Son taş hazinene düştü, tekrar oynama hakkı kazandın.
MoveExplainYouEvenCapture: Son taş rakibin kuyusunu çift yaptı, oradaki {captured} taşı aldın.
MoveExplainYouEmptyPitCapture: >-
  Son taş boş kuyuna düştü; hem onu hem de karşı kuyudaki {captured} taşı aldın.
MoveExplainYouEmptyPitAlone: Son taş boş kuyuna düştü ve hazinene gitti.
MoveExplainYouOwnRowEmpty: Bölgende taş kalmadı, oyun bitti.
MoveExplainYouOpponentRowEmpty: Rakibin bölgesinde taş kalmadı, oyun bitti.
MoveExplainYouSweepWon: Tahtada kalan {swept} taşı sen aldın.
MoveExplainYouSweepLost: Tahtada kalan {swept} taşı rakibin aldı.
MoveExplainYouSweepUnclaimed: Tahtada kalan {swept} taşı kimse alamaz.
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
MoveExplainBotOpponentStore: Son taş senin hazinene düştü.
MoveExplainBotExtraTurn: Son taş botun hazinesine düştü, bot tekrar oynar.
MoveExplainBotEvenCapture: Son taş senin kuyunu çift yaptı, bot oradaki {captured} taşı aldı.
MoveExplainBotEmptyPitCapture: >-
  Son taş botun boş kuyusuna düştü; bot hem onu hem de karşı kuyudaki {captured} taşını aldı.
MoveExplainBotEmptyPitAlone: Son taş botun boş kuyusuna düştü ve hazinesine gitti.
MoveExplainBotOwnRowEmpty: Botun bölgesinde taş kalmadı, oyun bitti.
MoveExplainBotOpponentRowEmpty: Senin bölgende taş kalmadı, oyun bitti.
MoveExplainBotSweepWon: Tahtada kalan {swept} taşı bot aldı.
MoveExplainBotSweepLost: Tahtada kalan {swept} taşı sen aldın.
MoveExplainBotSweepUnclaimed: Tahtada kalan {swept} taşı kimse alamaz.
MoveExplainBotWin: Bot {moverScore}–{opponentScore} kazandı.
MoveExplainBotDraw: Oyun {moverScore}–{opponentScore} berabere bitti.
MoveExplainBotLoss: "{opponentScore}–{moverScore} kazandın!"

# Screens
GameTitle: Mangala
BannerTitle: İlk kez mi Mangala oynuyorsun?
BoardPit: "{pitNumber}. kuyu, {count} taş"
BoardStore: Hazine, {count} taş
MoveName: "{move}. kuyu"
