# yaml-language-server: $schema=../.schemas/texts.schema.json
GameTitle: Koz Maça
Tagline: Kaç el alacağını söyle, eşinle birlikte sözünü tut.
SeatName1: Güney
SeatName2: Batı
SeatName3: Kuzey
SeatName4: Doğu

# Rules
RuleTricksTitle: El almak
RuleTricksText1: Herkes saat yönünde sırayla ortaya bir kart atar; bu kartlara el denir.
RuleTricksText2: >-
  İlk kart eli açar ve aynı türün (♣, ♦, ♥ ya da ♠) en büyük kartı eli alır. J, Q, K ve A, bu
  sırayla, sayılardan büyüktür.
RuleTricksText3: Eli alan, sonraki eli açar.

RuleFollowingTitle: Türe uymak
RuleFollowingText1: Açılan türden kartın varsa o türden oynamak zorundasın.
RuleFollowingText2: >-
  Yoksa istediğin kartı at. Açılan türe uymayan sinek, karo ya da kupa hiçbir zaman eli alamaz.
ForbiddenFollow: Açılan türden kartın var, bu yüzden o türden oynamalısın.

RuleTrumpsTitle: Maça kozdur
RuleTrumpsText1: Her maça, öteki türlerin bütün kartlarını yener.
RuleTrumpsText2: Açılan türden kartın yoksa maçayla koz çakabilirsin, ama zorunda değilsin.
RuleTrumpsText3: Yerde birkaç maça varsa en büyük maça eli alır.

RuleBreakingTitle: Kozun açılması
RuleBreakingText1: >-
  Bu turda biri maça oynayana kadar eli maçayla açamazsın. İlk maça oynanınca koz açılmış olur.
RuleBreakingText2: Maçadan başka kartın yoksa eli her zaman maçayla açabilirsin.
LessonTextBreaking: >-
  Henüz hiç kart oynanmadı. Biri maça oynayıp kozu açana kadar eli maçayla açamazsın.
ForbiddenUnbroken: Koz henüz açılmadı, bu yüzden eli başka bir türle açmalısın.

RulePartnersTitle: Eşin
RulePartnersText1: Karşındaki oyuncu eşindir; puanınız ortaktır.
RulePartnersText2: Eli eşin alıyorsa küçük oyna, güçlü kartlarını sakla.

RuleBiddingTitle: Tahmin söylemek
RuleBiddingText1: Bütün kartlar dağıtılır. Sonra herkes kaç el alacağını tahmin edip söyler.
RuleBiddingText2: >-
  Başlangıç için her ası, her papazı ve üçüncüden sonraki her maçayı bir el say.
RuleBiddingText3: Her adın yanındaki pul tahmini, deste ise alınan elleri gösterir.

RuleContractTitle: Taahhüdü tutmak
RuleContractText1: >-
  Senin ve eşinin tahminlerinin toplamı takımınızın taahhüdüdür. Elleri hanginizin aldığı fark
  etmez.
RuleContractText2: En az o kadar el alırsanız söylediğiniz her el için 10 puan kazanırsınız.
RuleContractText3: Eksik kalırsanız söylediğiniz her el için 10 puan kaybedersiniz.

RuleBagsTitle: Fazla eller
RuleBagsText1: Taahhüdünüzü aşan her el fazla eldir ve tek puan getirir.
RuleBagsText2: Fazla eller turdan tura birikir; her 10 fazla el takımınıza 100 puan kaybettirir.

RuleNilTitle: Sıfır demek
RuleNilText1: Kartların zayıfsa sıfır diyebilirsin; bu, hiç el almama sözüdür.
RuleNilText2: Sözünü tutarsan takımın 100 puan kazanır, tutamazsan 100 puan kaybeder.
RuleNilText3: Eşin söylediği elleri sensiz almalıdır; senin aldığın her el fazla el sayılır.

RuleWinningTitle: Oyunu kazanmak
RuleWinningText1: "{deals} turun sonunda puanı yüksek olan takım kazanır. Puanlar eşitse oyun berabere biter."
LessonTextWinning: >-
  Bu son tur; puanı yüksek olan takım kazanacak. Takımının taahhüdü için bir el daha gerekiyor.

# Lessons
LessonTaskTake: Eli Batı açtı. Bu eli al.
LessonMissTake: >-
  {follows, select, true {Yerde o türden daha büyük bir kart var.}
  other {{suit, select, S {Yerde daha büyük bir maça var.}
  other {O kart ne açılan türden ne de maça, bu yüzden eli alamaz.}}}}
LessonTextStrayAce: Kuzey'de sinek yoktu ve bir as attı; o as bu eli alamaz.
LessonTextOvertrump: Doğu'da kupa yoktu ve koz çaktı. Sende de kupa yok.
LessonTaskLeadHigh: Eli, açabileceğin en büyük kartla aç.
LessonMissLeadHigh: Sende maça olmayan daha büyük bir kart var.
LessonTaskLeave: Eli eşine bırak.
LessonMissLeave: Eşinin kartını geçtin ve zaten sizin olan bir el için güçlü bir kart harcadın.
LessonTextSaveTrumps: Sende sinek yok, istediğin kartı atabilirsin. Eli kimin aldığına bak.
LessonTaskCount: Alabileceğin elleri say ve o kadar el söyle.
LessonMissCount: >-
  Sayım başka bir sayı veriyor. Aslarını, papazlarını ve üçüncüden sonraki maçalarını topla.
LessonTextLongSpades: >-
  Bol maça el kazandırır. Her ası, her papazı ve üçüncüden sonraki her maçayı say.
