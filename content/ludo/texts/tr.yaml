# yaml-language-server: $schema=../.schemas/texts.schema.json
# Rules
RuleMovingTitle: Zar at, ilerle
RuleMovingText1: >-
  {players} oyuncunun {tokens} taşı vardır; herkes sırayla aynı zarı atar ve her sayının gelme
  olasılığı aynıdır: {odds}/{oddsOutOf}.
RuleMovingText2: >-
  Zarı at ve bir taşını {trackSquares} karelik yolda, saat yönünde, gelen sayı kadar ilerlet.
RuleMovingText3: Oynayabiliyorsan oynamak zorundasın; oynayamıyorsan pas geçersin.

RuleEnteringTitle: Avludan çıkmak
RuleEnteringText1: Taşların avlunda başlar ve ancak {entryRoll} atarsan biri çıkabilir.
RuleEnteringText2: Taş başlangıç karene gider ve o zar harcanmış olur.

RuleCapturingTitle: Taş kırmak
RuleCapturingText1: Hamlen rakibin taşının üstünde biterse o taş avlusuna döner.
RuleCapturingText2: Yanından geçmek bir şey değiştirmez.
RuleCapturingText3: Taş kırınca yeniden zar atarsın.

RuleSixesTitle: Yeniden zar atmak
RuleSixesText1: "{dieFaces} atıp oynarsan yeniden zar atarsın."
RuleSixesText2: Hiçbir taşın bu zarı kullanamıyorsa sıra geçer.
RuleSixesText3: >-
  Üst üste {voidSix}. kez gelirse hiçbir taş oynamaz ve sıran biter, ama önceki hamlelerin geçerli
  kalır.

RulePairsTitle: Aynı karedeki taşlar
RulePairsText1: Aynı renkteki taşlar aynı karede durabilir ama kimsenin yolunu kesmez.
RulePairsText2: Herkes yanlarından geçebilir; üstlerine gelen ise hepsini kırar.

RuleSafetyTitle: Güvenli kareler
RuleSafetyText1: Yıldızlı {safeCount} kare güvenlidir ve her başlangıç karesi yıldızlıdır.
RuleSafetyText2: Buralarda taş kırılmaz, bu yüzden farklı renkler birlikte durabilir.

RuleRiskTitle: Tehlikeyi saymak
RuleRiskText1: >-
  Taşının en çok {dieFaces} kare gerisindeki rakiplere dikkat et; her biri zar atar, bu yüzden
  çoğaldıkça tehlike artar.
RuleRiskText2: >-
  Onu kıracak zarları say: buradaki hamleden sonra {dieFaces} zardan {tokenRisk} tanesi kırar.
RuleRiskText3: Uzağa kaç, rakiplerinin arkasında kal ya da yıldızda bekle.

RuleHomeTitle: Eve varmak
RuleHomeText1: >-
  Turunu bitiren taş, hiçbir rakibin giremediği ve ortadaki evine çıkan {columnSquares} karelik ev
  yoluna sapar.
RuleHomeText2: Eve varmak için tam sayı gerekir; taş daha büyük zarı kullanamaz.
RuleHomeText3: Bir taşını eve getirince yeniden zar atarsın.

RuleWinningTitle: Kazanmak
RuleWinningText1: "{tokens} taşının hepsini herkesten önce eve getirirsen kazanırsın."

# Lessons
LessonTextMoving: >-
  Zar senin köşende duruyor. Yoldaki bir taşa ya da düğmesine dokun; taş o kadar kare ilerler.
LessonTaskAnyMove: İstediğin taşı oyna.
LessonTaskFurthest: Yolda en çok ilerlemiş taşı oyna.
LessonMissFurthest: Başka bir taş daha ileride. Yolu başlangıç karenden saat yönünde izle.
LessonTaskEnter: Avlundan bir taş çıkar.
LessonMissEnter: O taş zaten yoldaydı. Avlundaki bir taşı seç.
LessonTaskCapture: Bir taş kır.
LessonMissCapture: >-
  {opponentsMet, plural, =0 {Orada rakip yoktu. Her taşının önündeki kareleri say.}
  other {O kare yıldızlı, orada taş kırılmaz.}}
