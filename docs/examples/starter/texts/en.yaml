# yaml-language-server: $schema=../.schemas/texts.schema.json
GameTitle: Pawn race

# Rules
RuleStepTitle: Stepping
RuleStepText1: On your turn, step a pawn straight forward onto an empty square.

RuleCaptureTitle: Capturing
RuleCaptureText1: A pawn captures by stepping forward on the slant, onto your opponent's pawn.

RuleWinningTitle: Winning
RuleWinningText1: Reach the far row, or leave your opponent with no move, and you win.

# Lessons
LessonTaskAnyMove: Move any pawn.
LessonTaskCapture: Capture a pawn.
LessonMissCapture: That only stepped forward. Look for a pawn on the slant.
LessonTaskWin: Win the race.
LessonMissWin: That does not win in time. Move the pawn that is nearest to the far row.

# Moves
MoveExplainYouStep: You stepped forward.
MoveExplainYouCapture: You captured a pawn.
MoveExplainYouWin: That wins the game!
MoveExplainBotStep: The bot stepped forward.
MoveExplainBotCapture: The bot captured a pawn.
MoveExplainBotWin: That wins the game for the bot.
HintWin: Wins
HintCapture: Captures

# For screen readers
BoardSquare: "{cell}, {piece, select, white {white pawn} black {black pawn} other {empty}}"
