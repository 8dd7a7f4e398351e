# yaml-language-server: $schema=../.schemas/texts.schema.json

# Rules
RuleBoardTitle: The board
RuleBoardText1: The board has {cells} squares, and they all start empty.
RuleBoardText2: X goes first, then O, and each turn you put your mark in an empty square.

RuleWinningTitle: Winning
RuleWinningText1: Get {lineLength} of your marks in a straight line, and you win.
RuleWinningText2: The line can run across, down, or from corner to corner.

RuleBlockingTitle: Blocking
RuleBlockingText1: If your opponent needs just one more square for a line, they threaten to win.
RuleBlockingText2: Unless you can win first, put your own mark in that square.

RuleForkingTitle: Forking
RuleForkingText1: A fork is a move that threatens to win in {forkThreats} places at once.
RuleForkingText2: >-
  Your opponent can block only one of them, so unless they can win first, you win in the other.

RuleDrawTitle: A draw
RuleDrawText1: If all {cells} squares are full and nobody has a line, the game is a draw.

# Lessons
LessonTaskAnyMove: Put your mark in any square.
LessonTaskWin: Finish your line, and win.
LessonMissWin: >-
  That did not finish a line. Look for a line that has only your marks and one empty square.
LessonTaskBlock: Stop your opponent from winning.
LessonMissBlock: >-
  {mark, select, x {O} other {X}} can still win. Find the empty square in their line.
LessonTaskFork: Make a fork.
LessonMissFork: >-
  {opponentThreats, plural, =0 {A fork needs {forkThreats} ways to win, and this move has
  {threats}.} other {Your opponent would win first. Look for a square that blocks and forks.}}
LessonTaskDraw: Fill the last square.
LessonRefuted: After that move, the moves that you have left are not enough.

# Practice
LessonTextWinFirst: Your opponent threatens to win. Before you block, look for a line of your own.
LessonTextHoldTheDraw: When both players are careful, every game is a draw. Here you are O.
LessonTaskHoldTheDraw: Find the answer that does not lose.
LessonMissHoldTheDraw: After that, a careful X can force a win.
LessonTaskWinByFork: Make a fork, and then win.

# Moves
HintWin: Wins
HintBlock: Blocks
HintFork: Fork

MoveExplainYouMark: You marked square {cellNumber}.
MoveExplainYouBlock: That blocks your opponent's line.
MoveExplainYouThreat: You threaten to win on your next turn.
MoveExplainYouFork: "That is a fork: you have {threats} ways to win."
MoveExplainYouDanger: "Watch out: your opponent can win now."
MoveExplainYouWin: That makes a line, so you win!
MoveExplainYouDraw: The board is full, so it is a draw.

MoveExplainBotMark: The bot marked square {cellNumber}.
MoveExplainBotBlock: That blocks your line.
MoveExplainBotThreat: It threatens to win on its next turn.
MoveExplainBotFork: "That is a fork: it has {threats} ways to win."
MoveExplainBotDanger: "Look closely: you can win now."
MoveExplainBotWin: That makes a line, so the bot wins.
MoveExplainBotDraw: The board is full, so it is a draw.

# Screens
GameTitle: Tic-tac-toe
BannerTitle: New to tic-tac-toe?
SideName: "{player, plural, =1 {X} other {O}}"
BoardSquare: Square {cellNumber}, {mark, select, x {X} o {O} other {empty}}
MoveName: square {move}
