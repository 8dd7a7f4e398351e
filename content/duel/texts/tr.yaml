# yaml-language-server: $schema=../.schemas/texts.schema.json
# Rules
RuleGridTitle: Oyun alanı
RuleGridText1: >-
  Her oyuncunun, altın çizginin kendi tarafında {depth} satır ve {columns} sütunluk tahtası vardır.
RuleGridText2: Bloklar bu çizgiye doğru düşer; yenileri dış kenardan rastgele gelir.
RuleGridText3: >-
  Yeni bloğun yıldızlı karakter bloğu olma olasılığı {characterWeight}/{totalWeight}, öteki her tür
  için ise {blockWeight}/{totalWeight} kadardır.

RuleMatchingTitle: Eşleşme yapmak
RuleMatchingText1: >-
  Tahtanda kenarlarından birleşen, aynı türden en az {matchSize} blok, biçimi ne olursa olsun bir
  eşleşmedir.
RuleMatchingText2: >-
  Bloklar başta etkin değildir; yerlerini değiştirmek için bir bloğa, sonra komşusuna dokun.
RuleMatchingText3: "Eşleşme kaybolmaz: etkinleşir ve beyaz çerçeve alır."

RuleTurnsTitle: Senin sıran
RuleTurnsText1: Her sırada {movesATurn} hamlen vardır; tahtanın yanındaki ok bunları sayar.
RuleTurnsText2: >-
  Yer değiştirmek ya da silmek gibi her işlem hamle harcar ve yalnız kendi tahtanda yapılır.
RuleTurnsText3: Hamlelerin bitince sıran biter; istersen daha erken de bitirebilirsin.

RuleDeletingTitle: Silmek
RuleDeletingText1: Etkin olmayan bir bloğu silersen arkasındaki bloklar çizgiye doğru düşer.
RuleDeletingText2: Bu düşüş bir eşleşme yapar ya da büyütürse hamleni geri alırsın.
RuleDeletingText3: Ancak yeni blokla oluşan eşleşme de etkinleşir ama hamle kazandırmaz.

RuleResolvingTitle: Eşleşmeler işler
RuleResolvingText1: >-
  Etkin eşleşmelerin sonraki sıranın başında işler ve kaybolur; yani rakibinin onları bozmaya vakti
  olur.
RuleResolvingText2: >-
  Her kalkan bloğu kalkanına; her yeşil, pembe ya da mor blok aynı işaretli yedeğe eklenir, ama
  yedekler yalnızca sayılır ve oyunu etkilemez.
RuleResolvingText3: Ardından düşüşle oluşan eşleşmeler etkinleşir ve ondan sonraki sıranı bekler.

RuleSwordsTitle: Kılıçlar ve kazanmak
RuleSwordsText1: İşleyen her kılıç rakibinin kalkanından, kalkanı kalmadıysa canından puan götürür.
RuleSwordsText2: Can {health} ile başlar ve hiç artmaz.
RuleSwordsText3: Rakibinin canını bitirirsen kazanırsın.

RuleCharactersTitle: Karakter blokları
RuleCharactersText1: >-
  Etkin bir eşleşmeye kenarından değen karakter bloğunu, hamle harcayarak etkinleştirebilirsin.
RuleCharactersText2: >-
  Karakter bloklarından oluşan eşleşme kendiliğinden etkinleşir ve onu yapan hamleyi geri verir.
RuleCharactersText3: >-
  Etkin karakter blokları sıranın başında iş görür; ne yaptıkları Karm mı Koray mı olduğuna
  bağlıdır.

RuleKarmTitle: Karm
RuleKarmText1: Çapa işaretli Karm, etkin karakter bloklarını sıradan sıraya saklar.
RuleKarmText2: >-
  Bunlar sırasının başında ve her patlamadan sonra öteki blokların arasından çizgiye doğru batar.
RuleKarmText3: Hasar kalkanını aşınca her biri {absorbs} hasarı emer ve harcanır.

RuleKorayTitle: Koray
RuleKorayText1: >-
  Koray, sırasının başında her etkin karakter bloğunu bir patlamaya harcar; patlama istediği hücreyi
  ve komşularını, çizginin ötesinde de vurur.
RuleKorayText2: Etkin olmayan blokları yok eder, etkin olanları söndürür.
RuleKorayText3: >-
  Etkin blok sayısı {matchSize} altına inen eşleşme söner; hâlâ eşleşmeyse bir sıra geç işler.

