# yaml-language-server: $schema=../.schemas/texts.schema.json
# Kurallar
RuleFirstWordTitle: İlk kelime
RuleFirstWordText1: >-
  Her oyuncu {rackSize} taş çeker, taşlarını gizler ve her hamleden sonra ıstakasını
  yeniden {rackSize} taşa tamamlar.
RuleFirstWordText2: Sıran gelince taşlarını aynı satıra ya da sütuna, boşluk bırakmadan dizip kelime yaz.
RuleFirstWordText3: İlk kelime ortadaki yıldızı kapatmalıdır.

RuleJoiningTitle: Bağlanmak ve puan almak
RuleJoiningText1: Sonraki her kelime tahtadaki taşlara değmeli ya da onları kesmelidir.
RuleJoiningText2: >-
  Kelimenin puanı için eski ve yeni bütün taşlarındaki sayıları topla; fazlasını kazanmanın yolları
  sonraki derslerde.
RuleJoiningText3: Burada {word} kelimesi {points} puan getirir.

RuleCrossWordsTitle: Aynı anda birkaç kelime
RuleCrossWordsText1: Taşların başka taşlara değdiği her yerde o yönde de kelime oluşmalıdır.
RuleCrossWordsText2: Yazdığın ya da uzattığın her kelimeden puan alırsın.

RuleLetterBonusTitle: Harf ödülleri
RuleLetterBonusText1: Açık mavi kare üzerine koyduğun taşın değerini ikiye, koyu mavi kare üçe katlar.
RuleLetterBonusText2: Yalnızca o hamlede geçerlidir; değerli taşlarını buna sakla.

RuleWordBonusTitle: Kelime ödülleri
RuleWordBonusText1: Pembe kareye taş koyarsan bütün kelimenin puanı ikiye, kırmızı kareye koyarsan üçe katlanır.
RuleWordBonusText2: Yıldız da kelimenin puanını ikiye katlar.
RuleWordBonusText3: Üzeri kapanan karenin ödülü artık geçmez.

RuleBlanksTitle: Jokerler
RuleBlanksText1: >-
  {tilesInAll} taşın {blanksInAll} tanesi jokerdir ve seçtiğin herhangi bir harfin yerine geçer.
RuleBlanksText2: Joker hep o harf olarak kalır ve hiçbir zaman puan getirmez.

RuleAllTilesTitle: Bütün taşlar
RuleAllTilesText1: Aynı hamlede {rackSize} taşın hepsini koyarsan fazladan {allTilesPoints} puan alırsın.
RuleAllTilesText2: Bu puan en son eklenir; hiçbir kare onu katlamaz.

RuleSwappingTitle: Değiştirmek ve pas geçmek
RuleSwappingText1: >-
  Torbada en az {rackSize} taş varken, kelime yazmak yerine istediğin taşları değiştirebilirsin.
RuleSwappingText2: Pas da geçebilirsin.
RuleSwappingText3: Her durumda sıran puansız biter.

RuleChallengesTitle: İtirazlar
RuleChallengesText1: Kelime yazılınca sıradaki oyuncu ya kabul eder ya da itiraz eder.
RuleChallengesText2: Kelimelerden herhangi biri listede yoksa taşlar ve puanlar geri alınır.
RuleChallengesText3: Hepsi listedeyse hamle geçerlidir ve itiraz eden sırasını kaybeder.

RuleEndingTitle: Oyunun sonu
RuleEndingText1: >-
  Torba boşken bir oyuncu son taşını koyunca ya da herkes art arda {scorelessTurns} kez puan alamayınca
  oyun biter.
RuleEndingText2: >-
  Herkes ıstakasındaki taşların değerini kaybeder; taşlarını bitiren, ötekilerin kaybettiğini kazanır.
RuleEndingText3: >-
  Puanı en yüksek olan kazanır. En yüksek puanda eşitlik varsa ıstakalar sayılmadan önce puanı daha
  yüksek olan kazanır; o puanlar da eşitse oyun berabere biter.

# Dersler
LessonTextFirstWord: >-
  Önce yıldıza, sonra sırayla taşlarına dokunup İngilizce bir kelime yaz. Klavyeyle yıldıza gidip
  kelimeyi yazabilirsin. İlk kelime yıldızı kapatmalıdır.
