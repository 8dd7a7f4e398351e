# yaml-language-server: $schema=../.schemas/texts.schema.json
# The Turkish is model-written.
GameTitle: Hex
Tagline: Kenarlarını rakibinden önce birleştir.
SideName: "{player, plural, =1 {Kırmızı} other {Mavi}}"

# Rules
RulePlacingTitle: Taş koymak
RulePlacingText1: >-
  Kırmızı da Mavi de tahtanın kendi rengindeki kenarlarını birleştirmeye çalışır. Sırayla boş göze
  taş koyarlar ve Kırmızı başlar.
RulePlacingText2: Taş almak yoktur ve taşını başka göze taşıyamazsın.

RuleChainsTitle: Zincirler
RuleChainsText1: Aynı renkteki taşlar, gözleri kenar kenara geliyorsa zincir olur.

RuleWinningTitle: Kazanmak
RuleWinningText1: Kırmızı, üst kenardan alt kenara uzanan zincirle kazanır.
RuleWinningText2: Mavi, sol kenardan sağ kenara uzanan zincirle kazanır.

RuleBlockingTitle: Yol kesmek
RuleBlockingText1: Zincir, öteki rengin taşlarından geçemez.
RuleBlockingText2: Rakibin son boşluğunu kapatmak üzereyse taşını oraya önce sen koy.

RuleBridgesTitle: Köprüler
RuleBridgesText1: Taşların ayrı durduğu hâlde aynı boş göz çiftine değiyorsa köprü kurmuş olursun.
RuleBridgesText2: Köprüler, tahtayı kesintisiz zincirden daha hızlı aşar.

RuleSavingTitle: Köprüyü korumak
RuleSavingText1: Rakibin köprünün gözlerinden birine oynarsa öteki göze oynayıp taşlarını birleştir.

RuleTwoWaysTitle: Çifte tehdit
RuleTwoWaysText1: Son boşluğun köprüyse rakibin köprünün bütün gözlerini kapatamaz.

RuleSwappingTitle: Takas
RuleSwappingText1: Mavi, Kırmızı'nın açılış taşına karşılık taş koymak yerine takas yapabilir.
RuleSwappingText2: >-
  Kırmızı taş kalkar, satırı ile sütunu yer değiştirmiş göze mavi taş konur ve sıra yine
  Kırmızı'ya geçer.

RuleNoDrawsTitle: Beraberlik yok
RuleNoDrawsText1: Dolu tahtada mutlaka kazanan zincir bulunur, bu yüzden Hex berabere bitmez.

# Lessons
LessonTaskTouch: Kırmızı sensin. Taşının yanına taş koy.
LessonMissTouch: O göz, taşının gözüyle kenar kenara gelmiyor.
LessonTaskJoin: Kırmızı zincirleri birleştir.
LessonMissJoin: Zincirlerin hâlâ ayrı. Hepsine değen gözü ara.
LessonTaskThreeChains: Bütün kırmızı zincirleri tek taşla birleştir.
LessonMissThreeChains: Kırmızı zincirlerden biri hâlâ ayrı duruyor.
LessonTaskWin: Kenarlarını birleştir ve kazan.
LessonMissWin: Zincirin henüz karşılıklı kenarlarına ulaşmıyor.
LessonTaskAsBlue: Bu kez Mavi sensin. Sol kenarı sağ kenara bağla.
LessonTaskBlock: Mavi kazanmak üzere. Boşluğu kapat.
LessonMissBlock: Mavi'nin son boşluğu hâlâ açık.
LessonTaskBridge: Taşından köprü kur.
LessonMissBridge: >-
  {neighbours, plural, =0 {Bu taşlar aynı boş göz çiftine değmiyor.} other {O taş seninkine
  değiyor. Köprüde boşluk kalır.}}
LessonTaskTwoBridges: Taşlarının hepsine aynı anda köprü kur.
LessonMissTwoBridges: Taşlarının tam ortasındaki gözü ara.
LessonTaskSave: Mavi köprüne oynadı. Köprüyü koru.
LessonMissSave: Mavi şimdi köprünün öteki gözünü alıp taşlarını ayırabilir.
LessonTaskTwoWays: Mavi'nin durduramayacağı tehdidi kur, sonra kazan.
LessonTaskSwap: Mavi sensin ve Kırmızı ortadan açtı. Takas yap.
LessonMissSwap: En iyi göz Kırmızı'da kaldı. Tahtanın altındaki düğmeye bas.
LessonRefuted: Bu hamleden sonra Mavi yolunu zamanında kesebilir.
BoardUnplayable: O göz dolu.

# Moves
MoveName: "{verb, select, swap {Takas} other {{move}}}"
MoveExplainYouSwap: Takas yaptın, açılış taşı artık senin.
MoveExplainYouAlone: Taşın öteki taşlarına değmiyor.
MoveExplainYouExtend: Zincirini uzattın.
MoveExplainYouJoin: "{chains} zinciri birleştirdin."
MoveExplainYouSave: Taşlarını rakibin taşının yanından birleştirdin.
MoveExplainYouBridge: "{bridges} köprü kurdun."
MoveExplainYouBlock: Rakibine kazandıracak gözü kapattın.
MoveExplainYouWin: Zincirin kenarlarını birleştirdi, kazandın!
MoveExplainBotSwap: Bot takas yaptı ve açılış taşını devraldı.
MoveExplainBotAlone: Bot tek başına duran taş koydu.
MoveExplainBotExtend: Bot zincirini uzattı.
MoveExplainBotJoin: Bot {chains} zinciri birleştirdi.
MoveExplainBotSave: Bot taşlarını senin taşının yanından birleştirdi.
MoveExplainBotBridge: "Bot {bridges} köprü kurdu."
MoveExplainBotBlock: Bot sana kazandıracak gözü kapattı.
MoveExplainBotWin: Botun zinciri kenarlarını birleştirdi, bot kazandı.

HintWin: Kazandırır
HintBlock: Yol keser
HintSave: Köprüyü korur
HintBridge: Köprü
HintCloser: Az kaldı

# For screen readers
BoardCell: "{cell}, {piece, select, red {kırmızı taş} blue {mavi taş} other {boş}}"