# Lessons
LessonTextGrid: >-
  Tahtan, altın çizginin üstündeki parlak yarı. Bir bloğa dokun; sonra yer değiştirmek için
  komşusuna, silmek için düğmeye dokun.
LessonTextHoldOn: Sen Karm'sın ve Koray'ın kılıçları kalan bütün canını almak üzere.
LessonTextTheLastMove: Son hamlen kaldı; onu geri verecek bir eşleşme ara.
LessonTaskAnyMove: İstediğin hamleyi yap.
LessonTaskMakeRoom: Yeni bir bloğa yer aç.
LessonMissMakeRoom: Boşluk açılmadı. Bir bloğa dokun ve onu sil.
LessonTaskMatch: Bir eşleşme yap.
LessonMissMatch: Eşleşme olmadı. Tek eksiği kalan bir grup ara.
LessonTaskSwapMatch: Yer değiştirerek bir eşleşme yap.
LessonMissSwapMatch: >-
  {matches, plural, =0 {Eşleşme olmadı. Tek eksiği kalan bir grup ara.}
  other {Eşleşme oldu ama yer değiştirerek değil.}}
LessonTaskOneAfterAnother: Yer değiştirerek bir eşleşme yap, sonra yenisini yap.
LessonTaskLargest: Yapabileceğin en büyük eşleşmeyi yap.
LessonMissLargest: >-
  {largestMatch, plural, =0 {Eşleşme olmadı.} other {Bu eşleşmede # blok var.}} Grupları birleştiren
  bir blok ara.
LessonTaskEndTurn: Sıranı erken bitir.
LessonMissEndTurn: Daha {movesLeft} hamlen var. Tahtanın altındaki düğmeyi kullan.
LessonTaskFreeDelete: Bir blok silerek eşleşme yap.
LessonMissFreeDelete: Bu, hamle harcadı. Sütununun eşleşmesine engel olan bloğu bul.
LessonTaskFreeMatch: Eşleşme yap ve hamleni koru.
LessonMissFreeMatch: >-
  {matches, plural, =0 {Eşleşme olmadı.} other {Eşleşme oldu ama hamlen gitti.}} Silmeyi dene.
LessonTaskResolve: Sıranı başlat, kalkanını ve yedeklerini izle.
LessonTaskShields: Kalkanını yükseltecek bir eşleşme yap.
LessonMissShields: Kalkan eşleşmesi olmadı. Kalkanlar mavi bloklardır.
LessonTaskSwords: Rakibine hasar verecek bir eşleşme yap.
LessonMissSwords: Kılıç eşleşmesi olmadı. Kılıçlar gri bloklardır.
LessonTaskSwapSwords: Yer değiştirerek kılıç eşleşmesi yap.
LessonMissSwapSwords: Bu, kılıç eşleşmesi yapan bir yer değiştirme değildi.
LessonTaskWin: Kılıçlarını işlet ve kazan.
LessonTaskActivate: Bir karakter bloğunu etkinleştir.
LessonTaskHoldOn: Hasarın bir kısmını emmeye hazırlan.
LessonMissActivate: Etkin eşleşmene değen yıldızı bul, ona dokun ve etkinleştir.
LessonTaskCharacters: Karakter bloklarından bir eşleşme yap.
LessonMissCharacters: Yıldız eşleşmesi olmadı.
LessonTaskSink: Karm'ın sırasını başlat ve yıldızlarını izle.
LessonTaskSpoilMatch: Sen Koray'sın. Rakibinin kılıçlarını işlemeden patlat.
LessonMissSpoilMatch: Kılıçlar hâlâ etkin. Onlara ya da hemen yanlarına nişan al.
LessonTaskSpoilMost: Sen Koray'sın. Rakibinin olabildiğince çok bloğunu söndür.
LessonMissSpoilMost: Bu patlama {spoiled} blok söndürdü. Başka biri daha çok söndürüyor.
LessonTaskDoubleMatch: Aynı hamleyle birden çok eşleşme yap.
LessonMissDoubleMatch: "{matches, plural, =0 {Eşleşme olmadı} other {# eşleşme oldu}}."

# Moves
HintSwords: Kılıçlar
HintFree: Bedava hamle
HintMatch: Eşleşme
HintSpoilMatch: Eşleşme bozar
HintSpoil: Söndürür
HintActivate: Etkinleştir

MoveExplainYouDeal: Bloklar dağıtıldı.
MoveExplainYouSwap: Komşu blokların yerini değiştirdin.
MoveExplainYouDelete: Bir blok sildin.
MoveExplainYouActivate: Bir karakter bloğunu etkinleştirdin.
MoveExplainYouBlast: Patlaman {destroyed} blok yok etti.
MoveExplainYouSpoil: Rakibinin {spoiled} bloğu söndü.
MoveExplainYouResolve: "Sıran başlıyor{resolved, plural, =0 {} other { ve # blok işliyor}}."
MoveExplainYouSink: Karm'ın etkin karakter blokları kalıyor ve batıyor.
MoveExplainYouReserve: Yalnızca sayılan yedeklerin {reserveGain} artıyor.
MoveExplainYouShield: Kalkanın {shieldGain} artıyor.
MoveExplainYouStrike: Kılıçların rakibinin kalkanından {shieldLoss}, canından {damage} götürüyor.
MoveExplainYouAbsorb: Karm hasarı emmek için {absorbed} blok harcıyor.
MoveExplainYouFill: "{newBlocks} yeni blok düşüyor."
MoveExplainYouMatch: >-
  {matches, plural, one {{largestMatch} bloklu bir eşleşme} other {# eşleşme}} etkinleşiyor.
MoveExplainYouRefund: Hamleni geri alıyorsun.
MoveExplainYouTurnEnds: Sıran bitti.
MoveExplainYouWin: Rakibinin canı kalmadı, kazandın!

MoveExplainBotDeal: Bloklar dağıtıldı.
MoveExplainBotSwap: Bot komşu blokların yerini değiştirdi.
MoveExplainBotDelete: Bot bir blok sildi.
MoveExplainBotActivate: Bot bir karakter bloğunu etkinleştirdi.
MoveExplainBotBlast: Botun patlaması {destroyed} blok yok etti.
MoveExplainBotSpoil: Senin {spoiled} bloğun söndü.
MoveExplainBotResolve: "Botun sırası başlıyor{resolved, plural, =0 {} other { ve # blok işliyor}}."
MoveExplainBotSink: Karm'ın etkin karakter blokları kalıyor ve batıyor.
MoveExplainBotReserve: Yedekleri {reserveGain} artıyor.
MoveExplainBotShield: Kalkanı {shieldGain} artıyor.
MoveExplainBotStrike: Kılıçları senin kalkanından {shieldLoss}, canından {damage} götürüyor.
MoveExplainBotAbsorb: Karm hasarı emmek için {absorbed} blok harcıyor.
MoveExplainBotFill: "{newBlocks} yeni blok düşüyor."
MoveExplainBotMatch: >-
  {matches, plural, one {{largestMatch} bloklu bir eşleşme} other {# eşleşme}} etkinleşiyor.
MoveExplainBotRefund: Bot hamlesini geri alıyor.
MoveExplainBotTurnEnds: Botun sırası bitti.
MoveExplainBotWin: Canın kalmadı, bot kazandı.

# Screens
GameTitle: Blok Düellosu
BannerTitle: Blok Düellosu'nu ilk kez mi oynuyorsun?
GameShort: Oyun kısa sürsün diye ikiniz de daha az canla başlıyorsunuz.
BoardAim: Sıra Koray'ın patlamasında. Nişan almak için bir bloğa dokun, sonra onayla.
SideName: "{player, plural, =1 {{first, select, karm {Karm} other {Koray}}} other {{second, select, karm {Karm} other {Koray}}}}"
LegendBlast: Patlama
LegendCleared: Buradan kalktı
LegendSpoiled: Söndü
LegendFresh: Yeni
MoveName: >-
  {verb, select, swap {değiştir {rest}} delete {sil {rest}} activate {etkinleştir {rest}}
  blast {patlat {rest}} resolve {sırayı başlat} end {sırayı bitir} deal {dağıtım}
  other {yeni bloklar}}
HelpMove: >-
  Yapacağın hamle: {move}.
BoardCell: >-
  {cell}, {state, select, active {etkin } other {}}{block, select, physicalAttack {fiziksel saldırı} physicalDefence {fiziksel savunma} mentalAttack {zihinsel saldırı} mentalDefence {zihinsel savunma}
  sword {kılıç} shield {kalkan} character {karakter bloğu} other {boşluk}}
BoardReserve: >-
  Yedek, {block, select, physicalAttack {fiziksel saldırı} physicalDefence {fiziksel savunma} mentalAttack {zihinsel saldırı} mentalDefence {zihinsel savunma}
  other {blok}}, {numeral}
BoardHealth: Can, {numeral}
BoardShield: Kalkan, {numeral}
BoardMoves: Kalan hamle, {numeral}
BoardCharacter: "{who, select, karm {Karm} other {Koray}}"