LessonTaskCaptureMost: Kırabildiğin kadar çok taş kır.
LessonMissCaptureMost: Bu hamle {captured} taş kırdı. Başka bir hamle daha çok kırıyor.
LessonTaskOvertake: Aynı karede duran taşların yanından geç.
LessonMissOvertake: O taş böyle bir kareden geçmedi. Rakip taşların paylaştığı kareyi bul.
LessonTaskShelter: Bir taşını yıldızlı güvenli kareye götür.
LessonMissShelter: O karede yıldız yok. Her taştan sonraki yıldıza kadar kareleri say.
LessonTaskLeastRisk: Taşlarını kırabilecek zarları en aza indir.
LessonMissLeastRisk: >-
  Bu hamleden sonra {dieFaces} zardan {risk} tanesi bir taşını kırar. Başka bir hamle daha az
  tehlike bırakıyor.
LessonTaskColumn: Bir taşını ev yoluna sok.
LessonMissColumn: O taş ev yolunda durmadı. Girişin hemen gerisine bak.
LessonTaskHome: Bir taşını eve getir.
LessonMissHome: O taşın eve varması için {needed} gerekiyordu; sen {roll} attın.
LessonTaskWin: Son taşını eve getir ve kazan.
LessonTaskCaptureAnyway: Zar ne gelirse gelsin, bu zarla ya da sonrakiyle bir taş kır.
LessonMissCaptureAnyway: Bu hamle taş kırmadı ve son zarındı. Her taşının önündeki kareleri say.
LessonRefuted: Bu hamleden sonra kötü bir zar işi bozabilir.

# Moves
HintWin: Kazanır
HintCapture: Kırar
HintHome: Eve varır
HintEnter: Çıkar
HintSafe: Güvenli

ForbiddenYard: Avludan çıkmak için {entryRoll} atmak gerekir.
ForbiddenOvershoot: O taş evi aşar. Tam sayı gerekir.
ForbiddenThirdSix: Üst üste {voidSix} kez {dieFaces} gelince hiçbir taş oynamaz.

MoveExplainYouRoll: "{roll} attın."
MoveExplainYouEnter: "{tokenNumber}. taşı avludan çıkardın."
MoveExplainYouAdvance: "{tokenNumber}. taşı {distance} kare ilerlettin."
MoveExplainYouPass: "{roll} ile oynayabilecek taşın yok, pas geçiyorsun."
MoveExplainYouThirdSix: Üst üste {sixes} kez geldi; hiçbir taş oynamıyor ve sıran bitiyor.
MoveExplainYouCapture: "{captured} taş avlusuna dönüyor."
MoveExplainYouSafe: Taş orada güvende.
MoveExplainYouHome: Taş eve vardı.
MoveExplainYouDanger: Orada onu {dieFaces} zardan {tokenRisk} tanesi kırabilir.
MoveExplainYouAgain: Yeniden zar atıyorsun.
MoveExplainYouWin: Bütün taşların evde, kazandın!

MoveExplainBotRoll: Bot {roll} attı.
MoveExplainBotEnter: Bot {tokenNumber}. taşı avludan çıkardı.
MoveExplainBotAdvance: Bot {tokenNumber}. taşı {distance} kare ilerletti.
MoveExplainBotPass: Bot {roll} ile oynayamıyor, pas geçiyor.
MoveExplainBotThirdSix: Üst üste {sixes} kez geldi; hiçbir taş oynamıyor ve botun sırası bitiyor.
MoveExplainBotCapture: "{captured} taş avlusuna dönüyor."
MoveExplainBotSafe: Taş orada güvende.
MoveExplainBotHome: Taş eve vardı.
MoveExplainBotDanger: Orada onu {dieFaces} zardan {tokenRisk} tanesi kırabilir.
MoveExplainBotAgain: Bot yeniden zar atıyor.
MoveExplainBotWin: Bütün taşları evde, bot kazandı.

# Screens
GameTitle: Kızma Birader
BannerTitle: Kızma Birader'i ilk kez mi oynuyorsun?
GameYouLose: Kırılan {count} taş senindi.
GamePlayerLoses: "Kırılan {count} taşın sahibi: {name}."
RollDie: Zarı at
LegendYard: Buraya döner
MoveName: "{verb, select, roll {zar {rest}} pass {pas} other {{move}. taş}}"
BoardSquare: "{cellNumber}. kare{numeral, plural, =0 {} other {, #. taş}}"
BoardSafe: "Güvenli {cellNumber}. kare{numeral, plural, =0 {} other {, #. taş}}"
BoardColumn: "Ev yolu, {cellNumber}. kare{numeral, plural, =0 {} other {, #. taş}}"
BoardHome: "Ev{numeral, plural, =0 {} other {, #. taş}}"
BoardYard: "Avlu{numeral, plural, =0 {} other {, #. taş}}"
BoardDie: "{count, plural, =0 {Zarın yeri} other {{numeral, plural, =0 {Zar, henüz atılmadı} other {Zar: #}}}}"
