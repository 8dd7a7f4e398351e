# yaml-language-server: $schema=../.schemas/texts.schema.json
GameTitle: Chess
Tagline: You know how the pieces move. Here are the rules that come next.
SideName: "{player, plural, =1 {White} other {Black}}"

# Rules
RuleCheckTitle: Check
RuleCheckText1: A king that is attacked is in check.
RuleCheckText2: You may never make a move that leaves your own king attacked.
ForbiddenCheck: That move would leave your king in check.

RuleEscapeTitle: Getting out of check
RuleEscapeText1: In check, you must move your king, block the attack, or capture the attacker.

RuleCastlingTitle: Castling
RuleCastlingText1: >-
  To castle, move your king towards a rook, past the square beside it, and the rook jumps over the
  king.
RuleCastlingText2: Neither may have moved before, and the squares between them must be empty.
RuleCastlingText3: You cannot castle out of check, or across a square that is attacked.
LessonTextCastling: >-
  To castle, move your king towards a rook, past the square beside it. It may not cross a square
  that is attacked.
ForbiddenCastling: The king cannot castle out of an attack, across it or into it.

RuleEnPassantTitle: En passant
RuleEnPassantText1: >-
  When a pawn takes its long first step and lands beside yours, you may capture it on the square
  that it stepped over.
RuleEnPassantText2: You must do so on your very next move.

RulePromotionTitle: Promotion
RulePromotionText1: A pawn that reaches the last rank becomes a queen, rook, bishop or knight.

RuleCheckmateTitle: Checkmate
RuleCheckmateText1: If your opponent is in check and has no legal move, that is mate, and you win.

RuleStalemateTitle: Stalemate
RuleStalemateText1: If your opponent is not in check and has no legal move, the game is a draw.

RuleMateInTwoTitle: Forcing mate
RuleMateInTwoText1: Take the king's room away first, and give mate whatever it replies.

# Lessons
LessonTaskCheck: Give check.
LessonMissCheck: That does not attack the king.
LessonTaskEscape: You are in check. Capture the attacker.
LessonMissEscape: That gets you out of check, but the attacker is still there.
LessonTaskCastle: Castle on the side where you may.
LessonMissCastle: >-
  That is not castling. Move your king towards a rook, past the square beside it, on the side where
  it crosses no attack.
LessonTaskEnPassantStep1: Wait with a move of your king.
LessonMissEnPassantStep1: That moved a pawn. Move your king, and see what Black's pawn does.
LessonTaskEnPassant: Capture the pawn en passant.
LessonMissEnPassant: Now the chance has gone. Move your pawn behind the pawn beside it.
LessonTaskPromote: Make a queen.
LessonMissPromote: >-
  {promotion, select, none {That promotes no pawn. Move a pawn to the last rank.} other {That pawn
  became another piece. Choose the queen.}}
LessonTaskMate: Give checkmate.
LessonMissMate: >-
  {result, select, draw {That is a draw, not mate.} other {{check, select, true {That is check, but
  your opponent can get out of it.} other {That is not check, so it is not mate.}}}}
LessonTaskStalemate: Leave the black king with no move, but not in check.
LessonMissStalemate: >-
  {canReply, select, true {Black still has a legal move. Take away every square that the king could
  go to.} other {That is mate, because the king is in check.}}
LessonRefuted: After that move, your opponent can put off mate for longer than you have.

# Moves
MoveExplainYouMove: >-
  You moved {piece, select, pawn {a pawn} knight {a knight} bishop {a bishop} rook {a rook}
  queen {your queen} other {your king}}.
MoveExplainYouCapture: >-
  You captured {captured, select, pawn {a pawn} knight {a knight} bishop {a bishop} rook {a rook}
  other {a queen}}.
MoveExplainYouEnPassant: You captured a pawn en passant.
MoveExplainYouCastle: You castled on the {castle, select, kingside {king's} other {queen's}} side.
MoveExplainYouPromote: &promoted >-
  It became {promotion, select, knight {a knight} bishop {a bishop} rook {a rook} other {a queen}}.
MoveExplainYouCheck: That is check.
MoveExplainYouMate: That is checkmate, so you win!
MoveExplainYouStalemate: That is stalemate, so the game is a draw.
MoveExplainYouDraw: &draw >-
  The game is a draw: too few pieces are left to mate, or too long has passed with no capture or
  pawn move.

MoveExplainBotMove: >-
  The bot moved {piece, select, pawn {a pawn} knight {a knight} bishop {a bishop} rook {a rook}
  queen {its queen} other {its king}}.
MoveExplainBotCapture: >-
  The bot captured {captured, select, pawn {a pawn} knight {a knight} bishop {a bishop}
  rook {a rook} other {a queen}}.
MoveExplainBotEnPassant: The bot captured a pawn en passant.
MoveExplainBotCastle: The bot castled on the {castle, select, kingside {king's} other {queen's}} side.
MoveExplainBotPromote: *promoted
MoveExplainBotCheck: You are in check.
MoveExplainBotMate: That is checkmate, so the bot wins.
MoveExplainBotStalemate: You are stalemated, so the game is a draw.
MoveExplainBotDraw: *draw

HintMate: Mate
HintCapture: Takes
HintCheck: Check

# For screen readers
BoardSquare: >-
  {cell}, {piece, select, K {white king} Q {white queen} R {white rook} B {white bishop}
  N {white knight} P {white pawn} k {black king} q {black queen} r {black rook} b {black bishop}
  n {black knight} p {black pawn} other {empty}}