LessonBluff: "{unknownWord} kelime listesinde yok; itiraz edilirse geri alınır."
LessonTaskAnyWord: Herhangi bir kelime yaz.
LessonMissAnyWord: Hiç taş koymadın. Kısa bir kelime dene.
LessonTaskLongWord: En az {goalLength} harfli bir kelime yaz.
LessonMissLongWord: "{length, plural, =0 {Hiç taş koymadın.} other {{word} yalnızca # harfli.}}"
LessonTaskExtend: Başka kelime yazmadan tahtadaki kelimeyi uzat.
LessonMissExtend: Aynı satırda, kelimenin hemen önüne ya da arkasına taş ekle.
LessonTaskTwoWords: Aynı hamlede en az {goalWordCount} kelime yaz.
LessonMissTwoWords: Taşlarından biri tahtadaki kelimeyi de uzatan bir kelime dene.
LessonTaskThreeWords: Aynı hamlede en az {goalWordCount} kelime yaz.
LessonMissThreeWords: Tahtadaki kelimenin hemen yanına uzanan kısa bir kelime dene.
LessonTaskLetterBonus: Harf ödüllü bir kareye taş koy.
LessonMissLetterBonus: Yeni taşların hiçbiri mavi karede değil.
LessonTaskManyPoints: En az {goalPoints} puan al.
LessonMissManyPoints: Bu hamle {points} puan getirir. En değerli taşını mavi kareye koy.
LessonTaskWordBonus: Kelime ödüllü bir kareye taş koy.
LessonMissWordBonus: Yeni taşların hiçbiri pembe ya da kırmızı karede değil.
LessonTaskTripleWord: Kenardaki kırmızı karelerden birine ulaş.
LessonMissTripleWord: Yeni taşların hiçbiri kırmızı karede değil. Kenara yakın bir kelime ara.
LessonTaskBlank: İçinde jokerin olan bir kelime yaz.
LessonMissBlank: Joker, üzerinde halka olan taştır. Onu koy ve harfini seç.
LessonTaskRichBlank: Jokerini kullan ve en az {goalPoints} puan al.
LessonMissRichBlank: >-
  {blanks, plural, =0 {Jokerini koymadın.}
  other {Bu hamle {points} puan getirir. Jokerin yardımıyla değerli taşlarını ödüllü kareye koy.}}
LessonTaskAllTiles: Bütün taşlarını koy.
LessonMissAllTiles: Hepsini koymadın. Taşların birlikte bir kelime oluşturuyor.
LessonTaskSwap: Bu kullanışsız taşlardan en az {goalTileCount} tanesini değiştir.
LessonMissSwap: >-
  {type, select, swap {Yalnızca {tileCount} taş değiştirdin. En az {goalTileCount} taş seç.} other
  {Taş değiştirmedin. Değiştir düğmesine bas, sonra geri vereceğin taşlara dokun.}}
LessonTaskPass: Taşlarını tut ve sıranı geç.
LessonMissPass: Taş koydun. Torba boşken taş değiştiremezsin ama pas geçebilirsin.
LessonTaskAnswer: Son hamlenin bütün kelimelerine bak. Yalnızca yanlış kelime varsa itiraz et.
LessonMissAnswer: >-
  {known, select, true {O hamlenin bütün kelimeleri listede var.}
  other {{unknownWord} listede yok; itiraz etseydin kazanırdın.}}
LessonTaskGoOut: Torba boş. Bütün taşlarını koy ve oyunu bitir.
LessonMissGoOut: Elinde hâlâ {rack} taş var.
LessonTaskTopScore: En yüksek puanlı hamleyi bul.
LessonMissTopScore: Bu hamle {points} puan getirir. Daha çok getiren bir hamle var.

# Hamleler
HintUnknown: Listede yok
HintChallenge: Yanlış kelime var
HintAccept: Kelimeler doğru
HintAllTiles: Bütün taşlar
HintWordBonus: Kelime ödülü
HintWords: Birkaç kelime
HintWord: Listede var

ForbiddenGap: Taşların arasında boşluk kalmamalı.
ForbiddenCentre: İlk kelime yıldızı kapatmalı.
ForbiddenApart: Kelime tahtadaki bir taşa değmeli.
ForbiddenAlone: Tek harf kelime sayılmaz.
ForbiddenUnknownWord: Her kelime listede olmalı.

MoveExplainYouDraw: "{tileCount} taş çektin."
MoveExplainYouPlay: "{points} puan aldın: {scoring}."
MoveExplainYouAllTiles: "{rackSize} taşın hepsini koymak {allTilesPoints} puan ekledi."
MoveExplainYouSwap: "{tileCount} taş değiştirdin."
MoveExplainYouPass: Pas geçtin.
MoveExplainYouAccept: "{word} kelimesini kabul ettin."
MoveExplainYouChallengeWon: >-
  İtirazın haklı çıktı: {unknownWord} listede yok. Taşlar ve {pointsAtStake} puan geri alınıyor.
MoveExplainYouChallengeLost: >-
  İtirazın haksız çıktı: {word} geçerli{failedChallenge, select, loseTurn { ve sıranı kaybediyorsun}
  fivePoints { ve {challengePoints} puan daha getiriyor} other {}}.