LessonTaskMake: Taahhüdünüzü tamamlayan eli al.
LessonMissMake: O eli rakip takım aldı ve hâlâ eksiğiniz var. Koz çakabilirdin.
LessonTaskNoBag: Takımın taahhüdünü tamamladı. Fazla el alma.
LessonMissNoBag: Gerekmeyen bir el aldın; bu bir fazla el. Yerdeki en büyük kartın altında oyna.
LessonTaskDuck: Sıfır dedin. Bu eli alma.
LessonMissDuck: Eli aldın, sıfırın bozuldu. Yerdeki en büyük kartın altında oyna.
LessonTextCover: Kuzey sıfır dedi ve bu eli almak üzere. Bu kez eşinin kartını geç.
LessonTaskCover: Eşinin sıfırını kurtar.
LessonMissCover: Eli Kuzey aldı, sıfır bozuldu. Kuzey'in kartından büyük bir kart oyna.
LessonTaskWin: Oyunu kazan.
LessonRefuted: Sakladığın kart, son el için yanlış kart.

# Puzzles
LessonTaskCheapTrump: Eli Batı açtı. Bu eli, alabilecek en zayıf kartla al.
LessonMissCheapTrump: >-
  {won, select, true {Bu eli alır, ama daha küçük bir maça da alırdı.}
  other {Bu kart Doğu'nun maçasını geçmiyor.}}
LessonTaskKeepTheNil: Sıfır dedin. Kalan ellerin hiçbirini alma.
LessonTextLastBag: Takımın taahhüdünü tamamladı; alacağı ilk fazla el ceza getirecek.
LessonTaskLastBag: Turu başka fazla el almadan bitir.

# Moves
MoveName: >-
  {verb, select, deal {Dağıt} shuffle {Karıştır} bid {{rest, select, 0 {Sıfır} other {{rest} el}}}
  other {{rest, select,
  2C {2♣} 3C {3♣} 4C {4♣} 5C {5♣} 6C {6♣} 7C {7♣} 8C {8♣} 9C {9♣} 10C {10♣}
  JC {J♣} QC {Q♣} KC {K♣} AC {A♣}
  2D {2♦} 3D {3♦} 4D {4♦} 5D {5♦} 6D {6♦} 7D {7♦} 8D {8♦} 9D {9♦} 10D {10♦}
  JD {J♦} QD {Q♦} KD {K♦} AD {A♦}
  2H {2♥} 3H {3♥} 4H {4♥} 5H {5♥} 6H {6♥} 7H {7♥} 8H {8♥} 9H {9♥} 10H {10♥}
  JH {J♥} QH {Q♥} KH {K♥} AH {A♥}
  2S {2♠} 3S {3♠} 4S {4♠} 5S {5♠} 6S {6♠} 7S {7♠} 8S {8♠} 9S {9♠} 10S {10♠}
  JS {J♠} QS {Q♠} KS {K♠} AS {A♠}
  other {{rest}}}}}

MoveExplainYouDeal: Kartları dağıttın.
MoveExplainYouBid: "{bid, plural, =0 {Sıfır} other {# el}} dedin."
MoveExplainYouCard: >-
  {rank, plural, =11 {J} =12 {Q} =13 {K} =14 {A} other {#}}{suit, select, C {♣} D {♦} H {♥}
  other {♠}} {place, plural, =1 {ile açtın} other {attın}}.
MoveExplainYouBreak: &broken Koz açıldı.
MoveExplainYouTrick: Eli {ahead, select, self {sen aldın} partner {eşin aldı} other {rakip takım aldı}}.
MoveExplainYouScore: &ourScore Takımın bu turda {scoreGain} puan aldı; {bags} fazla eli var.
MoveExplainYouEnd: &ourEnd >-
  {result, select, win {Takımın kazandı!} loss {Rakip takım kazandı.} other {Oyun berabere bitti.}}

MoveExplainPartnerDeal: &dealt Kartları dağıttı.
MoveExplainPartnerBid: &bid "{bid, plural, =0 {Sıfır} other {# el}} dedi."
MoveExplainPartnerCard: &card >-
  {rank, plural, =11 {J} =12 {Q} =13 {K} =14 {A} other {#}}{suit, select, C {♣} D {♦} H {♥}
  other {♠}} {place, plural, =1 {ile açtı} other {attı}}.
MoveExplainPartnerBreak: *broken
MoveExplainPartnerTrick: Eli {ahead, select, self {eşin aldı} partner {sen aldın} other {rakip takım aldı}}.
MoveExplainPartnerScore: *ourScore
MoveExplainPartnerEnd: *ourEnd

MoveExplainBotDeal: *dealt
MoveExplainBotBid: *bid
MoveExplainBotCard: *card
MoveExplainBotBreak: *broken
MoveExplainBotTrick: Eli {ahead, select, opponent {senin takımın} other {rakip takım}} aldı.
MoveExplainBotScore: Rakip takım bu turda {scoreGain} puan aldı; {bags} fazla eli var.
MoveExplainBotEnd: >-
  {result, select, win {Rakip takım kazandı.} loss {Takımın kazandı!} other {Oyun berabere bitti.}}

HintBid: Sayımın
HintDuck: Sıfırı korur
HintCover: Eşini korur
HintLeave: Eşinin eli
HintAvoid: Fazla el almaz
HintAce: As
HintBeat: Rakibi geçer
HintLow: En küçük

# For screen readers
BoardHand: eldeki kartlar
BoardTrick: ortaya atılan kart
BoardBid: "{count, plural, =0 {henüz tahmin yok} other {tahmin: {numeral}}}"
BoardWon: alınan eller
