# yaml-language-server: $schema=../.schemas/texts.schema.json
# The Turkish is model-written.

# Rules
RuleTilesTitle: Karo yerleştirme
RuleTilesText1: >-
  David Smith'in oyunu Trax, kare karolarla oynanır. Her karoda bir beyaz, bir siyah yol vardır: ön
  yüzde düz, arka yüzde kıvrık.
RuleTilesText2: >-
  Sıran gelince masadaki karolardan birinin yanına karo koy. Karoların değdiği her kenarda beyaz
  beyazla, siyah siyahla birleşmelidir.
RuleTilesText3: >-
  Bir oyuncu Beyaz olur ve başlar, öbürü Siyah olur. Bu derslerde senin rengin {colour, select,
  white {beyaz} other {siyah}}.

RuleForcedPlayTitle: Zorunlu karolar
RuleForcedPlayText1: >-
  Boş bir yere aynı renkten {forcingTracks} yol girerse onları yalnızca bir karo birleştirebilir. O
  karo hemen, senin sıranda konur.
RuleForcedPlayText2: >-
  Zorunlu bir karo bir başkasını da zorunlu kılabilir; böylece tek hamlede bir dizi karo konabilir.

RuleLoopsTitle: Halkalar
RuleLoopsText1: Başladığı yere dönen yola halka denir. Senin renginde bir halka oyunu kazandırır.
RuleLoopsText2: "Dikkat: yalnızca rakibinin halkasını kapatırsan o kazanır."
RuleLoopsText3: Aynı hamle hem Beyaza hem Siyaha kazandırıyorsa oyunu hamleyi yapan alır.

RuleLinesTitle: Hatlar
RuleLinesText1: >-
  Senin renginde bir hat da kazandırır. Hat, masadaki karoların tümünü boydan boya, en az
  {lineLength} sütun ya da satır boyunca geçen yoldur.
RuleLinesText2: Yol kıvrılabilir, ama uçları karşılıklı kenarlardan dışarı bakmalıdır.

RuleCavesTitle: Mağaralar
RuleCavesText1: >-
  İçine aynı renkten {caveTracks} ya da daha çok yol giren boş yere mağara denir. Oraya hiçbir karo
  uymaz.
RuleCavesText2: >-
  Zorunlu karoları mağara oluşturacak bir hamle yapamazsın. Onu geri al ve başka bir hamle seç.

RuleAttacksTitle: Saldırıyı durdurma
RuleAttacksText1: Rakibin sonraki hamlesinde kazanabiliyorsa saldırıyor demektir.
RuleAttacksText2: >-
  Rakibinin halka ya da hat olmak üzere olan yolunu ara. Sen daha önce kazanamıyorsan bir ucunu
  başka yöne çevir.

# Lessons
LessonTaskAnyMove: Uyan herhangi bir karoyu koy.
LessonTaskForce: Başka bir karoyu zorunlu kılan bir karo koy.
LessonMissForce: >-
  Bu hamle hiçbir karoyu zorunlu kılmadı. Aynı boş yere aynı renkten {forcingTracks} yol girmesini
  sağla.
LessonTaskLoop: Kendi renginde bir halka kapat.
LessonMissLoop: >-
  {result, select, loss {Bu hamle rakibinin halkasını ya da hattını tamamlıyor, yani o kazanıyor.}
  other {Yolun hâlâ açık. Uçlarını bul ve onları birleştir.}}
LessonTaskLine: Kendi renginde bir hattı tamamla.
LessonMissLine: >-
  Bu, senin renginde bir hat değil. Hat {lineLength} sütun ya da satır geçmeli, uçları da dışarı
  bakmalı.
LessonTaskAvoidCave: Karolardan birinin mağara oluşturacağı yeri bul ve oraya başka karo koy.
LessonMissAvoidCave: >-
  O yerde hiçbir karo mağara oluşturmaz. Karoların arasındaki boşluğun çevresine bak.
LessonTaskStopAttack: Rakibin sonraki hamlesinde kazanabilir. Onu durdur.
LessonMissStopAttack: >-
  {result, select, loss {Bu hamle rakibinin halkasını ya da hattını tamamlıyor, yani o kazanıyor.}
  other {Bu onu durdurmaz. Rakibinin yolunun uçlarını bul ve birini başka yöne çevir.}}
LessonTaskWin: Oyunu kazan.
LessonMissWin: >-
  Bu hamle hemen kazandırmaz. Yollarını uçlarına kadar izle, zorunlu karoları da unutma.
LessonRefuted: Bu hamleden sonra kalan hamlelerin yetmez.

# Practice
LessonTextTouchTwo: Karoların değdiği her kenarda beyaz beyazla, siyah siyahla birleşmelidir.
LessonTaskTouchTwo: Karoyu, birden çok kenardan uyması gereken bir girintiye koy.
LessonMissTouchTwo: >-
  {underThreat, select, true {Bu karo rakibine kazandırır.} other {Bu karo tek karoya değiyor.}}
