# yaml-language-server: $schema=../.schemas/texts.schema.json

# Rules
RuleBoardTitle: The board
RuleBoardText1: >-
  You own the {pits, plural, one {# pit} other {# pits}} on your side, and each starts with
  {stones, plural, one {# stone} other {# stones}}.
RuleBoardText2: >-
  A move spreads one pit's stones to the right, and those that reach your store, the big pit on your
  right, are yours.
RuleBoardText3: >-
  The fuller store wins, so {winningStones} of the {totalStones} stones are enough, and
  {drawStones} each is a draw.

RuleSowingTitle: Sowing
RuleSowingText1: >-
  Pick up all the stones in one of your pits, drop the first back in, then drop one in each pit
  that follows, going to the right and round the board.
RuleSowingText2: Drop one in your own store as you pass it, but skip your opponent's store.
RuleSowingText3: >-
  A lone stone does not stay behind: it just steps to the next pit, or into your store.

RuleExtraTurnTitle: Extra turn
RuleExtraTurnText1: If your last stone lands in your store, you play again.
RuleExtraTurnText2: >-
  Count before you move: here the {sown, plural, one {# stone} other {# stones}} in pit
  {pitNumber} just reach the store.

RuleEvenCaptureTitle: Making a pit even
RuleEvenCaptureText1: >-
  If your last stone lands in a pit on your opponent's side and makes its count even, you win the
  whole pit.
RuleEvenCaptureText2: That is {captured, plural, one {# stone} other {# stones}} in this example.
RuleEvenCaptureText3: If the count is odd, the stones stay where they are.

RuleEmptyPitCaptureTitle: The empty pit
RuleEmptyPitCaptureText1: >-
  If your last stone lands in an empty pit on your side, you win it and all the stones in the pit
  opposite.
RuleEmptyPitCaptureText2: That makes {storeGain} in this example.
RuleEmptyPitCaptureText3: >-
  If the pit opposite is empty too, you win nothing, and your stone stays where it fell.

RuleEndOfGameTitle: The end of the game
RuleEndOfGameText1: >-
  The game ends as soon as either side has no stones in its pits, and the player whose side is empty
  collects all the stones left on the other side.
RuleEndOfGameText2: That is {swept} in this example.
RuleEndOfGameText3: >-
  So take care, because if a capture empties your opponent's side, they collect yours.

RuleClockTitle: The clock
RuleClockText1: >-
  Each player has {clockUnit, select, minutes {{clockMinutes, plural, one {# minute} other
  {# minutes}}} other {{clockSeconds, plural, one {# second} other {# seconds}}}} for the whole game.
RuleClockText2: Your clock runs only on your own turn.
RuleClockText3: If your time runs out, you lose.

# Lessons
LessonTaskAnyMove: Pick any pit on your side, and watch where its stones go.
LessonTaskSowing: >-
  Pick any pit, and watch its stones. The lone stone in pit {example2PitNumber} would just step on.
LessonTextExtraTurn: If your last stone lands in your store, you play again. Count before you move.
LessonTaskExtraTurn: Earn an extra turn.
LessonMissExtraTurn: >-
  For an extra turn, the last stone must land in your store. {landing, select, ownPit
  {{passedStore, select, true {This one went too far.} other {This one stopped in one of your
  pits.}}} other {This one went too far.}}
LessonTaskEmptyPitCapture: Land your last stone in your empty pit, and win the stones opposite.
LessonMissEmptyPitCapture: >-
  The last stone must land in an empty pit of yours that faces stones. {landing, select, ownPit
  {{landingCount, plural, =1 {This one faced an empty pit.} other {This pit was not empty.}}}
  ownStore {This one landed in your store.} other {This one went over to your opponent's side.}}
LessonTaskEvenCapture: Win a pit by making it even.
LessonMissEvenCapture: >-
  The last stone must make one of your opponent's pits even. {landing, select, opponentPit {This
  one made {landingCount}, which is odd.} other {This one did not land on their side.}}
LessonTaskEndGame: Empty your side, and collect the rest.
LessonMissEndGame: The game goes on while both sides have stones.
LessonTaskBigCapture: >-
  Capture at least {goalCaptured, plural, one {# stone} other {# stones}} at once, counting your
  last stone.
LessonMissBigCapture: >-
  That took {capture, select, emptyPit {your last stone and {captured} more} other {{captured}}},
  and you need {goalCaptured} or more in all.
LessonTaskWin: Win the game.
LessonMissWin: >-
  {result, select, loss {That ends the game, but you lose it.} draw {That ends the game in a draw.}
  other {The game is not over, and you have no moves left to win it.}}
LessonTaskKeepWinning: Find a move that keeps the win.
LessonMissKeepWinning: After that move, a careful opponent would not lose.
LessonTaskBest: Find the best move.
LessonMissBest: Another move ends better for you.
LessonRefuted: After that move, the moves that you have left are not enough.

# Practice
LessonTextReachStore: >-
  To sow a pit, you drop one stone back in it, and the rest one by one to the right. Those that fall
  in your store are yours for good.
LessonTaskReachStore: Get a stone into your store.
LessonMissReachStore: Those stones ran out before your store. Choose a pit with enough to get there.
LessonTextFirstStays: The first stone goes back into the pit that you played, so count that pit too.
LessonTaskFirstStays: Land your last stone on your opponent's side.
LessonMissFirstStays: That fell short. Start counting at the pit that you play.
LessonTextLoneStone: >-
  Most moves leave their first stone behind. A lone stone does not: it steps to the next pit.
LessonTaskLoneStone: Play a pit so that it is left empty.
LessonMissLoneStone: The first stone went back into that pit, so it is not empty.
LessonTextFullLap: >-
  A big pit goes right round the board. Your opponent's pits each get a stone, but their store is
  skipped.
LessonTaskFullLap: Sow right round the board, and back to your own side.
LessonMissFullLap: Those stones ran out before they got back to your side.
LessonTextTwoTurns: >-
  A move adds stones to the pits that it passes, so count again before the next one.
LessonTextLapCapture: A lap can end in an empty pit too. Skip your opponent's store as you count.
LessonTextLoneToStore: A lone stone is a last stone too.
LessonTextOddCount: >-
  Count the pit with your last stone in it. An even pit is captured, and an odd one stays.
LessonTaskOddCount: Land on your opponent's side, and capture nothing.
LessonMissOddCount: >-
  That made {landingCount}, which is even, so it captured. Look for a pit that you would make odd.
LessonTextLosingEnd: >-
  Whoever runs out of stones collects the other side's. So a capture can be a trap.
LessonTaskLosingEnd: "Spring the trap on purpose: play the move that loses the game at once."
LessonMissLosingEnd: That is not the trap. Which move takes your opponent's last stones?
LessonTextSafeCapture: If your capture empties your opponent's side, they collect all of yours.
LessonTaskSafeCapture: Capture without ending the game.
LessonMissSafeCapture: >-
  {endsGame, select, true {That is the trap. Leave a stone on their side as you capture.} other
  {That captured nothing.}}
LessonTextEmptyFirst: >-
  You are behind, but if your side is the first to be empty, you collect all that is left.
LessonTaskTwoTurns: Earn an extra turn, and then another.
LessonTextLongLap: >-
  A very big pit goes right round and on past itself, so it gets another stone too. Only your
  opponent's store is ever skipped.
LessonTextLastWord: >-
  Plan ahead. If your opponent runs out of stones first, they collect what is left on your side, so
  leave them little.
LessonTaskLastWord: Win the game, even if your opponent makes the last move.

# Moves. A few of these are needed only under other options.
HintExtraTurn: Extra turn
# An empty-pit capture also takes the stone that landed, and `landingCount` is then 1.
HintCapture: Takes {captured}{capture, select, emptyPit {+{landingCount}} other {}}
HintLastStone: Banks a stone

MoveExplainYouSow: You sowed {sown, plural, one {# stone} other {# stones}} from pit {pitNumber}.
MoveExplainYouSkippedStore: You skipped your opponent's store.
MoveExplainYouOwnPit: The last stone landed on your own side, so the turn is over.
MoveExplainYouFacingNothing: >-
  The last stone landed in an empty pit of yours, but the pit opposite was empty too, so it stays
  there.
MoveExplainYouOpponentPit: >-
  The last stone landed on your opponent's side, in a pit that now holds {landingCount}. You take
  nothing, and the turn is over.
MoveExplainYouOwnStore: The last stone landed in your store.
MoveExplainYouOpponentStore: The last stone landed in your opponent's store.
MoveExplainYouExtraTurn: The last stone landed in your store, so you play again.
MoveExplainYouEvenCapture: >-
  The last stone made your opponent's pit even, so you take its {captured, plural, one {# stone}
  other {# stones}}.
MoveExplainYouEmptyPitCapture: >-
  The last stone landed in an empty pit of yours, so you take that stone and {captured, plural,
  one {# stone} other {# stones}} from the pit opposite.
MoveExplainYouEmptyPitAlone: >-
  The last stone landed in an empty pit of yours, so it goes to your store.
MoveExplainYouOwnRowEmpty: Your side is empty, so the game is over.
MoveExplainYouOpponentRowEmpty: Your opponent's side is empty, so the game is over.
MoveExplainYouSweepWon: >-
  You collect the {swept, plural, one {# stone} other {# stones}} left on the board.
MoveExplainYouSweepLost: >-
  Your opponent collects the {swept, plural, one {# stone} other {# stones}} left on the board.
MoveExplainYouSweepUnclaimed: >-
  Nobody gets the {swept, plural, one {# stone} other {# stones}} left on the board.
MoveExplainYouWin: You win {moverScore}–{opponentScore}!
MoveExplainYouDraw: It is a draw, {moverScore}–{opponentScore}.
MoveExplainYouLoss: You lose {moverScore}–{opponentScore}.

MoveExplainBotSow: >-
  The bot sowed {sown, plural, one {# stone} other {# stones}} from its pit {pitNumber}.
MoveExplainBotSkippedStore: It skipped your store.
MoveExplainBotOwnPit: The last stone landed on its own side, so the turn is over.
MoveExplainBotFacingNothing: >-
  The last stone landed in one of its empty pits, but the pit opposite was empty too, so it stays
  there.
MoveExplainBotOpponentPit: >-
  The last stone landed on your side, in a pit that now holds {landingCount}.
MoveExplainBotOwnStore: The last stone landed in its store.
MoveExplainBotOpponentStore: The last stone landed in your store.
MoveExplainBotExtraTurn: The last stone landed in its store, so it plays again.
MoveExplainBotEvenCapture: >-
  The last stone made your pit even, so the bot takes the {captured, plural, one {# stone} other
  {# stones}} in it.
MoveExplainBotEmptyPitCapture: >-
  The last stone landed in one of its empty pits, so the bot takes that stone and {captured,
  plural, one {# stone} other {# stones}} from your pit opposite.
MoveExplainBotEmptyPitAlone: >-
  The last stone landed in one of its empty pits, so it goes to the bot's store.
MoveExplainBotOwnRowEmpty: The bot's side is empty, so the game is over.
MoveExplainBotOpponentRowEmpty: Your side is empty, so the game is over.
MoveExplainBotSweepWon: >-
  The bot collects the {swept, plural, one {# stone} other {# stones}} left on the board.
MoveExplainBotSweepLost: >-
  You collect the {swept, plural, one {# stone} other {# stones}} left on the board.
MoveExplainBotSweepUnclaimed: >-
  Nobody gets the {swept, plural, one {# stone} other {# stones}} left on the board.
MoveExplainBotWin: The bot wins {moverScore}–{opponentScore}.
MoveExplainBotDraw: It is a draw, {moverScore}–{opponentScore}.
MoveExplainBotLoss: You win {opponentScore}–{moverScore}!

# Screens
GameTitle: Mangala
BannerTitle: New to Mangala?
BoardPit: Pit {pitNumber}, {count, plural, one {# stone} other {# stones}}
BoardStore: Store, {count, plural, one {# stone} other {# stones}}
MoveName: pit {move}
