# yaml-language-server: $schema=../.schemas/texts.schema.json
# The Turkish is model-written.

# Rules
RuleBoardTitle: Tahta
RuleBoardText1: Tahtada {cells} kare vardır ve başlangıçta hepsi boştur.
RuleBoardText2: Önce X, sonra O oynar; sıran gelince işaretini boş bir kareye koyarsın.

RuleWinningTitle: Kazanma
RuleWinningText1: "{lineLength} işaretini aynı çizgiye dizersen kazanırsın."
RuleWinningText2: Çizgi yatay, dikey ya da çapraz olabilir.

RuleBlockingTitle: Engelleme
RuleBlockingText1: Rakibin çizgisini tamamlamasına tek kare kaldıysa kazanmak üzeredir.
RuleBlockingText2: Sen daha önce kazanamıyorsan o kareye kendi işaretini koy.

RuleForkingTitle: Çatal
RuleForkingText1: Çatal, aynı anda {forkThreats} yerden kazanma yolu açan hamledir.
RuleForkingText2: >-
  Rakibin yalnızca birini engelleyebilir; senden önce kazanamıyorsa öbüründen sen kazanırsın.

RuleDrawTitle: Beraberlik
RuleDrawText1: "{cells} karenin hepsi dolar ve kimse çizgi yapamazsa oyun berabere biter."

# Lessons
LessonTaskAnyMove: İstediğin kareye işaretini koy.
LessonTaskWin: Çizgini tamamla ve kazan.
LessonMissWin: >-
  Bu hamle bir çizgiyi tamamlamadı. İçinde yalnızca senin işaretlerin ve bir boş kare olan çizgiyi
  ara.
LessonTaskBlock: Rakibin kazanmasını engelle.
LessonMissBlock: >-
  {mark, select, x {O} other {X}} hâlâ kazanabilir. Onun çizgisindeki boş kareyi bul.
LessonTaskFork: Çatal yap.
LessonMissFork: >-
  {opponentThreats, plural, =0 {Çatal için {forkThreats} kazanma yolu gerekir, bu hamlede
  {threats} yol var.} other {Rakip senden önce kazanır. Hem engelleyen hem de çatal yapan kareyi
  ara.}}
LessonTaskDraw: Son kareyi doldur.
LessonRefuted: Bu hamleden sonra kalan hamlelerin yetmez.

# Practice
LessonTextWinFirst: Rakibin kazanmak üzere. Engellemeden önce kendi çizgine bak.
LessonTextHoldTheDraw: Oyuncular dikkatli olursa her oyun berabere biter. Burada sen O'sun.
LessonTaskHoldTheDraw: Kaybettirmeyen yanıtı bul.
LessonMissHoldTheDraw: Bu hamleden sonra dikkatli bir X oyunu kazanır.
LessonTaskWinByFork: Çatal yap, sonra kazan.

# Moves
HintWin: Kazanır
HintBlock: Engeller
HintFork: Çatal

MoveExplainYouMark: "{cellNumber}. kareyi işaretledin."
MoveExplainYouBlock: Rakibin çizgisini engelledin.
MoveExplainYouThreat: Sonraki hamlende kazanabilirsin.
MoveExplainYouFork: "Bu bir çatal: {threats} kazanma yolun var."
MoveExplainYouDanger: "Dikkat: rakibin şimdi kazanabilir."
MoveExplainYouWin: Çizgiyi tamamladın ve kazandın!
MoveExplainYouDraw: Tahta doldu, oyun berabere.

MoveExplainBotMark: Bot {cellNumber}. kareyi işaretledi.
MoveExplainBotBlock: Senin çizgini engelledi.
MoveExplainBotThreat: Sonraki hamlesinde kazanabilir.
MoveExplainBotFork: "Bu bir çatal: botun {threats} kazanma yolu var."
MoveExplainBotDanger: "İyi bak: şimdi kazanabilirsin."
MoveExplainBotWin: Bot çizgiyi tamamladı ve kazandı.
MoveExplainBotDraw: Tahta doldu, oyun berabere.

# Screens
GameTitle: XOX
BannerTitle: İlk kez mi XOX oynuyorsun?
SideName: "{player, plural, =1 {X} other {O}}"
BoardSquare: "{cellNumber}. kare, {mark, select, x {X} o {O} other {boş}}"
MoveName: "{move}. kare"