LessonTaskChain: Tek hamlede en az {goalForced} karoyu zorunlu kıl.
LessonMissChain: >-
  Bu hamle {forced} karoyu zorunlu kıldı. Kenarda yan yana duran aynı renkten yolları ara.
LessonTextLoopByForce: >-
  Zorunlu karolar hamlenin parçasıdır; halkayı senin yerine onlar da kapatabilir.
LessonTaskCounterAttack: Saldırıyı, kazanma tehdidi kuran bir hamleyle durdur.
LessonMissCounterAttack: >-
  {result, select, loss {Bu hamle rakibinin halkasını ya da hattını tamamlıyor, yani o kazanıyor.}
  other {{stopsThreat, select, true {Bu onu durdurur ama tehdit kurmaz.} other {Bu onu
  durdurmaz.}}}}
LessonTextTiles: >-
  Karoların değdiği her kenarda beyaz beyazla, siyah siyahla birleşmelidir. Karonun ön yüzü düz,
  arka yüzü kıvrıktır.
LessonTextCaves: >-
  Hiçbir hamle boş bir yere aynı renkten {caveTracks} yol sokamaz; buna mağara denir. Boşluğun
  çevresindeki karoları dene, birini göreceksin.

# Moves
HintWin: Kazanır
HintBlock: Engeller
HintAttack: Saldırır
ForbiddenCave: >-
  Olmaz: işaretli yere aynı renkten {caveTracks} yol girer ve mağara oluşur.

MoveExplainYouPlace: "{shape, select, straight {Düz} other {Kıvrık}} bir karo koydun."
MoveExplainYouForced: Ardından {forced} zorunlu karo kondu.
MoveExplainYouBlock: Rakibinin saldırısını durdurdun.
MoveExplainYouAttack: Sonraki hamlende kazanabilirsin.
MoveExplainYouDanger: "Dikkat: rakibin şimdi kazanabilir."
MoveExplainYouLoop: Kendi renginde bir halka kapattın.
MoveExplainYouLine: Kendi renginde bir hattı tamamladın.
MoveExplainYouOpponentLoop: Rakibinin renginde bir halka kapattın.
MoveExplainYouOpponentLine: Rakibinin renginde bir hattı tamamladın.
MoveExplainYouBoth: Her iki renk de aynı anda kazanınca oyunu hamleyi yapan alır.
MoveExplainYouWin: Kazandın!
MoveExplainYouLoss: Rakibin kazandı.
MoveExplainYouDraw: Konabilecek karo kalmadı, oyun berabere.

MoveExplainBotPlace: Bot {shape, select, straight {düz} other {kıvrık}} bir karo koydu.
MoveExplainBotForced: Ardından {forced} zorunlu karo kondu.
MoveExplainBotBlock: Senin saldırını durdurdu.
MoveExplainBotAttack: Bot sonraki hamlesinde kazanabilir.
MoveExplainBotDanger: "İyi bak: şimdi kazanabilirsin."
MoveExplainBotLoop: Bot kendi renginde bir halka kapattı.
MoveExplainBotLine: Bot kendi renginde bir hattı tamamladı.
MoveExplainBotOpponentLoop: Bot senin renginde bir halka kapattı.
MoveExplainBotOpponentLine: Bot senin renginde bir hattı tamamladı.
MoveExplainBotBoth: Her iki renk de aynı anda kazanınca oyunu hamleyi yapan alır.
MoveExplainBotWin: Bot kazandı.
MoveExplainBotLoss: Kazandın!
MoveExplainBotDraw: Konabilecek karo kalmadı, oyun berabere.

# Screens
GameTitle: Trax
BannerTitle: İlk kez mi Trax oynuyorsun?
SideName: "{player, plural, =1 {Beyaz} other {Siyah}}"
Tagline: David Smith'in halka ve hat oyununu karo karo öğren.
PlayerName: "{player, plural, =1 {Beyaz} other {Siyah}}"
PlayersTurn: Sıra {player, plural, =1 {Beyazda} other {Siyahta}}
PlayerWins: "{player, plural, =1 {Beyaz} other {Siyah}} kazandı!"
BoardTile: >-
  {cell}, beyaz yol {white, select, topRight {üstten sağa} topBottom {üstten alta} topLeft {üstten
  sola} bottomRight {alttan sağa} leftRight {soldan sağa} other {alttan sola}}
BoardSpace: "{cell}, boş"
BoardPickSpace: Rengin {colour, select, white {beyaz} other {siyah}}. Boş bir yer seç.
BoardPickTile: "{cell} için bir karo seç."
MoveNotation: >-
  Hamlenin adı, oynandığı andaki sütunu, satırı ve karosudur: + düz karo, / ve \ o yöne yatık kıvrık
  karodur. @ sütunu karoların solundadır.