MoveExplainYouEnd: >-
  {ending, select, scoreless {Herkes art arda {scorelessTurns} kez puan alamadığı için oyun} other
  {Oyun}} bitti ve herkes ıstakasının değerini kaybediyor.{ending, select, out { Taşlarını bitiren
  {outGain} puan kazanıyor.} other {}} İlk oyuncudan başlayarak puanlar: {reckoning}.{tieBreak,
  select, true { En yüksek puanda eşitlik var; ıstakalar sayılmadan önce puanı daha yüksek olan
  kazanıyor.} other {}}

MoveExplainBotDraw: Bot {tileCount} taş çekti.
MoveExplainBotPlay: "Bot {points} puan aldı: {scoring}."
MoveExplainBotAllTiles: "{rackSize} taşın hepsini koymak {allTilesPoints} puan ekledi."
MoveExplainBotSwap: Bot {tileCount} taş değiştirdi.
MoveExplainBotPass: Bot pas geçti.
MoveExplainBotAccept: Bot {word} kelimesini kabul etti.
MoveExplainBotChallengeWon: >-
  Botun itirazı haklı çıktı: {unknownWord} listede yok. Taşlar ve {pointsAtStake} puan geri alınıyor.
MoveExplainBotChallengeLost: >-
  Botun itirazı haksız çıktı: {word} geçerli{failedChallenge, select, loseTurn { ve bot sırasını kaybediyor}
  fivePoints { ve {challengePoints} puan daha getiriyor} other {}}.
MoveExplainBotEnd: >-
  {ending, select, scoreless {Herkes art arda {scorelessTurns} kez puan alamadığı için oyun} other
  {Oyun}} bitti ve herkes ıstakasının değerini kaybediyor.{ending, select, out { Taşlarını bitiren
  {outGain} puan kazanıyor.} other {}} İlk oyuncudan başlayarak puanlar: {reckoning}.{tieBreak,
  select, true { En yüksek puanda eşitlik var; ıstakalar sayılmadan önce puanı daha yüksek olan
  kazanıyor.} other {}}

# Ekranlar
GameTitle: Kelime oyunu
BannerTitle: Kelime oyununu ilk kez mi oynuyorsun?
MoveNotation: >-
  Hamle ilk karesiyle adlandırılır: soldan sağa yazılanda önce satır, yukarıdan aşağı yazılanda önce
  sütun gelir. Küçük harf jokerdir.
MoveName: >-
  {verb, select, draw {{rest} taş çeker} swap {değiştir: {rest}} pass {pas} challenge {itiraz}
  accept {kabul} other {{move}}}
HelpMove: >-
  Yapacağın hamle: {move}.
LegendWithdrawn: Geri alınan
DraftStart: >-
  Bir kareye, sonra sırayla taşlarına dokun.{shortfall, plural, =0 {} other { Torbada değiştirmeye
  yetecek taş yok.}}
DraftTile: Sırayla taşlarına dokun ya da harflerini yaz.
DraftSquare: Bu taş için bir kareye dokun.
DraftBlank: Jokerin harfini seç.
DraftLine: Taşlar aynı satırda ya da sütunda olmalı.
DraftScore: "{scoring}"
DraftUnknown: "{unknownWord} kelime listesinde yok."
DraftSwapping: Geri vereceğin taşlara dokun.
DraftAnswer: "Son hamle: {words}, {points} puan."
ButtonPlay: "{points, plural, =0 {Oyna} other {Oyna: # puan}}"
ButtonTakeBack: Geri al
ButtonSwap: "{tileCount, plural, =0 {Değiştir} other {# taşı değiştir}}"
ButtonCancel: Vazgeç
ButtonAcross: Sağa yaz
ButtonDown: Aşağı yaz
ButtonPass: Pas
ButtonChallenge: İtiraz et
ButtonAccept: Kabul et
BoardPlain: "{cell}"
BoardDoubleLetter: "{cell}, harfi ikiye katlar"
BoardTripleLetter: "{cell}, harfi üçe katlar"
BoardDoubleWord: "{cell}, kelimeyi ikiye katlar"
BoardTripleWord: "{cell}, kelimeyi üçe katlar"
BoardCentre: "{cell}, yıldız, kelimeyi ikiye katlar"
BoardTile: "{cell}: {letter}, {numeral} puan"
BoardBlank: "{cell}: {letter}, joker"
BoardSlot: Istaka, {cellNumber}. yer, boş
BoardRackTile: "Istaka: {letter}, {numeral} puan"
BoardRackBlank: "Istaka: joker"
BoardBack: Gizli taş
BoardBag: Torbada {numeral} taş var
BoardScore: "{cellNumber}. oyuncunun {numeral} puanı var"
BoardHeld: "{cellNumber}. oyuncunun {numeral} taşı var"
BoardNoPlayer: Boş yer
